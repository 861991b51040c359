#include "app/features/maps/tile_box.h"

#include "core/base/failure.h"
#include "core/base/numbered_name.h"
#include "core/changes/maps/tileset_edits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wolf {
namespace {

std::vector<TileBox::NamedBrush> terrainsOfMap(const EditableMap& map) {
    std::vector<TileBox::NamedBrush> all;
    const auto isTaken = [&](const QString& name) {
        return std::ranges::count(all, name, &TileBox::NamedBrush::name) > 0;
    };
    for (std::size_t tileset = 0; tileset < map.terrains.size(); ++tileset) {
        for (const TerrainSet& set : map.terrains[tileset]) {
            for (int at = 0; at < std::min<int>(UINT8_MAX, static_cast<int>(set.terrains.size())); ++at) {
                const QString own = set.terrains[at].name.isEmpty() ? set.name : set.terrains[at].name;
                const QString name = firstFreeName(own.isEmpty() ? QString("Terrain") : own, " ", isTaken);
                all.push_back({name, {set, map.read.tilesets[tileset].firstGid, at + 1}});
            }
        }
    }
    return all;
}

/// Places past the sheet's last tile stay empty.
TileBlock blockOfSheet(const TileBox::Sheet& sheet, Gid firstGid, Rect area) {
    TileBlock block{area.size(), {}};
    for (const Point place : rectanglePoints(area, true)) {
        const int at = place.y * sheet.columns + place.x;
        block.cells.push_back(at < std::ssize(sheet.numbers) ? firstGid + static_cast<Gid>(sheet.numbers[at]) : 0);
    }
    return block;
}

Rect wholeOfSheet(const TileBox::Sheet& sheet) {
    return {0, 0, sheet.columns, (static_cast<int>(sheet.numbers.size()) + sheet.columns - 1) / sheet.columns};
}

} // namespace

TileBox::TileBox(MapSession& session) : m_session(session) {
    connect(&session, &MapSession::reloaded, this, &TileBox::follow);
}

const MapTileset* TileBox::tileset() const {
    const EditableMap* map = m_session.map();
    return map && m_tileset < map->read.tilesets.size() ? &map->read.tilesets[m_tileset] : nullptr;
}

void TileBox::follow() {
    const EditableMap* map = m_session.isEditable() ? m_session.map() : nullptr;
    std::vector<Gid> firstGids;
    if (map)
        std::ranges::transform(map->read.tilesets, std::back_inserter(firstGids), &MapTileset::firstGid);
    m_terrains = map ? terrainsOfMap(*map) : std::vector<NamedBrush>();
    const bool isOther = map && std::exchange(m_mapId, map->id) != map->id;
    if (isOther || m_tileset >= firstGids.size()) {
        m_tileset = 0;
        m_chosen = {0, 0, 1, 1};
        m_terrain.clear();
    }
    const std::vector<int> numbers = m_sheet.numbers;
    drawSheet();
    // A stamp holds the map's numbers for tiles, which may now mean others.
    const bool keepsNumbers = std::exchange(m_firstGids, firstGids) == firstGids && numbers == m_sheet.numbers;
    m_stamp = keepsNumbers && !isOther ? m_stamp : chosenBlock();
    const QString terrain = m_terrain;
    setStamp(m_stamp);
    chooseTerrain(terrain);
}

