// Draws on a display of Adafruit GFX, TFT_eSPI, LovyanGFX or Arduino_GFX, or on one of their sprites or canvases. It
// asks the library for its byte order, and changes none of its settings. It is C++11 and includes none of them.
//
// Pixels pass through one static buffer, so draw from one task only. A template argument sets its size in bytes, as in
// wa::drawScreen<8192>(...).
#ifndef WA_DISPLAY_HPP
#define WA_DISPLAY_HPP

#include "wa_draw.h"

namespace wa {

#ifdef __AVR__
constexpr size_t defaultBandBytes = 512;
#else
constexpr size_t defaultBandBytes = 4096;
#endif

namespace detail {

// Of the overloads that compile for a display, a call with Rank<2> takes the one of the highest rank.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};

// TFT_eSPI and LovyanGFX take swapped bytes, unless they have been told to do the swapping.
template <class Display>
auto takesSwappedBytes(Display& display, Rank<2>) -> decltype(!display.getSwapBytes()) {
    return !display.getSwapBytes();
}

template <class Display>
bool takesSwappedBytes(Display&, Rank<0>) {
    return false;
}

// The pixels are not const, because three of the libraries read const pixels from flash.
template <class Display>
auto send(Display& display, const wa_canvas& part, Rank<2>) -> decltype(void(display.getSwapBytes())) {
    display.pushImage(part.x, part.y, part.width, part.height, part.pixels);
}

template <class Display>
auto send(Display& display, const wa_canvas& part, Rank<1>)
    -> decltype(void(display.draw16bitRGBBitmap(0, 0, part.pixels, 0, 0))) {
    display.draw16bitRGBBitmap(int16_t(part.x), int16_t(part.y), part.pixels, int16_t(part.width),
                               int16_t(part.height));
}

template <class Display>
void send(Display& display, const wa_canvas& part, Rank<0>) {
    display.drawRGBBitmap(int16_t(part.x), int16_t(part.y), part.pixels, int16_t(part.width), int16_t(part.height));
}

template <size_t Bytes>
uint16_t* bandBuffer() {
    static_assert(Bytes >= 2 && Bytes / 2 <= INT_MAX, "a band holds from 1 to INT_MAX pixels");
    static uint16_t pixels[Bytes / 2];
    return pixels;
}

inline int clamped(wa_wide value, int most) {
    return value < 0 ? 0 : value > most ? most : int(value);
}

// Cuts the part of an area that is on the display into bands. A row that is too long for the buffer is cut too.
template <size_t Bytes, class Display, class Visit>
void forEachBand(Display& display, wa_wide x, wa_wide y, int width, int height, Visit visit) {
    const int capacity = int(Bytes / 2);
    const int left = clamped(x, int(display.width()));
    const int right = clamped(x + width, int(display.width()));
    const int top = clamped(y, int(display.height()));
    const int bottom = clamped(y + height, int(display.height()));
    wa_canvas band = {bandBuffer<Bytes>(), 0, 0, 0, 0, takesSwappedBytes(display, Rank<2>())};
    for (band.x = left; band.x < right; band.x += band.width) {
        band.width = clamped(right - band.x, capacity);
        for (band.y = top; band.y < bottom; band.y += band.height) {
            band.height = clamped(bottom - band.y, capacity / band.width);
            visit(band);
        }
    }
}

// With this palette, an image is drawn as its slots' numbers.
inline const uint16_t* slotNumbers() {
    static const uint16_t numbers[WA_SLOTS] WA_FLASH = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                                                        16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return numbers;
}

// Gives a band of slots their colours, and sends each row's stretches of visible pixels.
template <class Display>
void sendVisible(Display& display, const wa_canvas& band, const uint16_t* palette, bool inFlash) {
    uint16_t* row = band.pixels;
    for (int y = 0; y < band.height; ++y, row += band.width) {
        for (int x = 0; x < band.width; ++x) {
            const int start = x;
            for (; x < band.width && row[x] != 0; ++x) {
                const uint16_t colour = WA_READ_COLOUR(palette + row[x], inFlash);
                row[x] = band.swap_bytes ? wa_swap_bytes(colour) : colour;
            }
            if (x > start)
                send(display, {row + start, band.x + start, band.y + y, x - start, 1, band.swap_bytes}, Rank<2>());
        }
    }
}

} // namespace detail

/// Draws one image over what the display shows, which stays where the image is transparent. The other arguments are
/// those of wa_draw_image.
template <size_t BandBytes = defaultBandBytes, class Display>
void drawImage(Display& display, const wa_image* image, int x, int y, unsigned flags = 0,
               const uint16_t* palette = nullptr) {
    if (!image)
        return;
    wa_image own;
    WA_READ(own, image);
    const bool inFlash = !(palette && (flags & WA_RAM_PALETTE));
    const wa_box box = wa_image_box(image, flags);
    detail::forEachBand<BandBytes>(
        display, wa_wide(x) + box.x, wa_wide(y) + box.y, box.w, box.h, [&](const wa_canvas& band) {
            wa_canvas numbers = band;
            numbers.swap_bytes = false;
            wa_fill(&numbers, 0);
            wa_draw_image(&numbers, image, x, y, flags & ~unsigned(WA_RAM_PALETTE), detail::slotNumbers());
            detail::sendVisible(display, band, palette ? palette : own.palette, inFlash);
        });
}

/// Replaces a rectangle of the display, without flicker. `paint(const wa_canvas*)` is called once for each band, which
/// is filled with the background first. It draws at positions on the screen, and must draw the same scene each time.
template <size_t BandBytes = defaultBandBytes, class Display, class Paint>
void drawArea(Display& display, int x, int y, int width, int height, Paint paint, uint16_t background = 0) {
    detail::forEachBand<BandBytes>(display, x, y, width, height, [&](const wa_canvas& band) {
        wa_fill(&band, background);
        paint(&band);
        detail::send(display, band, detail::Rank<2>());
    });
}

/// The same for the whole display.
template <size_t BandBytes = defaultBandBytes, class Display, class Paint>
void drawScreen(Display& display, Paint paint, uint16_t background = 0) {
    drawArea<BandBytes>(display, 0, 0, int(display.width()), int(display.height()), paint, background);
}

} // namespace wa

#endif
