#pragma once

#include "core/formats/maps/map_tree.h"
#include "core/formats/maps/tile_map.h"

namespace wolf {

/// Fills in the `area` and `cells` of one of Tiled's tile layers, in any encoding, with or without chunks. `cellsLeft`
/// is what remains of limits::mapCells. Throws Failure.
void readTiledCells(const MapFields& fields, MapLayer& layer, std::int64_t& cellsLeft);

} // namespace wolf
