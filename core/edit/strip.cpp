#include "core/edit/strip.h"

#include "core/model/bounds.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace wolf {
namespace {

/// An anchor that was left to its default is only spelled out when the centre is now another pixel.
Strip anchoredAt(Strip strip, Point anchor) {
    if (strip.anchor || strip.anchorPoint() != anchor)
        strip.anchor = anchor;
    return strip;
}

std::vector<FrameOrigin>& originsOf(Strip& strip) {
    for (auto frame = static_cast<int>(strip.origins.size()); frame < strip.count(); ++frame)
        strip.origins.push_back({frame});
    return strip.origins;
}

Strip withoutFrames(const Strip& strip, CanvasChange change) {
    Strip result{{}, strip.anchor, strip.origins, strip.canvasChanges};
    result.canvasChanges.push_back(change);
    return result;
}

} // namespace

Strip withFrame(Strip strip, int frame, Picture picture) {
    strip.frames[frame] = std::move(picture);
    return strip;
}

Strip addEmptyFrame(Strip strip, int frame) {
    Picture empty = blankPicture(strip.size());
    empty.indices.resize(strip.frames.front().indices.size());
    strip = duplicateFrame(std::move(strip), frame);
    strip.origins[frame + 1].kind = FrameOrigin::Kind::Empty;
    return withFrame(std::move(strip), frame + 1, std::move(empty));
}

Strip duplicateFrame(Strip strip, int frame) {
    std::vector<FrameOrigin>& origins = originsOf(strip);
    origins.insert(origins.begin() + frame + 1,
                   {origins[frame].frame, std::max(origins[frame].kind, FrameOrigin::Kind::Copy)});
    strip.frames.insert(strip.frames.begin() + frame, Picture(strip.frames[frame]));
    return strip;
}

Strip deleteFrame(Strip strip, int frame) {
    if (strip.count() > 1) {
        std::vector<FrameOrigin>& origins = originsOf(strip);
        origins.erase(origins.begin() + frame);
        strip.frames.erase(strip.frames.begin() + frame);
    }
    return strip;
}

Strip moveFrame(Strip strip, int from, int to) {
    std::vector<int> order(strip.frames.size());
    std::iota(order.begin(), order.end(), 0);
    order.erase(order.begin() + from);
    order.insert(order.begin() + to, from);
    return reorderFrames(std::move(strip), order);
}

Strip reorderFrames(Strip strip, const std::vector<int>& order) {
    const auto reorder = [&order](auto& items) {
        auto old = std::exchange(items, {});
        for (const int frame : order)
            items.push_back(std::move(old[frame]));
    };
    reorder(originsOf(strip));
    reorder(strip.frames);
    return strip;
}

Strip resizeCanvas(const Strip& strip, Rect area) {
    Strip result = withoutFrames(strip, {strip.size(), {}, {area.x, area.y}});
    for (const Picture& frame : strip.frames)
        result.frames.push_back(cropped(frame, area));
    const Point anchor = strip.anchorPoint();
    return anchoredAt(std::move(result), {std::clamp(anchor.x - area.x, 0, area.width - 1),
                                          std::clamp(anchor.y - area.y, 0, area.height - 1)});
}

Strip trimCanvas(const Strip& strip) {
    Rect content;
    for (const Picture& frame : strip.frames)
        content = joinedAreas(content, contentBounds(frame));
    if (content == Rect{})
        return strip;
    return resizeCanvas(strip, intersection(grownToHold(content, strip.anchorPoint()), boundsOf(strip.size())));
}

Strip rotateCanvas(const Strip& strip, Turn turn) {
    Strip result = withoutFrames(strip, {strip.size(), turn, {}});
    for (const Picture& frame : strip.frames)
        result.frames.push_back(rotated(frame, turn));
    return anchoredAt(std::move(result), rotated(strip.anchorPoint(), strip.size(), turn));
}

Picture sheetOf(const Strip& strip, int columns) {
    const auto [width, height] = strip.size();
    const int rows = (strip.count() + columns - 1) / columns;
    Picture sheet = cropped(strip.frames.front(), {0, 0, columns * width, rows * height});
    for (int frame = 1; frame < strip.count(); ++frame)
        overwrite(sheet, strip.frames[frame], {frame % columns * width, frame / columns * height});
    return sheet;
}

} // namespace wolf
