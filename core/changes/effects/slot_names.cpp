#include "core/changes/effects/slot_names.h"

#include <algorithm>
#include <map>

namespace wolf {
namespace {

std::vector<SlotName> numbersOfName(const SlotName& name, const EffectBase& base, SlotSet used) {
    const SlotSet named = slotsNamed(name, base);
    std::vector<SlotName> numbers;
    for (int slot = 1; slot < slotCount; ++slot) {
        if (named[slot] && used[slot])
            numbers.emplace_back(slot);
    }
    return named.none() ? std::vector{name} : numbers;
}

} // namespace

bool tellsSlotsApart(const Effect& effect) {
    return !effect.chosen.empty() || !effect.set.empty() || effect.cycle;
}

Effects effectsFromPalette(const Effects& own, const Palette* palette) {
    Effects effects = palette ? palette->effects : Effects();
    std::erase_if(effects, [&](const Effect& effect) { return findEffect(own, effect.name) != nullptr; });
    return effects;
}

EffectBase baseOfPalette(const Palette& palette) {
    return {.colours = deviceColours(palette), .palette = &palette};
}

Effect withNumberedSlots(const Effect& effect, const EffectBase& base, SlotSet used) {
    // A slot with no pixels still lends its colour to a cycle.
    const SlotSet counted = effect.cycle ? SlotSet().set() : used;
    Effect numbered = effect;
    numbered.chosen.clear();
    for (const SlotName& name : effect.chosen) {
        for (const SlotName& number : numbersOfName(name, base, counted)) {
            if (std::ranges::count(numbered.chosen, number) == 0)
                numbered.chosen.push_back(number);
        }
    }
    for (int slot = 1; effect.chosen.empty() && slot < slotCount; ++slot) {
        if (base.colours.has(slot) && counted[slot])
            numbered.chosen.emplace_back(slot);
    }
    if (!effect.cycle)
        std::ranges::sort(numbered.chosen);
    std::map<SlotName, Rgb> exact;
    for (const auto& [name, colour] : effect.set) {
        for (const SlotName& number : numbersOfName(name, base, counted))
            exact[number] = colour;
    }
    numbered.set.assign(exact.begin(), exact.end());
    return numbered;
}

} // namespace wolf
