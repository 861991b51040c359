#pragma once

#include "core/formats/sheet/sheet_timeline.h"

namespace wolf::sheet {

/// The parts of an entry's name.
struct FrameName {
    QString title;
    QString layer;
    QString tag;               ///< one of the sheet's tags; with it, `number` counts from the tag's first frame
    std::optional<int> number; ///< left out when there is only one frame
};

/// Empty unless all of the names are as Aseprite writes them by default.
std::vector<FrameName> usualNames(const Written& written);

/// Keys that count the frames from 0 or 1 give the order, because a formatter may have moved them, such as 10 before 2.
/// So do a packer's names, wherever their numbers start. Otherwise the text gives it.
std::vector<std::size_t> playingOrder(const Written& written);

/// For names such as "{tag} {frame}": moves each tag to the one run of its length that is named after it. Returns
/// whether every tag has one.
bool findTagsByName(std::vector<Tag>& tags, const std::vector<QString>& names);

/// Whether the names' last numbers jump, or start again. Names with no number count as 0, and never do.
bool numbersJump(const std::vector<QString>& names);

/// The last number in a name, or 0.
int numberIn(const QString& name);

} // namespace wolf::sheet
