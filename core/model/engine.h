#pragma once

#include "core/model/colour.h"
#include "core/model/geometry.h"

#include <array>

/// The fixed figures of WolfEngine.
namespace wolf {

constexpr int slotCount = 32; ///< slot 0 is transparent
constexpr int maxColours = slotCount - 1;
constexpr int maxSpriteSide = 96;
constexpr int maxSteps = 255;
constexpr int tickMicroseconds = 33'333;
constexpr Size screenSize{128, 160};

/// A palette as the device holds it.
using DeviceColours = std::array<Rgb565, slotCount>;

} // namespace wolf
