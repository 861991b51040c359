#pragma once

#include "core/model/settings.h"

#include <vector>

namespace wolf {

/// The frames of a PNG strip or grid, row by row, for a declaration with `frames`. With no `size` they lie along
/// the longer side. Throws Failure (`frame-count`, `size-mismatch`) when the picture cannot be cut so.
std::vector<Rect> gridFrames(Size picture, const Declaration& declared);

/// Whether the settings describe a strip or grid that gridFrames() cuts, which must account for the whole picture.
bool fillsPicture(const AssetSettings& settings);

/// The cells of any grid, row by row, with `margin` and `spacing`: the first `frames` of them, or every whole one.
/// The settings have `size` or `frames`. Throws Failure, placed by Location::setting.
std::vector<Rect> gridCells(Size picture, const AssetSettings& settings);

/// Whether so many pixels after a grid's last column or row are none, or just its `margin` and `spacing`.
bool isGridBorder(int pixels, const AssetSettings& settings);

/// A clip with no frames does not count: it only drops a pattern's clip or a file's tag of its name.
bool hasClips(const AssetSettings& settings);

} // namespace wolf
