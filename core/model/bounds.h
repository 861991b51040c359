#pragma once

#include "core/model/picture.h"

#include <algorithm>

namespace wolf {

/// Returns the smallest rectangle that holds both. An empty one does not count.
constexpr Rect joinedAreas(Rect one, Rect other) {
    if (one.size().area() == 0 || other.size().area() == 0)
        return other.size().area() == 0 ? one : other;
    const Point corner{std::min(one.x, other.x), std::min(one.y, other.y)};
    return {corner.x, corner.y, std::max(one.x + one.width, other.x + other.width) - corner.x,
            std::max(one.y + one.height, other.y + other.height) - corner.y};
}

/// Returns the smallest rectangle that holds the area and the pixel.
constexpr Rect grownToHold(Rect area, Point pixel) {
    return joinedAreas(area, {pixel.x, pixel.y, 1, 1});
}

/// Returns the smallest rectangle that holds the visible pixels inside `area`, or Rect{} when there are none.
Rect visibleBounds(const Picture& picture, Rect area);
Rect visibleBounds(const Picture& picture);

} // namespace wolf
