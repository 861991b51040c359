#pragma once

#include "core/edit/shapes.h"
#include "core/formats/maps/tile_map.h"

/// What the painter's tools do to a layer in memory. Places are the map's cells.
namespace wolf {

/// Tiles that are painted together, row by row. Painting passes over its empty cells, unless all are.
struct TileBlock {
    Size size{1, 1};
    std::vector<Gid> cells{0};

    Gid at(Point cell) const { return cells[size.offsetOf(cell)]; }
    bool erases() const;
    bool operator==(const TileBlock&) const = default;
};

TileBlock flippedLeftRight(const TileBlock& block);
TileBlock flippedTopBottom(const TileBlock& block);
TileBlock turnedClockwise(const TileBlock& block);

/// The tiles of a rectangle of a layer.
TileBlock blockIn(const MapLayer& layer, Rect area);

struct CellChange {
    Point cell;
    Gid gid = 0;
};
using CellChanges = std::vector<CellChange>;

/// The block again and again over these cells, with one copy's corner at `origin`.
CellChanges patternOn(const Points& cells, const TileBlock& block, Point origin);

/// The cells that `seed` reaches through sides of its own tile. In an infinite map, it stops at the map's bounds.
Points regionAround(const MapLevel& level, const MapLayer& layer, Point seed);

/// The cell of a layer that covers one of the map's pixels, and the pixels of some cells.
Point cellUnder(const MapLayer& layer, Point pixel);
Rect pixelsOfCells(const MapLayer& layer, Rect cells);

/// Makes the changes that lie in the layer, and returns those that take them back. A layer of an infinite map grows to
/// hold them, but not past limits::mapCells.
CellChanges putCells(MapLevel& level, std::size_t layer, const CellChanges& changes);

} // namespace wolf
