#pragma once

#include "core/model/converted_map.h"

namespace wolf::test {

/// The flags at one of the map's pixels, as bits of ConvertedMap::flags.
inline std::uint64_t flagsAt(const ConvertedLevel& level, Point pixel) {
    std::uint64_t flags = 0;
    for (const CellGrid& grid : level.flagGrids) {
        if (!grid.area().contains(pixel))
            continue;
        const Point cell{(pixel.x - grid.corner.x) / grid.cell.width, (pixel.y - grid.corner.y) / grid.cell.height};
        if (const int value = grid.values[grid.count.offsetOf(cell)]; value != 0)
            flags |= level.flagSets[value - 1];
    }
    return flags;
}

} // namespace wolf::test
