#pragma once

#include "core/edit/mask.h"

namespace wolf {

/// Pixels that lie over a frame while they are moved or resized. The covered pixels, the parts past the frame's edge
/// and the detail lost by shrinking are all kept.
struct Floating {
    Picture under;
    Picture unscaled;
    Picture stencil; ///< of the selection, as large as `unscaled`
    Rect area;       ///< where they lie, and the size that they are scaled to

    Picture pixels() const { return scaled(unscaled, area.size()); }
    Picture shape() const { return scaled(stencil, area.size()); }
    /// Never empty.
    Mask mask() const;
    /// How many of them composed() leaves out.
    int pastTheEdge() const;
    Picture composed() const { return overlaid(under, pixels(), {area.x, area.y}); }
};

/// The mask's pixels, taken out of the frame. The mask is not empty.
Floating liftedFrom(const Picture& frame, const Mask& mask);

Floating flipped(Floating floating, Flip flip);
/// About its middle.
Floating rotated(Floating floating, Turn turn);

/// `area` with one side or corner moved. `grip` is -1 for the left or top, 1 for the right or bottom, and 0 for
/// neither. The other sides stay, and at least one pixel does.
Rect stretched(Rect area, Point grip, Point shift, bool keepProportions);

} // namespace wolf
