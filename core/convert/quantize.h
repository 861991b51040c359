#pragma once

#include "core/model/colour.h"

#include <span>
#include <vector>

namespace wolf {

struct WeightedColour {
    Rgb colour;
    std::uint32_t weight = 1; ///< how many pixels have it
};

struct Quantized {
    std::vector<Rgb565> palette;       ///< the locked colours first, in their order; then distinct ones
    std::vector<std::uint8_t> nearest; ///< for each input colour, its position in `palette`
};

/// The palette of at most `count` device colours (1 to 31, `locked` among them) with the least visible error.
/// The result is the same on every machine. A `start` of `count` colours, the locked ones first, is improved on.
/// Without `drawsBlack` it never chooses 0x0000.
Quantized quantize(std::span<const WeightedColour> colours, int count, std::span<const Rgb565> locked = {},
                   std::span<const Rgb565> start = {}, bool drawsBlack = false);

} // namespace wolf
