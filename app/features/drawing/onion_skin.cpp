#include "app/features/drawing/onion_skin.h"

#include "app/features/drawing/exported_frame.h"
#include "app/features/drawing/studio.h"
#include "app/widgets/images.h"

#include <algorithm>

namespace wolf {
namespace {

QImage ghostOf(Picture neighbour, const QImage& current, Rgb tint) {
    const Picture above = pictureOf(current);
    constexpr std::uint8_t faint = 110;
    for (std::size_t at = 0; at < neighbour.pixels.size(); ++at) {
        Rgba& pixel = neighbour.pixels[at];
        const Rgb mixed = rgbOf((pixel.r + tint.r) / 2, (pixel.g + tint.g) / 2, (pixel.b + tint.b) / 2);
        pixel = pixel.visible() && above.pixels[at].a == 0 ? Rgba{mixed.r, mixed.g, mixed.b, faint} : Rgba{};
    }
    return imageOf(neighbour);
}

/// The nearest other frame in this direction; -1 when there is none.
int neighbourIn(const Clip* clip, int frame, int direction) {
    if (!clip)
        return frame + direction;
    const auto count = std::ssize(clip->steps);
    const auto place = std::ranges::find(clip->steps, frame) - clip->steps.begin();
    for (auto at = place; std::abs(at - place) < count && (clip->looping || (at >= 0 && at < count)); at += direction) {
        if (const int other = clip->steps[(at + count) % count]; other != frame)
            return other;
    }
    return -1;
}

} // namespace

std::vector<QImage> onionSkins(const Studio& studio, const QImage& current) {
    const DrawingDocument& document = studio.document;
    const Clip* clip = studio.shell.workspace().view().clipShowing(document.frameNumber());
    const int previous = neighbourIn(clip, document.frameNumber(), -1);
    const int next = neighbourIn(clip, document.frameNumber(), 1);
    std::vector<QImage> skins;
    for (const auto& [frame, tint] :
         {std::pair(next == previous ? -1 : next, Rgb{0, 90, 255}), std::pair(previous, Rgb{255, 40, 40})}) {
        if (frame >= 0 && frame < document.strip().count())
            skins.push_back(ghostOf(asExported(studio, frame, document.strip().frames[frame]), current, tint));
    }
    return skins;
}

} // namespace wolf
