#include "core/changes/palettes/slot_origins.h"

#include <algorithm>

namespace wolf {

SlotOrigins originsOf(const Palette& before, const Palette& after) {
    SlotOrigins origins{};
    origins.fill(-1);
    const auto claim = [&](int slot, int origin) {
        if (after.entries[slot] && before.entries[origin] && origins[slot] < 0 && !std::ranges::count(origins, origin))
            origins[slot] = origin;
    };
    for (int slot = 0; slot < slotCount; ++slot) {
        if (before.entries[slot] == after.entries[slot])
            claim(slot, slot);
    }
    for (int slot = 1; slot < slotCount; ++slot) {
        for (int origin = 1; origin < slotCount; ++origin) {
            if (before.entries[origin] == after.entries[slot])
                claim(slot, origin);
        }
    }
    for (int slot = 0; slot < slotCount; ++slot)
        claim(slot, slot);
    return origins;
}

} // namespace wolf
