#include "core/pipeline/effects_of_assets.h"

#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/model/exported_symbols.h"

#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

/// For one asset. They take 1 MiB of flash.
constexpr std::int64_t mostVariantSteps = 16'384;

/// Whether C++ takes the name. A warning lets it pass.
bool isFreeSymbol(const QString& symbol, const QString& setting, const Device& device, Diagnostics& problems) {
    const auto problem = device.target->symbolProblem(symbol, {.setting = setting}, "rename the effect");
    if (problem)
        problems.push_back(*problem);
    return !problem || problem->severity != Severity::Error;
}

std::vector<EffectColours> withFreeSymbols(std::vector<EffectColours> effects, const Device& device,
                                           Diagnostics& problems) {
    std::erase_if(effects, [&](const EffectColours& effect) {
        return !isFreeSymbol(effect.symbol, "effects." + effect.name, device, problems);
    });
    return effects;
}

/// The asset's, and then its palette's.
Effects knownEffects(const Asset& asset, const Palette* palette) {
    Effects known = asset.settings().effects;
    if (palette)
        known.insert(known.end(), palette->effects.begin(), palette->effects.end());
    return known;
}

/// `colours` is none for an effect with an error, which is reported where the effect is.
QString variantFault(const QString& name, const Effects& known, const std::optional<EffectColours>& colours) {
    if (const Effect* effect = findEffect(known, name)) {
        const bool plays = colours ? colours->ticksPerStep > 0 : effect->plays();
        return plays ? "a variant has one step, and \"" + name + "\" is a fade or a cycle; remove it here" : QString();
    }
    std::vector<QString> names(known.size());
    std::ranges::transform(known, names.begin(), &Effect::name);
    const QString nearest = nearestName(name, names);
    return "neither the asset nor its palette has an effect \"" + name + '"' +
           (nearest.isEmpty() ? "; add one, or remove this variant" : didYouMean(nearest));
}

void addVariants(ConvertedAsset& converted, const Asset& asset, const Palette* palette, Diagnostics& problems) {
    const Effects known = knownEffects(asset, palette);
    for (const QString& name : asset.settings().variants) {
        const auto effect =
            effectNamed(name, converted, findEffect(asset.settings().effects, name) ? nullptr : palette, asset.device);
        if (const QString fault = variantFault(name, known, effect); !fault.isEmpty()) {
            problems.push_back(error(Code::InvalidValue, {.setting = "variants"}, fault));
            continue;
        }
        if (!effect || std::ranges::count(converted.variants, *effect) > 0)
            continue;
        converted.variants.push_back(*effect);
        const auto isFree = [&](const ExportedSymbol& symbol) {
            return symbol.rendition.variant + 1 != std::ssize(converted.variants) ||
                   isFreeSymbol(symbol.name, "variants", asset.device, problems);
        };
        if (!std::ranges::all_of(symbolsOf(asset.symbol, converted), isFree))
            converted.variants.pop_back();
    }
}

/// Nobody asked for these names, so one that is taken is left out, and is no error.
void addVariantEffects(ConvertedAsset& converted, const Asset& asset, const Palette* palette, Diagnostics& problems) {
    if (converted.variants.empty())
        return;
    QSet<QString> taken;
    for (const EffectColours& effect : converted.effects)
        taken.unite({effect.symbol, effect.ticksPerStep > 0 ? effect.ticksSymbol() : effect.symbol});
    const auto isTaken = [&](const QString& symbol) {
        const Reservation reservation = asset.target().reservationOfSymbol(symbol);
        return taken.contains(symbol) || reservation == Reservation::Language || reservation == Reservation::Sdk;
    };
    const EffectBase base = effectBaseOf(asset, converted, palette);
    const Effects known = knownEffects(asset, palette);
    std::int64_t steps = 0;
    for (const Effect& effect : known) {
        if (findEffect(known, effect.name) != &effect) // The asset's own hides it.
            continue;
        for (const EffectColours& variant : converted.variants) {
            Diagnostics reportedAtTheEffect;
            std::optional<EffectColours> both = colourEffect(effect.name, variant.name, asset.settings().effects, base,
                                                             asset.device, reportedAtTheEffect);
            if (!both || both->variant.isEmpty())
                continue;
            steps += std::ssize(both->steps);
            if (steps > mostVariantSteps) {
                problems.push_back(warning(Code::TooLarge, {.setting = "variants"},
                                           QString("the effects of the variants take over %1 steps, so those from "
                                                   "%2 on are left out; remove some variants or effects")
                                               .arg(mostVariantSteps)
                                               .arg(asset.target().inMessage(both->symbol, SymbolGroup::Effect))));
                return;
            }
            const QString pace = both->ticksPerStep > 0 ? both->ticksSymbol() : both->symbol;
            if (isTaken(both->symbol) || isTaken(pace)) {
                problems.push_back(withheldEffectNote(*both, asset.target()));
                continue;
            }
            taken.unite({both->symbol, pace});
            converted.variantEffects.push_back(std::move(*both));
        }
    }
}

