#include "core/changes/maps/editable_map.h"

#include "core/base/failure.h"
#include "core/changes/toml_file_edit.h"
#include "core/kinds/map/map_kind.h"
#include "core/sources/references.h"

#include <QDir>

#include <algorithm>

namespace wolf {
namespace {

TiledNode entryOfTileset(const TiledNode& map, const MapTileset& tileset) {
    for (const TiledNode& entry : map.list(TiledList::Tilesets)) {
        if (entry.number("firstgid") == tileset.firstGid)
            return entry;
    }
    throw Failure("the map has changed in the meantime; try again");
}

/// None when they cannot be read: the map can be painted without them.
std::vector<TerrainSet> terrainsOfTileset(const Project& project, const TiledNode& map, const MapTileset& tileset) {
    try {
        if (const TiledNode entry = entryOfTileset(map, tileset); !entry.has("source"))
            return readTerrainSets(entry);
        TiledText text(project.snapshot.read(fileOfTileset(project, tileset)));
        return readTerrainSets(text.root());
    } catch (const Failure&) {
        return {};
    }
}

void readForEditing(const Project& project, EditableMap& map) {
    if (map.read.format == TileMap::Format::Ldtk)
        throw Failure("LDtk works out a level's tiles by rules of its own, so it is shown here and edited there");
    const QByteArray bytes = project.snapshot.read(map.path);
    TiledText text(bytes);
    const std::vector<TiledLayer> layers = tiledLayersOf(text.root());
    if (text.bytes() != bytes || layers.size() != map.level().layers.size())
        throw Failure("this file is not as Tiled writes it, and a save here might change it; save it again in Tiled");
    std::ranges::transform(layers, std::back_inserter(map.lockedLayers), &TiledLayer::isLocked);
    for (std::size_t at = 0; at < map.terrains.size(); ++at)
        map.terrains[at] = terrainsOfTileset(project, text.root(), map.read.tilesets[at]);
}

} // namespace

QString EditableMap::whyLayerIsFixed(std::size_t layer) const {
    if (!whyFixed.isEmpty())
        return whyFixed;
    if (layer >= lockedLayers.size())
        return "the map has no such layer; add one";
    const MapLayer& shown = level().layers[layer];
    if (lockedLayers[layer])
        return "the layer \"" + shown.name + "\" is locked; unlock it in Tiled";
    return shown.kind == MapLayer::Kind::Image ? "the layer \"" + shown.name + "\" is one picture; move it in Tiled"
                                               : QString();
}

EditableMap openMap(const Project& project, const Asset& asset) {
    EditableMap map{asset.id, asset.path, readMapOf(FileFinder(project.snapshot), asset)};
    map.terrains.resize(map.read.tilesets.size());
    try {
        readForEditing(project, map);
    } catch (const Failure& failure) {
        map.whyFixed = failure.diagnostic().message;
    }
    return map;
}

QString fileOfTileset(const Project& project, const MapTileset& tileset) {
    return findReference(FileFinder(project.snapshot), {}, tileset.place.file);
}

FileChanges editTiledFile(const ProjectSnapshot& snapshot, const QString& path, const TiledEdit& edit) {
    return inFile(path, [&] {
        const QByteArray before = snapshot.read(path);
        TiledText text(before);
        edit(text.root());
        QByteArray after = text.bytes();
        return after == before ? FileChanges() : FileChanges{{path, std::move(after)}};
    });
}

FileChanges editMap(const Project& project, const EditableMap& map, const TiledEdit& edit) {
    if (!map.whyFixed.isEmpty())
        refuseEdit(map.path, map.whyFixed);
    return editTiledFile(project.snapshot, map.path, edit);
}

FileChanges editTileset(const Project& project, const EditableMap& map, std::size_t tileset, const TiledEdit& edit) {
    const MapTileset& edited = map.read.tilesets.at(tileset);
    if (const QString file = fileOfTileset(project, edited); file != map.path && map.whyFixed.isEmpty())
        return editTiledFile(project.snapshot, file, edit);
    return editMap(project, map, [&](const TiledNode& root) { edit(entryOfTileset(root, edited)); });
}

TiledLayer layerIn(const TiledNode& map, std::size_t position) {
    const std::vector<TiledLayer> layers = tiledLayersOf(map);
    if (position >= layers.size())
        throw Failure("the map has changed in the meantime; try again");
    return layers[position];
}

QString pathSeenFrom(const Project& project, const QString& holder, const QString& path) {
    const ProjectPaths& paths = project.snapshot.paths;
    return QFileInfo(paths.absolute(holder)).dir().relativeFilePath(paths.absolute(path));
}

} // namespace wolf
