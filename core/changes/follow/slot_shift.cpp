#include "core/changes/follow/slot_shift.h"

#include "core/changes/effects/slot_names.h"
#include "core/changes/toml_file_edit.h"
#include "core/convert/matcher.h"

#include <algorithm>

namespace wolf {
namespace {

std::optional<Rgb> keyInBase(const EffectBase& base, int slot) {
    if (!base.palette)
        return base.colours.has(slot) ? std::optional(expand(base.colours[slot])) : std::nullopt;
    const std::optional<Slot>& entry = base.palette->entries[slot];
    return entry ? std::optional(entry->key()) : std::nullopt;
}

/// A colour that the art has in this slot alone, or else the slot's key.
Rgb colourInBase(const EffectBase& base, int slot) {
    const auto inArt = std::ranges::find(base.art, SlotSet().set(slot), &ArtColour::slotsWithIt);
    return inArt != base.art.end() ? inArt->colour : keyInBase(base, slot).value_or(Rgb());
}

SlotVotes votesOfArt(const SlotUse& before, const SlotUse& after) {
    const bool sameLayout =
        before.frameCount() == after.frameCount() && before.built.artwork->size() == after.built.artwork->size();
    SlotVotes ofOldColours(slotCount);
    SlotVotes ofNewColours(slotCount);
    for (int frame = 0; frame < after.frameCount(); ++frame) {
        const Picture& picture = after.built.artwork->frames[frame].picture;
        for (int y = 0; y < picture.size.height; ++y) {
            for (int x = 0; x < picture.size.width; ++x) {
                const int slot = after.slotAt(frame, {x, y});
                if (slot == 0)
                    continue;
                const Rgb colour = picture.at({x, y}).rgb();
                const int oldSlot = sameLayout ? before.slotAt(frame, {x, y}) : 0;
                const Rgb oldColour =
                    oldSlot > 0 ? before.built.artwork->frames[frame].picture.at({x, y}).rgb() : Rgb();
                if (oldSlot > 0 && oldColour == colour)
                    ++ofOldColours[slot][oldSlot];
                else if (const auto known = before.colours.find(colour); known != before.colours.end())
                    ++ofOldColours[slot][mainSlotOf(known->second)];
                else
                    ++ofNewColours[slot][after.colours.contains(oldColour) ? 0 : oldSlot];
            }
        }
    }
    for (int slot = 1; slot < slotCount; ++slot) {
        if (ofOldColours[slot] == SlotCounts{})
            ofOldColours[slot] = ofNewColours[slot];
    }
    return ofOldColours;
}

void settleOrigins(SlotShift& shift) {
    shift.origins.fill(-1);
    SlotSet spare = ~shift.usedBefore;
    const auto pair = [&](int slot, int origin) {
        const std::optional<Rgb> key = keyInBase(shift.to, slot);
        if (shift.origins[slot] < 0 && spare[origin] && key && key == keyInBase(shift.from, origin)) {
            shift.origins[slot] = origin;
            spare.reset(origin);
        }
    };
    for (int slot = 1; slot < slotCount; ++slot) {
        if (const int origin = mainSlotOf(shift.votes[slot]); origin > 0)
            shift.origins[slot] = origin;
        pair(slot, slot);
    }
    for (int slot = 1; slot < slotCount; ++slot) {
        for (int origin = 1; origin < slotCount; ++origin)
            pair(slot, origin);
    }
}

/// An asset's own slots are numbered anew with every stroke, so there a colour is the name that lasts.
SlotName lastingName(const EffectBase& base, int slot) {
    const SlotName colour = colourInBase(base, slot);
    return !base.palette && slotsNamed(colour, base) == SlotSet().set(slot) ? colour : SlotName(slot);
}

/// Returns the names that stand for the same slots after the shift; none when those slots are gone.
std::vector<SlotName> shiftedNames(const SlotName& name, const SlotShift& shift) {
    const SlotSet old = slotsNamed(name, shift.from);
    // A name that matched no slot is kept: it is a mistake, or a colour of art that was not examined.
    if (old.none())
        return {name};
    SlotSet meant;
    std::vector<SlotName> names;
    for (int origin = 1; origin < slotCount; ++origin) {
        for (int slot = 1; old[origin] && slot < slotCount; ++slot) {
            if (shift.origins[slot] == origin) {
                meant.set(slot);
                names.push_back(lastingName(shift.to, slot));
            }
        }
    }
    return meant.any() && meant == slotsNamed(name, shift.to) ? std::vector{name} : names;
}

SlotName colourOfName(const SlotName& name, const EffectBase& base) {
    const int* number = std::get_if<int>(&name);
    return number ? SlotName(colourInBase(base, *number)) : name;
}

} // namespace

SlotShift shiftOfSlots(const Palette& before, const Palette& after) {
    return {baseOfPalette(before), baseOfPalette(after), originsOf(before, after)};
}

SlotShift shiftOfArt(const SlotUse& before, const SlotUse& after) {
    SlotShift shift{before.base, after.base, {}, before.used, after.used, votesOfArt(before, after)};
    settleOrigins(shift);
    return shift;
}

SlotShift shiftOfKeys(const Palette& before, const Palette& after, Distance distance) {
    SlotShift shift{.from = baseOfPalette(before), .to = baseOfPalette(after), .votes = SlotVotes(slotCount)};
    const Matcher matcher(after, distance);
    std::map<int, std::pair<int, int>> nearest; // For each slot, the squared distance and the origin.
    for (int origin = 1; origin < slotCount; ++origin) {
        if (const std::optional<Slot>& entry = before.entries[origin]) {
            const int slot = matcher.nearest(entry->key());
            const std::pair offer(squaredDistance(entry->key(), keyInBase(shift.to, slot).value_or(Rgb())), origin);
            const auto known = nearest.try_emplace(slot, offer).first;
            known->second = std::min(known->second, offer);
        }
    }
    for (const auto& [slot, offer] : nearest)
        shift.votes[slot][offer.second] = 1;
    settleOrigins(shift);
    return shift;
}

SlotShift pooledShift(const Palette& before, const Palette& after, const std::vector<const SlotShift*>& shifts) {
    SlotShift pooled{baseOfPalette(before), baseOfPalette(after), {}, {}, {}, SlotVotes(slotCount)};
    for (const SlotShift* shift : shifts) {
        pooled.usedBefore |= shift->usedBefore;
        pooled.used |= shift->used;
        for (std::size_t slot = 0; slot < shift->votes.size(); ++slot)
            std::ranges::transform(pooled.votes[slot], shift->votes[slot], pooled.votes[slot].begin(), std::plus());
    }
    settleOrigins(pooled);
    return pooled;
}

Effect shiftedEffect(const Effect& effect, const SlotShift& shift) {
    const bool ofSlotEdits = shift.votes.empty();
    const bool cyclesAll = effect.cycle && effect.chosen.empty() && !ofSlotEdits;
    const std::vector<SlotName> chosen = cyclesAll ? withNumberedSlots(effect, shift.from).chosen : effect.chosen;
    Effect shifted = effect;
    shifted.chosen.clear();
    shifted.paintedAway.clear();
    const auto namesNow = [&](const SlotName& name, bool isNeeded) {
        std::vector<SlotName> names = shiftedNames(name, shift);
        const SlotName colour = colourOfName(name, shift.from);
        const bool wasAway =
            std::ranges::count(effect.paintedAway, std::get<Rgb>(colour)) > 0 && slotsNamed(name, shift.from).none();
        const bool isAway = slotsNamed(colour, shift.to).none();
        // In another palette, the colour may be the key of a slot that holds other pixels.
        if (wasAway && !isAway && !shift.painted && !isNeeded)
            return std::vector<SlotName>();
        if (isAway && (wasAway || (names.empty() && shift.painted))) {
            shifted.paintedAway.push_back(std::get<Rgb>(colour));
            return std::vector{colour};
        }
        return names.empty() && isNeeded ? std::vector{colour} : names;
    };
    for (const SlotName& name : chosen)
        std::ranges::copy(namesNow(name, effect.cycle && !ofSlotEdits), std::back_inserter(shifted.chosen));
    if (shifted.chosen.size() < std::min<std::size_t>(chosen.size(), effect.cycle ? 2 : 1)) {
        if (ofSlotEdits)
            refuseEdit({},
                       "the effect \"" + effect.name + "\" needs this slot; give it other slots first, or delete it");
        for (const SlotName& name : chosen)
            shifted.chosen.push_back(colourOfName(name, shift.from));
    }
    shifted.set.clear();
    for (const auto& [name, colour] : effect.set) {
        for (const SlotName& newName : namesNow(name, false)) {
            std::erase_if(shifted.set, [&](const auto& earlier) { return earlier.first == newName; });
            shifted.set.emplace_back(newName, colour);
        }
    }
    std::ranges::sort(shifted.paintedAway);
    shifted.paintedAway.erase(std::ranges::unique(shifted.paintedAway).begin(), shifted.paintedAway.end());
    return shifted;
}

} // namespace wolf
