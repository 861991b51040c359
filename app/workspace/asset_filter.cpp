#include "app/workspace/asset_filter.h"

#include "app/workspace/problem_target.h"
#include "app/workspace/workspace.h"

#include <algorithm>

namespace wolf {

AssetSieve::AssetSieve(const Workspace& workspace, const SpriteFilter& filter)
    : m_workspace(workspace), m_words(filter.words.split(' ', Qt::SkipEmptyParts)),
      m_withProblems(filter.withProblems) {
    if (!m_withProblems)
        return;
    const ProblemTargets targets(workspace.project());
    for (const Diagnostic& problem : workspace.builds().problems()) {
        if (problem.severity != Severity::Note)
            m_troubled << targets.assetOf(problem);
    }
}

bool AssetSieve::passes(const Asset& asset) const {
    if (m_withProblems && !m_troubled.contains(asset.id) && m_workspace.reviews().figureOf(asset.id) < noticeableDamage)
        return false;
    return std::ranges::all_of(m_words, [&](const QString& word) {
        const QString& palette = asset.settings().palette;
        const QStringList texts{m_workspace.project().snapshot.paths.underImages(asset.id), asset.symbol, palette,
                                paletteLabel(palette)};
        return texts.join(' ').contains(word, Qt::CaseInsensitive);
    });
}

QString paletteLabel(const QString& name) {
    QString title = (name.startsWith("PALETTE_") ? name.mid(8) : name).toLower().replace('_', ' ');
    return name.isEmpty() ? QStringLiteral("Auto") : title.replace(0, 1, title.left(1).toUpper());
}

QString pathOrder(const QString& path) {
    constexpr qsizetype numberLength = 12;
    const QString folded = path.toCaseFolded();
    QString key;
    key.reserve(2 * path.size() + 3 * numberLength);
    for (const QStringView part : QStringView(folded).tokenize(u'/')) {
        key += QChar(part.end() != folded.cend() ? 1 : 2); // A folder's folders come before its files.
        for (qsizetype at = 0; at < part.size();) {
            const qsizetype digits =
                std::find_if_not(part.begin() + at, part.end(), [](QChar one) { return one.isDigit(); }) -
                part.begin() - at;
            if (digits > 0) {
                key.resize(key.size() + std::max<qsizetype>(0, numberLength - digits), '0');
                key += part.mid(at, digits);
            } else {
                key += part[at] == '.' ? QChar(3) : part[at];
            }
            at += std::max<qsizetype>(1, digits);
        }
        key += ' ';
    }
    return key += path;
}

} // namespace wolf
