#include "core/changes/drawing/drawing_intent.h"

#include "core/changes/layers/layered_file.h"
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

Intent intentOfFrameOrder(const Asset& asset) {
    // A tag is a run of frames, so a frame that moves may leave one and join another.
    return isLayered(asset) ? meansReadersOf(inputsOf(asset), Aspect::Order | Aspect::Frames | Aspect::Colours)
                            : meansClip(asset.id, {}, Aspect::Order);
}

Intent intentOfFileEdit(const Asset& asset, const std::optional<QString>& clip, Aspects aspects) {
    if (isLayered(asset))
        return meansReadersOf(inputsOf(asset), aspects);
    return clip ? meansClip(asset.id, *clip, aspects) : meansAssets({asset.id}, aspects);
}

Intent intentOfDrawing(const Asset& asset, const Strip& before, const Strip& after) {
    if (!after.origins.empty()) {
        // A palette of its own is chosen from all frames, so other frames may give it other colours.
        return keepsEveryFrameOnce(before, after) ? intentOfFrameOrder(asset)
                                                  : intentOfFileEdit(asset, {}, Aspect::Frames | Aspect::Colours);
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
    // The strip of a layered file has only one layer, and a larger canvas may uncover pixels.
    if (isLayered(asset) || visiblePixelCount(before) != visiblePixelCount(after))
        meant |= Aspect::Pixels;
    return intentOfFileEdit(asset, {}, meant);
}

} // namespace wolf
