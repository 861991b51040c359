#include "core/convert/effects.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/convert/clips.h"
#include "core/convert/recolour.h"
#include "core/model/hex_text.h"

#include <algorithm>
#include <numeric>

namespace wolf {
namespace {

bool isDefinedSlot(int slot, const EffectBase& base) {
    return slot > 0 && slot < slotCount &&
           (base.palette ? base.palette->entries[slot].has_value() : base.colours.has(slot));
}

Rgb keyOfSlot(int slot, const EffectBase& base) {
    return base.palette ? base.palette->entries[slot]->key() : expand(base.colours[slot]);
}

SlotSet slotsWhere(const EffectBase& base, const std::function<bool(int slot)>& holds) {
    SlotSet found;
    for (int slot = 1; slot < slotCount; ++slot)
        found[slot] = isDefinedSlot(slot, base) && holds(slot);
    return found;
}

QString unknownSlotText(const SlotName& name, const EffectBase& base) {
    const Rgb* colour = std::get_if<Rgb>(&name);
    const auto distance = [&](int slot) {
        return colour ? squaredDistance(*colour, keyOfSlot(slot, base)) : std::abs(slot - std::get<int>(name));
    };
    int nearest = 0;
    for (int slot = 1; slot < slotCount; ++slot) {
        if (isDefinedSlot(slot, base) && (nearest == 0 || distance(slot) < distance(nearest)))
            nearest = slot;
    }
    const QString what =
        colour ? "the colour " + hexText(*colour).toUpper() : QString("a slot %1").arg(std::get<int>(name));
    const QString text = base.owner + " does not have " + what;
    if (nearest == 0)
        return text + "; remove it from the effect";
    return text + (colour ? didYouMean(hexText(keyOfSlot(nearest, base)).toUpper())
                          : QString("; did you mean %1?").arg(nearest));
}

[[noreturn]] void refuseEffect(const Effect& effect, const char* key, const QString& message) {
    throw Failure(error(Code::InvalidValue, {.setting = "effects." + effect.name + '.' + key}, message));
}

/// Painting can take a colour from the art, and a slot from an asset's own palette. That must not fail a build.
bool mayBePaintedOver(const SlotName& name, const EffectBase& base) {
    const int* number = std::get_if<int>(&name);
    return !number || (!base.palette && *number > 0 && *number < slotCount);
}

/// In the order named, each once.
std::vector<int> listedSlots(const std::vector<SlotName>& names, const Effect& effect, const char* key,
                             const EffectBase& base) {
    std::vector<int> listed;
    for (const SlotName& name : names) {
        const SlotSet named = slotsNamed(name, base);
        if (named.none() && !mayBePaintedOver(name, base))
            refuseEffect(effect, key, unknownSlotText(name, base));
        for (int slot = 1; slot < slotCount; ++slot) {
            if (named[slot] && std::ranges::count(listed, slot) == 0)
                listed.push_back(slot);
        }
    }
    return listed;
}

std::vector<int> chosenSlots(const Effect& effect, const EffectBase& base, const DeviceColours& from) {
    std::vector<int> chosen = listedSlots(effect.chosen, effect, "slots", base);
    // An unmanaged palette's 0x0000 is a hole in the sprite, which stays one unless it is named.
    for (int slot = 1; effect.chosen.empty() && slot < slotCount; ++slot) {
        if (from.has(slot))
            chosen.push_back(slot);
    }
    return chosen;
}

/// `part` of the effect, out of `whole`, on the colours `from`. Slots keep the names that they have in `base`.
DeviceColours partlyApplied(const Effect& effect, const EffectBase& base, const DeviceColours& from, int part,
                            int whole) {
    const auto scaled = [&](int value) { return value * part / whole; };
    DeviceColours colours = from;
    for (const int slot : chosenSlots(effect, base, from)) {
        const Rgb colour =
            adjusted(expand(colours[slot]), scaled(effect.hue), scaled(effect.saturation), scaled(effect.lightness));
        colours.put(slot, effect.tint ? blended(colour, *effect.tint, effect.amount * part, 100 * whole) : colour);
    }
    for (const auto& [name, colour] : effect.set) {
        for (const int slot : listedSlots({name}, effect, "set", base))
            colours.put(slot, blended(expand(from[slot]), colour, part, whole));
    }
    return colours;
}

/// The places of a cycle. One that the art has lost stays as a colour, so that the others keep their steps.
std::vector<SlotName> ringOf(const Effect& effect, const EffectBase& base) {
    const std::vector<int> chosen = chosenSlots(effect, base, base.colours);
    std::vector<SlotName> ring(chosen.begin(), chosen.end());
    SlotSet earlier;
    std::ptrdiff_t lost = 0;
    for (const SlotName& name : effect.chosen) {
        const SlotSet named = slotsNamed(name, base);
        earlier |= named;
        if (named.any())
            continue;
        const Rgb* colour = std::get_if<Rgb>(&name);
        ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(earlier.count()) + lost++,
                    colour ? *colour : expand(base.colours[chosen.empty() ? 1 : chosen.back()]));
    }
    if (ring.size() < 2)
        refuseEffect(effect, "cycle", "a cycle takes two slots or more; list them in \"slots\"");
    return ring;
}

DeviceColours turnedRing(const std::vector<SlotName>& ring, const DeviceColours& first, std::size_t step) {
    DeviceColours turned = first;
    for (std::size_t place = 0; place < ring.size(); ++place) {
        const int* from = std::get_if<int>(&ring[place]);
        if (const int* to = std::get_if<int>(&ring[(place + step) % ring.size()]))
            turned.putPacked(*to, from ? first[*from] : first.pack(std::get<Rgb>(ring[place])));
    }
    return turned;
}

/// A fade stays on its last step, and a cycle starts again.
DeviceColours stepOfEffect(const Effect& effect, const EffectBase& base, const DeviceColours& from, std::int64_t step) {
    if (effect.steps) {
        const int last = *effect.steps - 1;
        return step == 0
                   ? from
                   : partlyApplied(effect, base, from, static_cast<int>(std::min<std::int64_t>(step, last)), last);
    }
    const DeviceColours first = partlyApplied(effect, base, from, 1, 1);
    return effect.cycle ? turnedRing(ringOf(effect, base), first, static_cast<std::size_t>(step)) : first;
}

/// Each of the two keeps its own pace. Cycles play until they meet again; with a fade, all ends with the longest fade.
EffectColours laidOver(const Effect& effect, const EffectBase& base, const EffectColours& under, const Device& device) {
    const int pace = ticksFor(effect.msPerFrame.value_or(defaultFrameMs), device);
    if (!effect.plays()) {
        EffectColours both = under;
        for (DeviceColours& step : both.steps)
            step = stepOfEffect(effect, base, step, 0);
        if (effect.msPerFrame && under.ticksPerStep > 0)
            both.ticksPerStep = pace;
        return both;
    }
    EffectColours both{.ticksPerStep = std::gcd(pace, under.ticksPerStep),
                       .cycles = effect.cycle && (under.cycles || under.ticksPerStep == 0)};
    const std::int64_t underTicks = std::ssize(under.steps) * under.ticksPerStep;
    const std::int64_t ticks =
        both.cycles ? std::lcm(std::ssize(ringOf(effect, base)) * pace, std::max<std::int64_t>(underTicks, 1))
                    : both.ticksPerStep + std::max(std::int64_t{effect.steps.value_or(1) - 1} * pace,
                                                   under.cycles ? 0 : underTicks - under.ticksPerStep);
    if (ticks / both.ticksPerStep > Effect::mostSteps) {
        refuseEffect(
            effect, "over",
            QString("together with \"%1\" it takes %2 steps, and an effect has at most %3; give both the same "
                    "ms_per_frame, or fewer steps")
                .arg(effect.over, QString::number(ticks / both.ticksPerStep), QString::number(Effect::mostSteps)));
    }
    for (std::int64_t tick = 0; tick < ticks; tick += both.ticksPerStep)
        both.steps.push_back(stepOfEffect(effect, base, under.atTick(tick), tick / pace));
    return both;
}

/// The effects that an asset can use: its own, and its palette's. A palette's effect knows nothing of the asset.
class EffectScope {
public:
    struct Layer {
        const Effect* effect = nullptr;
        bool ofPalette = false;

