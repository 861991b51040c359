#include "core/formats/maps/editing/terrain_sets.h"

#include <algorithm>
#include <map>

namespace wolf {
namespace {

using Marked = TerrainSet::Marked;

const QStringList wangSetTypes{"corner", "edge", "mixed"}; // in the order of Marked

/// Leaves out a tile that has no marks, or one of a terrain that the set lacks.
void addMarkedTile(TerrainSet& set, int tile, const std::vector<int>& marks, double chance) {
    const auto isKnown = [&](int mark) {
        return mark >= 0 && mark <= std::min<int>(UINT8_MAX, static_cast<int>(set.terrains.size()));
    };
    if (tile < 0 || marks.size() != TerrainMarks().size() || !std::ranges::all_of(marks, isKnown) ||
        std::ranges::max(marks) == 0)
        return;
    TerrainTile& added = set.tiles.emplace_back(TerrainTile{tile, {}, std::max(0.0, chance)});
    std::ranges::transform(marks, added.marks.begin(), [](int mark) { return static_cast<std::uint8_t>(mark); });
}

std::vector<Terrain> terrainsListed(const TiledNode& holder, TiledList list) {
    std::vector<Terrain> terrains;
    for (const TiledNode& terrain : holder.list(list))
        terrains.push_back({terrain.text("name"), terrain.whole("tile", -1)});
    return terrains;
}

TerrainSet readOldTerrains(const TiledNode& tileset) {
    TerrainSet set{"Terrains", Marked::Corners, terrainsListed(tileset, TiledList::Terrains)};
    for (const TiledNode& tile : tileset.list(TiledList::Tiles)) {
        // The corners come row by row, and count the terrains from 0.
        std::vector<int> at = tile.numbers("terrain");
        for (int& terrain : at)
            terrain = std::min(terrain, int{UINT8_MAX}) + 1;
        if (at.size() == 4)
            addMarkedTile(set, tile.whole("id"), {0, at[1], 0, at[3], 0, at[2], 0, at[0]},
                          tile.number("probability", 1));
    }
    return set;
}

} // namespace

std::vector<TerrainSet> readTerrainSets(const TiledNode& tileset) {
    std::map<int, double> chances;
    for (const TiledNode& tile : tileset.list(TiledList::Tiles))
        chances[tile.whole("id")] = tile.number("probability", 1);
    std::vector<TerrainSet> sets;
    for (const TiledNode& node : tileset.list(TiledList::WangSets)) {
        const qsizetype type = wangSetTypes.indexOf(node.text("type"));
        TerrainSet& set =
            sets.emplace_back(TerrainSet{node.text("name"), type < 0 ? Marked::Both : static_cast<Marked>(type),
                                         terrainsListed(node, TiledList::WangColours)});
        for (const TiledNode& tile : node.list(TiledList::WangTiles)) {
            const int number = tile.whole("tileid", -1);
            addMarkedTile(set, number, tile.numbers("wangid"), chances.try_emplace(number, 1).first->second);
        }
    }
    sets.push_back(readOldTerrains(tileset));
    std::erase_if(sets, [](const TerrainSet& set) { return set.tiles.empty(); });
    return sets;
}

void addTerrainSet(const TiledNode& tileset, const TerrainSet& set) {
    const TiledNode node = tileset.add(TiledList::WangSets);
    node.setText("name", set.name);
    node.setText("type", wangSetTypes[static_cast<int>(set.marked)]);
    node.setNumber("tile", -1);
    for (const Terrain& terrain : set.terrains) {
        const TiledNode colour = node.add(TiledList::WangColours);
        colour.setText("name", terrain.name);
        colour.setText("color", "#ff0000");
        colour.setNumber("tile", terrain.tile);
        colour.setNumber("probability", 1);
    }
    for (const TerrainTile& tile : set.tiles) {
        const TiledNode marked = node.add(TiledList::WangTiles);
        marked.setNumber("tileid", tile.tile);
        marked.setNumbers("wangid", {tile.marks.begin(), tile.marks.end()});
    }
}

} // namespace wolf