/// A pattern's effect is meant for the assets that can have it.
void refuseCellPalettes(const Asset& asset, Diagnostics& problems) {
    for (const Effect& effect : asset.settings().effects) {
        const QString setting = "effects." + effect.name;
        problems.push_back((asset.table.givenBy.contains(setting) ? note : error)(
            Code::InvalidValue, {.setting = setting},
            "the cells of " + asset.symbol +
                " have palettes of their own, so it gets no effect; give it a named palette"));
    }
}

} // namespace

EffectBase effectBaseOf(const Asset& asset, const ConvertedAsset& converted, const Palette* palette) {
    return {asset.symbol, converted.colours, palette, converted.artSlots};
}

void refreshEffects(BuiltAsset& built, const Asset& asset, const Palette* palette) {
    std::erase_if(built.problems, [](const Diagnostic& problem) {
        return problem.location.setting == u"variants" || problem.location.setting.startsWith(u"effects.");
    });
    const AssetSettings& settings = asset.settings();
    const ConvertedAsset* was = built.converted.get();
    if (!was || (settings.effects.empty() && settings.variants.isEmpty() && was->effects.empty() &&
                 was->variants.empty() && was->mirror == settings.mirror))
        return;
    ConvertedAsset converted = *was;
    converted.mirror = settings.mirror;
    converted.effects.clear();
    converted.variants.clear();
    converted.variantEffects.clear();
    Diagnostics& problems = built.problems;
    if (converted.cellPalettes.empty()) {
        converted.effects = withFreeSymbols(
            colourEffects(settings.effects, effectBaseOf(asset, converted, palette), asset.device, problems),
            asset.device, problems);
    } else {
        refuseCellPalettes(asset, problems);
    }
    addVariants(converted, asset, palette, problems);
    addVariantEffects(converted, asset, palette, problems);
    if (converted.effects != was->effects || converted.variants != was->variants ||
        converted.variantEffects != was->variantEffects || converted.mirror != was->mirror)
        built.converted = std::make_shared<const ConvertedAsset>(std::move(converted));
}

std::vector<EffectColours> paletteEffectsOf(const PaletteFile& file, const Device& device, Diagnostics& problems) {
    Diagnostics found;
    std::vector<EffectColours> effects = withFreeSymbols(colourEffects(file.palette, device, found), device, found);
    for (Diagnostic& problem : found)
        problem.location = file.effectLocation(problem.location.setting);
    append(problems, found);
    return effects;
}

std::optional<EffectColours> effectNamed(const QString& name, const ConvertedAsset& converted, const Palette* palette,
                                         const Device& device, const QString& variant) {
    if (const EffectColours* ofVariant = findVariantEffect(converted, variant, name))
        return *ofVariant;
    const auto own = std::ranges::find(converted.effects, symbolFromName(name),
                                       [](const EffectColours& effect) { return symbolFromName(effect.name); });
    if (own != converted.effects.end())
        return *own;
    Diagnostics ignored; // The palette's own check reports them.
    const auto shared = colourEffect(name, {}, {}, {.palette = palette}, device, ignored);
    return shared && isFreeSymbol(shared->symbol, {}, device, ignored) ? shared : std::nullopt;
}

Diagnostic withheldEffectNote(const EffectColours& effect, const Target& target) {
    return note(Code::SymbolConflict, {.setting = "variants"},
                target.inMessage(effect.symbol, SymbolGroup::Effect) + " is not exported for the effect \"" +
                    effect.name + "\" of the variant \"" + effect.variant +
                    "\", since the name is taken; rename one of the two to get it");
}

} // namespace wolf
