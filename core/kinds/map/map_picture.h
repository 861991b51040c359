#pragma once

#include "core/model/converted_map.h"
#include "core/model/picture.h"

#include <span>

namespace wolf {

struct MapView {
    Rect area; ///< the map's pixels to show
    /// The map's pixel at the screen's corner, for parallax. Without it, every layer is at rest.
    std::optional<Point> camera;
    std::uint32_t ms = 0;
    int step = 1; ///< 2 shows every other pixel, in a picture of half the size
    bool showsBack = true;
    bool showsFront = true;
};

/// What the drawing code draws, pixel for pixel, on a transparent picture. `colours` are the map's, or one step of an
/// effect. A translucent pixel over nothing keeps its alpha.
Picture mapPicture(const ConvertedLevel& level, std::span<const Rgb565> colours, const MapView& view);

/// The same over a picture of the view's size.
void drawMapOn(Picture& picture, const ConvertedLevel& level, std::span<const Rgb565> colours, const MapView& view);

} // namespace wolf
