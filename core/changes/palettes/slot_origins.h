#pragma once

#include "core/model/palette.h"

namespace wolf {

/// For each slot after an edit, the slot that it was before; -1 for none.
using SlotOrigins = std::array<int, slotCount>;

/// For an edit of single slots. An entry that is found elsewhere has moved, and any other has changed in its place.
SlotOrigins originsOf(const Palette& before, const Palette& after);

} // namespace wolf
