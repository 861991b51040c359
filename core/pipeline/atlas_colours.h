#pragma once

#include "core/sources/atlas_entries.h"

namespace wolf {

/// Returns Artwork::atlasColours: the colours of all entries under this entry's settings, which are mostly the atlas's.
/// They are gathered once for all entries with equal settings.
std::vector<Rgb565> coloursOfAtlas(const ProjectSnapshot& snapshot, const Asset& entry, const OpenAtlas& atlas);

} // namespace wolf
