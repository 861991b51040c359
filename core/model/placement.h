#pragma once

#include "core/model/picture.h"

/// Where a turn puts a sprite's pixels.
namespace wolf {

/// Clockwise.
enum class Rotation { R0, R90, R180, R270 };

/// The turn that undoes it.
Rotation opposite(Rotation rotation);

Size rotatedSize(Size size, Rotation rotation);

/// The pixel of a sprite of this size that is drawn at `drawn`, counted from the top-left corner of what is drawn.
Point sourcePixel(Point drawn, Size size, Rotation rotation);

/// The inverse of sourcePixel.
Point drawnPixel(Point source, Size size, Rotation rotation);

Picture rotatedAsDrawn(const Picture& sprite, Rotation rotation);

} // namespace wolf