        bool operator==(const Layer&) const = default;
    };

    EffectScope(const Effects& own, const EffectBase& base, const Device& device)
        : m_own(own), m_base(base), m_device(device) {
        if (base.palette)
            m_paletteBase = {base.palette->name, deviceColours(*base.palette), base.palette};
    }

    std::optional<Layer> find(const QString& name) const {
        const Effect* own = findEffect(m_own, name);
        return own ? Layer{own, false} : findInPalette(name);
    }

    /// Throws Failure.
    EffectColours colours(Layer top) const {
        EffectColours result = stacked(layersOf(top), {.steps = {baseOf(top).colours}}, top);
        result.symbol = effectSymbol(baseOf(top).owner, top.ofPalette, result.name);
        return result;
    }

    /// The variant's colours already include the effects that it is made of, so those are not applied twice.
    EffectColours coloursOnVariant(Layer top, Layer variant) const {
        const std::vector<Layer> applied = layersOf(variant);
        std::vector<Layer> layers = layersOf(top);
        std::erase_if(layers, [&](Layer layer) { return std::ranges::count(applied, layer) > 0; });
        EffectColours result = stacked(layers, {.steps = {colours(variant).steps.front()}}, top);
        result.variant = variant.effect->name;
        result.symbol = effectSymbol(m_base.owner, false, result.variant + '_' + result.name);
        return result;
    }

private:
    const EffectBase& baseOf(Layer layer) const { return layer.ofPalette ? m_paletteBase : m_base; }

