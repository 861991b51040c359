#pragma once

#include "core/kinds/map/map_inks.h"
#include "core/kinds/map/stamps.h"

namespace wolf {

struct MapOptions {
    QStringList front; ///< layers and groups that are drawn before the sprites
    QStringList flags; ///< the only flags to export; empty for all
    Size screen;
    /// For a painter: only the cells that touch these pixels, with no flags and no objects. The time then does not
    /// grow with the map. Layers with parallax count as at rest.
    std::optional<Rect> within;
};

bool isFrontLayer(const MapLayer& layer, const MapOptions& options);

/// The one conversion of a map, without its effects. Throws Failure, placed in a file.
ConvertedMap convertMap(const TileMap& map, const MapPictures& pictures, MapInks inks, const MapOptions& options);

/// A warning, placed by Location::setting, for each layer or flag that the options name and the map lacks.
Diagnostics unknownMapNames(const TileMap& map, const MapOptions& options);

} // namespace wolf
