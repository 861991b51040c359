#pragma once

#include "core/model/picture.h"

/// Where the engine puts a sprite's pixels.
namespace wolf {

/// Clockwise.
enum class Rotation { R0, R90, R180, R270 };

Size rotatedSize(Size size, Rotation rotation);

/// The pixel of a sprite of this size that is drawn at `drawn`, counted from the top-left corner of what is drawn.
Point sourcePixel(Point drawn, Size size, Rotation rotation);

/// The inverse of sourcePixel.
Point drawnPixel(Point source, Size size, Rotation rotation);

/// The top-left corner of what is drawn, from the object's position. At 90 and 270 degrees the engine turns the
/// anchor against the pixels, so there an off-centre anchor pixel does not lie on the position.
Point drawnCorner(Size size, Point anchor, Rotation rotation);

Picture rotatedAsDrawn(const Picture& sprite, Rotation rotation);

} // namespace wolf
