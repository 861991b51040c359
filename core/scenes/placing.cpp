#include "core/scenes/placing.h"

#include <algorithm>

namespace wolf {
namespace {

constexpr int snapReach = 2;

int quotientBelow(int value, int divisor) {
    return value / divisor - (value % divisor != 0 && (value < 0) != (divisor < 0));
}

int snappedStart(int start, int length, int snap, const std::vector<int>& edges) {
    if (snap != snapToEdges)
        return quotientBelow(start + snap / 2, snap) * snap;
    int pull = snapReach + 1;
    for (const int edge : edges) {
        for (const int gap : {edge - start, edge - start - length})
            pull = std::abs(gap) < std::abs(pull) ? gap : pull;
    }
    return std::abs(pull) <= snapReach ? start + pull : start;
}

SceneItem withCorner(const Actor& actor, Point corner) {
    const auto reachable = [](int value) { return std::clamp(value, -SceneItem::farthest, SceneItem::farthest); };
    const Rect bounds = actor.bounds();
    SceneItem item = actor.item;
    item.at = {reachable(item.at.x + corner.x - bounds.x), reachable(item.at.y + corner.y - bounds.y)};
    return item;
}

} // namespace

SceneItem movedItem(const Stage& stage, int actor, Point by, int snap) {
    std::vector<int> columns{0, stage.device.screen.width};
    std::vector<int> rows{0, stage.device.screen.height};
    const Actor& moved = stage.actors[actor];
    for (const Actor& other : stage.actors) {
        if (&other == &moved || !other.hasBounds())
            continue;
        const Rect bounds = other.bounds();
        columns.insert(columns.end(), {bounds.x, bounds.x + bounds.width});
        rows.insert(rows.end(), {bounds.y, bounds.y + bounds.height});
    }
    const Rect bounds = moved.bounds();
    return withCorner(moved, {snappedStart(bounds.x + by.x, bounds.width, snap, columns),
                              snappedStart(bounds.y + by.y, bounds.height, snap, rows)});
}

SceneItem droppedItem(const Actor& actor, Size screen, Point pixel, int snap) {
    const auto start = [&](int middle, int length, int room) {
        const int grid = actor.figure.hasTiles() && snap == snapToEdges ? length : snap;
        return std::clamp(snappedStart(middle - length / 2, length, grid, {}), 0, std::max(0, room - length));
    };
    const Rect bounds = actor.bounds();
    return withCorner(actor,
                      {start(pixel.x, bounds.width, screen.width), start(pixel.y, bounds.height, screen.height)});
}

} // namespace wolf
