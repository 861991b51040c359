#pragma once

// A stand-in for WolfEngine's header: what generated code needs of it.

#include <stdint.h>

struct Sprite {
    const uint8_t* pixels;
    const uint16_t* palette;
    uint8_t width;
    uint8_t height;
    uint8_t anchorX;
    uint8_t anchorY;

    template <uint8_t H, uint8_t W, uint8_t AX = W / 2, uint8_t AY = H / 2>
    static consteval Sprite Create(const uint8_t (&rows)[H][W], const uint16_t* colours) {
        static_assert(W >= 1 && H >= 1 && W <= 96 && H <= 96, "a side is 1 to 96 pixels");
        static_assert(AX < W && AY < H, "the anchor lies inside the sprite");
        return Sprite{rows[0], colours, W, H, AX, AY};
    }
};
