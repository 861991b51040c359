#pragma once

#include "core/model/geometry.h"

#include <cstdint>
#include <vector>

/// Which pixels a tool covers. Points may repeat, and may lie outside any picture.
namespace wolf {

using Points = std::vector<Point>;

struct Mirror {
    bool leftRight = false;
    bool topBottom = false;
};

/// Returns the smallest rectangle that holds both points.
Rect rectBetween(Point one, Point other);
/// Rect{} when they don't meet.
Rect intersection(Rect one, Rect other);

/// From `from` to `to`, each point touching the one before.
Points linePoints(Point from, Point to);
/// The same through all the corners in turn.
Points pathPoints(const Points& corners);
/// The closed path through the corners, and all that it winds around.
Points polygonPoints(Points corners);
Points rectanglePoints(Rect area, bool filled);
/// The ellipse that touches all four sides.
Points ellipsePoints(Rect area, bool filled);

/// `to`, moved so that the line from `from` is level, upright, diagonal, or has steps of two pixels.
Point snappedLineEnd(Point from, Point to);
/// `to`, moved so that it spans a square with `from`.
Point squaredCorner(Point from, Point to);

/// A path without the corner pixels that double a thin line where it turns.
Points pixelPerfect(const Points& path);
/// What a round brush of this diameter covers at each point.
Points thickened(const Points& points, int diameter);
/// The points and their reflections about the middle of the canvas.
Points mirrored(Points points, Size canvas, Mirror mirror);
/// Points outside the canvas come back in on the other side.
Point wrapped(Point point, Size canvas);

/// A number for each pixel; equal numbers count as one colour.
struct Regions {
    Size size;
    std::vector<std::uint32_t> labels;
};

/// The pixels inside `within` that have this label.
Points matchingArea(const Regions& regions, std::uint32_t label, Rect within);
/// The pixels inside `within` that `seed` reaches through sides of its own colour; with `wraps`, across the edges too.
Points contiguousArea(const Regions& regions, Point seed, Rect within, bool wraps = false);

} // namespace wolf
