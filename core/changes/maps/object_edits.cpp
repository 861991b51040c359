#include "core/changes/maps/object_edits.h"

#include "core/base/failure.h"
#include "core/changes/maps/layer_edits.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/maps/editing/write_properties.h"

#include <algorithm>

namespace wolf {
namespace {

TiledNode objectLayerIn(const TiledNode& root, const EditableMap& map, std::size_t layer) {
    if (const QString reason = map.whyLayerIsFixed(layer); !reason.isEmpty())
        refuseEdit(map.path, reason);
    if (map.level().layers[layer].kind != MapLayer::Kind::Objects)
        refuseEdit(map.path, "this layer holds no objects; choose one that does, or add one");
    return layerIn(root, layer).node;
}

TiledNode objectIn(const TiledNode& root, const EditableMap& map, ObjectPlace place) {
    const std::vector<TiledNode> objects = objectLayerIn(root, map, place.layer).list(TiledList::Objects);
    if (place.object >= objects.size())
        throw Failure("the map has changed in the meantime; try again");
    return objects[place.object];
}

TiledNode ownerIn(const TiledNode& root, const EditableMap& map, PropertyOwner owner) {
    if (!owner.layer)
        return root;
    return owner.object ? objectIn(root, map, {*owner.layer, *owner.object}) : layerIn(root, *owner.layer).node;
}

int takeObjectId(const TiledNode& root, const MapLevel& level) {
    int highest = 0;
    for (const MapLayer& layer : level.layers) {
        for (const MapObject& object : layer.objects)
            highest = std::max(highest, object.id);
    }
    return takeNextId(root, "nextobjectid", highest);
}

/// XML leaves out empty text.
void setTextOfObject(const TiledNode& node, const QString& key, const QString& text) {
    if (text.isEmpty() && node.isXml() && !node.has("template"))
        node.unset(key);
    else
        node.setText(key, text);
}

QString classKeyOf(const TiledNode& root, const TiledNode& object) {
    return object.has("class") || (!object.has("type") && root.text("version") == u"1.9") ? "class" : "type";
}

void moveObjectNode(const TiledNode& node, Point by) {
    if (by.x != 0)
        node.setNumber("x", node.number("x") + by.x);
    if (by.y != 0)
        node.setNumber("y", node.number("y") + by.y);
}

/// A tile object's position may mean any of its corners. Where it lies in the old area tells which.
void resizeObjectNode(const TiledNode& node, const MapLayer& layer, Rect old, Size size) {
    const auto growth = [](double position, int start, int length, int now) {
        return length == 0 ? 0 : static_cast<int>(std::lround(2 * (position - start) / length) * (now - length) / 2);
    };
    moveObjectNode(node, {growth(layer.offset.x + node.number("x"), old.x, old.width, size.width),
                          growth(layer.offset.y + node.number("y"), old.y, old.height, size.height)});
    node.setNumber("width", size.width);
    node.setNumber("height", size.height);
    if (size.area() > 0)
        node.removeChild("point");
}

void forgetObjectIn(const TiledNode& holder, int id) {
    for (const TiledNode& property : holder.list(TiledList::Properties)) {
        if (property.text("type") == u"object" && property.whole("value") == id)
            property.setNumber("value", 0);
    }
    for (const TiledList list : {TiledList::Layers, TiledList::Objects}) {
        for (const TiledNode& inner : holder.list(list))
            forgetObjectIn(inner, id);
    }
}

} // namespace

FileChanges addObject(const Project& project, const EditableMap& map, std::size_t layer, const MapObject& object) {
    return editMap(project, map, [&](const TiledNode& root) {
        const TiledNode node = objectLayerIn(root, map, layer).add(TiledList::Objects);
        const Point offset = map.level().layers[layer].offset;
        node.setNumber("id", takeObjectId(root, map.level()));
        setTextOfObject(node, "name", object.name);
        setTextOfObject(node, classKeyOf(root, node), object.className);
        node.setNumber("x", object.area.x - offset.x);
        node.setNumber("y", object.area.y - offset.y);
        const bool isPoint = object.area.size() == Size{};
        if (!isPoint || !node.isXml()) {
            node.setNumber("width", object.area.width);
            node.setNumber("height", object.area.height);
        }
        if (!node.isXml()) {
            node.setNumber("rotation", 0);
            node.setTruth("visible", true);
        }
        if (isPoint && node.isXml())
            node.ensureChild("point");
        else if (isPoint)
            node.setTruth("point", true);
        for (const MapProperty& property : object.properties)
            setTiledProperty(node, property);
    });
}

FileChanges duplicateObject(const Project& project, const EditableMap& map, ObjectPlace place, Point by) {
    return editMap(project, map, [&](const TiledNode& root) {
        const TiledNode original = objectIn(root, map, place);
        const TiledNode copy = objectLayerIn(root, map, place.layer).add(TiledList::Objects);
        copy.assign(original);
        copy.setNumber("id", takeObjectId(root, map.level()));
        moveObjectNode(copy, by);
    });
}

bool canBeResized(const MapObject& object) {
    return std::ranges::count(object.properties, MapProperty::Type::Point, &MapProperty::type) == 0;
}

FileChanges changeObject(const Project& project, const EditableMap& map, ObjectPlace place, const MapObject& after) {
    return editMap(project, map, [&](const TiledNode& root) {
        const TiledNode node = objectIn(root, map, place);
        const MapLayer& layer = map.level().layers[place.layer];
        const MapObject& before = layer.objects.at(place.object);
        if (after.name != before.name)
            setTextOfObject(node, "name", after.name);
        if (after.className != before.className)
            setTextOfObject(node, classKeyOf(root, node), after.className);
        if (after.area.size() != before.area.size()) {
            if (!canBeResized(before))
                refuseEdit(map.path, "this object is made of points; move them in Tiled");
            resizeObjectNode(node, layer, before.area, after.area.size());
        }
        moveObjectNode(node, {after.area.x - before.area.x, after.area.y - before.area.y});
    });
}

FileChanges deleteObject(const Project& project, const EditableMap& map, ObjectPlace place) {
    return editMap(project, map, [&](const TiledNode& root) {
        const TiledNode node = objectIn(root, map, place);
        const int id = node.whole("id");
        objectLayerIn(root, map, place.layer).remove(TiledList::Objects, node);
        // Tiled's JSON before 1.2 had no properties that name objects.
        if (id != 0 && (root.isXml() || root.has("nextlayerid")))
            forgetObjectIn(root, id);
    });
}

FileChanges setMapProperty(const Project& project, const EditableMap& map, PropertyOwner owner,
                           const MapProperty& property) {
    if (property.name.trimmed().isEmpty())
        refuseEdit(map.path, "a property needs a name");
    return editMap(project, map, [&](const TiledNode& root) {
        const TiledNode node = ownerIn(root, map, owner);
        // The reader shows these two parts of an object as properties.
        const std::optional<TiledNode> text =
            owner.object && property.name == u"text" ? node.child("text") : std::nullopt;
        if (text)
            refuseEdit(map.path, "this object is a text; change it in Tiled");
        if (owner.object && property.name == u"rotation" && node.number("rotation") != 0)
            node.setNumber("rotation", property.values.at(0).number);
        else
            setTiledProperty(node, property);
    });
}

FileChanges removeMapProperty(const Project& project, const EditableMap& map, PropertyOwner owner,
                              const QString& name) {
    return editMap(project, map, [&](const TiledNode& root) {
        if (!removeTiledProperty(ownerIn(root, map, owner), name))
            refuseEdit(map.path,
                       '"' + name + "\" comes from a class, a template, a tile or a group; remove it in Tiled");
    });
}

} // namespace wolf
