// Shows a map on WolfEngine as it is. Include this header where you use it.
#pragma once

#include "WolfEngine/WolfEngine.hpp"
#include "wa_map.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace wa {

/// Draws a map behind the sprites, and its front layers before them. It follows the camera, and takes no draw command.
/// The map's pixel 0,0 is the world's 0,0. List it first in UI().setElements.
///
/// Its turn comes after the sprites are drawn. It takes every pixel that is not 0x0000 for a sprite's, so the engine's
/// background must stay black; setBackground gives another colour.
class MapView : public BaseUIElement {
public:
    explicit MapView(const wa_map* map = nullptr) : m_map(map) {}

    /// This also ends the effect, which belongs to the map before.
    void setMap(const wa_map* map) {
        m_map = map;
        m_effect = nullptr;
    }

    const wa_map* map() const { return m_map; }

    /// One of this map's effects, which starts now. Null gives the map its own colours back.
    void setEffect(const wa_map_effect* effect) {
        m_effect = effect;
        m_effectStart = WETime::now();
    }

    /// Shows where the map is empty. A map's own is `Assets::LEVEL.background`.
    void setBackground(uint16_t colour) { m_background = colour; }

    /// Centres the camera on a point, as far as it can without showing anything beyond the map.
    void lookAt(Vec2 point) const {
        const wa_rect bounds = wa_map_bounds(m_map);
        const auto held = [](float at, int32_t start, int32_t length, int screen) {
            const auto least = static_cast<float>(start + std::min<int32_t>(length, screen) / 2);
            return std::clamp(std::floor(at), least, least + static_cast<float>(std::max<int32_t>(length - screen, 0)));
        };
        MainCamera().setPosition(
            {held(point.x, bounds.x, bounds.w, SCREEN_WIDTH), held(point.y, bounds.y, bounds.h, SCREEN_HEIGHT)});
    }

    void draw(UIManager&, int16_t, int16_t) override {
        // The check also refuses a position that is not a number.
        constexpr float farAway = 1e9f;
        const Vec2 origin = MainCamera().worldToScreen({0, 0});
        if (!m_visible || !m_map || !(std::fabs(origin.x) < farAway && std::fabs(origin.y) < farAway))
            return;
        const int left = -static_cast<int>(std::floor(origin.x));
        const int top = -static_cast<int>(std::floor(origin.y));
        const int64_t now = WETime::now();
        const uint16_t* colours = wa_map_colours(m_effect, static_cast<uint32_t>(now - m_effectStart));
        // With two cores, UI().getFramebuffer() is the wrong buffer in every other frame.
        const wa_canvas frame = {RenderSys().getCanvas(),      0, 0, SCREEN_WIDTH, SCREEN_HEIGHT,
                                 GetDriver()->requiresByteSwap};

        // The sprites of a band are set aside while the map is drawn. Bands end where rows of 16 pixels do.
        for (int row = 0; row < SCREEN_HEIGHT;) {
            const bool hasSprites = bandHasSprites(frame, row, top);
            int end = endOfBand(row, top);
            while (!hasSprites && end < SCREEN_HEIGHT && !bandHasSprites(frame, end, top))
                end = endOfBand(end, top);
            const wa_canvas band = {
                frame.pixels + row * SCREEN_WIDTH, 0, row, SCREEN_WIDTH, end - row, frame.swap_bytes};
            const auto count = static_cast<size_t>(band.width * band.height);
            if (hasSprites)
                std::memcpy(s_sprites, band.pixels, count * sizeof(uint16_t));
            if (m_background != 0)
                wa_fill(&band, m_background);
            wa_draw_map_layers(&band, m_map, left, top, static_cast<uint32_t>(now), WA_BACK, colours);
            if (hasSprites)
                restoreSprites(band.pixels, count);
            row = end;
        }
        wa_draw_map_layers(&frame, m_map, left, top, static_cast<uint32_t>(now), WA_FRONT, colours);
    }

private:
    static constexpr int bandRows = 16;
    static constexpr size_t pixelsInWord = sizeof(size_t) / sizeof(uint16_t);

    static int endOfBand(int row, int top) {
        return std::min(row + bandRows - ((top + row) & (bandRows - 1)), int{SCREEN_HEIGHT});
    }

    static bool bandHasSprites(const wa_canvas& frame, int row, int top) {
        // Pixels that each equal the next are all as the first is. The C library compares faster than a loop here
        // would.
        const uint16_t* first = frame.pixels + row * SCREEN_WIDTH;
        const auto count = static_cast<size_t>((endOfBand(row, top) - row) * SCREEN_WIDTH);
        return first[0] != 0 || std::memcmp(first, first + 1, (count - 1) * sizeof(uint16_t)) != 0;
    }

    static void restoreSprites(uint16_t* pixels, size_t count) {
        for (size_t start = 0; start < count; start += pixelsInWord) {
            size_t word;
            std::memcpy(&word, s_sprites + start, sizeof word);
            for (size_t at = start; word != 0 && at < start + pixelsInWord && at < count; ++at) {
                if (s_sprites[at] != 0)
                    pixels[at] = s_sprites[at];
            }
        }
    }

    alignas(size_t) static inline uint16_t s_sprites[bandRows * SCREEN_WIDTH];

    const wa_map* m_map;
    const wa_map_effect* m_effect = nullptr;
    int64_t m_effectStart = 0;
    uint16_t m_background = 0;
};

} // namespace wa
