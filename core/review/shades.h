#pragma once

#include "core/changes/palettes/shared_palette.h"

namespace wolf {

/// "Keep shades apart": the sprite's `map`, with entries added that send colours which share a slot to distinct slots,
/// in the same order of lightness. It prefers near slots that the sprite does not use, and looks at the sprite's
/// commonest 31 colours. Entries that are there already stay.
std::map<Rgb, int> mapKeepingShadesApart(const LoadedSprite& sprite, const Palette& palette);

} // namespace wolf
