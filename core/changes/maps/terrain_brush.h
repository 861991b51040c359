#pragma once

#include "core/changes/maps/tile_brushes.h"
#include "core/formats/maps/editing/terrain_sets.h"

/// Painting that picks the tiles for edges and corners by itself.
namespace wolf {

struct TerrainBrush {
    TerrainSet set;
    Gid firstGid = 1; ///< of its tileset
    int terrain = 1;  ///< counted from 1, as in TerrainMarks

    /// Then the brush is put on the points where cells meet, each known by the cell to its bottom right.
    bool paintsCorners() const { return set.marked == TerrainSet::Marked::Corners; }
    bool operator==(const TerrainBrush&) const = default;
};

/// What puts the terrain on these cells or corners, or with `erases` takes it off them, and mends the tiles around.
/// Where the set has no tile that fits exactly, the nearest is taken.
CellChanges terrainOn(const MapLevel& level, const MapLayer& layer, const TerrainBrush& brush, const Points& places,
                      bool erases = false);

/// Why a block of this size cannot be marked as a terrain, and the cure; empty when it can.
QString terrainBlockFault(Size size);

/// A set from a block of a tileset's tiles that shows one patch of the terrain. Along each side the block has a start,
/// a middle and an end, and perhaps a fourth row or column for a strip that is one tile wide. A block of 5x3 has the
/// patch, and at its top right the four inner corners, around a hole. Throws Failure.
TerrainSet terrainOfBlock(const QString& name, const TileBlock& block, Gid firstGid);

} // namespace wolf
