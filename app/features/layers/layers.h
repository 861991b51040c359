#pragma once

#include <functional>

class QAbstractItemView;
class QGridLayout;

namespace wolf {

class Shell;

/// Adds the Layer menu, and the layers' rows to the timeline's grid: their buttons in column 0, left of `frames`, and
/// the rows in `row`. Returns whether the current asset has rows to show.
std::function<bool()> installLayers(Shell& shell, QGridLayout& grid, int row, const QAbstractItemView& frames,
                                    const std::function<void(int frame)>& goToFrame);

} // namespace wolf
