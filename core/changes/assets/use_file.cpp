#include "core/changes/assets/use_file.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/sources/source_format.h"

namespace wolf {
namespace {

/// 0x0 for a file that is not named as a JPEG. A large JPEG is nearly always a background, and hardly ever a sheet.
Size photoSize(const ProjectSnapshot& snapshot, const QString& path) {
    const SourceFormat* format = sourceFormatOf(path);
    return format && format->needsExtension && format->framing == Framing::OnePicture
               ? inFile(path, [&] { return format->size(snapshot.read(path)); })
               : Size{};
}

} // namespace

bool canUseFile(const Project& project, const QString& path) {
    return project.unused.contains(path) && sourceFormatOf(path);
}

FileChanges useFile(const Project& project, const QString& path) {
    const QString source = project.snapshot.paths.underImages(path);
    QString symbol = symbolFromPath(source);
    if (project.findBySymbol(symbol))
        symbol += '_' + extensionOf(path);
    AssetSettings settings{.source = source};
    if (const Size size = photoSize(project.snapshot, path);
        std::max(size.width, size.height) > project.device.maxSpriteSide) {
        const Size screen = project.device.screen;
        settings.kind = AssetKind::Background;
        if (size.width > screen.width || size.height > screen.height)
            settings.resize = screen;
    }
    return declareAsset(project, symbol.toLower(), settings);
}

} // namespace wolf
