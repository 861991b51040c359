#include "core/kinds/map/map_effects.h"

#include "core/base/symbols.h"

#include <algorithm>

namespace wolf {
namespace {

/// The places of the colours that an effect names, or one that it lies over. A number counts them from 1.
std::vector<std::size_t> placesNamedBy(Effects& chain, const std::vector<Rgb565>& colours) {
    std::vector<std::size_t> places;
    const auto add = [&](SlotName& name) {
        if (const int* number = std::get_if<int>(&name))
            name = *number > 0 && *number <= std::ssize(colours) ? SlotName(expand(colours[*number - 1])) : name;
        const Rgb* colour = std::get_if<Rgb>(&name);
        auto found = colour ? std::ranges::find(colours, pack(*colour)) : colours.end();
        found = colour && found == colours.end() ? std::ranges::find(colours, packVisible(*colour)) : found;
        if (found != colours.end() && std::ranges::count(places, found - colours.begin()) == 0)
            places.push_back(found - colours.begin());
    };
    for (Effect& effect : chain) {
        std::ranges::for_each(effect.chosen, add);
        for (auto& [name, colour] : effect.set)
            add(name);
    }
    return places;
}

/// An effect, and those that it lies over. The others are there by name, for messages.
Effects chainOfEffect(const Effect& top, const Effects& all) {
    Effects chain;
    for (const Effect* effect = &top; effect && !findEffect(chain, effect->name);
         effect = findEffect(all, effect->over))
        chain.push_back(*effect);
    for (const Effect& other : all) {
        if (!findEffect(chain, other.name))
            chain.push_back({other.name});
    }
    return chain;
}

MapEffect timedAs(const EffectColours& effect, const Device& device) {
    return {symbolFromName('_' + effect.name), {}, device.millisecondsOf(effect.ticksPerStep), effect.cycles};
}

/// Effects work on a palette, and a map may have any number of colours. So the effect is applied to one palette after
/// another, each of which has all the colours that it names and as many others as fit.
std::optional<MapEffect> onOwnColours(const Effect& effect, const Effects& all, const std::vector<Rgb565>& colours,
                                      EffectBase base, const Device& device, Diagnostics& problems) {
    Effects chain = chainOfEffect(effect, all);
    const std::vector<std::size_t> named = placesNamedBy(chain, colours);
    if (named.size() >= maxColours) {
        problems.push_back(
            error(Code::InvalidValue, {.setting = "effects." + effect.name},
                  QString("an effect of a map may name at most %1 colours; name fewer").arg(maxColours - 1)));
        return std::nullopt;
    }
    std::optional<MapEffect> result;
    std::size_t next = 0;
    do {
        std::vector<std::size_t> places = named;
        for (; next < colours.size() && places.size() < maxColours; ++next) {
            if (std::ranges::count(named, next) == 0)
                places.push_back(next);
        }
        base.colours = device.noColours();
        for (std::size_t at = 0; at < places.size(); ++at)
            base.colours.putPacked(static_cast<int>(at + 1), colours[places[at]]);
        const std::optional<EffectColours> part = colourEffect(effect.name, {}, chain, base, device, problems);
        if (!part)
            return std::nullopt;
        if (!result) {
            warnOfMissingSlots(chain.front(), base, problems);
            result = timedAs(*part, device);
            result->steps.assign(part->steps.size(), colours);
        }
        for (std::size_t step = 0; step < result->steps.size(); ++step) {
            for (std::size_t at = 0; at < places.size(); ++at)
                result->steps[step][places[at]] = part->steps[step][at + 1];
        }
    } while (next < colours.size());
    return result;
}

} // namespace

std::vector<MapEffect> effectsOfMap(const std::vector<Rgb565>& colours, const Effects& effects, EffectBase base,
                                    const Device& device, Diagnostics& problems) {
    std::vector<MapEffect> all;
    if (!base.palette) {
        for (const Effect& effect : effects) {
            if (std::optional<MapEffect> result = onOwnColours(effect, effects, colours, base, device, problems))
                all.push_back(std::move(*result));
        }
        return all;
    }
    base.colours = deviceColours(*base.palette);
    std::vector<EffectColours> results = colourEffects(effects, base, device, problems);
    for (const Effect& effect : base.palette->effects) {
        Diagnostics reportedWithThePalette;
        if (auto result = findEffect(effects, effect.name)
                              ? std::nullopt
                              : colourEffect(effect.name, {}, {}, base, device, reportedWithThePalette))
            results.push_back(std::move(*result));
    }
    for (const EffectColours& result : results) {
        MapEffect& effect = all.emplace_back(timedAs(result, device));
        for (const DeviceColours& step : result.steps)
            effect.steps.emplace_back(step.begin(), step.end());
    }
    return all;
}

} // namespace wolf