    std::optional<Layer> findInPalette(const QString& name) const {
        const Effect* effect = m_base.palette ? findEffect(m_base.palette->effects, name) : nullptr;
        return effect ? std::optional(Layer{effect, true}) : std::nullopt;
    }

    /// An asset's effect that names itself means the palette's effect which it hides.
    std::optional<Layer> findUnder(Layer layer) const {
        const QString& name = layer.effect->over;
        if (layer.ofPalette)
            return findInPalette(name);
        const std::optional<Layer> found = find(name);
        return found == layer ? findInPalette(name).value_or(layer) : found;
    }

    [[noreturn]] void refuseUnknownUnder(Layer layer) const {
        std::vector<QString> names;
        if (!layer.ofPalette)
            std::ranges::transform(m_own, std::back_inserter(names), &Effect::name);
        if (m_base.palette)
            std::ranges::transform(m_base.palette->effects, std::back_inserter(names), &Effect::name);
        std::erase(names, layer.effect->name);
        const QString nearest = nearestName(layer.effect->over, names);
        const QString owner = baseOf(layer).owner;
        refuseEffect(*layer.effect, "over",
                     (layer.ofPalette || !m_base.palette ? owner + " has no effect \""
                                                         : "neither " + owner + " nor its palette has an effect \"") +
                         layer.effect->over + '"' +
                         (nearest.isEmpty() ? "; add one, or remove \"over\"" : didYouMean(nearest)));
    }

    /// The lower effect's own fault is reported at its own line.
    [[noreturn]] static void refuseFaultUnder(Layer top, Layer faulty) {
        refuseEffect(*top.effect, "over",
                     "it lies over \"" + faulty.effect->name + "\", which has an error; mend that");
    }

    /// The lowest first.
    std::vector<Layer> layersOf(Layer top) const {
        std::vector<Layer> layers{top};
        QString chain = '"' + top.effect->name + '"';
        while (!layers.front().effect->over.isEmpty()) {
            const std::optional<Layer> under = findUnder(layers.front());
            if (!under && layers.front() == top)
                refuseUnknownUnder(top);
            if (!under)
                refuseFaultUnder(top, layers.front());
            chain += " over \"" + under->effect->name + '"';
            if (std::ranges::count(layers, *under) > 0)
                refuseEffect(*top.effect, "over", chain + " is a loop; remove \"over\" from one of these effects");
            if (std::ssize(layers) == Effect::mostLayers)
                refuseEffect(*top.effect, "over",
                             QString("at most %1 effects lie over each other; remove one").arg(Effect::mostLayers));
            layers.insert(layers.begin(), *under);
        }
        return layers;
    }

