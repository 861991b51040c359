#pragma once

#include <QString>

namespace wolf {

/// Comparing takes time and memory by the square of this.
constexpr qsizetype mostComparedLines = 3000;

/// `edited`, which has LF, with the line ends of `original`: each line that stays keeps its own, and the others get
/// that of the first line.
QString withLineEndsOf(const QString& original, const QString& edited);

/// The hunks of a unified diff between two texts with LF.
QString diffHunks(const QString& before, const QString& after);

} // namespace wolf
