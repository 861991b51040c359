#include "exporters/c/library_renderer.h"

#include "exporters/runtime/packed_image.h"

namespace wolf::c {
namespace {

unsigned flagsOf(const PlacedSprite& sprite) {
    constexpr std::array<unsigned, 4> ofRotation{0, WA_TURN, WA_FLIP_X | WA_FLIP_Y, WA_TURN | WA_FLIP_X | WA_FLIP_Y};
    const unsigned flags = ofRotation[static_cast<std::size_t>(sprite.rotation)];
    // The drawing code flips after it turns, and a sprite is mirrored before.
    const unsigned mirror = (flags & WA_TURN) != 0 ? WA_FLIP_Y : WA_FLIP_X;
    return sprite.mirrored ? flags ^ mirror : flags;
}

class LibraryRenderer : public Renderer {
public:
    Point cornerOf(Size size, Point anchor, Rotation rotation) const override {
        const Point turned = drawnPixel(anchor, size, rotation);
        return {-turned.x, -turned.y};
    }

    void draw(FrameBuffer& buffer, const PlacedSprite& sprite, int frame, const DeviceColours& colours) const override {
        if (!meetsScreen(areaOf(sprite), buffer.size))
            return;
        const PackedImage packed = packImage(sprite.art.frame(frame), sprite.art.size, sprite.art.anchor);
        const wa_image image = packed.view(colours.data());
        const wa_canvas canvas{buffer.pixels.data(), 0, 0, buffer.size.width, buffer.size.height, false};
        wa_draw_image(&canvas, &image, sprite.position.x, sprite.position.y, flagsOf(sprite), nullptr);
    }
};

} // namespace

const Renderer& libraryRenderer() {
    static const LibraryRenderer renderer;
    return renderer;
}

} // namespace wolf::c
