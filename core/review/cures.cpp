#include "core/review/cures.h"

#include "core/base/parallel.h"
#include "core/review/shades.h"

#include <algorithm>

namespace wolf {
namespace {

template <typename Value>
Cure cureBy(const QString& key, const QString& label, Value AssetSettings::*member, const Value& value) {
    return {key, label, [=](AssetSettings& settings) { settings.*member = value; }};
}

void addAlphaCures(std::vector<Cure>& cures) {
    cures.push_back(cureBy("alpha", "Dither the transparency", &AssetSettings::alpha, ditheredAlpha));
    for (const int least : {defaultAlpha, 96, 160, 64, 192, 32, 1})
        cures.push_back(cureBy("alpha", QString("Draw from alpha %1").arg(least), &AssetSettings::alpha, least));
}

void addColourCures(std::vector<Cure>& cures, const Project& project, const LoadedSprite& sprite) {
    const auto dither = &AssetSettings::dither;
    cures.push_back(cureBy("dither", "Stop dithering", dither, Dither::None));
    cures.push_back(cureBy("dither", "Dither in a pattern", dither, Dither::Ordered));
    cures.push_back(cureBy("dither", "Dither by Floyd–Steinberg", dither, Dither::FloydSteinberg));
    const auto use = [&](const QString& label, const QString& name) {
        cures.push_back({"palette", label, [name](AssetSettings& settings) { assignPalette(settings, name); }});
    };
    const Palette* palette = project.paletteOf(sprite.asset);
    if (palette)
        use("Give it its own colours", {});
    for (const PaletteFile& file : project.palettes) {
        if (file.usable && colourCount(file.palette) > 0)
            use("Use " + file.palette.name, file.palette.name);
    }
    if (!palette || sprite.asset.settings().keepIndices)
        return;
    cures.push_back(cureBy("distance", "Match by RGB", &AssetSettings::distance, Distance::Rgb));
    cures.push_back(cureBy("distance", "Match by Oklab", &AssetSettings::distance, Distance::Oklab));
    cures.push_back(cureBy("map", "Keep shades apart", &AssetSettings::map, mapKeepingShadesApart(sprite, *palette)));
}

} // namespace

std::vector<Cure> curesFor(const Project& project, const LoadedSprite& sprite, const Progress& progress) {
    const Damage now = trialOf(sprite, project.paletteOf(sprite.asset)).damage;
    const double goal = std::min(now.figure * 0.9, now.figure - 0.5);
    std::vector<Cure> cures;
    if (goal < 0)
        return cures;
    if (now.lost + now.hardened > 0)
        addAlphaCures(cures);
    if (now.colour > 0 || now.holeShare > 0)
        addColourCures(cures, project, sprite);
    const auto tryOne = [&](std::size_t at) {
        LoadedSprite cured = sprite;
        cures[at].edit(cured.asset.table.settings);
        if (cured.asset.settings() != sprite.asset.settings())
            cures[at].trial = trialOf(cured, project.paletteOf(cured.asset));
    };
    parallelFor(cures.size(), 0, tryOne, progress);

    std::ranges::stable_sort(cures, {}, [](const Cure& cure) { return cure.trial.damage.figure; });
    std::vector<Cure> best;
    for (Cure& cure : cures) {
        if (cure.trial.converted && cure.trial.damage.figure <= goal &&
            std::ranges::count(best, cure.key, &Cure::key) == 0)
            best.push_back(std::move(cure));
    }
    return best;
}

} // namespace wolf
