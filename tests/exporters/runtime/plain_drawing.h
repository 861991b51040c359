#pragma once

// Random images, and the plainest way to draw them, against which the drawing code is tested.

#include "exporters/runtime/packed_image.h"

#include <array>
#include <random>

namespace wolf::test {

/// The same numbers with every standard library.
class Dice {
public:
    int between(int least, int most) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{most} - least + 1);
        return static_cast<int>(least + static_cast<std::int64_t>(m_engine() % count));
    }

    bool oneIn(int count) { return between(1, count) == 1; }

    std::vector<std::uint16_t> colours(std::size_t count) {
        std::vector<std::uint16_t> colours(count);
        for (std::uint16_t& colour : colours)
            colour = static_cast<std::uint16_t>(oneIn(8) ? 0 : between(0, 0xFFFF));
        return colours;
    }

private:
    std::mt19937_64 m_engine{565};
};

struct PlainImage {
    std::vector<std::uint8_t> slotMap;
    PackedImage packed;
    std::vector<std::uint16_t> palette; ///< no longer than it must be, so that a sanitizer sees a read past it

    wa_image view() const { return packed.view(palette.data()); }
    bool hasRuns() const { return (packed.bytes[0] & WA_RUNS) != 0; }
};

/// The slot changes once in about `runLength` pixels.
inline PlainImage randomImage(Dice& dice, Size size, int lastSlot, int runLength) {
    PlainImage image;
    int slot = lastSlot;
    for (std::size_t at = 0; at < size.area(); ++at) {
        image.slotMap.push_back(static_cast<std::uint8_t>(slot));
        if (dice.oneIn(runLength))
            slot = dice.oneIn(5) ? 0 : dice.between(0, lastSlot);
    }
    const Point anchor{dice.between(-3, size.width + 2), dice.between(-3, size.height + 2)};
    image.packed = packImage(image.slotMap, size, anchor);
    image.packed.bytes.shrink_to_fit();
    image.palette = dice.colours(image.packed.paletteLength);
    return image;
}

/// Where the flags take a pixel. Both count from the anchor.
inline Point movedByFlags(Point pixel, unsigned flags) {
    if (flags & WA_TURN)
        pixel = {-pixel.y, pixel.x};
    return {flags & WA_FLIP_X ? -pixel.x : pixel.x, flags & WA_FLIP_Y ? -pixel.y : pixel.y};
}

inline void drawPlainly(const wa_canvas& canvas, const PlainImage& image, Point position, unsigned flags,
                        const std::uint16_t* palette = nullptr) {
    const Size size = image.packed.size;
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column) {
            const std::uint8_t slot = image.slotMap[size.offsetOf({column, row})];
            const Point moved = movedByFlags({column - image.packed.anchor.x, row - image.packed.anchor.y}, flags);
            const std::int64_t x = std::int64_t{position.x} + moved.x - canvas.x;
            const std::int64_t y = std::int64_t{position.y} + moved.y - canvas.y;
            if (slot == 0 || x < 0 || y < 0 || x >= canvas.width || y >= canvas.height)
                continue;
            const std::uint16_t colour = palette ? palette[slot] : image.palette[slot];
            canvas.pixels[y * canvas.width + x] =
                canvas.swap_bytes ? static_cast<std::uint16_t>(colour % 256 * 256 + colour / 256) : colour;
        }
    }
}

} // namespace wolf::test
