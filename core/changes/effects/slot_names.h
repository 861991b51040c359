#pragma once

#include "core/convert/effects.h"

/// The slots that an effect names, apart from what it does to them.
namespace wolf {

/// Whether it treats some slots unlike others, so that it matters which pixels are in which.
bool tellsSlotsApart(const Effect& effect);

/// The palette's effects that are not hidden by one of the asset's.
Effects effectsFromPalette(const Effects& own, const Palette* palette);

/// Returns the base for a palette's own effects, which do not depend on any art.
EffectBase baseOfPalette(const Palette& palette);

/// The effect with its slots spelled out as numbers, in one order, and only as far as they bear on the `used` ones.
/// Two effects that give the same here look the same. A name that means no slot stays.
Effect withNumberedSlots(const Effect& effect, const EffectBase& base, SlotSet used = SlotSet().set());

} // namespace wolf
