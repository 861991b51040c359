#include "core/project/moved_files.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/model/grid.h"
#include "core/project/source_files.h"
#include "core/settings/path_pattern.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

/// Each file is read, so a large project is not searched.
constexpr qsizetype mostFilesMeasured = 100;

bool holdsItsFrames(const ProjectSnapshot& snapshot, const QString& file, const AssetSettings& settings) {
    const SourceFormat* format = sourceFormatOf(file);
    if (!format || !format->size || format->framing != Framing::OnePicture)
        return false;
    try {
        return !gridCells(format->size(snapshot.read(snapshot.paths.images + '/' + file)), settings).empty();
    } catch (const Failure&) {
        return false;
    }
}

/// The file in a folder that begins the symbol, if there is just one.
QString onlyFileInFolderOf(const QString& symbol, QStringList files) {
    files.removeIf([&symbol](const QString& file) {
        return !file.contains('/') || !symbol.startsWith(symbolFromName(file.section('/', 0, -2)) + '_');
    });
    return files.size() == 1 ? files.front() : QString();
}

} // namespace

QString fileEndingAs(const QString& symbol, const QStringList& files) {
    QString found;
    qsizetype longest = 0;
    for (const QString& file : files) {
        const QString ending = symbolFromName('_' + withoutExtension(file.section('/', -1)));
        if (ending.size() > longest && ('_' + symbol).endsWith(ending) && symbolFromPath(file) != symbol) {
            found = file;
            longest = ending.size();
        }
    }
    return found;
}

QString likelyFileOf(const ProjectSnapshot& snapshot, const AssetTable& table, const QStringList& files) {
    const QString symbol = symbolOfKey(table.key);
    if (QString moved = fileEndingAs(symbol, files); !moved.isEmpty())
        return moved;
    std::vector<QString> symbols(static_cast<std::size_t>(files.size()));
    std::ranges::transform(files, symbols.begin(), symbolFromPath);
    if (const QString nearest = nearestName(symbol, symbols); !nearest.isEmpty())
        return files[std::ranges::find(symbols, nearest) - symbols.begin()];
    // A file with a wholly new name is known only by its folder, or by being the one that the table can cut.
    const Declaration& declared = table.settings.declared;
    if (!declared.frames && !declared.size)
        return onlyFileInFolderOf(symbol, files);
    if (files.size() > mostFilesMeasured)
        return {};
    QStringList fitting = files;
    fitting.removeIf([&](const QString& file) { return !holdsItsFrames(snapshot, file, table.settings); });
    return fitting.size() == 1 ? fitting.front() : QString();
}

QString likelySource(const QString& source, const QStringList& files) {
    const QString name = QString(source).replace('\\', '/').section('/', -1);
    const QString wanted = comparableName(name);
    QStringList moved;
    for (const QString& file : files) {
        if (matchesPattern(wanted, comparableName(file.section('/', -1))))
            moved << (isPattern(name) ? file.left(file.lastIndexOf('/') + 1) + name : file);
    }
    moved.removeDuplicates();
    if (moved.size() == 1 || (!moved.isEmpty() && !isPattern(name)))
        return moved.front();
    return isPattern(source) ? QString() : nearestName(source, {files.begin(), files.end()});
}

} // namespace wolf
