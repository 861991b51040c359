#include "app/features/effects/presets.h"

#include "app/features/effects/sprite_colours.h"
#include "app/workspace/shown_effect.h"
#include "core/convert/recolour.h"
#include "core/edit/colour_sets.h"
#include "core/edit/slot_ops.h"
#include "core/model/exported_symbols.h"

#include <cmath>

namespace wolf {
namespace {

constexpr Rgb whiteTint{255, 255, 255};

Rgb middleOf(const SpriteColours& colours, const QList<int>& ramp) {
    return ramp.isEmpty() ? Rgb{} : colours.colourOf(ramp[ramp.size() / 2]);
}

/// Towards the first of a few clear colours that the sprite does not have yet.
Effect nextRecolour(const SpriteColours& colours, const QList<int>& ramp, const std::vector<PlacedEffect>& known) {
    const std::optional<int> hue = hueOfColour(middleOf(colours, ramp));
    Effect effect;
    for (const Rgb target :
         {Rgb{220, 40, 40}, Rgb{50, 110, 230}, Rgb{60, 180, 60}, Rgb{160, 70, 220}, Rgb{230, 190, 30}}) {
        if (hue) {
            effect.hue = static_cast<int>(std::remainder(hueOfColour(target).value_or(0) - *hue, 360));
        } else {
            effect.tint = target;
            effect.amount = 50;
        }
        effect.name = recolourName(effect, colours, ramp);
        const auto isTaken = [&](const PlacedEffect& other) { return other.effect.name == effect.name; };
        if ((!hue || std::abs(effect.hue) > 40) && std::ranges::none_of(known, isTaken))
            break;
    }
    return effect;
}

} // namespace

Effect presetEffect(Preset preset, const SpriteColours& colours, const QList<int>& ramp,
                    const std::vector<PlacedEffect>& known) {
    switch (preset) {
    case Preset::Recolour:
        return nextRecolour(colours, ramp, known);
    case Preset::Flash:
        return {.name = "hit", .tint = whiteTint};
    case Preset::Night:
        return usualNight();
    case Preset::FadeToBlack:
        return {.name = "out", .tint = Rgb{}, .steps = usualFadeSteps};
    case Preset::FadeToWhite:
        return {.name = "white_out", .tint = whiteTint, .steps = usualFadeSteps};
    case Preset::Cycle:
        break;
    }
    return {.name = "cycle", .cycle = true, .msPerFrame = 200};
}

QString recolourName(const Effect& effect, const SpriteColours& colours, const QList<int>& ramp) {
    const Rgb colour = adjusted(middleOf(colours, ramp), effect.hue, effect.saturation, effect.lightness);
    return colourName(effect.tint ? blended(colour, *effect.tint, effect.amount, 100) : colour)
        .section(' ', -1)
        .toLower();
}

bool isFlash(const Effect& effect) {
    return !effect.plays() &&
           (effect.name.startsWith(u"hit") || (effect.tint && effect.amount == 100 && effect.chosen.empty()));
}

QString effectCode(const Effect& effect, const EffectColours& colours, const Asset& asset,
                   const ConvertedAsset& converted, int clip) {
    using Type = ExportedSymbol::Type;
    for (const ExportedSymbol& symbol : symbolsOf(asset.symbol, converted)) {
        const int variant = symbol.rendition.variant;
        if (variant < 0 || symbol.rendition.mirrored || converted.variants[variant].name != effect.name)
            continue;
        if (symbol.type != Type::Animation || static_cast<int>(symbol.clip) == clip)
            return asset.target().codeToShow(symbol, "tile");
    }
    return asset.target().codeToPlay(colours, isFlash(effect) ? flashTicks : 0);
}

} // namespace wolf
