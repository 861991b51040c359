#pragma once

#include "core/changes/maps/editable_map.h"

/// A layer is known by its position among MapLevel::layers.
namespace wolf {

/// Writes the cells that a layer of `map` has been given in memory. `before` is that layer as the file has it.
FileChanges saveCells(const Project& project, const EditableMap& map, std::size_t layer, const MapLayer& before);

/// An empty layer of tiles or of objects, which gets this position. It joins the group of the layer below it.
FileChanges addLayer(const Project& project, const EditableMap& map, std::size_t position, MapLayer::Kind kind,
                     const QString& name);
/// Both keep the map's setting `front` true.
FileChanges renameLayer(const Project& project, const EditableMap& map, std::size_t layer, const QString& name);
FileChanges deleteLayer(const Project& project, const EditableMap& map, std::size_t layer);

/// Whether the layer has a neighbour in its own group, above it for 1 and below it for -1.
bool canSwapLayer(const EditableMap& map, std::size_t layer, int step);
FileChanges swapLayer(const Project& project, const EditableMap& map, std::size_t layer, int step);
FileChanges showLayer(const Project& project, const EditableMap& map, std::size_t layer, bool visible);

/// Whether the game draws it in front of the sprites. That is the layer's property "front".
FileChanges putLayerInFront(const Project& project, const EditableMap& map, std::size_t layer, bool inFront);

/// These cells become the map. Objects and pictures stay with their tiles, and none of them is deleted.
FileChanges resizeMap(const Project& project, const EditableMap& map, Rect cells);

/// Why no map can have so many cells of this size in so many layers, and the cure; empty when one can.
QString mapSizeFault(Size cells, Size grid, std::size_t layers);

/// Adds an empty layer to a map's text, on top of all in `holder`, which is the map or a group.
TiledNode appendLayer(const TiledNode& map, const TiledNode& holder, MapLayer::Kind kind, const QString& name);

/// Takes the next of the numbers that a map counts in this key, such as "nextlayerid".
int takeNextId(const TiledNode& map, const QString& key, int highestInUse);

} // namespace wolf
