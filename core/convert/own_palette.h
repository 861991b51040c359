#pragma once

#include "core/model/artwork.h"
#include "core/model/converted.h"
#include "core/model/settings.h"

namespace wolf {

/// The slots of all frames, one after the other.
using Pixels = std::vector<std::uint8_t>;

/// Auto mode: gives the asset its colours, and returns its slots. The cells of a tileset and the entries of an atlas
/// share a palette when they fit in one.
Pixels withOwnPalette(const Artwork& artwork, const AssetSettings& settings, ConvertedAsset& asset,
                      Diagnostics& problems);

/// Adds the device colours of the visible pixels to `colours`, as long as they fit in a palette; false when not.
bool gatherColours(const Picture& picture, bool drawsBlack, std::vector<Rgb565>& colours);

/// Adds the `colours-merged` note, if there are fewer colours after than before.
void noteMerged(Diagnostics& problems, std::size_t before, std::size_t after);

} // namespace wolf
