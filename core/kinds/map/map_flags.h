#pragma once

#include "core/formats/maps/tile_map.h"
#include "core/model/converted_map.h"

namespace wolf {

/// The property that puts a layer before the sprites. It is no flag.
inline const QString frontProperty = QStringLiteral("front");

/// Whether a true-or-false property of this name, in any letter case, is there and true.
bool isTrueProperty(const MapProperties& properties, const QString& name);

/// Every name that the map's tiles, layers and IntGrid values would give as a flag, used or not.
QStringList declaredFlags(const TileMap& map);

/// Fills in the level's flag grids and sets, and adds to `names` each flag that a cell has. With `wanted`, other names
/// are left out. Throws Failure over mostMapFlags.
void addFlags(const TileMap& map, const MapLevel& level, const QStringList& wanted, QStringList& names,
              ConvertedLevel& converted);

} // namespace wolf
