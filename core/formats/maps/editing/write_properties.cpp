#include "core/formats/maps/editing/write_properties.h"

#include "core/base/failure.h"

namespace wolf {
namespace {

std::optional<TiledNode> ownTiledProperty(const TiledNode& holder, const QString& name) {
    for (const TiledNode& property : holder.list(TiledList::Properties)) {
        if (property.text("name") == name)
            return property;
    }
    return std::nullopt;
}

QString tiledNameOfType(MapProperty::Type type) {
    using enum MapProperty::Type;
    static const std::map<MapProperty::Type, QString> names{{Bool, "bool"}, {Int, "int"},      {Float, "float"},
                                                            {File, "file"}, {Colour, "color"}, {Object, "object"}};
    return names.contains(type) ? names.at(type) : QString("string");
}

void setTiledValue(const TiledNode& node, MapProperty::Type type, const MapValue& value) {
    using enum MapProperty::Type;
    if (type == Bool && node.isXml()) {
        node.setText("value", value.number != 0 ? "true" : "false");
    } else if (type == Bool) {
        node.setTruth("value", value.number != 0);
    } else if (type == Int || type == Float || type == Object) {
        node.setNumber("value", value.number);
    } else if (type == Colour) {
        const QString old = node.text("value");
        node.setText("value", (old.size() == 9 && old.startsWith('#') ? old.left(3) : QString("#ff")) +
                                  QString::asprintf("%06x", static_cast<unsigned>(value.number)));
    } else {
        node.setText("value", value.text);
    }
    if (node.isXml())
        node.setContent({}); // Text of several lines stood there.
}

} // namespace

void setTiledProperty(const TiledNode& holder, const MapProperty& property) {
    const std::optional<TiledNode> own = ownTiledProperty(holder, property.name);
    const bool isNested =
        own ? own->text("type") == u"class" || own->text("type") == u"list" : property.name.contains('.');
    if (isNested || property.isList || property.values.size() != 1 || property.type == MapProperty::Type::Point)
        throw Failure('"' + property.name + "\" is a list or belongs to a class; change it in Tiled");
    const TiledNode node = own ? *own : holder.add(TiledList::Properties);
    node.setText("name", property.name);
    // XML leaves out the type of text.
    if (const QString type = tiledNameOfType(property.type); type != u"string" || !node.isXml() || node.has("type"))
        node.setText("type", type);
    if (!property.enumName.isEmpty())
        node.setText("propertytype", property.enumName);
    setTiledValue(node, property.type, property.values.front());
}

bool removeTiledProperty(const TiledNode& holder, const QString& name) {
    const std::optional<TiledNode> own = ownTiledProperty(holder, name);
    if (own)
        holder.remove(TiledList::Properties, *own);
    return own.has_value();
}

} // namespace wolf
