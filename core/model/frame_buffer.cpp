#include "core/model/frame_buffer.h"

#include <algorithm>
#include <set>

namespace wolf {
namespace {

/// Calls `visit` with the place on the screen and the colour of each pixel that is drawn.
template <class Visit>
void visitDrawnPixels(const PlacedSprite& sprite, int frame, const DeviceColours& colours, const Visit& visit) {
    const Size size = sprite.art.size;
    const auto offsetOf = [&](Point drawn) {
        const Point source = sourcePixel(drawn, size, sprite.rotation);
        return source.y * size.width + (sprite.mirrored ? size.width - 1 - source.x : source.x);
    };
    const int first = offsetOf({0, 0});
    const Point stride{offsetOf({1, 0}) - first, offsetOf({0, 1}) - first};
    const Rect area = sprite.area();
    const std::uint8_t* image = sprite.art.frame(frame).data();
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const std::uint8_t slot = image[first + x * stride.x + y * stride.y];
            if (slot != 0 && colours[slot] != 0)
                visit(Point{area.x + x, area.y + y}, colours[slot]);
        }
    }
}

/// The engine finds a pixel's place with no look at the edges.
std::optional<std::size_t> unclippedOffset(Size screen, Point pixel) {
    const int offset = pixel.y * screen.width + pixel.x;
    return offset >= 0 && offset < screen.width * screen.height ? std::optional<std::size_t>(offset) : std::nullopt;
}

} // namespace

Rect PlacedSprite::area() const {
    const Point anchor{mirrored ? art.size.width - 1 - art.anchor.x : art.anchor.x, art.anchor.y};
    const Point corner = drawnCorner(art.size, anchor, rotation);
    const Size size = rotatedSize(art.size, rotation);
    return {position.x + corner.x, position.y + corner.y, size.width, size.height};
}

void drawSprite(FrameBuffer& buffer, const PlacedSprite& sprite, int frame, const DeviceColours& colours) {
    visitDrawnPixels(sprite, frame, colours, [&buffer](Point pixel, Rgb565 colour) {
        const std::optional<std::size_t> offset = unclippedOffset(buffer.size, pixel);
        if (offset && (!buffer.clips || buffer.size.contains(pixel)))
            buffer.pixels[*offset] = colour;
    });
}

Picture screenPicture(const FrameBuffer& buffer, bool holes) {
    Picture picture = blankPicture(buffer.size);
    std::ranges::transform(buffer.pixels, picture.pixels.begin(),
                           [holes](Rgb565 colour) { return holes && colour == 0 ? Rgba{} : opaque(expand(colour)); });
    return picture;
}

Overhang overhangOf(Size screen, const PlacedSprite& sprite, std::span<const int> frames) {
    Overhang worst = Overhang::None;
    if (sprite.area().fitsIn(screen))
        return worst;
    for (const int frame : std::set(frames.begin(), frames.end())) {
        visitDrawnPixels(sprite, frame, sprite.art.coloursOf(frame), [&](Point pixel, Rgb565) {
            if (!screen.contains(pixel))
                worst = std::max(worst, unclippedOffset(screen, pixel) ? Overhang::Wraps : Overhang::Escapes);
        });
        if (worst == Overhang::Escapes)
            break;
    }
    return worst;
}

QString overhangText(Overhang overhang) {
    return overhang == Overhang::Wraps
               ? "crosses the screen's side, so the engine draws that part at the other side"
               : "crosses the screen's edge, so the engine writes outside its frame buffer and may crash";
}

} // namespace wolf
