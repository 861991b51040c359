#pragma once

#include "core/edit/colouring.h"
#include "core/edit/mask.h"

/// Ways to paint that depend on where a pixel lies, or on what it and its neighbours are.
namespace wolf {

/// Returns the points that the ordered pattern covers at this percentage. The pattern is fixed to the canvas, so
/// strokes join up.
Points dithered(Points points, int percent);

/// The visible paints, each once, from dark to light.
std::vector<Paint> byLightness(const Colouring& colouring, std::vector<Paint> paints);
/// `paint` and those of the others that have about its hue, from dark to light. Empty for a transparent one.
std::vector<Paint> rampAround(const Colouring& colouring, Paint paint, std::vector<Paint> others);

/// Each of the points that has a paint of the ramp gets the one `step` places on, once. The ends of the ramp stay.
Picture shaded(const Picture& picture, const Points& points, const Colouring& colouring, const std::vector<Paint>& ramp,
               int step);

struct OutlineStyle {
    bool inside = false;  ///< the art's own outermost pixels, rather than the empty ones around it
    bool corners = false; ///< pixels that touch only at a corner are neighbours too
    bool wraps = false;   ///< so are the opposite edges; otherwise all is empty beyond them
};

/// Where the art that lies in `of` meets the empty pixels, which have the label 0. Where the art touches an
/// edge, some points lie beyond it.
Points outlinePoints(const Regions& regions, const Mask& of, OutlineStyle style);

} // namespace wolf
