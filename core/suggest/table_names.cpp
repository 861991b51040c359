#include "core/suggest/table_names.h"

#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/settings/path_pattern.h"
#include "core/sources/source_format.h"
#include "core/suggest/name_hints.h"
#include "core/suggest/preparation.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

/// "hero/run_f" and ".png" give HERO_RUN; "hero/run/" and "hero/run/run-" do too.
QString symbolOfRun(const NumberedName& name) {
    static const QRegularExpression counter(R"((?:(?<=[\W_])(?:f|frames?))?[\W_]*$|^frame[\W_]*$)",
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::UseUnicodePropertiesOption);
    QString stem = name.before.left(name.before.indexOf(counter));
    if (stem.contains('/') && foldedPath(stem.section('/', -1)) == foldedPath(stem.section('/', -2, -2)))
        stem = stem.section('/', 0, -2);
    QString rest = withoutExtension(name.after);
    rest.truncate(rest.indexOf(counter));
    return symbolFromName((stem.isEmpty() ? QString("animation") : stem) + rest);
}

/// Whether the pattern matches just this many files.
bool patternSuffices(const std::vector<QString>& foldedFiles, const QString& pattern, std::ptrdiff_t count) {
    const QString folded = comparableName(pattern);
    const QString start = patternStart(folded).toString();
    std::ptrdiff_t matches = 0;
    for (auto file = std::ranges::lower_bound(foldedFiles, start); file != foldedFiles.end() && file->startsWith(start);
         ++file)
        matches += matchesPattern(folded, *file);
    return matches == count && pattern.count('*') == 1;
}

} // namespace

void nameTables(const Project& project, std::vector<Suggestion>& suggestions) {
    const ProjectPaths& paths = project.snapshot.paths;
    std::vector<QString> foldedFiles;
    QSet<QString> taken;
    for (const auto& [path, file] : project.snapshot.files) {
        if (paths.isUnderImages(path) && sourceFormatOf(path)) {
            foldedFiles.push_back(foldedPath(paths.underImages(path)));
            taken << symbolFromPath(paths.underImages(path));
        }
    }
    std::ranges::sort(foldedFiles);
    QHash<QString, int> assetsBySymbol;
    for (const Asset& asset : project.assets) {
        taken << asset.symbol;
        ++assetsBySymbol[asset.symbol];
    }
    const auto keyOf = [&](const QString& path) {
        const Asset* asset = project.find(path);
        return asset ? asset->table.key : QString();
    };
    for (auto& [files, table, guesses] : suggestions) {
        const QString first = paths.underImages(files.front());
        if (files.size() == 1) {
            const QString symbol = symbolFromPath(first);
            table = keyOf(files.front()).isEmpty() ? symbol.toLower() : keyOf(files.front());
            if (assetsBySymbol.value(symbol) > 1 && project.snapshot.contains(withoutExtension(files.front()) + ".gif"))
                for (Guess& guess : guesses)
                    guess.settings.source = first;
            continue;
        }
        const NumberedName name = numberedName(first).value_or(NumberedName{});
        const QString stem = symbolOfRun(name);
        QString symbol = stem;
        for (int attempt = 1;
             taken.contains(symbol) || project.target().reservationOfSymbol(symbol) != Reservation::None; ++attempt)
            symbol = stem + "_ANIM" + (attempt > 1 ? QString::number(attempt) : QString());
        taken << symbol;
        table = symbol.toLower();
        Guess& guess = guesses.front();
        if (const QString pattern = name.before + numberWildcard.toString() + name.after;
            patternSuffices(foldedFiles, pattern, std::ssize(files))) {
            guess.settings.source = pattern;
        } else {
            for (const QString& file : files)
                guess.settings.sourceList << paths.underImages(file);
        }
        if (std::ranges::any_of(files, [&](const QString& file) { return !keyOf(file).isEmpty(); }))
            doubt(guess, "some have settings of their own");
    }
}

} // namespace wolf