    EffectColours stacked(const std::vector<Layer>& layers, EffectColours result, Layer top) const {
        for (const Layer layer : layers) {
            try {
                result = laidOver(*layer.effect, baseOf(layer), result, m_device);
            } catch (const Failure&) {
                if (layer != top)
                    refuseFaultUnder(top, layer);
                throw;
            }
        }
        result.name = top.effect->name;
        return result;
    }

    const Effects& m_own;
    const EffectBase& m_base;
    const Device& m_device;
    EffectBase m_paletteBase;
};

std::vector<EffectColours> colourEach(const Effects& effects, const EffectBase& base, bool ofPalette,
                                      const Device& device, Diagnostics& problems) {
    const EffectScope scope(effects, base, device);
    std::vector<EffectColours> all;
    for (const Effect& effect : effects) {
        try {
            all.push_back(scope.colours({&effect, ofPalette}));
            warnOfMissingSlots(effect, base, problems);
        } catch (const Failure& failure) {
            problems.push_back(failure.diagnostic());
        }
    }
    return all;
}

} // namespace

SlotSet slotsNamed(const SlotName& name, const EffectBase& base) {
    const Rgb* colour = std::get_if<Rgb>(&name);
    if (!colour)
        return slotsWhere(base, [&](int slot) { return slot == std::get<int>(name); });
    const auto inArt = std::ranges::find(base.art, *colour, &ArtColour::colour);
    if (inArt != base.art.end() && inArt->slotsWithIt.any())
        return inArt->slotsWithIt;
    const SlotSet keyed = slotsWhere(base, [&](int slot) { return keyOfSlot(slot, base) == *colour; });
    return keyed.any() ? keyed
                       : slotsWhere(base, [&](int slot) { return base.colours[slot] == base.colours.pack(*colour); });
}

void warnOfMissingSlots(const Effect& effect, const EffectBase& base, Diagnostics& problems) {
    const auto check = [&](const SlotName& name, const char* key) {
        const Rgb* colour = std::get_if<Rgb>(&name);
        if (slotsNamed(name, base).none() && (!colour || std::ranges::count(effect.paintedAway, *colour) == 0))
            problems.push_back(warning(Code::InvalidValue, {.setting = "effects." + effect.name + '.' + key},
                                       unknownSlotText(name, base)));
    };
    for (const SlotName& name : effect.chosen)
        check(name, "slots");
    for (const auto& [name, colour] : effect.set)
        check(name, "set");
}

QString effectSymbol(const QString& owner, bool isPalette, const QString& effect) {
    const QLatin1String prefix("PALETTE_");
    const bool shortened = isPalette && owner.startsWith(prefix) && owner.size() > prefix.size();
    return symbolFromName((shortened ? owner.mid(prefix.size()) : owner) + '_' + effect);
}

std::vector<EffectColours> colourEffects(const Effects& effects, const EffectBase& base, const Device& device,
                                         Diagnostics& problems) {
    return colourEach(effects, base, false, device, problems);
}

std::vector<EffectColours> colourEffects(const Palette& palette, const Device& device, Diagnostics& problems) {
    return colourEach(palette.effects, {palette.name, deviceColours(palette), &palette}, true, device, problems);
}

std::optional<EffectColours> colourEffect(const QString& name, const QString& variant, const Effects& own,
                                          const EffectBase& base, const Device& device, Diagnostics& problems) {
    const EffectScope scope(own, base, device);
    const auto top = scope.find(name);
    if (!top)
        return std::nullopt;
    const auto under = variant.isEmpty() ? std::nullopt : scope.find(variant);
    try {
        return under && under != top ? scope.coloursOnVariant(*top, *under) : scope.colours(*top);
    } catch (const Failure& failure) {
        problems.push_back(failure.diagnostic());
        return std::nullopt;
    }
}

} // namespace wolf
