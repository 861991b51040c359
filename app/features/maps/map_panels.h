#pragma once

#include "app/features/maps/tile_box.h"

class QWidget;

/// What stands beside a map.
namespace wolf {

/// The tileset's sheet, the terrains and the flags.
QWidget* makeMapTiles(MapSession& session, TileBox& box);

/// The layers from the top down, each with its objects.
QWidget* makeLayerPanel(MapSession& session);

/// The selected object's fields, and the properties of that object, its layer or the map.
QWidget* makePropertyPanel(MapSession& session);

/// What the screen's frame holds, as the game draws it: with parallax, and with its tiles playing.
QWidget* makeGameView(MapSession& session);

} // namespace wolf
