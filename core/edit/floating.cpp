#include "core/edit/floating.h"

#include <algorithm>

namespace wolf {

Mask Floating::mask() const {
    const Mask inside(shape(), {area.x, area.y});
    return inside.empty() ? Mask(area) : inside;
}

int Floating::pastTheEdge() const {
    if (intersection(area, boundsOf(under.size)) == area)
        return 0;
    const Picture all = pixels();
    int count = 0;
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x)
            count += all.at({x, y}).a != 0 && !under.size.contains({area.x + x, area.y + y}) ? 1 : 0;
    }
    return count;
}

Floating liftedFrom(const Picture& frame, const Mask& mask) {
    return {painted(frame, mask.points(), {}), cutOut(frame, mask), mask.stencil(), mask.bounds()};
}

Floating flipped(Floating floating, Flip flip) {
    floating.unscaled = flipped(floating.pixels(), flip);
    floating.stencil = flipped(floating.shape(), flip);
    return floating;
}

Floating rotated(Floating floating, Turn turn) {
    const Rect was = floating.area;
    const int shift = (was.width - was.height) / 2;
    floating.unscaled = rotated(floating.pixels(), turn);
    floating.stencil = rotated(floating.shape(), turn);
    floating.area = {was.x + shift, was.y - shift, was.height, was.width};
    return floating;
}

Rect stretched(Rect area, Point grip, Point shift, bool keepProportions) {
    Size size{std::max(1, area.width + grip.x * shift.x), std::max(1, area.height + grip.y * shift.y)};
    if (keepProportions) {
        const auto following = [](int side, int now, int before) {
            return std::max(1, (side * now + before / 2) / before);
        };
        // At a corner the shorter reach leads, so that a thin selection cannot grow far past the pointer.
        const bool widthLeads = grip.y == 0 || (grip.x != 0 && size.width * area.height < size.height * area.width);
        if (widthLeads)
            size.height = following(area.height, size.width, area.width);
        else
            size.width = following(area.width, size.height, area.height);
    }
    return {grip.x < 0 ? area.x + area.width - size.width : area.x,
            grip.y < 0 ? area.y + area.height - size.height : area.y, size.width, size.height};
}

} // namespace wolf
