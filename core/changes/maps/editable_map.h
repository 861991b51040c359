#pragma once

#include "core/base/transaction.h"
#include "core/formats/maps/editing/terrain_sets.h"
#include "core/formats/maps/tile_map.h"
#include "core/project/project.h"

/// The edits of this folder change a map of Tiled in its own text, and keep every other byte. They throw Failure.
namespace wolf {

/// A map as it was read, with what only an editor needs. An edit takes it along with the project that it came from.
struct EditableMap {
    QString id; ///< of its asset
    QString path;
    TileMap read;
    QString whyFixed; ///< why nothing in it can be changed here, and the cure; empty as a rule
    std::vector<bool> lockedLayers;
    std::vector<std::vector<TerrainSet>> terrains; ///< for each tileset

    /// The only one, in a map that can be changed.
    const MapLevel& level() const { return read.levels.front(); }
    /// Why the cells or objects of this layer cannot be changed; empty when they can.
    QString whyLayerIsFixed(std::size_t layer) const;
};

EditableMap openMap(const Project& project, const Asset& asset);

/// The file that holds a tileset: its own, or the map.
QString fileOfTileset(const Project& project, const MapTileset& tileset);

using TiledEdit = std::function<void(const TiledNode& node)>;

/// `edit` gets the root of the file.
FileChanges editTiledFile(const ProjectSnapshot& snapshot, const QString& path, const TiledEdit& edit);
FileChanges editMap(const Project& project, const EditableMap& map, const TiledEdit& edit);
/// `edit` gets the tileset, wherever that is written.
FileChanges editTileset(const Project& project, const EditableMap& map, std::size_t tileset, const TiledEdit& edit);

/// The layer at this position among MapLevel::layers.
TiledLayer layerIn(const TiledNode& map, std::size_t position);

/// How the file at `holder` names the one at `path`.
QString pathSeenFrom(const Project& project, const QString& holder, const QString& path);

} // namespace wolf
