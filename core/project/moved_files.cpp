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
constexpr std::size_t mostFilesMeasured = 100;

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

QStringView firstWordOf(QStringView symbol) {
    return symbol.left(symbol.indexOf('_'));
}

QStringView lastWordOf(QStringView symbol) {
    return symbol.mid(symbol.lastIndexOf('_') + 1);
}

template <class Test>
QString onlyFileThat(const std::vector<FileWithSymbol>& files, const Test& passes) {
    const auto found = std::ranges::find_if(files, passes);
    return found != files.end() && std::none_of(found + 1, files.end(), passes) ? found->file : QString();
}

} // namespace

QString fileEndingAs(const QString& symbol, const std::vector<FileWithSymbol>& files) {
    QString found;
    qsizetype longest = 0;
    for (const auto& [file, own] : files) {
        if (own == symbol || lastWordOf(own) != lastWordOf(symbol))
            continue;
        const QString ending = symbolFromName('_' + withoutExtension(file.section('/', -1)));
        if (ending.size() > longest && ('_' + symbol).endsWith(ending)) {
            found = file;
            longest = ending.size();
        }
    }
    return found;
}

QString likelyFileOf(const ProjectSnapshot& snapshot, const AssetTable& table,
                     const std::vector<FileWithSymbol>& files) {
    const QString symbol = symbolOfKey(table.key);
    if (QString moved = fileEndingAs(symbol, files); !moved.isEmpty())
        return moved;
    std::vector<QString> symbols(files.size());
    std::ranges::transform(files, symbols.begin(), &FileWithSymbol::symbol);
    if (const QString nearest = nearestName(symbol, symbols); !nearest.isEmpty())
        return std::ranges::find(files, nearest, &FileWithSymbol::symbol)->file;
    // A file with a wholly new name is known only by its folder, or by being the one that the table can cut.
    const Declaration& declared = table.settings.declared;
    if (!declared.frames && !declared.size) {
        return onlyFileThat(files, [&symbol](const FileWithSymbol& one) {
            return firstWordOf(one.symbol) == firstWordOf(symbol) && one.file.contains('/') &&
                   symbol.startsWith(symbolFromName(one.file.section('/', 0, -2)) + '_');
        });
    }
    if (files.size() > mostFilesMeasured)
        return {};
    return onlyFileThat(files,
                        [&](const FileWithSymbol& one) { return holdsItsFrames(snapshot, one.file, table.settings); });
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
