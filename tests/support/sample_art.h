#pragma once

#include "core/model/picture.h"

namespace wolf::test {

/// An outlined figure whose legs and arm move with `pose`. Each `kind` has other colours.
Picture walker(Size size, int pose, int kind = 0);

/// Poses 0 to `count` - 1.
std::vector<Picture> walkerPoses(Size size, int count, int kind = 0);

/// An opaque, speckled tile in colours of its own.
Picture groundTile(int side, int seed);

/// Opaque gradients of many colours, which are no pixel art.
Picture painting(Size size);

/// Cells of one size, row by row.
Picture sheetOf(const std::vector<Picture>& cells, int columns, int margin = 0, int spacing = 0);

Picture enlargedBy(const Picture& picture, int factor);

Picture onBackdrop(Picture picture, Rgb colour);

} // namespace wolf::test
