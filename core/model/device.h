#pragma once

#include "core/model/colour.h"
#include "core/model/geometry.h"

#include <array>

namespace wolf {

class Target;

constexpr int slotCount = 32; ///< slot 0 is transparent
constexpr int maxColours = slotCount - 1;

/// What guesses about art and the window's layout take for a large sprite and a long clip. These limit nothing.
constexpr int usualSpriteSide = 96;
constexpr int usualClipSteps = 255;

/// The figures of what a project is exported for. Its target supplies them, and wolfasset.toml may change the first
/// two.
struct Device {
    int tickMicroseconds = 0;
    Size screen;
    int maxSpriteSide = 0; ///< a background may be as large as the screen
    int maxScreenSide = 0;
    int maxSteps = 0; ///< of one clip
    const Target* target = nullptr;

    constexpr Size maxSprite() const { return {maxSpriteSide, maxSpriteSide}; }
    constexpr int millisecondsOf(std::int64_t ticks) const {
        return static_cast<int>((ticks * tickMicroseconds + 500) / 1000);
    }
    bool operator==(const Device&) const = default;
};

/// That of a project without a wolfasset.toml.
const Device& defaultDevice();

/// A palette as the device holds it.
using DeviceColours = std::array<Rgb565, slotCount>;

} // namespace wolf
