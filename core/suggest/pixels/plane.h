#pragma once

#include "core/model/picture.h"

#include <optional>

namespace wolf {

/// A picture as guessing compares it: 0 where nothing is drawn, and otherwise 0xFFRRGGBB.
struct Plane {
    Size size;
    std::vector<std::uint32_t> values;

    const std::uint32_t* row(int y) const { return values.data() + size.offsetOf({0, y}); }
    Rect whole() const { return {0, 0, size.width, size.height}; }
};

/// Takes the middle pixel of each block of `shrink` by `shrink`.
Plane planeOf(const Picture& picture, std::optional<Rgb> transparent = {}, int shrink = 1);

/// The sum of the differences of red, green and blue; `unlikeColours` and more between a pixel and none.
int colourGap(std::uint32_t one, std::uint32_t other);
constexpr int unlikeColours = 150;

/// Around what is drawn in `area`, from its corner; empty when nothing is.
Rect drawnBounds(const Plane& plane, Rect area);

/// How much of an area is drawn in each of 512 groups of like colours.
struct ColourShares {
    std::vector<std::pair<int, double>> groups; ///< in order; the shares add up to 1
    int pixels = 0;
};

ColourShares colourShares(const Plane& plane, Rect area);

/// From 0, for no colour in common, to 1 for the same colours in the same amounts.
double sharedColours(const ColourShares& one, const ColourShares& other);

/// Two areas of one size, laid over each other. Each figure is a share of the pixels that either draws.
struct Overlay {
    double shape = 0; ///< both draw
    double same = 0;  ///< both draw, in nearly one colour

    double likeness() const { return (shape + same) / 2; }
};

/// Large areas are sampled.
Overlay overlay(const Plane& one, Rect area, const Plane& other, Point corner);

} // namespace wolf
