#include "exporters/plan/unused_assets.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/model/exported_symbols.h"
#include "exporters/code/generated_text.h"

#include <QDir>
#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

void addWords(QSet<QByteArray>& words, QByteArray bytes) {
    bytes.replace('\0', ""); // Symbols are ASCII, and so this reads UTF-16 too.
    const auto inWord = [](char c) {
        return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_';
    };
    for (auto end = bytes.cbegin(); end != bytes.cend();) {
        const auto begin = std::find_if(end, bytes.cend(), inWord);
        end = std::find_if_not(begin, bytes.cend(), inWord);
        words.insert(QByteArray(begin, end - begin));
    }
}

QSet<QByteArray> wordsOfTheGame(const ProjectPaths& paths) {
    QSet<QByteArray> words;
    QDirIterator files(paths.absolute("src"), QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (files.hasNext()) {
        const QString path = QDir(paths.root).relativeFilePath(files.next());
        if (path.startsWith(paths.out + '/'))
            continue;
        const QByteArray bytes = inFile(path, [&] { return readFile(files.filePath()); });
        if (!isGenerated({bytes.data(), static_cast<std::size_t>(bytes.size())}))
            addWords(words, bytes);
    }
    return words;
}

} // namespace

std::vector<bool> unusedAssets(const Project& project, const ProjectBuild& build) {
    const QSet<QByteArray> words = wordsOfTheGame(project.snapshot.paths);
    const auto isNamed = [&](const ExportedSymbol& symbol) {
        return words.contains(project.target().inCode(symbol.name).section("::", -1).toUtf8());
    };
    std::vector<bool> unused(build.assets.size());
    for (std::size_t at = 0; at < unused.size(); ++at) {
        if (const auto& converted = build.assets[at].converted)
            unused[at] = std::ranges::none_of(symbolsOf(project.assets[at].symbol, *converted), isNamed);
        if (const auto& product = build.assets[at].product) {
            unused[at] = std::ranges::none_of(symbolsOf(project.assets[at].symbol, *product),
                                              [&](const QString& symbol) { return isNamed({.name = symbol}); });
        }
    }
    return unused;
}

} // namespace wolf
