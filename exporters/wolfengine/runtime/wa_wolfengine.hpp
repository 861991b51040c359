// A renderer that clips and a whole-screen fade, for WolfEngine as it is. Include this header where you use them.
#pragma once

#include "WolfEngine/WolfEngine.hpp"
#include "wa_draw.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <new>

namespace wa {

/// Takes the place of a SpriteRenderer, and has its calls. It draws only the part of a sprite that is on the screen,
/// and spends no draw command on a sprite that is off it.
///
/// It does not convert to a SpriteRenderer, because that class keeps its sort key and its timer to itself: a call that
/// set them there would be lost.
class ClippedRenderer : private SpriteRenderer {
public:
    ClippedRenderer(GameObject* owner, const Sprite* sprite, RenderLayer layer = RenderLayer::Default)
        : SpriteRenderer(owner, sprite, layer), m_object(owner) {}

    /// For the engine's animator: `Animator animator{renderer.forAnimator(), &Assets::Timed::HERO_WALK};`
    SpriteRenderer* forAnimator() { return this; }

    using SpriteRenderer::getLayer;
    using SpriteRenderer::getPaletteOverride;
    using SpriteRenderer::getRotation;
    using SpriteRenderer::getSprite;
    using SpriteRenderer::hasPaletteOverride;
    using SpriteRenderer::isVisible;
    using SpriteRenderer::setRotation;
    using SpriteRenderer::setSprite;
    using SpriteRenderer::setVisible;

    void setSortKey(int16_t key) {
        m_sortKey = key;
        m_hasSortKey = true;
    }

    void clearSortKey() { m_hasSortKey = false; }

    void setPaletteOverride(const uint16_t* palette) {
        SpriteRenderer::setPaletteOverride(palette);
        m_overrideTimer.stop();
    }

    void clearPaletteOverride() { setPaletteOverride(nullptr); }

    void setPaletteOverrideForSeconds(float seconds, const uint16_t* palette) {
        if (!palette || !(seconds > 0))
            return clearPaletteOverride();
        setPaletteOverride(palette);
        // The engine adds a half and truncates; any other rounding would end some overrides on another tick.
        m_overrideMs = static_cast<int64_t>(std::floor(std::min(seconds, 1e9f) * 1000.0f + 0.5f));
        m_overrideTimer.start();
    }

    void setPaletteOverrideForTicks(uint32_t ticks, const uint16_t* palette) {
        setPaletteOverrideForSeconds(static_cast<float>(ticks) * WETime::DELTA_TIME, palette);
    }

private:
    struct Area {
        int x, y, width, height;
    };

    /// Where the engine draws a whole sprite whose object is at x, y on the screen.
    static Area drawnArea(const Sprite& sprite, Rotation rotation, int x, int y) {
        const int toRight = sprite.width - 1 - sprite.anchorX;
        const int toBottom = sprite.height - 1 - sprite.anchorY;
        switch (rotation) {
        case Rotation::R90:
            return {x - sprite.anchorY, y - toRight, sprite.height, sprite.width};
        case Rotation::R180:
            return {x - toRight, y - toBottom, sprite.width, sprite.height};
        case Rotation::R270:
            return {x - toBottom, y - sprite.anchorX, sprite.height, sprite.width};
        default:
            return {x - sprite.anchorX, y - sprite.anchorY, sprite.width, sprite.height};
        }
    }

    static Area partOnScreen(Area area) {
        const int left = std::max(area.x, 0);
        const int top = std::max(area.y, 0);
        return {left, top, std::min(area.x + area.width, int{Renderer::SCREEN_WIDTH}) - left,
                std::min(area.y + area.height, int{Renderer::SCREEN_HEIGHT}) - top};
    }

    /// The sprite's pixels that are drawn in `part` of `whole`.
    static Area sourceOf(Area part, Area whole, Rotation rotation) {
        const int cutLeft = part.x - whole.x;
        const int cutTop = part.y - whole.y;
        const int cutRight = whole.width - part.width - cutLeft;
        const int cutBottom = whole.height - part.height - cutTop;
        switch (rotation) {
        case Rotation::R90:
            return {cutTop, cutRight, part.height, part.width};
        case Rotation::R180:
            return {cutRight, cutBottom, part.width, part.height};
        case Rotation::R270:
            return {cutBottom, cutLeft, part.height, part.width};
        default:
            return {cutLeft, cutTop, part.width, part.height};
        }
    }

    /// A draw command has no stride, so a part that lacks some columns is copied. Null if there is no memory for that.
    const uint8_t* pixelsOf(const Sprite& sprite, Area source) {
        const uint8_t* first = sprite.pixels + source.y * sprite.width + source.x;
        if (source.width == sprite.width)
            return first;
        if (m_copyBytes < source.width * source.height) {
            // Room for the whole sprite spares an allocation in each frame while it slides in.
            dropCopy();
            m_copy.reset(new (std::nothrow) uint8_t[static_cast<size_t>(sprite.width * sprite.height)]);
            if (!m_copy)
                return nullptr;
            m_copyBytes = sprite.width * sprite.height;
        }
        for (int row = 0; row < source.height; ++row)
            std::copy_n(first + row * sprite.width, source.width, m_copy.get() + row * source.width);
        return m_copy.get();
    }

