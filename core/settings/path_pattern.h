#pragma once

#include <QString>

namespace wolf {

inline bool isPattern(const QString& text) {
    return text.contains('*');
}

/// A name under Images/ as it is compared: as foldedPath() has it, with forward slashes and no "./".
QString comparableName(QString name);

/// In a pattern, this stands for one or more digits and nothing else.
inline constexpr QStringView numberWildcard = u"[0-9]*";

/// The text before the first wildcard, which every name that matches starts with.
QStringView patternStart(QStringView pattern);

/// `*` stays within a folder, and `**` crosses any number of them. Both texts come from comparableName().
bool matchesPattern(QStringView pattern, QStringView name);

/// "run_2" comes before "run_10". The order is the same on every machine.
bool inNaturalOrder(const QString& one, const QString& other);

} // namespace wolf
