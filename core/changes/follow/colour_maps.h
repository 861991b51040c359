#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

/// Keeps each `map` naming the slots that it meant.
namespace wolf {

/// Updates each `map`, in the table where it is written, when slots move or are removed. A `map` that serves two
/// palettes is left to followPalettesInMaps().
void followSlotsInMaps(const Project& before, Edit& edit);

/// Updates `map` in each asset's own table. An asset that gets another palette loses its `map`, unless that palette is
/// a copy, and gets the entries that keep apart the colours which its effects treat differently.
void followPalettesInMaps(const Project& before, Edit& edit);

} // namespace wolf
