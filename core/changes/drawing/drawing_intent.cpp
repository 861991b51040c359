#include "core/changes/drawing/drawing_intent.h"

#include "core/sources/asset.h"

#include <algorithm>

namespace wolf {
namespace {

QStringList inputsOf(const Asset& asset) {
    return {asset.inputs.begin(), asset.inputs.end()};
}

std::ptrdiff_t visiblePixelCount(const Strip& strip) {
    std::ptrdiff_t count = 0;
    for (const Picture& frame : strip.frames)
        count += std::ranges::count_if(frame.pixels, [](Rgba pixel) { return pixel.a > 0; });
    return count;
}

bool keepsEveryFrameOnce(const Strip& before, const Strip& after) {
    return before.count() == after.count() && std::ranges::all_of(after.origins, [](const FrameOrigin& origin) {
               return origin.kind == FrameOrigin::Kind::Itself;
           });
}

} // namespace

Intent intentOfPainting(const Asset& asset) {
    return meansReadersOf(inputsOf(asset), Aspect::Pixels);
}

Intent intentOfDrawing(const Asset& asset, const Strip& before, const Strip& after) {
    if (!after.origins.empty()) {
        // A palette of its own is chosen from all frames, so other frames may give it other colours.
        return keepsEveryFrameOnce(before, after) ? meansClip(asset.id, {}, Aspect::Order)
                                                  : meansAssets({asset.id}, Aspect::Frames | Aspect::Colours);
    }
    if (after.canvasChanges.empty())
        return intentOfPainting(asset);
    const CanvasChange& change = after.canvasChanges.back();
    if (change.turn)
        return meansReadersOf(inputsOf(asset), Aspect::Turn);
    const Point anchor = before.anchorPoint();
    const bool keepsAnchor = after.anchorPoint() == Point{anchor.x - change.corner.x, anchor.y - change.corner.y};
    Aspects meant = Aspect::Canvas;
    if (!keepsAnchor)
        meant |= Aspect::Pixels | Aspect::Boxes;
    if (visiblePixelCount(before) != visiblePixelCount(after))
        meant |= Aspect::Pixels;
    return meansAssets({asset.id}, meant);
}

} // namespace wolf
