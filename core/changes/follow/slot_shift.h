#pragma once

#include "core/changes/palettes/slot_origins.h"
#include "core/changes/palettes/slot_use.h"

/// Which slot became which, and what that means for an effect. The palettes must outlive all of it.
namespace wolf {

/// For each slot after an edit, how many of its pixels were in each slot before.
using SlotVotes = std::vector<SlotCounts>;

struct SlotShift {
    EffectBase from;
    EffectBase to;
    SlotOrigins origins{};
    SlotSet usedBefore = SlotSet().set();
    SlotSet used = SlotSet().set(); ///< the slots that have pixels now; all, when the art was not looked at
    SlotVotes votes;                ///< empty for an edit of single slots
    bool painted = false;           ///< only the pixels have changed, so a colour that is gone may come back
};

/// Returns the shift for an edit of single slots, or of none. It does not need to look at the art.
SlotShift shiftOfSlots(const Palette& before, const Palette& after);

/// From the art. A slot was the one in which most of its colours were. A slot of new colours was the one whose colour
/// they replace altogether, if that is most of what they do. Slots with no pixels are paired by their colour.
SlotShift shiftOfArt(const SlotUse& before, const SlotUse& after);

/// For art that is not drawn yet, and so may use any slot. A slot was the nearest of those whose keys now match it.
SlotShift shiftOfKeys(const Palette& before, const Palette& after, Distance distance);

/// From the art of several assets that go from one palette to the other, for the effects of those palettes.
SlotShift pooledShift(const Palette& before, const Palette& after, const std::vector<const SlotShift*>& shifts);

/// The effect on the slots that its own have become. A name stays while it means the right ones. A slot that is gone
/// is dropped, unless it was painted away, a cycle needs it or the effect would have none: then its colour stands for
/// it. Throws Failure when it was cleared from the palette instead, and the effect is left with too few.
Effect shiftedEffect(const Effect& effect, const SlotShift& shift);

} // namespace wolf
