#pragma once

#include "core/model/converted_map.h"
#include "exporters/runtime/library/wa_map.h"

#include <span>

namespace wolf {

/// A wa_grid. wa_map.h describes the bytes.
struct PackedGrid {
    const CellGrid* source = nullptr;
    int bits = 1;
    std::vector<std::uint8_t> numbers;
};

/// A wa_tile.
struct PackedTile {
    int image = -1; ///< its place in PackedMaps::images; none for an animation
    std::uint32_t details = 0;
};

struct PackedLevel {
    const ConvertedLevel* source = nullptr;
    std::vector<PackedTile> tiles;
    std::vector<wa_tile_step> steps;
    int inkBits = 1;
    std::vector<std::uint8_t> inks;
    std::vector<PackedGrid> layers;
    std::vector<PackedGrid> flagGrids;
};

struct PackedTileImage {
    std::vector<std::uint8_t> bytes;
    std::vector<int> users;   ///< places in PackedMaps::levels, rising
    std::uint64_t digest = 0; ///< the same however the pixels are flipped
};

/// Levels as the drawing code reads them. A tile's pixels are there once, however it is flipped or coloured, and
/// however many levels show it.
struct PackedMaps {
    std::vector<PackedTileImage> images;
    std::vector<PackedLevel> levels; ///< of each map in turn
};

/// The result points into the maps.
PackedMaps packMaps(std::span<const ConvertedMap* const> maps);

} // namespace wolf
