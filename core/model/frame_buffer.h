#pragma once

#include "core/model/converted.h"
#include "core/model/placement.h"

#include <span>

/// Draws sprites as the engine does, its faults included.
namespace wolf {

/// In one frame. The engine drops the rest.
constexpr int maxDrawCommands = 128;

struct FrameBuffer {
    FrameBuffer(Size screen, bool clipsSprites, Rgb565 backdrop = 0)
        : size(screen), clips(clipsSprites), pixels(screen.area(), backdrop) {}

    Size size;
    bool clips; ///< the stock engine does not
    std::vector<Rgb565> pixels;
};

/// A sprite on an object. It borrows its art.
struct PlacedSprite {
    const ConvertedAsset& art;
    Point position;
    Rotation rotation = Rotation::R0;
    bool mirrored = false;

    /// On the screen.
    Rect area() const;
};

/// Without clipping, a pixel past the left or right edge lands in another row. One that the engine would write outside
/// its buffer is left out.
void drawSprite(FrameBuffer& buffer, const PlacedSprite& sprite, int frame, const DeviceColours& colours);

/// With `holes`, 0x0000 is transparent: no sprite draws that colour.
Picture screenPicture(const FrameBuffer& buffer, bool holes = false);

/// What becomes of visible pixels that lie off the screen, from harmless to worst.
enum class Overhang { None, Wraps, Escapes };

/// The worst of these frames on an engine that does not clip.
Overhang overhangOf(Size screen, const PlacedSprite& sprite, std::span<const int> frames);

/// What follows the sprite's name in a message: "crosses the screen's edge, so the engine …".
QString overhangText(Overhang overhang);

} // namespace wolf
