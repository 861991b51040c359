#pragma once

#include "core/model/converted.h"
#include "core/model/placement.h"

#include <span>

namespace wolf {

struct FrameBuffer {
    explicit FrameBuffer(Size screen, Rgb565 backdrop = 0) : size(screen), pixels(screen.area(), backdrop) {}

    Size size;
    std::vector<Rgb565> pixels;
};

/// A sprite on an object. It borrows its art.
struct PlacedSprite {
    const ConvertedAsset& art;
    Point position;
    Rotation rotation = Rotation::R0;
    bool mirrored = false; ///< before it is turned
};

/// What becomes of visible pixels that lie off the screen, from harmless to worst.
enum class Overhang { None, Wraps, Escapes };

/// A target's model of the screen: it draws sprites as the game does, faults included.
class Renderer {
public:
    virtual ~Renderer() = default;

    /// The top-left corner of what is drawn, from the object's position.
    virtual Point cornerOf(Size size, Point anchor, Rotation rotation) const = 0;
    virtual void draw(FrameBuffer& buffer, const PlacedSprite& sprite, int frame,
                      const DeviceColours& colours) const = 0;
    /// How many sprites one frame may have. The game drops the rest.
    virtual std::optional<int> maxDrawCommands() const { return std::nullopt; }
    /// Whether a sprite that is off the screen takes no draw command.
    virtual bool culls() const { return true; }
    /// The worst of these frames.
    virtual Overhang overhangOf(Size /*screen*/, const PlacedSprite&, std::span<const int> /*frames*/) const {
        return Overhang::None;
    }
    /// What follows the sprite's name in a message.
    virtual QString overhangText(Overhang) const { return {}; }

    /// Returns the area that the sprite covers on the screen.
    Rect areaOf(const PlacedSprite& sprite) const;
    /// A screen with only this sprite. What it does not cover is transparent.
    Picture drawnAlone(Size screen, const PlacedSprite& sprite, int frame, const DeviceColours& colours) const;
};

/// Whether some of the area is on the screen.
constexpr bool meetsScreen(Rect area, Size screen) {
    return area.x < screen.width && area.y < screen.height && area.x + area.width > 0 && area.y + area.height > 0;
}

/// With `holes`, 0x0000 is transparent.
Picture screenPicture(const FrameBuffer& buffer, bool holes = false);

} // namespace wolf
