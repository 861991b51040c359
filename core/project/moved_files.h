#pragma once

#include "core/sources/asset.h"
#include "core/sources/snapshot.h"

/// Guesses where a file went that another program has moved or renamed. All files are named under Images/, and an empty
/// string means that none is likely.
namespace wolf {

struct FileWithSymbol {
    QString file;
    QString symbol;
};

inline FileWithSymbol fileWithSymbolOf(const ProjectPaths& paths, const Asset& asset) {
    return {paths.underImages(asset.path), asset.symbol};
}

/// The file that has kept its name in another folder: "boss/bat.png" for FOES_BAT.
QString fileEndingAs(const QString& symbol, const std::vector<FileWithSymbol>& files);

/// The file of a table that has none, among those that have no table.
QString likelyFileOf(const ProjectSnapshot& snapshot, const AssetTable& table,
                     const std::vector<FileWithSymbol>& files);

/// Returns the likely correction for a `source` that names or matches no file.
QString likelySource(const QString& source, const QStringList& files);

} // namespace wolf
