#include "app/features/maps/map_session.h"

#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/changes/maps/layer_edits.h"
#include "core/model/bounds.h"
#include "core/scenes/scenes_toml.h"
#include "core/sources/references.h"
#include "core/sources/snapshot_part.h"

#include <algorithm>

namespace wolf {
namespace {

ProjectSnapshot textsOfMap(const Project& project, const Asset& asset) {
    ProjectSnapshot texts = snapshotPart(project.snapshot, asset.inputs);
    std::erase_if(texts.files, [](const auto& file) { return !mayRefer(mapFormat, file.first); });
    return texts;
}

/// How far a tile may be drawn outside its cell.
int overhangOfTiles(const TileMap& map) {
    const Size grid = map.levels.front().grid;
    int most = 0;
    for (const MapTileset& tileset : map.tilesets) {
        const int larger = std::max(tileset.tile.width, tileset.tile.height) - std::min(grid.width, grid.height);
        most = std::max(most, std::max(0, larger) + std::max(std::abs(tileset.offset.x), std::abs(tileset.offset.y)));
    }
    return most;
}

} // namespace

MapSession::MapSession(Shell& shell) : m_shell(shell) {
    connect(&workspace().document(), &Document::projectChanged, this, &MapSession::follow);
    connect(&workspace().document(), &Document::leaving, this, [this] { m_id.clear(); });
    connect(&workspace().view(), &ViewState::shownMapChanged, this, &MapSession::follow);
    connect(&shell, &Shell::viewChanged, this, &MapSession::follow);
    connect(this, &MapSession::changed, &shell, &Shell::updateCommands);
}

Workspace& MapSession::workspace() const {
    return m_shell.workspace();
}

bool MapSession::isShown() const {
    return m_shell.currentView() == "scene" && !workspace().view().shownMap().isEmpty();
}

// Nothing is read while the map is out of sight, so it does not slow down drawing on its tiles.
void MapSession::follow() {
    const Project& project = workspace().project();
    const Asset* asset = isShown() ? project.find(workspace().view().shownMap()) : nullptr;
    const bool wasShown = std::exchange(m_wasShown, asset != nullptr);
    if (!asset) {
        dropStroke();
        if (wasShown)
            emit changed();
        return;
    }
    const bool isOther = std::exchange(m_id, asset->id) != asset->id;
    const bool hasOtherText = isOther || m_texts != textsOfMap(project, *asset);
    if (!hasOtherText && m_painter->isOf(project, *asset)) {
        if (!wasShown)
            emit changed();
        return;
    }
    dropStroke();
    m_painter.emplace(project, *asset);
    m_squares.clear();
    m_level = isOther ? 0 : m_level;
    if (hasOtherText)
        read(*asset);
    if (isOther)
        startWith(*asset);
    emit reloaded();
    emit changed();
}

void MapSession::read(const Asset& asset) {
    m_texts = textsOfMap(workspace().project(), asset);
    m_map.reset();
    m_levelNames.clear();
    try {
        if (!asset.hasFile())
            throw Failure("this map is still to make; give it a file with New Map, or drop one of Tiled here");
        EditableMap map = openMap(workspace().project(), asset);
        std::vector<MapLevel>& levels = map.read.levels;
        if (levels.empty())
            throw Failure("this project has no level; add one in LDtk");
        std::ranges::transform(levels, std::back_inserter(m_levelNames), &MapLevel::name);
        m_level = std::min(m_level, static_cast<int>(levels.size()) - 1);
        std::swap(levels.front(), levels[m_level]);
        levels.resize(1);
        m_map = std::move(map);
    } catch (const Failure& failure) {
        const Diagnostic problem = failure.diagnostic(asset.path);
        const int line = problem.location.line;
        m_fault = problem.location.file + (line > 0 ? ':' + QString::number(line) : QString()) + ": " + problem.message;
    }
}

void MapSession::startWith(const Asset& asset) {
    m_object.reset();
    m_lastLayers.clear();
    if (!m_map)
        return;
    const std::vector<MapLayer>& layers = level().layers;
    const auto first = std::ranges::find_if(
        layers, [](const MapLayer& one) { return one.kind == MapLayer::Kind::Tiles && one.visible; });
    m_layer = first == layers.end() ? 0 : static_cast<std::size_t>(first - layers.begin());
    const SceneFile scenes = readScenes(workspace().project().snapshot);
    const WrittenScene* scene = scenes.find(workspace().view().shownScene());
    m_camera = scene && symbolFromName(scene->scene.map) == asset.symbol ? scene->scene.camera
                                                                         : Point{level().bounds.x, level().bounds.y};
}

void MapSession::showLevel(int level) {
    const Asset* asset = workspace().project().find(m_id);
    if (!asset || std::exchange(m_level, level) == level)
        return;
    m_squares.clear();
    read(*asset);
    startWith(*asset);
    emit reloaded();
    emit changed();
}

std::vector<MapSquares::Square> MapSession::squaresWithin(Rect pixels) {
    return m_squares.within(*m_painter, m_map->read, pixels);
}

Rect MapSession::screen() const {
    const Size size = workspace().project().device.screen;
    return {m_camera.x, m_camera.y, size.width, size.height};
}

void MapSession::moveScreen(Point corner) {
    const auto held = [](int at, int length, int start, int room) {
        return std::clamp(at, std::min(start, start + room - length), std::max(start, start + room - length));
    };
    const Rect bounds = level().bounds;
    m_camera = {held(corner.x, screen().width, bounds.x, bounds.width),
                held(corner.y, screen().height, bounds.y, bounds.height)};
    emit screenMoved();
}

std::optional<std::size_t> MapSession::layer() const {
    if (!map() || level().layers.empty())
        return std::nullopt;
    return std::min(m_layer, level().layers.size() - 1);
}

void MapSession::selectLayer(std::size_t position) {
    dropStroke();
    if (const auto old = layer())
        m_lastLayers[level().layers[*old].kind] = *old;
    m_layer = position;
    m_object.reset();
    emit changed();
}

bool MapSession::selectLayerOfKind(MapLayer::Kind kind) {
    const std::optional<std::size_t> selected = layer();
    if (!selected || level().layers[*selected].kind == kind)
        return selected.has_value();
    std::optional<std::size_t> best;
    for (std::size_t at = 0; at < level().layers.size(); ++at) {
        const bool isLast = m_lastLayers.contains(kind) && best == m_lastLayers[kind];
        if (level().layers[at].kind == kind && !isLast && (level().layers[at].visible || !best))
            best = at;
    }
    if (best)
        selectLayer(*best);
    return best.has_value();
}

std::optional<ObjectPlace> MapSession::objectPlace() const {
    const std::optional<std::size_t> selected = layer();
    if (!selected || !m_object || *m_object >= level().layers[*selected].objects.size())
        return std::nullopt;
    return ObjectPlace{*selected, *m_object};
}

const MapObject* MapSession::object() const {
    const std::optional<ObjectPlace> place = objectPlace();
    return place ? &level().layers[place->layer].objects[place->object] : nullptr;
}

void MapSession::selectObject(std::optional<ObjectPlace> place) {
    if (place && place->layer != layer())
        selectLayer(place->layer);
    m_object = place ? std::optional(place->object) : std::nullopt;
    emit changed();
}

CellChanges MapSession::paint(const CellChanges& changes) {
    const std::optional<std::size_t> position = layer();
    if (!position || !m_map)
        return {};
    MapLevel& edited = m_map->read.levels.front();
    if (!m_stroke)
        m_stroke = {*position, edited.layers[*position], edited.bounds};
    CellChanges back = putCells(edited, *position, changes);
    Rect cells;
    for (const CellChange& change : back)
        cells = grownToHold(cells, change.cell);
    if (!back.empty()) {
        const Rect pixels = pixelsOfCells(edited.layers[*position], cells);
        const int more = overhangOfTiles(m_map->read);
        m_squares.forget({pixels.x - more, pixels.y - more, pixels.width + 2 * more, pixels.height + 2 * more});
        emit painted();
    }
    return back;
}

void MapSession::keepStroke(const QString& label) {
    const std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt);
    if (!stroke)
        return;
    const auto save = [&](const Project& project) {
        FileChanges changes = saveCells(project, *m_map, stroke->layer, stroke->before);
        // The map in memory is what these bytes say, so it need not be read again.
        for (const auto& [path, bytes] : changes)
            m_texts.files[path] = {bytes};
        return changes;
    };
    if (!workspace().document().edit(label, meansAssets({m_id}, paintingAspects), save)) {
        m_texts = {};
        follow();
    }
}

void MapSession::dropStroke() {
    std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt);
    if (!stroke || !m_map)
        return;
    m_map->read.levels.front().layers[stroke->layer] = std::move(stroke->before);
    m_map->read.levels.front().bounds = stroke->bounds;
    m_squares.clear();
    emit painted();
}

bool MapSession::edit(const QString& label, Aspects meant, const Change& change) {
    dropStroke();
    if (!map())
        return false;
    Document& document = workspace().document();
    FileChanges changes;
    try {
        changes = change(document.project(), *m_map);
    } catch (const Failure& failure) {
        emit document.failed(failure.diagnostic());
        emit changed();
        return false;
    }
    QStringList files;
    for (const auto& [path, bytes] : changes)
        files << path;
    const bool done = document.apply(label, meansReadersOf(files, meant), changes);
    if (!done || changes.empty())
        emit changed(); // Fields go back to what the map has.
    return done;
}

} // namespace wolf
