#include "core/formats/maps/editing/renumber_tiles.h"

#include "core/formats/maps/editing/write_cells.h"

#include <algorithm>
#include <functional>

namespace wolf {
namespace {

/// Items whose tile is deleted go too.
void renumberItems(const TiledNode& holder, TiledList list, const QString& key, const TileNumbers& numbers) {
    for (const TiledNode& item : holder.list(list)) {
        if (const int now = numbers.of(item.whole(key)); now == TileNumbers::deleted)
            holder.remove(list, item);
        else
            item.setNumber(key, now);
    }
}

void renumberIcons(const std::vector<TiledNode>& items, const TileNumbers& numbers) {
    for (const TiledNode& item : items) {
        if (item.has("tile"))
            item.setNumber("tile", numbers.of(item.whole("tile")));
    }
}

/// An object whose tile is deleted stays, as the rectangle that the tile covered.
void renumberTileObject(const TiledNode& object, const std::function<Gid(Gid)>& gidNow) {
    const auto gid = static_cast<Gid>(std::clamp(object.number("gid"), 0.0, double{UINT32_MAX}));
    if (gid == 0)
        return;
    if (gidNow(gid) != 0)
        return object.setNumber("gid", gidNow(gid));
    object.unset("gid");
    if (object.has("y"))
        object.setNumber("y", object.number("y") - object.number("height"));
}

Gid gidWithNumbers(Gid gid, Gid firstBefore, Gid firstNow, const TileNumbers& numbers) {
    const int tile = numbers.of(static_cast<int>((gid & gidNumber) - firstBefore));
    return tile == TileNumbers::deleted ? 0 : (gid & ~gidNumber) | (firstNow + static_cast<Gid>(tile));
}

} // namespace

void renumberInTileset(const TiledNode& tileset, const TileNumbers& numbers) {
    renumberItems(tileset, TiledList::Tiles, "id", numbers);
    for (const TiledNode& tile : tileset.list(TiledList::Tiles))
        renumberItems(tile, TiledList::Frames, "tileid", numbers);
    renumberIcons(tileset.list(TiledList::Terrains), numbers);
    renumberIcons(tileset.list(TiledList::WangSets), numbers);
    for (const TiledNode& set : tileset.list(TiledList::WangSets)) {
        renumberIcons(set.list(TiledList::WangColours), numbers);
        renumberItems(set, TiledList::WangTiles, "tileid", numbers);
    }
}

void renumberInMap(const TiledNode& map, const TileMap& read, const std::map<std::size_t, TileNumbers>& numbers) {
    const std::vector<MapTileset>& tilesets = read.tilesets;
    std::vector<TileNumbers> ofTileset(tilesets.size());
    for (const auto& [position, own] : numbers)
        ofTileset.at(position) = own;
    std::map<Gid, Gid> firstNow;
    Gid shift = 0;
    Gid taken = 0;
    for (std::size_t at = 0; at < tilesets.size(); ++at) {
        const Gid first = std::max(tilesets[at].firstGid + shift, taken);
        firstNow[tilesets[at].firstGid] = first;
        shift = first - tilesets[at].firstGid;
        taken = first + static_cast<Gid>(ofTileset[at].count);
    }
    for (const TiledNode& entry : map.list(TiledList::Tilesets))
        entry.setNumber("firstgid", firstNow[static_cast<Gid>(entry.whole("firstgid"))]);

    const auto gidNow = [&](Gid gid) {
        const MapTileset* tileset = (gid & gidNumber) == 0 ? nullptr : tilesetOf(tilesets, gid);
        return tileset ? gidWithNumbers(gid, tileset->firstGid, firstNow[tileset->firstGid],
                                        ofTileset[tileset - tilesets.data()])
                       : gid;
    };
    const MapLevel& level = read.levels.front();
    const std::vector<TiledLayer> layers = tiledLayersOf(map);
    for (std::size_t at = 0; at < std::min(layers.size(), level.layers.size()); ++at) {
        for (const TiledNode& object : layers[at].node.list(TiledList::Objects))
            renumberTileObject(object, gidNow);
        if (level.layers[at].cells.empty())
            continue;
        MapLayer after = level.layers[at];
        std::ranges::transform(after.cells, after.cells.begin(), gidNow);
        writeTiledCells(layers[at].node, level.layers[at], after, level.infinite);
    }
}

void renumberInTemplate(const TiledNode& objectTemplate, const TileNumbers& numbers) {
    const std::optional<TiledNode> tileset = objectTemplate.child("tileset");
    const std::optional<TiledNode> object = objectTemplate.child("object");
    if (!tileset || !object)
        return;
    const auto first = static_cast<Gid>(tileset->whole("firstgid", 1));
    renumberTileObject(*object, [&](Gid gid) { return gidWithNumbers(gid, first, first, numbers); });
}

} // namespace wolf
