#include "exporters/wolfengine/engine_files.h"

#include "core/base/file_roles.h"
#include "core/pipeline/build.h"
#include "exporters/code/drawing_code.h"
#include "exporters/code/generated_text.h"
#include "exporters/code/product_code.h"
#include "exporters/wolfengine/asset_source.h"
#include "exporters/wolfengine/effects_and_boxes.h"
#include "exporters/wolfengine/palette_header.h"

#include <QDir>
#include <QStringBuilder>

namespace wolf::wolfengine {
namespace {

constexpr auto assetsHeaderName = "WE_Assets.hpp";

/// No symbol has a hyphen, so no sprite has this file.
QString fileOfKind(const Kind& kind) {
    return "sprites/all-" + kind.name + "s.cpp";
}

bool hasKind(const Project& project, AssetKind kind) {
    return std::ranges::any_of(project.assets,
                               [=](const Asset& asset) { return asset.isForTheGame() && asset.kind().id == kind; });
}

std::string productsText(const Project& project, const ProjectBuild& build, const ProductWriter& writer) {
    const QString& images = project.snapshot.paths.images;
    const ProductCode code = productCodeOf(writer, project, build, {});
    return generatedBanner(sourceName(images, images + '/')) + "#include \"../" + assetsHeaderName +
           "\"\n\nnamespace Assets {\n" + effectDefinitions(code.effects) + '\n' + definitionsOf(code, {}) +
           "\n} // namespace Assets\n";
}

/// The engine's builds compile C++ only, and some look only among the sprites.
void addDrawingCode(std::vector<OutputFile>& files) {
    for (const QString& name : drawingCodeFiles()) {
        if (name.endsWith(u".h")) {
            files.push_back({name, [name](const ProjectBuild&) { return drawingCodeText(name); }});
        } else if (name.endsWith(u".c")) {
            files.push_back({"sprites/" + QString(name).replace('_', '-') + "pp", [name](const ProjectBuild&) {
                                 return QByteArray::fromStdString(drawingCodeText(name))
                                     .replace("#include \"wa_", "#include \"../wa_")
                                     .toStdString();
                             }});
        }
    }
    for (const QString& name : QDir(":/wolfengine").entryList(QDir::Files, QDir::Name))
        files.push_back({name, [name](const ProjectBuild&) { return drawingCodeText(name, ":/wolfengine"); }});
}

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
            exported.push_back({project.assets[position].symbol, {}, build.assets[position].converted.get()});
    }
    SharedDeclarations shared;
    for (const ProductWriter& writer : productWriters()) {
        const ProductCode code = productCodeOf(writer, project, build, {});
        if (code.constants.empty())
            continue;
        shared.includes.append("#include \"").append(writer.header).append("\"\n").append(code.types);
        shared.text += declarationsOf(code, {});
        effects.insert(effects.end(), code.effects.begin(), code.effects.end());
    }
    const QString& images = project.snapshot.paths.images;
    return emitAssetsHeader(exported, std::move(effects), shared, sourceName(images, images + '/'));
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
        if (project.assets[position].givesProduct())
            continue;
        files.push_back({engineFileOf(project.assets[position]),
                         [&project, position](const ProjectBuild& build) {
                             return emitAssetSource(exportedAsset(project, build, position));
                         },
                         position});
    }
    bool needsDrawingCode = project.device.wantsDrawingCode;
    for (const ProductWriter& writer : productWriters()) {
        if (!hasKind(project, writer.kind))
            continue;
        needsDrawingCode = true;
        files.push_back({fileOfKind(kindOf(writer.kind)), [&project, &writer](const ProjectBuild& build) {
                             return productsText(project, build, writer);
                         }});
    }
    if (needsDrawingCode)
        addDrawingCode(files);
    // Last, so that it never declares what is not there yet.
    files.push_back(
        {assetsHeaderName, [&project](const ProjectBuild& build) { return assetsHeaderText(project, build); }});
    return files;
}

QString engineFileOf(const Asset& asset) {
    if (asset.givesProduct())
        return fileOfKind(asset.kind());
    return QLatin1String("sprites/") % asset.symbol.toLower() % QLatin1String(".cpp");
}

bool mayBeEngineFile(const QString& path) {
    const QString extension = extensionOf(path);
    if (path.startsWith(u"sprites/"))
        return extension == u"cpp";
    return path.startsWith(u"palettes/") ? extension.startsWith('h')
                                         : path == assetsHeaderName || path.startsWith(u"wa_");
}

} // namespace wolf::wolfengine
