#pragma once

#include "core/convert/quantize.h"
#include "core/model/artwork.h"

namespace wolf {

/// The distinct visible colours of some frames.
struct Histogram {
    static constexpr std::uint32_t invisible = 0xFFFF'FFFF;

    std::vector<WeightedColour> colours;  ///< in order of first appearance
    std::vector<std::uint32_t> positions; ///< for each pixel, frame after frame: its place in `colours`, or `invisible`
};

Histogram histogramOf(std::span<const Frame> frames);

} // namespace wolf
