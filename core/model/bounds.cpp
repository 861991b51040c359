#include "core/model/bounds.h"

namespace wolf {

Rect visibleBounds(const Picture& picture, Rect area) {
    Rect bounds;
    for (int y = area.y; y < area.y + area.height; ++y) {
        int first = area.x;
        int end = area.x + area.width;
        while (first < end && !picture.at({first, y}).visible())
            ++first;
        while (end > first && !picture.at({end - 1, y}).visible())
            --end;
        bounds = joinedAreas(bounds, {first, y, end - first, 1});
    }
    return bounds;
}

Rect visibleBounds(const Picture& picture) {
    return visibleBounds(picture, {0, 0, picture.size.width, picture.size.height});
}

} // namespace wolf