    void dropCopy() {
        m_copy.reset();
        m_copyBytes = 0;
    }

    /// Returns the pixels that the command reads, or null if there is nothing to draw.
    const uint8_t* submit(const Sprite& sprite) {
        // The check also refuses a position that is not a number, or that no int holds.
        constexpr float farAway = 16384;
        const Vec2 position = MainCamera().worldToScreen(m_object->transform.position);
        if (!(std::fabs(position.x) < farAway && std::fabs(position.y) < farAway))
            return nullptr;
        // The engine rounds towards 0, which would make a sprite pause as its anchor crosses the left or top edge.
        const Area whole = drawnArea(sprite, getRotation(), static_cast<int>(std::floor(position.x)),
                                     static_cast<int>(std::floor(position.y)));
        const Area part = partOnScreen(whole);
        const uint16_t* palette = hasPaletteOverride() ? getPaletteOverride() : sprite.palette;
        if (part.width <= 0 || part.height <= 0 || !sprite.pixels || !palette)
            return nullptr;

        const Area source = sourceOf(part, whole, getRotation());
        const int depth = std::clamp(m_hasSortKey ? int{m_sortKey} : whole.y, 0, 255);
        DrawCommand command{};
        command.type = DrawCommandType::Sprite;
        command.flags = cmdSetRotation(0, getRotation());
        command.x = static_cast<int16_t>(part.x);
        command.y = static_cast<int16_t>(part.y);
        command.sortKey = cmdMakeSortKey(static_cast<RenderLayer>(getLayer()), static_cast<uint8_t>(depth));
        command.sprite.pixels = pixelsOf(sprite, source);
        command.sprite.palette = palette;
        command.sprite.width = static_cast<uint8_t>(source.width);
        command.sprite.height = static_cast<uint8_t>(source.height);
        if (command.sprite.pixels)
            RenderSys().submitDrawCommand(command);
        return command.sprite.pixels;
    }

    void preRenderTick() override {
        if (m_overrideTimer.isActive() && m_overrideTimer.elapsed(m_overrideMs))
            clearPaletteOverride();
        const bool shown = Settings.render.spriteSystemEnabled && isVisible() && getSprite();
        const uint8_t* drawn = shown ? submit(*getSprite()) : nullptr;
        if (drawn != m_copy.get())
            dropCopy();
    }

    GameObject* m_object;
    std::unique_ptr<uint8_t[]> m_copy; ///< held only while an edge of the screen cuts the sprite's columns
    int m_copyBytes = 0;
    int16_t m_sortKey = 0;
    bool m_hasSortKey = false;
    Timer m_overrideTimer;
    int64_t m_overrideMs = 0;
};

/// Mixes the whole frame towards a colour. List it last in UI().setElements.
///
/// The engine draws its labels and shapes after every element has had its turn, so the fade cannot reach their pixels.
/// Give uiPalette() to those that should fade with the rest.
class ScreenFade : public BaseUIElement {
public:
    explicit ScreenFade(const uint16_t* uiColours = PALETTE_GRAYSCALE) : m_uiColours(uiColours) { set(0, 0); }

    /// The amount goes from 0 (not at all) to 255 (nothing but the colour).
    void set(uint16_t colour, uint8_t amount) {
        m_colour = colour;
        m_amount = amount;
        std::copy_n(m_uiColours, int{WA_SLOTS}, m_uiPalette);
        const wa_canvas colours = {m_uiPalette, 0, 0, WA_SLOTS, 1, false};
        wa_tint(&colours, colour, amount);
    }

    /// The 32 colours that the constructor was given, always as faded as the screen.
    const uint16_t* uiPalette() const { return m_uiPalette; }

    void draw(UIManager&, int16_t, int16_t) override {
        // With two cores, UI().getFramebuffer() is the wrong buffer in every other frame.
        const wa_canvas frame = {RenderSys().getCanvas(),      0, 0, SCREEN_WIDTH, SCREEN_HEIGHT,
                                 GetDriver()->requiresByteSwap};
        wa_tint(&frame, m_colour, m_amount);
    }

private:
    // The way to turn the fade off is an amount of 0, which also restores uiPalette().
    using BaseUIElement::hide;
    using BaseUIElement::show;

    const uint16_t* m_uiColours;
    uint16_t m_uiPalette[WA_SLOTS] = {};
    uint16_t m_colour = 0;
    uint8_t m_amount = 0;
};

} // namespace wa
