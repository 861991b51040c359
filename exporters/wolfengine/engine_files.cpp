#include "exporters/wolfengine/engine_files.h"

#include "core/base/file_roles.h"
#include "core/pipeline/build.h"
#include "exporters/code/generated_text.h"
#include "exporters/wolfengine/asset_source.h"
#include "exporters/wolfengine/effects_and_boxes.h"
#include "exporters/wolfengine/palette_header.h"

namespace wolf::wolfengine {
namespace {

constexpr auto assetsHeaderName = "WE_Assets.hpp";

ExportedAsset exportedAsset(const Project& project, const ProjectBuild& build, std::size_t position) {
    const Asset& asset = project.assets[position];
    return {asset.symbol, sourceName(project.snapshot.paths.images, asset.hasFile() ? asset.path : project.assetsToml),
            build.assets[position].converted.get(), project.paletteOf(asset)};
}

std::string assetsHeaderText(const Project& project, const ProjectBuild& build) {
    std::vector<EffectColours> effects;
    for (const std::vector<EffectColours>& ofPalette : build.paletteEffects)
        effects.insert(effects.end(), ofPalette.begin(), ofPalette.end());
    std::vector<ExportedAsset> exported;
    for (std::size_t position = 0; position < project.assets.size(); ++position) {
        if (build.assets[position].converted)
            exported.push_back(exportedAsset(project, build, position));
    }
    const QString& images = project.snapshot.paths.images;
    return emitAssetsHeader(exported, std::move(effects), sourceName(images, images + '/'));
}

} // namespace

std::vector<OutputFile> engineFiles(const Project& project) {
    const auto sourceOf = [&project](const PaletteFile& file) {
        return sourceName(project.snapshot.paths.palettes, file.path);
    };
    std::vector<OutputFile> files;
    files.reserve(2 * project.palettes.size() + project.assets.size() + 1);
    for (const PaletteFile& file : project.palettes) {
        if (file.usable && file.palette.managed) {
            files.push_back(
                {.path = "palettes/" + file.palette.header,
                 .text = [&file,
                          sourceOf](const ProjectBuild&) { return emitPaletteHeader(file.palette, sourceOf(file)); },
                 .palette = &file.palette});
        }
    }
    for (std::size_t position = 0; position < project.palettes.size(); ++position) {
        // With the sprites, where builds look for sources. No symbol has a hyphen.
        if (const PaletteFile& file = project.palettes[position]; file.usable && !file.palette.effects.empty()) {
            files.push_back({"sprites/effects-" + file.palette.name.toLower() + ".cpp",
                             [&file, sourceOf, position](const ProjectBuild& build) {
                                 return emitPaletteEffects(build.paletteEffects[position], sourceOf(file));
                             }});
        }
    }
    for (std::size_t position = 0; position < project.assets.size(); ++position) {
        files.push_back({"sprites/" + project.assets[position].symbol.toLower() + ".cpp",
                         [&project, position](const ProjectBuild& build) {
                             return emitAssetSource(exportedAsset(project, build, position));
                         },
                         position});
    }
    // Last, so that it never declares what is not there yet.
    files.push_back(
        {assetsHeaderName, [&project](const ProjectBuild& build) { return assetsHeaderText(project, build); }});
    return files;
}

bool mayBeEngineFile(const QString& path) {
    const QString extension = extensionOf(path);
    if (path.startsWith(u"sprites/"))
        return extension == u"cpp";
    return path.startsWith(u"palettes/") ? extension.startsWith('h') : path == assetsHeaderName;
}

} // namespace wolf::wolfengine
