#pragma once

#include "core/formats/maps/map_tree.h"
#include "core/formats/maps/read_map.h"

/// The two halves of readMap(), and what they share.
namespace wolf {

/// Parses each file of one map once.
class MapTrees {
public:
    explicit MapTrees(const MapFileReader& files) : m_files(files) {}

    /// `what` is "tileset" or the like, and `namedAt` is blamed when the file is missing.
    const MapTree& tree(const QString& path, const QString& what, const Location& namedAt);
    /// The file that a member names.
    MapFields named(const MapFields& holder, const char* key, const QString& what);

private:
    const MapFileReader& m_files;
    std::map<QString, MapTree> m_trees;
};

TileMap readTiledMap(const MapFields& root, MapTrees& trees, const QString& tiledProject);
TileMap readLdtkProject(const MapFields& root, MapTrees& trees);

/// From 0 to 1, as 0 to 255.
std::uint8_t byteOfShare(double share);

/// A layer's speed beside the camera's, as MapLayer::parallax has it.
int parallaxOfFactor(double factor);

} // namespace wolf
