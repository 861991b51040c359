#pragma once

#include "core/formats/aseprite/aseprite_sprite.h"

/// A cel's pixels as a Picture, and back, in an RGB, grey or indexed sprite. All functions throw Failure.
namespace wolf::aseprite {

/// How a pixel finds its index in an indexed sprite. A grey sprite takes each colour's brightness.
enum class Indexing {
    ByColour, ///< a colour that the palette lacks joins its end, and is refused when there is no room
    ByIndex,  ///< a pixel keeps its own index, and an entry that the palette lacks takes its colour
    Nearest,  ///< the palette stays as it is
};

/// That area of the canvas, or beyond it, without opacity. An indexed sprite's picture has indices, which are 0 in
/// holes. A group, a tilemap and a missing cel give holes.
Picture celPicture(const Sprite& sprite, int layer, int frame, Rect area);
Picture celPicture(const Sprite& sprite, int layer, int frame);

/// Makes the cel, and those linked to it, show the picture with its corner there. Pixels outside it stay, and so do the
/// bytes of unchanged pixels. A cel that is left empty is removed, unless it has links or user data. This function
/// ignores locks.
void paintCel(Sprite& sprite, int layer, int frame, const Picture& picture, Point corner = {},
              Indexing indexing = Indexing::ByColour);

/// Aseprite's background layer has no holes and lies at the bottom. This makes it a layer like any other, which looks
/// the same. Other layers stay as they are.
void makeOrdinary(Sprite& sprite, int layer);

} // namespace wolf::aseprite
