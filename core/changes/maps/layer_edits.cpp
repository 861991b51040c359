#include "core/changes/maps/layer_edits.h"

#include "core/base/limits.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/edit_chain.h"
#include "core/changes/scenes/scene_edits.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/maps/editing/write_cells.h"
#include "core/formats/maps/editing/write_properties.h"
#include "core/kinds/map/map_flags.h"
#include "core/kinds/map/map_kind.h"
#include "core/scenes/scenes_toml.h"

#include <algorithm>

namespace wolf {
namespace {

int highestLayerId(const TiledNode& holder) {
    int highest = 0;
    for (const TiledNode& layer : holder.list(TiledList::Layers))
        highest = std::max({highest, layer.whole("id"), highestLayerId(layer)});
    return highest;
}

std::size_t positionInHolder(const TiledLayer& layer) {
    const std::vector<TiledNode> siblings = layer.holder.list(TiledList::Layers);
    return static_cast<std::size_t>(std::ranges::find(siblings, layer.node) - siblings.begin());
}

/// A new layer is encoded as the map's first one is.
void startCells(const TiledNode& map, const TiledNode& layer) {
    const std::vector<TiledLayer> all = tiledLayersOf(map);
    const auto model = std::ranges::find_if(
        all, [&](const TiledLayer& other) { return other.node != layer && other.node.type() == layer.type(); });
    const auto describing = [](const TiledNode& node) { return node.isXml() ? node.ensureChild("data") : node; };
    const bool isInfinite = map.truth("infinite");
    const Rect area{0, 0, map.whole("width"), map.whole("height")};
    layer.setNumber("width", area.width);
    layer.setNumber("height", area.height);
    if (model == all.end() && map.isXml())
        describing(layer).setText("encoding", "csv");
    for (const char* key : {"encoding", "compression"}) {
        if (model != all.end() && describing(model->node).has(key))
            describing(layer).setText(key, describing(model->node).text(key));
    }
    if (!isInfinite)
        writeTiledCells(layer, {}, {.area = area, .cells = std::vector<Gid>(area.size().area())}, false);
    else if (!map.isXml())
        layer.setRaw("chunks", "[]");
}

std::size_t tileLayerCount(const MapLevel& level) {
    return static_cast<std::size_t>(std::ranges::count(level.layers, MapLayer::Kind::Tiles, &MapLayer::kind));
}

/// An empty `name` means that the layer is deleted.
FileChanges withFrontFollowing(const Project& project, const EditableMap& map, std::size_t layer, const QString& name) {
    const QString& old = map.level().layers.at(layer).name;
    const auto isNamed = [&](const QString& other) { return other.compare(old, Qt::CaseInsensitive) == 0; };
    const bool isShared = std::ranges::count_if(map.level().layers, [&](const MapLayer& other) {
                              return isNamed(other.name) || std::ranges::any_of(other.groups, isNamed);
                          }) > 1;
    return changeSettings(project, {map.id}, [&](AssetSettings& settings) {
        auto own = settings.own.get<MapSettings>();
        if (std::ranges::none_of(own.front, isNamed))
            return;
        own.front.removeIf([&](const QString& other) { return !isShared && isNamed(other); });
        if (!name.isEmpty() && !own.front.contains(name))
            own.front << name;
        settings.own.set(std::move(own));
    });
}

/// Each scene goes on showing the same tiles of a map whose pixels move by `shift`.
FileChanges withCamerasFollowing(const Project& project, const EditableMap& map, Point shift) {
    if (shift == Point{})
        return {};
    const QString symbol = project.find(map.id)->symbol;
    const SceneFile file = readScenes(project.snapshot);
    EditChain chain(project);
    for (const WrittenScene& written : file.scenes) {
        if (written.scene.map.isEmpty() || symbolFromName(written.scene.map) != symbol)
            continue;
        Scene scene = written.scene;
        scene.camera = {scene.camera.x + shift.x, scene.camera.y + shift.y};
        chain.add(changeScene(chain.project(), scene));
    }
    return chain.changes();
}

void shiftKey(const TiledNode& node, const QString& key, int by) {
    if (by != 0)
        node.setNumber(key, node.number(key) + by);
}

} // namespace

int takeNextId(const TiledNode& map, const QString& key, int highestInUse) {
    const int id = std::min(std::max(map.whole(key) - 1, highestInUse), INT_MAX - 2) + 1;
    map.setNumber(key, id + 1);
    return id;
}

TiledNode appendLayer(const TiledNode& map, const TiledNode& holder, MapLayer::Kind kind, const QString& name) {
    const bool hasTiles = kind == MapLayer::Kind::Tiles;
    const int id = takeNextId(map, "nextlayerid", highestLayerId(map));
    TiledNode layer = holder.add(TiledList::Layers, hasTiles ? "layer" : "objectgroup");
    layer.setNumber("id", id);
    layer.setText("name", name);
    if (!map.isXml()) {
        // Tiled's JSON has no defaults.
        layer.setText("type", hasTiles ? "tilelayer" : "objectgroup");
        layer.setNumber("opacity", 1);
        layer.setTruth("visible", true);
        layer.setNumber("x", 0);
        layer.setNumber("y", 0);
    }
    if (hasTiles)
        startCells(map, layer);
    else if (!map.isXml())
        layer.setRaw("objects", "[]");
    return layer;
}

QString mapSizeFault(Size cells, Size grid, std::size_t layers) {
    if (std::min({cells.width, cells.height, grid.width, grid.height}) < 1)
        return "a map has at least one cell; make it larger";
    if (cells.width > limits::mapReach / grid.width || cells.height > limits::mapReach / grid.height ||
        cells.area() * layers > limits::mapCells)
        return QString("a map may have at most %1 cells in all its layers; make it smaller").arg(limits::mapCells);
    return {};
}

FileChanges saveCells(const Project& project, const EditableMap& map, std::size_t layer, const MapLayer& before) {
    if (const QString reason = map.whyLayerIsFixed(layer); !reason.isEmpty())
        refuseEdit(map.path, reason);
    return editMap(project, map, [&](const TiledNode& root) {
        writeTiledCells(layerIn(root, layer).node, before, map.level().layers[layer], map.level().infinite);
    });
}

FileChanges addLayer(const Project& project, const EditableMap& map, std::size_t position, MapLayer::Kind kind,
                     const QString& name) {
    return editMap(project, map, [&](const TiledNode& root) {
        const QString fault = kind != MapLayer::Kind::Tiles || map.level().infinite
                                  ? QString()
                                  : mapSizeFault({root.whole("width"), root.whole("height")}, map.level().grid,
                                                 tileLayerCount(map.level()) + 1);
        if (!fault.isEmpty())
            refuseEdit(map.path, fault);
        const std::optional<TiledLayer> below =
            position > 0 ? std::optional(layerIn(root, position - 1)) : std::nullopt;
        const TiledNode holder = below ? below->holder : root;
        holder.move(TiledList::Layers, appendLayer(root, holder, kind, name), below ? positionInHolder(*below) + 1 : 0);
    });
}

FileChanges renameLayer(const Project& project, const EditableMap& map, std::size_t layer, const QString& name) {
    if (name.trimmed().isEmpty())
        refuseEdit(map.path, "a layer needs a name");
    FileChanges changes =
        editMap(project, map, [&](const TiledNode& root) { layerIn(root, layer).node.setText("name", name); });
    changes.merge(withFrontFollowing(project, map, layer, name));
    return changes;
}

FileChanges deleteLayer(const Project& project, const EditableMap& map, std::size_t layer) {
    FileChanges changes = editMap(project, map, [&](const TiledNode& root) {
        const TiledLayer found = layerIn(root, layer);
        if (found.isLocked)
            refuseEdit(map.path, map.whyLayerIsFixed(layer));
        found.holder.remove(TiledList::Layers, found.node);
    });
    changes.merge(withFrontFollowing(project, map, layer, {}));
    return changes;
}

bool canSwapLayer(const EditableMap& map, std::size_t layer, int step) {
    const std::vector<MapLayer>& layers = map.level().layers;
    const std::size_t other = step > 0 ? layer + 1 : layer - 1;
    return std::max(layer, other) < layers.size() && layers[layer].groups == layers[other].groups;
}

FileChanges swapLayer(const Project& project, const EditableMap& map, std::size_t layer, int step) {
    return editMap(project, map, [&](const TiledNode& root) {
        const TiledLayer moved = layerIn(root, layer);
        const TiledLayer other = layerIn(root, step > 0 ? layer + 1 : layer - 1);
        if (moved.holder != other.holder)
            refuseEdit(map.path, "the layer is at the end of its group; move it out of the group in Tiled");
        moved.holder.move(TiledList::Layers, moved.node, positionInHolder(other));
    });
}

FileChanges showLayer(const Project& project, const EditableMap& map, std::size_t layer, bool visible) {
    return editMap(project, map, [&](const TiledNode& root) {
        const TiledNode node = layerIn(root, layer).node;
        if (visible && !map.level().layers[layer].visible && (!node.has("visible") || node.truth("visible")))
            refuseEdit(map.path, "the layer's group is hidden; show the group in Tiled");
        if (visible && node.isXml())
            node.unset("visible");
        else
            node.setTruth("visible", visible);
    });
}

FileChanges putLayerInFront(const Project& project, const EditableMap& map, std::size_t layer, bool inFront) {
    const MapLayer& read = map.level().layers.at(layer);
    const auto known = std::ranges::find(read.properties, frontProperty,
                                         [](const MapProperty& property) { return property.name.toLower(); });
    const QString name = known == read.properties.end() ? frontProperty : known->name;
    const QStringList named = project.find(map.id)->settings().own.get<MapSettings>().front;
    if (!inFront && std::ranges::any_of(
                        read.groups, [&](const QString& group) { return named.contains(group, Qt::CaseInsensitive); }))
        refuseEdit(map.path, "the layer's whole group is in front; change \"Front layers\" in the map's settings");
    FileChanges changes = editMap(project, map, [&](const TiledNode& root) {
        const TiledNode node = layerIn(root, layer).node;
        // A group or a class may give the property too.
        if (inFront || (known != read.properties.end() && (!read.groups.isEmpty() || !read.className.isEmpty())))
            setTiledProperty(node, {name, MapProperty::Type::Bool, {{inFront ? 1.0 : 0.0}}});
        else
            removeTiledProperty(node, name);
    });
    if (!inFront)
        changes.merge(withFrontFollowing(project, map, layer, {}));
    return changes;
}

FileChanges resizeMap(const Project& project, const EditableMap& map, Rect cells) {
    const MapLevel& level = map.level();
    Point shift;
    FileChanges changes = editMap(project, map, [&](const TiledNode& root) {
        const QString fault = level.infinite ? QString("an infinite map has no size; just paint past its edge")
                                             : mapSizeFault(cells.size(), level.grid, tileLayerCount(level));
        if (!fault.isEmpty())
            refuseEdit(map.path, fault);
        root.setNumber("width", cells.width);
        root.setNumber("height", cells.height);
        shift = {-cells.x * level.grid.width, -cells.y * level.grid.height};
        const std::vector<TiledLayer> nodes = tiledLayersOf(root);
        for (std::size_t at = 0; at < nodes.size(); ++at) {
            const MapLayer& layer = level.layers.at(at);
            const TiledNode& node = nodes[at].node;
            for (const TiledNode& object : node.list(TiledList::Objects)) {
                shiftKey(object, "x", shift.x);
                shiftKey(object, "y", shift.y);
            }
            if (layer.kind == MapLayer::Kind::Image) {
                // Tiled before 0.15 placed a picture by x and y.
                const bool isOld =
                    !node.has("offsetx") && !node.has("offsety") && (node.number("x") != 0 || node.number("y") != 0);
                shiftKey(node, isOld ? "x" : "offsetx", shift.x);
                shiftKey(node, isOld ? "y" : "offsety", shift.y);
            } else if (layer.kind == MapLayer::Kind::Tiles) {
                shiftKey(node, "x", -layer.area.x);
                shiftKey(node, "y", -layer.area.y);
                writeTiledCells(node, layer, {.area = cells, .cells = cellsWithin(layer, cells)}, false);
            }
        }
    });
    changes.merge(withCamerasFollowing(project, map, shift));
    return changes;
}

} // namespace wolf
