#include "core/model/effect.h"

#include "core/base/symbols.h"

#include <algorithm>
#include <set>

namespace wolf {

const Effect* findEffect(const Effects& effects, const QString& name) {
    const auto found = std::ranges::find(effects, symbolFromName(name),
                                         [](const Effect& effect) { return symbolFromName(effect.name); });
    return found == effects.end() ? nullptr : &*found;
}

std::vector<Rgb> namedColours(const Effects& effects) {
    std::set<Rgb> colours;
    const auto add = [&](const SlotName& name) {
        if (const Rgb* colour = std::get_if<Rgb>(&name))
            colours.insert(*colour);
    };
    for (const Effect& effect : effects) {
        std::ranges::for_each(effect.chosen, add);
        std::ranges::for_each(effect.set, add, &std::pair<SlotName, Rgb>::first);
    }
    return {colours.begin(), colours.end()};
}

const DeviceColours& EffectColours::atTick(std::int64_t tick) const {
    const std::int64_t step = tick / std::max(1, ticksPerStep);
    return steps[cycles ? step % std::ssize(steps) : std::min<std::int64_t>(step, std::ssize(steps) - 1)];
}

} // namespace wolf
