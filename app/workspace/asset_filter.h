#pragma once

#include <QSet>
#include <QStringList>

/// How lists of assets are filtered and ordered.
namespace wolf {

class Workspace;
struct Asset;

struct SpriteFilter {
    QString words;             ///< each must be in the path, the symbol or the palette's name
    bool withProblems = false; ///< a warning, an error or noticeable damage
};

/// Applies a filter during one pass over the assets. With `withProblems` its answers change at Builds::buildFinished()
/// and Reviews::reviewed().
class AssetSieve {
public:
    AssetSieve(const Workspace& workspace, const SpriteFilter& filter);

    bool passes(const Asset& asset) const;

private:
    const Workspace& m_workspace;
    QStringList m_words;
    bool m_withProblems;
    QSet<QString> m_troubled;
};

/// "PALETTE_DEEP_SEA" gives "Deep sea", and an empty name "Auto".
QString paletteLabel(const QString& name);

/// A key that sorts folders before files and 2 before 10, whatever the locale.
QString pathOrder(const QString& path);

} // namespace wolf
