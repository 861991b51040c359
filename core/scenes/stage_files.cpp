#include "core/scenes/stage_files.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/formats/gif/gif_writer.h"
#include "core/formats/png/png.h"

namespace wolf {
namespace {

constexpr int largestStageScale = 16;

Picture enlargedScreen(const FrameBuffer& buffer, int scale) {
    if (scale > largestStageScale)
        throw Failure(
            error(Code::TooLarge, {},
                  QString("a scene is enlarged at most %1 times; choose a smaller scale").arg(largestStageScale)));
    if (static_cast<std::int64_t>(buffer.size.area()) * scale * scale > limits::pixels)
        throw Failure(error(Code::TooLarge, {}, "the picture would be too large; choose a smaller scale"));
    const Picture screen = screenPicture(buffer);
    Picture large = blankPicture({screen.size.width * scale, screen.size.height * scale});
    for (int y = 0; y < large.size.height; ++y) {
        for (int x = 0; x < large.size.width; ++x)
            large.at({x, y}) = screen.at({x / scale, y / scale});
    }
    return large;
}

} // namespace

QByteArray stagePng(const Stage& stage, std::int64_t tick, int scale) {
    return writePng(enlargedScreen(renderStage(stage, tick), scale));
}

QByteArray stageGif(const Stage& stage, int scale) {
    FrameBuffer shown = renderStage(stage, 0);
    return writeGif(enlargedScreen(shown, scale), stage.playLength().ticks(), stage.device, [&](int tick) {
        std::vector<GifPatch> patches;
        if (FrameBuffer next = renderStage(stage, tick); next.pixels != shown.pixels) {
            shown = std::move(next);
            patches.push_back({{}, enlargedScreen(shown, scale)});
        }
        return patches;
    });
}

} // namespace wolf
