#pragma once

#include "core/edit/pixel_ops.h"
#include "core/formats/aseprite/aseprite_sprite.h"

/// Edits of a layered sprite's canvas, which take every layer and slice along. Both throw Failure.
namespace wolf::aseprite {

/// `area` becomes the canvas. Pixels that it leaves out stay in the file, beyond the canvas.
void setCanvas(Sprite& sprite, Rect area);

void turnCanvas(Sprite& sprite, Turn turn);

} // namespace wolf::aseprite
