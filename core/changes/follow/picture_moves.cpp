#include "core/changes/follow/picture_moves.h"

#include <algorithm>

namespace wolf {

std::optional<int> Rearrangement::frameNow(int frame) const {
    const auto found = std::ranges::find(origins, FrameOrigin{frame});
    return found == origins.end() ? std::nullopt : std::optional(static_cast<int>(found - origins.begin()));
}

Rect Rearrangement::areaNow(Rect area) const {
    for (const auto& [size, turn, corner] : canvas) {
        const Point last{area.x + area.width - 1, area.y + area.height - 1};
        area = turn ? rectBetween(rotated(Point{area.x, area.y}, size, *turn), rotated(last, size, *turn))
                    : Rect{area.x - corner.x, area.y - corner.y, area.width, area.height};
    }
    return area;
}

} // namespace wolf
