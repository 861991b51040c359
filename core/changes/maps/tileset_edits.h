#pragma once

#include "core/changes/maps/editable_map.h"

/// A tileset is known by its position among TileMap::tilesets. One in a file of its own changes for every map.
namespace wolf {

/// Whether the tile has this flag in the export: as its class, or as a true property.
bool hasTileFlag(const MapTileset& tileset, int tile, const QString& flag);

FileChanges setTileFlag(const Project& project, const EditableMap& map, std::size_t tileset,
                        const std::vector<int>& tiles, const QString& flag, bool isSet);

FileChanges addTerrains(const Project& project, const EditableMap& map, std::size_t tileset, const TerrainSet& set);

/// The columns and rows of tiles that its picture has now. A collection of pictures has no such grid.
Size gridOfTileset(const Project& project, const MapTileset& tileset);

/// A picture that grew in another program may have more tiles than there are numbers before the next tileset. Then the
/// later tilesets get higher ones. Otherwise nothing changes.
FileChanges makeRoomForTiles(const Project& project, const EditableMap& map);

/// A sprite's picture, to be cut into tiles of this size.
struct TileSource {
    QString assetId;
    Size tile;
};

/// Why the asset cannot give a map its tiles, and the cure; empty when it can.
QString tileSourceFault(const Project& project, const TileSource& source);

std::size_t tileCountOf(const Project& project, const TileSource& source);

/// The TSX that cuts this picture so. If the project has none, one beside the picture is added to `changes`.
QString tilesetFileFor(const Project& project, const TileSource& source, FileChanges& changes);

FileChanges addTileset(const Project& project, const EditableMap& map, const TileSource& source);

/// A picture that only maps read is no asset. This gives it a table, so that it can be drawn on; it takes no flash.
/// Without `isSheet`, the picture is one tile.
FileChanges declareTiles(const Project& project, const MapTileset& tileset, bool isSheet);

/// Adds that table to `changes` for a sprite that they would otherwise take out of the project.
void keepTileSource(const Project& project, const TileSource& source, FileChanges& changes);

} // namespace wolf
