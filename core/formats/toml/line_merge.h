#pragma once

#include <QString>

namespace wolf {

/// `theirs`, with the changes of whole lines that lead from `base` to `mine`, in the line ends of `theirs`. Where both
/// changed one line theirs stays, and where both added lines at one place theirs come first.
QString mergedLines(const QString& base, const QString& mine, const QString& theirs);

} // namespace wolf
