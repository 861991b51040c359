#pragma once

#include "core/formats/maps/editing/tiled_text.h"

#include <array>

namespace wolf {

/// The terrain at each side and corner of a tile, clockwise from the top side. 0 is none, and n the nth of its set.
using TerrainMarks = std::array<std::uint8_t, 8>;

struct TerrainTile {
    int tile = 0;
    TerrainMarks marks{};
    double chance = 1; ///< beside the others that fit

    bool operator==(const TerrainTile&) const = default;
};

struct Terrain {
    QString name;
    int tile = -1; ///< the tile that stands for it. If that has no marks, it is the one for a cell on its own.

    bool operator==(const Terrain&) const = default;
};

/// Tiles that are marked with what lies at their sides or corners. Tiled's files call it a Wang set.
struct TerrainSet {
    enum class Marked { Corners, Sides, Both };

    QString name;
    Marked marked = Marked::Corners;
    std::vector<Terrain> terrains;
    std::vector<TerrainTile> tiles;

    bool operator==(const TerrainSet&) const = default;
};

/// The terrain sets of a tileset, and the terrains of Tiled before 1.5 as one more. Throws Failure.
std::vector<TerrainSet> readTerrainSets(const TiledNode& tileset);

/// Throws Failure.
void addTerrainSet(const TiledNode& tileset, const TerrainSet& set);

} // namespace wolf
