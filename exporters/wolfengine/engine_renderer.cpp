#include "exporters/wolfengine/engine_renderer.h"

#include <algorithm>
#include <set>

namespace wolf::wolfengine {
namespace {

/// Calls `visit` with the place on the screen and the colour of each pixel that is drawn.
template <class Visit>
void visitDrawnPixels(const PlacedSprite& sprite, Rect area, int frame, const DeviceColours& colours,
                      const Visit& visit) {
    const Size size = sprite.art.size;
    const auto offsetOf = [&](Point drawn) {
        const Point source = sourcePixel(drawn, size, sprite.rotation);
        return source.y * size.width + (sprite.mirrored ? size.width - 1 - source.x : source.x);
    };
    const int first = offsetOf({0, 0});
    const Point stride{offsetOf({1, 0}) - first, offsetOf({0, 1}) - first};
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

class EngineRenderer : public Renderer {
public:
    explicit EngineRenderer(bool clips) : m_clips(clips) {}

    /// At 90 and 270 degrees the engine turns the anchor against the pixels, so there an off-centre anchor pixel does
    /// not lie on the position.
    Point cornerOf(Size size, Point anchor, Rotation rotation) const override {
        const Point turned = drawnPixel(anchor, size, opposite(rotation));
        return {-turned.x, -turned.y};
    }

    /// Without clipping, a pixel past the left or right edge lands in another row. One that the engine would write
    /// outside its buffer is left out.
    void draw(FrameBuffer& buffer, const PlacedSprite& sprite, int frame, const DeviceColours& colours) const override {
        visitDrawnPixels(sprite, areaOf(sprite), frame, colours, [&](Point pixel, Rgb565 colour) {
            const std::optional<std::size_t> offset = unclippedOffset(buffer.size, pixel);
            if (offset && (!m_clips || buffer.size.contains(pixel)))
                buffer.pixels[*offset] = colour;
        });
    }

    std::optional<int> maxDrawCommands() const override { return 128; }

    bool culls() const override { return m_clips; }

    Overhang overhangOf(Size screen, const PlacedSprite& sprite, std::span<const int> frames) const override {
        Overhang worst = Overhang::None;
        const Rect area = areaOf(sprite);
        if (m_clips || area.fitsIn(screen))
            return worst;
        for (const int frame : std::set(frames.begin(), frames.end())) {
            visitDrawnPixels(sprite, area, frame, sprite.art.coloursOf(frame), [&](Point pixel, Rgb565) {
                if (!screen.contains(pixel))
                    worst = std::max(worst, unclippedOffset(screen, pixel) ? Overhang::Wraps : Overhang::Escapes);
            });
            if (worst == Overhang::Escapes)
                break;
        }
        return worst;
    }

    QString overhangText(Overhang overhang) const override {
        return overhang == Overhang::Wraps
                   ? "crosses the screen's side, so the engine draws that part at the other side"
                   : "crosses the screen's edge, so the engine writes outside its frame buffer and may crash";
    }

private:
    bool m_clips;
};

} // namespace

const Renderer& engineRenderer(bool clips) {
    static const EngineRenderer stock(false);
    static const EngineRenderer clipped(true);
    return clips ? clipped : stock;
}

} // namespace wolf::wolfengine
