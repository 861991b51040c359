#pragma once

#include "core/changes/maps/tileset_edits.h"
#include "core/model/scene.h"

/// New TMX files under Images/, each with its table. Nothing here overwrites a file.
namespace wolf {

struct NewMap {
    QString name; ///< under Images/, without the extension: "levels/cave"
    Size cells;
    TileSource tiles;
};

/// The id of the asset that a map of this name becomes.
QString mapPathFor(const Project& project, const QString& name);

/// "levels\cave.tmx " gives "levels/cave".
QString mapNameTyped(const QString& text);
/// `stem`, or else the same with the lowest number that is free.
QString freeMapName(const Project& project, const QString& stem);

/// Why no map can have this name, and the cure; empty when one can.
QString mapNameFault(const Project& project, const QString& name);

/// A map with an empty layer of tiles and one of objects. It has the palette of its tiles.
FileChanges createMap(const Project& project, const NewMap& map);

/// Whether the scene has a floor, and no map yet.
bool hasFloorsForAMap(const Scene& scene);

/// Makes each floor of a scene a layer of a new map, which the scene then shows in their place.
FileChanges mapFromFloors(const Project& project, const QString& scene, const QString& name);

} // namespace wolf
