#pragma once

#include "core/formats/maps/editing/tiled_text.h"
#include "core/formats/maps/tile_map.h"

namespace wolf {

/// The tile in one of the map's cells; 0 outside the layer.
Gid gidAt(const MapLayer& layer, Point cell);

/// The cells of any rectangle, row by row.
std::vector<Gid> cellsWithin(const MapLayer& layer, Rect area);

/// Gives a tile layer the cells of `after`, in the encoding that it has. `before` is what it holds now. Of a list of
/// numbers only those change that differ, and of an infinite map only those chunks. Throws Failure.
void writeTiledCells(const TiledNode& layer, const MapLayer& before, const MapLayer& after, bool isInfinite);

/// Whether two versions of a map differ within one layer's cells at most. It is a quick look, which may say no in vain.
bool differsOnlyInCells(const QByteArray& before, const QByteArray& after);

} // namespace wolf
