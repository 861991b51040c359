#pragma once

#include "core/model/colour.h"
#include "core/model/geometry.h"

#include <array>

namespace wolf {

class Target;

constexpr int slotCount = 32; ///< slot 0 is transparent
constexpr int maxColours = slotCount - 1;

/// A palette as the device holds it. A slot without a colour is 0x0000, and is not drawn.
struct DeviceColours : std::array<Rgb565, slotCount> {
    bool drawsBlack = false;      ///< as Device::drawsBlack
    std::uint32_t blackSlots = 0; ///< a bit for each slot whose 0x0000 is black

    bool has(int slot) const { return (*this)[slot] != 0 || (blackSlots >> slot & 1) != 0; }
    /// The value with which this device shows a colour.
    Rgb565 pack(Rgb colour) const { return packVisible(colour, drawsBlack); }
    void put(int slot, Rgb colour) { putPacked(slot, pack(colour)); }
    void putPacked(int slot, Rgb565 colour) {
        (*this)[slot] = colour;
        blackSlots = (blackSlots & ~(1U << slot)) | (colour == 0 && drawsBlack ? 1U << slot : 0);
    }
    auto operator<=>(const DeviceColours&) const = default;
};

/// The size of a large sprite and the length of a long clip, as guesses and the window's layout assume them. They are
/// not limits.
constexpr int usualSpriteSide = 96;
constexpr int usualClipSteps = 255;

/// The figures of what a project is exported for. Its target supplies them, and wolfasset.toml may change some.
struct Device {
    int tickMicroseconds = 0;
    Size screen;
    int maxSpriteSide = 0; ///< a background may be as large as the screen
    int maxScreenSide = 0;
    int maxSteps = 0;              ///< of one clip
    int untimedTicks = 1;          ///< how long a frame lasts that has no duration
    bool hasGameLoop = true;       ///< false: the game counts milliseconds, so a tick is one and cannot be set
    bool drawsBlack = false;       ///< false: a pixel of 0x0000 is a hole
    bool flips = false;            ///< false: a mirror is exported as pixels and symbols of its own
    bool hasOwnPalettes = true;    ///< false: it has no hand-written headers, so unmanaged palettes are exported too
    bool wantsDrawingCode = false; ///< the export writes exporters/runtime even if no asset needs it
    const Target* target = nullptr;

    constexpr Size maxSprite() const { return {maxSpriteSide, maxSpriteSide}; }
    constexpr DeviceColours noColours() const { return {{}, drawsBlack}; }
    constexpr int millisecondsOf(std::int64_t ticks) const {
        return static_cast<int>((ticks * tickMicroseconds + 500) / 1000);
    }
    bool operator==(const Device&) const = default;
};

/// Returns the device of a project that has no wolfasset.toml.
const Device& defaultDevice();

} // namespace wolf
