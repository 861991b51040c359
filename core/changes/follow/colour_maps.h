#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

/// Keeps each `map` naming the slots that it meant.
namespace wolf {

/// For slots that move or go, where the `map` is written. One that serves two palettes is left to the next.
void followSlotsInMaps(const Project& before, Edit& edit);

/// For each asset, in its own table. With another palette its `map` goes, unless that palette is a copy, and it gets
/// the entries that keep apart the colours which its effects tell apart.
void followPalettesInMaps(const Project& before, Edit& edit);

} // namespace wolf