void TileBox::drawSheet() {
    m_sheet = {};
    if (const MapTileset* shown = m_session.isEditable() ? tileset() : nullptr) {
        try {
            const Size grid =
                shown->image.path.isEmpty() ? Size{} : shown->gridIn(m_session.painter().sizeOf(shown->image));
            m_sheet.numbers.resize(grid.area());
            std::iota(m_sheet.numbers.begin(), m_sheet.numbers.end(), 0);
            for (const auto& [number, details] : shown->tiles) {
                if (shown->image.path.isEmpty() && !details.image.path.isEmpty())
                    m_sheet.numbers.push_back(number);
            }
            m_sheet.columns = std::max(
                1, grid.width > 0 ? grid.width : static_cast<int>(std::ceil(std::sqrt(m_sheet.numbers.size()))));
            m_sheet.tile = shown->tile;
            MapTileset plain = *shown;
            plain.offset = {};
            plain.scalesToGrid = false;
            for (auto& [number, details] : plain.tiles)
                details.animation.clear();
            if (!m_sheet.numbers.empty())
                m_sheet.image = m_session.painter().pictureOf(
                    blockOfSheet(m_sheet, plain.firstGid, wholeOfSheet(m_sheet)), {plain}, plain.tile);
        } catch (const Failure& failure) {
            m_sheet = {.fault = failure.diagnostic().message};
        }
    }
    if (intersection(m_chosen, wholeOfSheet(m_sheet)) != m_chosen)
        m_chosen = {0, 0, 1, 1};
    emit sheetChanged();
}

void TileBox::showTileset(std::size_t position) {
    m_tileset = position;
    m_chosen = {0, 0, 1, 1};
    drawSheet();
    setStamp(chosenBlock());
}

TileBlock TileBox::chosenBlock() const {
    return tileset() ? blockOfSheet(m_sheet, tileset()->firstGid, m_chosen) : TileBlock();
}

std::vector<int> TileBox::chosenTiles() const {
    std::vector<int> tiles;
    for (const Gid gid : blockOfSheet(m_sheet, 1, m_chosen).cells) {
        if (gid != 0)
            tiles.push_back(static_cast<int>(gid) - 1);
    }
    return tiles;
}

void TileBox::choose(Rect area) {
    m_chosen = area;
    const auto isAnothers = [this](Gid gid) {
        return gid != 0 && tilesetOf(m_session.map()->read.tilesets, gid) != tileset();
    };
    if (std::ranges::any_of(chosenBlock().cells, isAnothers) &&
        !m_session.edit("Make room for new tiles", {}, makeRoomForTiles))
        m_chosen = {0, 0, 1, 1};
    setStamp(chosenBlock());
}

void TileBox::setStamp(TileBlock stamp) {
    constexpr std::size_t mostCellsShown = 4096;
    m_stamp = std::move(stamp);
    m_terrain.clear();
    m_stampImage = {};
    try {
        if (const EditableMap* map = m_session.map(); map && m_stamp.cells.size() <= mostCellsShown)
            m_stampImage = m_session.painter().pictureOf(m_stamp, map->read.tilesets, map->level().grid);
    } catch (const Failure&) {
        // The sheet or the map says what is wrong, and the stamp is shown by its outline.
    }
    emit changed();
}

void TileBox::pick(const TileBlock& stamp) {
    const std::vector<MapTileset>& tilesets = m_session.map()->read.tilesets;
    if (const MapTileset* owner = stamp.cells.size() == 1 ? tilesetOf(tilesets, stamp.cells.front()) : nullptr) {
        if (owner != tileset())
            showTileset(static_cast<std::size_t>(owner - tilesets.data()));
        const auto found =
            std::ranges::find(m_sheet.numbers, static_cast<int>((stamp.cells.front() & gidNumber) - owner->firstGid));
        if (const auto at = static_cast<int>(found - m_sheet.numbers.begin()); found != m_sheet.numbers.end())
            m_chosen = {at % m_sheet.columns, at / m_sheet.columns, 1, 1};
    }
    setStamp(stamp);
}

const TileBox::NamedBrush* TileBox::terrain() const {
    const auto found = std::ranges::find(m_terrains, m_terrain, &NamedBrush::name);
    return found == m_terrains.end() ? nullptr : &*found;
}

void TileBox::chooseTerrain(const QString& name) {
    m_terrain = name;
    emit changed();
}

void TileBox::setFlag(const QString& flag) {
    m_flag = flag;
    emit changed();
}

} // namespace wolf
