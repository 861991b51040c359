#pragma once

#include "app/features/maps/tile_box.h"

namespace wolf {

void askNewMap(Shell& shell);
void askMapSize(MapSession& session);
void askTilesetToAdd(MapSession& session, TileBox& box);
void askTerrainOfChosenTiles(MapSession& session, TileBox& box);
void askNewProperty(MapSession& session, PropertyOwner owner, const MapProperties& others);

} // namespace wolf
