#pragma once

#include "core/formats/atlas/atlas.h"

namespace wolf {

/// "car.png" gives "car", but the number of "run.001" is no extension.
QString entryStem(const QString& name);

/// Returns the text that each entry's symbol is made from: its stem, or its whole name if only the ending tells it from
/// another entry.
std::vector<QString> entryTitles(const std::vector<AtlasEntry>& entries);

/// "walk_03" gives "walk" and 3. At most `digits` digits count. Nothing for a name that does not end in a number.
std::optional<std::pair<QString, int>> splitFrameNumber(QStringView name, int digits = 9);

/// Each group of two or more entries whose stems differ only in their last number, in the order of those numbers.
std::vector<AtlasAnimation> numberedAnimations(const std::vector<AtlasEntry>& entries);

/// The same for Sparrow's and Adobe Animate's names, which end in four digits: "jump20003" is a frame of "jump2".
std::vector<AtlasAnimation> sparrowAnimations(const std::vector<AtlasEntry>& entries);

} // namespace wolf
