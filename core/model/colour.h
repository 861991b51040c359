#pragma once

#include <compare>
#include <cstdint>

namespace wolf {

struct Rgb {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    auto operator<=>(const Rgb&) const = default;
};

/// Straight alpha, in the byte order of PNG and of QImage::Format_RGBA8888.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    constexpr Rgb rgb() const { return {r, g, b}; }
    /// The device has no partial alpha.
    constexpr bool visible() const { return a >= 128; }
    bool operator==(const Rgba&) const = default;
};

using Rgb565 = std::uint16_t;

/// For a device that draws no pixel whose colour is 0x0000, black is exported as the darkest green.
constexpr Rgb565 visibleBlack = 0x0020;

constexpr Rgb rgbOf(int r, int g, int b) {
    return {static_cast<std::uint8_t>(r), static_cast<std::uint8_t>(g), static_cast<std::uint8_t>(b)};
}

constexpr Rgba opaque(Rgb colour) {
    return {colour.r, colour.g, colour.b, 255};
}

/// 0xRRGGBB.
constexpr std::uint32_t hexOf(Rgb colour) {
    return static_cast<std::uint32_t>(colour.r << 16 | colour.g << 8 | colour.b);
}

constexpr Rgb rgbFromHex(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// Truncates, as the engine does.
constexpr Rgb565 pack(Rgb colour) {
    return static_cast<Rgb565>((colour.r & 0xF8) << 8 | (colour.g & 0xFC) << 3 | colour.b >> 3);
}

constexpr Rgb565 packVisible(Rgb colour, bool drawsBlack = false) {
    const Rgb565 packed = pack(colour);
    return packed == 0 && !drawsBlack ? visibleBlack : packed;
}

/// For display: the top bits repeat.
constexpr Rgb expand(Rgb565 colour) {
    const int r = colour >> 11;
    const int g = colour >> 5 & 0x3F;
    const int b = colour & 0x1F;
    return rgbOf(r << 3 | r >> 2, g << 2 | g >> 4, b << 3 | b >> 2);
}

constexpr int squaredDistance(Rgb one, Rgb other) {
    const int r = one.r - other.r;
    const int g = one.g - other.g;
    const int b = one.b - other.b;
    return r * r + g * g + b * b;
}

} // namespace wolf
