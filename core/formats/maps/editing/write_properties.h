#pragma once

#include "core/formats/maps/editing/tiled_text.h"
#include "core/model/map_objects.h"

/// The custom properties of a map, a layer, an object or a tile. Both throw Failure.
namespace wolf {

/// Adds the property, or gives the one of its name this type and value. Lists and the members of classes are refused.
void setTiledProperty(const TiledNode& holder, const MapProperty& property);

/// Returns whether the holder had such a property of its own.
bool removeTiledProperty(const TiledNode& holder, const QString& name);

} // namespace wolf
