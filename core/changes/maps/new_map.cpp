#include "core/changes/maps/new_map.h"

#include "core/base/file_roles.h"
#include "core/base/numbered_name.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/asset_name.h"
#include "core/changes/edit_chain.h"
#include "core/changes/maps/layer_edits.h"
#include "core/changes/maps/tile_brushes.h"
#include "core/changes/scenes/scene_edits.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/maps/editing/write_cells.h"
#include "core/formats/maps/editing/write_properties.h"
#include "core/kinds/map/map_flags.h"
#include "core/model/bounds.h"
#include "core/scenes/scenes_toml.h"
#include "core/scenes/stage.h"

#include <algorithm>

namespace wolf {
namespace {

/// Writes a new TMX, and the files that it needs.
class MapMaker {
public:
    MapMaker(const Project& project, const QString& name, Size cells, Size grid, std::size_t layers)
        : m_project(project), m_name(name), m_path(mapPathFor(project, name)) {
        for (const QString& fault : {mapNameFault(project, name), mapSizeFault(cells, grid, layers)}) {
            if (!fault.isEmpty())
                refuseEdit(m_path, fault);
        }
        root().setNumber("width", cells.width);
        root().setNumber("height", cells.height);
        root().setNumber("tilewidth", grid.width);
        root().setNumber("tileheight", grid.height);
        root().setNumber("infinite", 0);
        root().setNumber("nextlayerid", 1);
        root().setNumber("nextobjectid", 1);
    }

    TiledNode root() { return m_text.root(); }

    /// Returns the number of its first tile.
    Gid use(const TileSource& source) {
        const auto [known, isNew] = m_firstGids.try_emplace(tilesetFileFor(m_project, source, m_changes), m_nextGid);
        if (isNew) {
            const TiledNode entry = root().add(TiledList::Tilesets);
            entry.setNumber("firstgid", m_nextGid);
            entry.setText("source", pathSeenFrom(m_project, m_path, known->first));
            m_nextGid += static_cast<Gid>(tileCountOf(m_project, source));
            m_sources.push_back(source);
        }
        return known->second;
    }

