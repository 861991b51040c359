#pragma once

#include "app/features/maps/map_canvas.h"

namespace wolf {

/// Adds them to the Scene menu. While a map is in sight, their keys come before those of the drawing tools.
void addMapCommands(MapSession& session, TileBox& box, MapCanvas& canvas);

} // namespace wolf
