#pragma once

#include "core/model/colour.h"

#include <array>
#include <span>
#include <vector>

namespace wolf {

/// A colour in the quantizer's space: RGB beside Oklab. Oklab alone lets bright, saturated colours drift, and RGB
/// alone spends too few slots on the dark ones.
using ColourPoint = std::array<std::int16_t, 6>;

constexpr int unitsPerLevel = 8; ///< one step of an 8-bit channel, on the first three axes

ColourPoint colourPointOf(Rgb colour);

struct Sample {
    ColourPoint point{};
    std::uint32_t weight = 0;
};

constexpr int squaredDistance(const ColourPoint& one, const ColourPoint& other) {
    const auto square = [&](int axis) { return (one[axis] - other[axis]) * (one[axis] - other[axis]); };
    return square(0) + square(1) + square(2) + square(3) + square(4) + square(5);
}

/// A centre and its squared distance in one number, so that the least one is the nearest, and the first in a tie.
using Match = std::int32_t;
constexpr int centreBits = 5;

constexpr std::uint8_t centreOf(Match match) {
    return static_cast<std::uint8_t>(match & ((1 << centreBits) - 1));
}

constexpr int squaredDistanceOf(Match match) {
    return match >> centreBits;
}

/// Eight points, arranged for vector instructions: by pair of axes, then by point.
struct alignas(32) PointBlock {
    static constexpr std::size_t lanes = 8;
    std::int16_t pairs[3][lanes][2];
};

/// The last block is padded with zeros.
std::vector<PointBlock> blocksOf(std::span<const Sample> samples);

/// Matches each lane of each block to the nearest of 1 to 32 centres, with the processor's best instructions.
/// Unless `second` is empty, it receives the next nearest.
void matchPoints(std::span<const PointBlock> blocks, std::span<const ColourPoint> centres, std::span<Match> best,
                 std::span<Match> second = {});

/// The same result from portable code.
void matchPointsPlainly(std::span<const PointBlock> blocks, std::span<const ColourPoint> centres, std::span<Match> best,
                        std::span<Match> second = {});

} // namespace wolf