    FileChanges finish(const Effects& effects) {
        appendLayer(root(), root(), MapLayer::Kind::Objects, "Objects");
        m_changes[m_path] = m_text.bytes();
        const AssetSettings& ofTiles = m_project.find(m_sources.front().assetId)->settings();
        AssetSettings settings{.kind = AssetKind::Map, .effects = effects};
        if (std::ranges::all_of(m_sources, [&](const TileSource& source) {
                return !ofTiles.palette.isEmpty() &&
                       m_project.find(source.assetId)->settings().palette == ofTiles.palette;
            })) {
            settings.palette = ofTiles.palette;
            settings.distance = ofTiles.distance;
            settings.map = ofTiles.map;
        }
        m_changes.merge(declareAsset(m_project, m_name, settings));
        for (const TileSource& source : m_sources)
            keepTileSource(m_project, source, m_changes);
        return m_changes;
    }

private:
    const Project& m_project;
    QString m_name;
    QString m_path;
    TiledText m_text{"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\"/>\n"};
    FileChanges m_changes;
    std::map<QString, Gid> m_firstGids; ///< by the tileset's file
    Gid m_nextGid = 1;
    std::vector<TileSource> m_sources;
};

/// Where a floor's first cell starts on the screen, if its tiles stand on their cells as Tiled's do.
Point cornerOfFloor(const Actor& floor) {
    const Rect first = floor.areaAt({});
    return {first.x, first.y + first.height - floor.step().y};
}

Gid flipsOfFloor(const Actor& floor) {
    TileBlock block{{1, 1}, {1}};
    block = floor.figure.symbol.rendition.mirrored ? flippedLeftRight(block) : block;
    for (int turn = 0; turn < static_cast<int>(floor.item.rotation); ++turn)
        block = turnedClockwise(block);
    return block.cells.front() & ~gidNumber;
}

/// The cells of a floor, in a map whose cell 0,0 starts at `origin` on the screen.
Rect cellsOfFloor(const Actor& floor, Point origin) {
    const Point corner = cornerOfFloor(floor);
    const Size size = floor.item.grid();
    return {(corner.x - origin.x) / floor.step().x, (corner.y - origin.y) / floor.step().y, size.width, size.height};
}

void addLayerOfFloor(MapMaker& maker, const Project& project, const Actor& floor, Point origin, bool isInFront) {
    const AssetSettings& settings = project.find(floor.figure.id)->settings();
    const TileSource source{floor.figure.id, settings.declared.size.value_or(floor.figure.art->size)};
    const Gid first = maker.use(source) | flipsOfFloor(floor);
    MapLayer own{.area = cellsOfFloor(floor, origin)};
    for (const Point cell : rectanglePoints({0, 0, own.area.width, own.area.height}, true))
        own.cells.push_back(floor.draws(cell) ? first + static_cast<Gid>(floor.item.tileAt(cell)) : 0);

    const TiledNode root = maker.root();
    const std::size_t number = tiledLayersOf(root).size() + 1;
    const TiledNode layer = appendLayer(root, root, MapLayer::Kind::Tiles,
                                        number == 1 ? QString("Floor") : "Floor " + QString::number(number));
    const Rect whole{0, 0, root.whole("width"), root.whole("height")};
    writeTiledCells(layer, {}, {.area = whole, .cells = cellsWithin(own, whole)}, false);
    const Point offset{(cornerOfFloor(floor).x - origin.x) % floor.step().x,
                       (cornerOfFloor(floor).y - origin.y) % floor.step().y};
    if (offset != Point{}) {
        layer.setNumber("offsetx", offset.x);
        layer.setNumber("offsety", offset.y);
    }
    if (isInFront)
        setTiledProperty(layer, {frontProperty, MapProperty::Type::Bool, {{1}}});
}

/// The positions of the floors among the actors.
std::vector<int> floorsOfStage(const Stage& stage) {
    std::vector<int> floors;
    for (int at = 0; at < std::ssize(stage.actors); ++at) {
        const Actor& actor = stage.actors[at];
        if (!actor.item.floor)
            continue;
        if (!actor.figure.hasTiles() || actor.item.grid().area() == 0)
            refuseEdit({}, "the floor of " + actor.item.sprite + " shows no tiles; mend or remove it first");
        floors.push_back(at);
        if (std::min(actor.step().x, actor.step().y) < 1 || actor.step() != stage.actors[floors.front()].step())
            refuseEdit({}, "the cells of a map have one size; give each floor the same step, to the right and down");
    }
    return floors;
}

} // namespace

QString mapPathFor(const Project& project, const QString& name) {
    return project.snapshot.paths.images + '/' + name + ".tmx";
}

QString mapNameTyped(const QString& text) {
    const QString name = text.trimmed().replace('\\', '/');
    return extensionOf(name) == u"tmx" ? withoutExtension(name) : name;
}

QString freeMapName(const Project& project, const QString& stem) {
    return firstFreeName(stem, "", [&](const QString& name) {
        return project.findBySymbol(symbolFromName(name)) || project.snapshot.contains(mapPathFor(project, name));
    });
}

QString mapNameFault(const Project& project, const QString& name) {
    if (QString fault = newFileFault(project, mapPathFor(project, name)); !fault.isEmpty())
        return fault;
    const Asset* task = project.findBySymbol(symbolFromName(name));
    return task ? task->path + " has the symbol " + task->symbol + " already; choose another name." : QString();
}

FileChanges createMap(const Project& project, const NewMap& map) {
    MapMaker maker(project, map.name, map.cells, map.tiles.tile, 1);
    maker.use(map.tiles);
    appendLayer(maker.root(), maker.root(), MapLayer::Kind::Tiles, "Ground");
    return maker.finish({});
}

bool hasFloorsForAMap(const Scene& scene) {
    return scene.map.isEmpty() &&
           std::ranges::any_of(scene.items, [](const SceneItem& item) { return item.floor.has_value(); });
}

FileChanges mapFromFloors(const Project& project, const QString& sceneName, const QString& name) {
    const SceneFile file = readScenes(project.snapshot);
    const WrittenScene* written = file.find(sceneName);
    if (!written || !hasFloorsForAMap(written->scene))
        refuseEdit(file.path, "the scene \"" + sceneName + "\" has no floor, or has a map already");
    Scene scene = written->scene;
    const Stage stage = stageScene(scene, SceneArt(project), true);
    const std::vector<int> floors = floorsOfStage(stage);
    const Actor& lowest = stage.actors[floors.front()];

    Point origin = cornerOfFloor(lowest);
    for (const int at : floors)
        origin = {std::min(origin.x, cornerOfFloor(stage.actors[at]).x),
                  std::min(origin.y, cornerOfFloor(stage.actors[at]).y)};
    Rect cells{0, 0, 1, 1};
    for (const int at : floors)
        cells = joinedAreas(cells, cellsOfFloor(stage.actors[at], origin));
    MapMaker maker(project, name, cells.size(), {lowest.step().x, lowest.step().y}, floors.size());
    for (std::size_t rank = 0; rank < floors.size(); ++rank) {
        const int spritesBehind = floors[rank] - static_cast<int>(rank);
        const bool isOverAll = spritesBehind > 0 && spritesBehind == std::ssize(stage.actors) - std::ssize(floors);
        addLayerOfFloor(maker, project, stage.actors[floors[rank]], origin, isOverAll);
    }

    EditChain chain(project);
    chain.add(maker.finish(project.find(lowest.figure.id)->settings().effects));
    scene.map = symbolFromName(name);
    scene.camera = {-origin.x, -origin.y};
    scene.mapEffect = lowest.item.effect.isEmpty() ? lowest.figure.variant() : lowest.item.effect;
    chain.add(changeScene(chain.project(), scene));
    for (auto at = floors.rbegin(); at != floors.rend(); ++at)
        chain.add(removeItem(chain.project(), scene.name, *at));
    return chain.changes();
}

} // namespace wolf
