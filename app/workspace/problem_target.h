#pragma once

#include "core/project/project.h"

#include <QHash>

namespace wolf {

/// Finds the asset that a problem is about, quickly enough for thousands of each.
class ProblemTargets {
public:
    explicit ProblemTargets(const Project& project);

    /// Returns the Asset::id of the problem's asset, or an empty string.
    QString assetOf(const Diagnostic& problem) const;

private:
    QHash<QString, QString> m_byFile;
    QHash<QString, QString> m_bySymbol;
    QHash<QString, QString> m_parts; ///< by symbol, which tells more than a file that they share
};

} // namespace wolf
