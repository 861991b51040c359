#pragma once

#include "core/base/diagnostic.h"
#include "core/model/effect.h"
#include "core/model/palette.h"

namespace wolf {

/// The colours that effects work on, and what their slots may be called.
struct EffectBase {
    QString owner; ///< the asset's symbol, or the palette's name
    DeviceColours colours{};
    const Palette* palette = nullptr; ///< none for an asset's own colours
    ArtSlots art;
};

/// Returns the slots that a name means. A colour means the slots where the art has it, or else those whose key it is,
/// or else those that show it. A number that the palette does not define means none.
SlotSet slotsNamed(const SlotName& name, const EffectBase& base);

/// Adds a warning for each name in the effect that means no slot.
void warnOfMissingSlots(const Effect& effect, const EffectBase& base, Diagnostics& problems);

/// "SLIME_RED" for SLIME, and "FOREST_NIGHT" for PALETTE_FOREST.
QString effectSymbol(const QString& owner, bool isPalette, const QString& effect);

/// The exported arrays of each effect. One that names a slot which its named palette lacks gives none, and an error
/// that is placed by Location::setting alone, such as "effects.red.slots". So does one that lies over an effect which
/// is neither among these nor the palette's.
std::vector<EffectColours> colourEffects(const Effects& effects, const EffectBase& base, const Device& device,
                                         Diagnostics& problems);

/// The same for a palette's own effects.
std::vector<EffectColours> colourEffects(const Palette& palette, const Device& device, Diagnostics& problems);

/// One effect by its name: one of `own`, or else the palette's. With a `variant`, which is named in the same way, it is
/// worked out from that variant's colours.
std::optional<EffectColours> colourEffect(const QString& name, const QString& variant, const Effects& own,
                                          const EffectBase& base, const Device& device, Diagnostics& problems);

} // namespace wolf
