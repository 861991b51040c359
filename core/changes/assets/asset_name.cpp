#include "core/changes/assets/asset_name.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/base/windows_names.h"
#include "core/changes/toml_file_edit.h"
#include "core/convert/clips.h"
#include "core/pipeline/artwork.h"
#include "core/sources/source_format.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace wolf {
namespace {

/// Clips are named SYMBOL_TAG, so only an asset whose symbol begins the wanted one needs decoding.
bool exportsClipAs(const Project& project, const Asset& asset, const QString& symbol) {
    if (!asset.hasFile() || (!asset.format->tagged && asset.settings().clips.empty()) ||
        !symbol.startsWith(asset.symbol + '_'))
        return false;
    try {
        for (const QString& ending : tagSymbols(loadArtwork(project.snapshot, asset).tags)) {
            if (asset.symbol + '_' + ending == symbol)
                return true;
        }
        return false;
    } catch (const Failure&) {
        return false; // An unreadable file exports no clips.
    }
}

} // namespace

QString assetNameFault(const QString& name, const Target& target) {
    static const QRegularExpression forbidden(R"([<>:"|?*\\\x00-\x1f])");
    constexpr qsizetype longestPart = 200;
    if (name.contains(forbidden))
        return R"(A name cannot have any of < > : " | ? *.)";
    for (const QString& part : name.split('/')) {
        if (part.isEmpty())
            return "Type a name, such as hero or enemies/bat.";
        if (part.startsWith('.') || part.endsWith('.') || part != part.trimmed())
            return "A name or folder cannot start or end with a dot or a space.";
        if (isDeviceName(part))
            return "Windows keeps the name " + part + " for a device; choose another.";
        if (part.toUtf8().size() > longestPart)
            return "The name is too long for a file; shorten it.";
    }
    if (const QString symbol = symbolFromName(name); target.reservationOfSymbol(symbol) == Reservation::Language)
        return "C++ or the engine uses the name " + symbol + "; choose another.";
    return {};
}

void requireUsableName(const Project& project, const QString& blamed, const QString& name) {
    if (const QString fault = assetNameFault(name, project.target()); !fault.isEmpty())
        refuseEdit(blamed, fault);
}

QString newFileFault(const Project& project, const QString& path) {
    const ProjectPaths& paths = project.snapshot.paths;
    const QString name = withoutExtension(paths.underImages(path));
    if (QString fault = assetNameFault(name, project.target()); !fault.isEmpty())
        return fault;
    if (!FileFinder(project.snapshot).find(path).isEmpty() || QFileInfo(paths.absolute(path)).isDir())
        return path + " exists already; choose another name.";
    const QString symbol = symbolFromName(name);
    for (const Asset& asset : project.assets) {
        if (asset.hasFile() && (asset.symbol == symbol || exportsClipAs(project, asset, symbol)))
            return asset.path + " has the symbol " + symbol + " already; choose another name.";
    }
    return {};
}

} // namespace wolf
