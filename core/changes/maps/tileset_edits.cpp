#include "core/changes/maps/tileset_edits.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/numbered_name.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/maps/editing/renumber_tiles.h"
#include "core/formats/maps/editing/write_properties.h"
#include "core/formats/maps/tilesets.h"
#include "core/kinds/map/map_flags.h"
#include "core/kinds/map/map_kind.h"
#include "core/model/hex_text.h"
#include "core/sources/references.h"

#include <algorithm>

namespace wolf {
namespace {

/// Tiled lists tiles by rising number.
TiledNode ensureTileNode(const TiledNode& tileset, int number) {
    const std::vector<TiledNode> tiles = tileset.list(TiledList::Tiles);
    const auto idOf = [](const TiledNode& tile) { return tile.whole("id"); };
    if (const auto found = std::ranges::find(tiles, number, idOf); found != tiles.end())
        return *found;
    TiledNode tile = tileset.add(TiledList::Tiles);
    tile.setNumber("id", number);
    const auto later = std::ranges::find_if(tiles, [&](const TiledNode& other) { return idOf(other) > number; });
    tileset.move(TiledList::Tiles, tile, static_cast<std::size_t>(later - tiles.begin()));
    return tile;
}

void writeTileFlag(const TiledNode& tile, const TileDetails& details, QString flag, bool isSet) {
    const auto isFlag = [&](const QString& name) { return name.compare(flag, Qt::CaseInsensitive) == 0; };
    const auto known = std::ranges::find_if(details.properties, isFlag, &MapProperty::name);
    flag = known == details.properties.end() ? flag : known->name;
    const bool losesClass = !isSet && isFlag(details.className);
    if (losesClass)
        tile.unset(tile.has("class") ? "class" : "type");
    // A class may make the flag true by default.
    if (isSet || (!details.className.isEmpty() && !losesClass))
        setTiledProperty(tile, {flag, MapProperty::Type::Bool, {{isSet ? 1.0 : 0.0}}});
    else
        removeTiledProperty(tile, flag);
}

Size pictureSizeOfTiles(const Project& project, const MapTileset& tileset) {
    const FileFinder files(project.snapshot);
    return picturesOfMaps(files)(tileset.image)->size;
}

MapTileset tilesetOfSource(const Project& project, const TileSource& source) {
    const Asset* asset = project.find(source.assetId);
    if (!asset || !asset->hasFile() || !asset->givesSprites())
        refuseEdit({}, "a map takes its tiles from a picture; add one to the project");
    const AssetSettings& settings = asset->settings();
    if (asset->origin == Asset::Origin::Entry || asset->sequence.size() > 1 || asset->format->picturesNamed ||
        settings.rect || settings.shrink > 1 || settings.resize) {
        refuseEdit(asset->path, asset->symbol + " is not a whole picture as its file has it, so Tiled cannot show it; "
                                                "copy it as a PNG strip, and choose the copy");
    }
    MapTileset tileset{.name = QFileInfo(asset->path).completeBaseName(),
                       .tile = source.tile,
                       .margin = settings.margin,
                       .spacing = settings.spacing,
                       .image = {asset->path, settings.transparent}};
    tileset.statedSize = pictureSizeOfTiles(project, tileset);
    if (source.tile.area() == 0 || tileset.gridIn(tileset.statedSize).area() == 0)
        refuseEdit(asset->path, "the picture is smaller than one tile; choose smaller tiles");
    return tileset;
}

bool cutsAlike(const Project& project, const QString& path, const MapTileset& wanted) {
    try {
        const MapTree tree = parseMapTree(project.snapshot.read(path));
        const MapTileset found = readTiledTileset({tree.root, path}, {});
        return std::tie(found.image.path, found.image.key, found.tile, found.margin, found.spacing, found.offset) ==
               std::tie(wanted.image.path, wanted.image.key, wanted.tile, wanted.margin, wanted.spacing, wanted.offset);
    } catch (const Failure&) {
        return false;
    }
}

QByteArray tsxOf(const MapTileset& tileset) {
    TiledText text("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\"/>\n");
    const TiledNode root = text.root();
    const Size grid = tileset.gridIn(tileset.statedSize);
    root.setText("name", tileset.name);
    root.setNumber("tilewidth", tileset.tile.width);
    root.setNumber("tileheight", tileset.tile.height);
    if (tileset.spacing > 0)
        root.setNumber("spacing", tileset.spacing);
    if (tileset.margin > 0)
        root.setNumber("margin", tileset.margin);
    root.setNumber("tilecount", static_cast<double>(grid.area()));
    root.setNumber("columns", grid.width);
    const TiledNode image = root.ensureChild("image");
    image.setText("source", QFileInfo(tileset.image.path).fileName());
    if (tileset.image.key)
        image.setText("trans", hexText(*tileset.image.key).mid(1).toLower());
    image.setNumber("width", tileset.statedSize.width);
    image.setNumber("height", tileset.statedSize.height);
    return text.bytes();
}

/// One more than the highest number of its tiles.
int tileNumbersOf(const Project& project, const MapTileset& tileset) {
    const int listed = tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first + 1;
    return tileset.image.path.isEmpty() ? listed : static_cast<int>(gridOfTileset(project, tileset).area());
}

AssetSettings settingsOfTiles(const MapTileset& tileset) {
    AssetSettings settings{.kind = AssetKind::Tileset,
                           .transparent = tileset.image.key,
                           .margin = tileset.margin,
                           .spacing = tileset.spacing};
    settings.declared.size = tileset.tile;
    settings.declared.runtime = false;
    return settings;
}

FileChanges declarePicture(const Project& project, const QString& picture, const AssetSettings& settings) {
    const ProjectPaths& paths = project.snapshot.paths;
    if (!paths.isUnderImages(picture))
        refuseEdit(picture,
                   "only pictures under " + paths.images + " are drawn on here; move it there, or use its own editor");
    return declareAsset(project, withoutExtension(paths.underImages(picture)), settings);
}

} // namespace

bool hasTileFlag(const MapTileset& tileset, int tile, const QString& flag) {
    const TileDetails* details = tileset.detailsOf(tile);
    return details && !flag.isEmpty() &&
           (details->className.compare(flag, Qt::CaseInsensitive) == 0 || isTrueProperty(details->properties, flag));
}

FileChanges setTileFlag(const Project& project, const EditableMap& map, std::size_t tileset,
                        const std::vector<int>& tiles, const QString& flag, bool isSet) {
    if (flag.trimmed().isEmpty())
        refuseEdit(map.path, "a flag needs a name");
    const MapTileset& read = map.read.tilesets.at(tileset);
    return editTileset(project, map, tileset, [&](const TiledNode& node) {
        for (const int number : tiles) {
            if (hasTileFlag(read, number, flag) == isSet)
                continue;
            const TiledNode tile = ensureTileNode(node, number);
            const TileDetails* details = read.detailsOf(number);
            writeTileFlag(tile, details ? *details : TileDetails(), flag, isSet);
            if (tile.hasOnly("id"))
                node.remove(TiledList::Tiles, tile);
        }
    });
}

FileChanges addTerrains(const Project& project, const EditableMap& map, std::size_t tileset, const TerrainSet& set) {
    return editTileset(project, map, tileset, [&](const TiledNode& node) { addTerrainSet(node, set); });
}

Size gridOfTileset(const Project& project, const MapTileset& tileset) {
    return tileset.image.path.isEmpty() ? Size{} : tileset.gridIn(pictureSizeOfTiles(project, tileset));
}

FileChanges makeRoomForTiles(const Project& project, const EditableMap& map) {
    const std::vector<MapTileset>& tilesets = map.read.tilesets;
    std::map<std::size_t, TileNumbers> numbers;
    for (std::size_t at = 0; at + 1 < tilesets.size(); ++at) {
        if (const int count = tileNumbersOf(project, tilesets[at]);
            tilesets[at].firstGid + count > tilesets[at + 1].firstGid)
            numbers[at].count = count;
    }
    if (numbers.empty())
        return {};
    return editMap(project, map, [&](const TiledNode& root) { renumberInMap(root, map.read, numbers); });
}

QString tileSourceFault(const Project& project, const TileSource& source) {
    try {
        tilesetOfSource(project, source);
        return {};
    } catch (const Failure& failure) {
        return failure.diagnostic().message;
    }
}

std::size_t tileCountOf(const Project& project, const TileSource& source) {
    return gridOfTileset(project, tilesetOfSource(project, source)).area();
}

QString tilesetFileFor(const Project& project, const TileSource& source, FileChanges& changes) {
    const MapTileset tileset = tilesetOfSource(project, source);
    for (const auto& [path, file] : project.snapshot.files) {
        if ((extensionOf(path) == u"tsx" || extensionOf(path) == u"tsj") && cutsAlike(project, path, tileset))
            return path;
    }
    const QByteArray bytes = tsxOf(tileset);
    const QString stem = withoutExtension(tileset.image.path);
    const auto isTaken = [&](const QString& path) {
        if (const auto added = changes.find(path); added != changes.end())
            return added->second != bytes;
        return !findReference(FileFinder(project.snapshot), {}, path).isEmpty() ||
               QFileInfo::exists(project.snapshot.paths.absolute(path));
    };
    QString path = firstFreeName(stem, "_", isTaken, ".tsx");
    changes[path] = bytes;
    return path;
}

FileChanges addTileset(const Project& project, const EditableMap& map, const TileSource& source) {
    FileChanges changes;
    const QString file = tilesetFileFor(project, source, changes);
    const std::vector<MapTileset>& tilesets = map.read.tilesets;
    if (std::ranges::any_of(tilesets, [&](const MapTileset& other) { return fileOfTileset(project, other) == file; }))
        refuseEdit(map.path, "the map has this tileset already; choose another picture");
    // A tile that the last tileset has lost must not become one of the new tileset.
    Gid first = tilesets.empty() ? 1 : tilesets.back().firstGid + std::max(1, tileNumbersOf(project, tilesets.back()));
    for (const MapLayer& layer : map.level().layers) {
        for (const Gid gid : layer.cells)
            first = std::max(first, (gid & gidNumber) + 1);
    }
    changes.merge(editMap(project, map, [&](const TiledNode& root) {
        const TiledNode entry = root.add(TiledList::Tilesets);
        entry.setNumber("firstgid", first);
        entry.setText("source", pathSeenFrom(project, map.path, file));
    }));
    keepTileSource(project, source, changes);
    return changes;
}

FileChanges declareTiles(const Project& project, const MapTileset& tileset, bool isSheet) {
    const AssetSettings whole{.declared = {.runtime = false}};
    return declarePicture(project, findReference(FileFinder(project.snapshot), {}, tileset.image.path),
                          isSheet ? settingsOfTiles(tileset) : whole);
}

void keepTileSource(const Project& project, const TileSource& source, FileChanges& changes) {
    const Project after = resolveProject(withChanges(project.snapshot, changes));
    if (after.find(source.assetId))
        return;
    const Asset& asset = *project.find(source.assetId);
    const AssetSettings settings = asset.kind().hasCells ? AssetSettings{.kind = asset.settings().kind}
                                                         : settingsOfTiles(tilesetOfSource(project, source));
    for (auto& [path, bytes] : declarePicture(after, asset.path, settings))
        changes[path] = std::move(bytes);
}

} // namespace wolf
