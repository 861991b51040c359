#include "exporters/plan/plan.h"

#include "exporters/wolfengine/asset_source.h"
#include "exporters/wolfengine/effects_and_boxes.h"
#include "exporters/wolfengine/palette_header.h"

#include <QDir>

#include <set>

namespace wolf {
namespace {

constexpr auto assetsHeader = "WE_Assets.hpp";

/// How generated files name a source. A folder outside the project gives only its own name, to keep the output the
/// same on every machine.
QString sourceName(const QString& folder, const QString& path) {
    const bool outside = folder.startsWith(u"../") || QDir::isAbsolutePath(folder);
    return outside ? path.mid(folder.lastIndexOf('/') + 1) : path;
}

bool hasEffectsFile(const PaletteFile& file) {
    return file.usable && !file.palette.effects.empty();
}

/// With the sprites, where builds look for sources. No symbol has a hyphen.
QString effectsPathOf(const Palette& palette) {
    return "sprites/effects-" + palette.name.toLower() + ".cpp";
}

} // namespace

QString outputPathOf(const Asset& asset) {
    return "sprites/" + asset.symbol.toLower() + ".cpp";
}

QString outputPathOf(const Palette& palette) {
    return "palettes/" + palette.header;
}

std::vector<QString> expectedOutputs(const Project& project) {
    std::set<QString> paths = {assetsHeader};
    for (const PaletteFile& file : project.palettes) {
        if (file.usable && file.palette.managed)
            paths.insert(outputPathOf(file.palette));
        if (hasEffectsFile(file))
            paths.insert(effectsPathOf(file.palette));
    }
    for (const Asset& asset : project.assets) {
        const Declaration& declared = asset.settings().declared;
        if (!asset.blocked && asset.isForTheGame() && (asset.hasFile() || declared.size))
            paths.insert(outputPathOf(asset));
    }
    return {paths.begin(), paths.end()};
}

ExportPlan planExport(const Project& project, const ProjectBuild& build) {
    const ProjectPaths& paths = project.snapshot.paths;
    ExportPlan plan;
    for (const PaletteFile& file : project.palettes) {
        if (file.usable && file.palette.managed) {
            plan.push_back({outputPathOf(file.palette), [&file, source = sourceName(paths.palettes, file.path)] {
                                return emitPaletteHeader(file.palette, source);
                            }});
        }
    }
    std::vector<EffectColours> effects;
    for (std::size_t position = 0; position < project.palettes.size(); ++position) {
        if (const PaletteFile& file = project.palettes[position]; hasEffectsFile(file)) {
            const std::vector<EffectColours>& own = build.paletteEffects[position];
            effects.insert(effects.end(), own.begin(), own.end());
            plan.push_back({effectsPathOf(file.palette), [&own, source = sourceName(paths.palettes, file.path)] {
                                return emitPaletteEffects(own, source);
                            }});
        }
    }
    std::vector<ExportedAsset> exported;
    for (std::size_t position = 0; position < project.assets.size(); ++position) {
        const Asset& asset = project.assets[position];
        if (const auto& converted = build.assets[position].converted) {
            const QString& source = !asset.hasFile() ? project.assetsToml : asset.path;
            exported.push_back(
                {asset.symbol, sourceName(paths.images, source), converted.get(), project.paletteOf(asset)});
            plan.push_back({outputPathOf(asset), [one = exported.back()] { return emitAssetSource(one); }});
        }
    }
    // Last, so that it never declares what is not there yet.
    plan.push_back(
        {assetsHeader, [all = std::move(exported), effects, source = sourceName(paths.images, paths.images + '/')] {
             return emitAssetsHeader(all, effects, source);
         }});
    return plan;
}

} // namespace wolf
