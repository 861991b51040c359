#pragma once

#include "core/model/colour.h"
#include "core/model/geometry.h"

#include <vector>

namespace wolf {

struct Picture {
    Size size;
    std::vector<Rgba> pixels;          ///< row by row
    std::vector<std::uint8_t> indices; ///< each pixel's index in an indexed source; otherwise empty

    Rgba at(Point p) const { return pixels[size.offsetOf(p)]; }
    Rgba& at(Point p) { return pixels[size.offsetOf(p)]; }
    bool indexed() const { return !indices.empty(); }
    bool operator==(const Picture&) const = default;
};

/// Throws Failure (`too-large`) when `count` pictures of this size are over the limits, and when one is empty.
void requireWithinLimits(Size size, std::int64_t count = 1);

Picture blankPicture(Size size, Rgba fill = {});

/// `area` must fit in the picture. Indices come along.
Picture cropped(const Picture& picture, Rect area);

/// Replaces the pixels under `part`, placed at `corner` and clipped. Indices come along when both have them.
void overwrite(Picture& picture, const Picture& part, Point corner);

} // namespace wolf
