#pragma once

// Stand-ins for the Arduino display libraries, with the calls that wa_display.hpp may use and the byte order that each
// expects. They are C++11 with no standard library, so that a sketch can use them.

#include <stdint.h>

namespace stand_in {

/// What an SPI panel shows, and what it was sent.
class Panel {
public:
    Panel(uint16_t* pixels, int16_t width, int16_t height) : m_pixels(pixels), m_width(width), m_height(height) {}

    int16_t width() const { return m_width; }
    int16_t height() const { return m_height; }

    uint32_t bytesSent = 0;
    bool wasSentOutside = false;

protected:
    void receive(int32_t left, int32_t top, int32_t width, int32_t height, const uint16_t* pixels, bool swapped) {
        const uint32_t windowBytes = 11; // three commands, and two pairs of coordinates
        bytesSent += windowBytes + 2 * static_cast<uint32_t>(width * height);
        wasSentOutside = wasSentOutside || left < 0 || top < 0 || left + width > m_width || top + height > m_height;
        for (int32_t at = 0; at < width * height && !wasSentOutside; ++at) {
            const unsigned pixel = pixels[at];
            m_pixels[(top + at / width) * m_width + left + at % width] =
                static_cast<uint16_t>(swapped ? pixel << 8 | pixel >> 8 : pixel);
        }
    }

private:
    uint16_t* m_pixels;
    int16_t m_width;
    int16_t m_height;
};

// The real libraries read const pixels from flash, so those overloads are deleted here.

struct AdafruitGfx : Panel {
    using Panel::Panel;
    void drawRGBBitmap(int16_t, int16_t, const uint16_t*, int16_t, int16_t) = delete;
    void drawRGBBitmap(int16_t x, int16_t y, uint16_t* pixels, int16_t w, int16_t h) {
        receive(x, y, w, h, pixels, false);
    }
};

struct ArduinoGfx : Panel {
    using Panel::Panel;
    void draw16bitRGBBitmap(int16_t, int16_t, const uint16_t*, int16_t, int16_t) = delete;
    void draw16bitRGBBitmap(int16_t x, int16_t y, uint16_t* pixels, int16_t w, int16_t h) {
        receive(x, y, w, h, pixels, false);
    }
};

struct TftEspi : Panel {
    using Panel::Panel;
    bool swapBytes = false;
    bool getSwapBytes() { return swapBytes; }
    void pushImage(int32_t, int32_t, int32_t, int32_t, const uint16_t*) = delete;
    void pushImage(int32_t x, int32_t y, int32_t w, int32_t h, uint16_t* pixels) {
        receive(x, y, w, h, pixels, !swapBytes);
    }
};

struct LovyanGfx : Panel {
    using Panel::Panel;
    bool swapBytes = false;
    bool getSwapBytes() const { return swapBytes; }
    int32_t width() const { return Panel::width(); }
    int32_t height() const { return Panel::height(); }
    template <class Pixel>
    void pushImage(int32_t x, int32_t y, int32_t w, int32_t h, const Pixel* pixels) {
        receive(x, y, w, h, pixels, !swapBytes);
    }
};

} // namespace stand_in
