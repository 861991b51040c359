#pragma once

#include "core/formats/maps/tile_map.h"
#include "core/formats/maps/tiled_properties.h"

namespace wolf {

/// One of Tiled's tilesets, from its own file or from inside a map. Throws Failure.
MapTileset readTiledTileset(const MapFields& fields, const TiledTypes& types);

/// An entry of LDtk's "tilesets". Its enum tags become true properties of the tiles. Throws Failure.
MapTileset readLdtkTileset(const MapFields& fields);

/// The picture that a member names, with Tiled's transparent colour.
MapImage imageNamedBy(const MapFields& fields, const char* key);

} // namespace wolf
