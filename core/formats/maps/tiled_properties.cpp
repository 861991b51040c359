#include "core/formats/maps/tiled_properties.h"

#include "core/base/limits.h"
#include "core/formats/maps/tile_map.h"

#include <algorithm>

namespace wolf {
namespace {

using PropertyType = MapProperty::Type;

/// Without a stated type, as in the members of a class in JSON, the value tells.
PropertyType typeOfTiledProperty(const MapFields& property) {
    static const std::map<QString, PropertyType> named{
        {"bool", PropertyType::Bool}, {"int", PropertyType::Int},      {"float", PropertyType::Float},
        {"file", PropertyType::File}, {"color", PropertyType::Colour}, {"object", PropertyType::Object}};
    if (const auto found = named.find(property.text("type")); found != named.end())
        return found->second;
    const JsonNode::Type type = property.object("value").node().type;
    return type == JsonNode::Type::Boolean   ? PropertyType::Bool
           : type == JsonNode::Type::Integer ? PropertyType::Int
           : type == JsonNode::Type::Real    ? PropertyType::Float
                                             : PropertyType::Text;
}

MapValue valueOfTiledProperty(const MapFields& property, PropertyType type) {
    const JsonNode& value = property.object("value").node();
    if (value.type == JsonNode::Type::String && value.string.isEmpty())
        return {};
    switch (type) {
    case PropertyType::Bool:
        return {property.flag("value") ? 1.0 : 0.0};
    case PropertyType::Int:
    case PropertyType::Object:
        return {static_cast<double>(roundedInMap(property.number("value")))};
    case PropertyType::Float:
        return {property.number("value")};
    case PropertyType::Colour:
        return {static_cast<double>(hexOf(property.colour("value").value_or(Rgba{}).rgb()))};
    default:
        return {.text = value.string};
    }
}

/// A bare value, as the JSON of a class's members has it, in the shape of a property.
JsonNode asTiledProperty(const JsonNode& bare) {
    JsonNode property{.type = JsonNode::Type::Object, .span = bare.span, .children = {bare}};
    property.children.front().key = "value";
    return property;
}

QString customTypeOf(const MapFields& property) {
    return property.text(property.has("propertyType") ? "propertyType" : "propertytype");
}

} // namespace

TiledTypes::TiledTypes(const MapFields& project) {
    std::vector<MapFields> waiting;
    for (const MapFields& type : project.list("propertyTypes")) {
        if (type.text("type") == u"class") {
            waiting.push_back(type);
        } else if (type.text("storageType") != u"int" && !type.flag("valuesAsFlags")) {
            for (const MapFields& value : type.list("values"))
                m_all.enums[type.text("name")] << value.node().string;
        }
    }
    // A class is read after those that it holds. Tiled allows no loop; the last round takes what is left of one.
    for (int round = 0; round <= limits::nesting && !waiting.empty(); ++round) {
        std::erase_if(waiting, [&](const MapFields& type) {
            const std::vector<MapFields> members = type.list("members");
            if (round < limits::nesting && std::ranges::any_of(members, [&](const MapFields& member) {
                    return member.text("type") == u"class" && !m_all.classes.contains(customTypeOf(member));
                }))
                return false;
            MapProperties defaults;
            for (const MapFields& member : members)
                add(defaults, member.text("name"), member);
            m_all.classes[type.text("name")] = std::move(defaults);
            const std::vector<MapFields> uses = type.list("useAs");
            if (type.has("useAs") &&
                std::ranges::none_of(uses, [](const MapFields& use) { return use.node().string == u"object"; }))
                m_notForObjects << type.text("name");
            return true;
        });
    }
}

MapProperties TiledTypes::ownProperties(const MapFields& holder) const {
    MapProperties properties;
    for (const MapFields& property : holder.list("properties")) {
        // Before version 1.2, JSON had an object of bare values here.
        if (const QString& key = property.node().key; !key.isEmpty())
            add(properties, key, {asTiledProperty(property.node()), holder.file()});
        else
            add(properties, property.text("name"), property);
    }
    return properties;
}

void TiledTypes::addClassDefaults(MapProperties& properties, const QString& className) const {
    if (const auto found = m_all.classes.find(className); found != m_all.classes.end())
        addDefaults(properties, found->second);
}

MapVocabulary TiledTypes::vocabulary() const {
    MapVocabulary vocabulary = m_all;
    for (const QString& name : m_notForObjects)
        vocabulary.classes.erase(name);
    return vocabulary;
}

void TiledTypes::add(MapProperties& properties, const QString& name, const MapFields& property) const {
    if (std::ssize(properties) >= limits::mapProperties) {
        property.refuse("",
                        QString("at most %1 properties are read of one thing; remove some").arg(limits::mapProperties),
                        Code::TooLarge);
    }
    if (property.text("type") == u"class" || property.object("value").node().type == JsonNode::Type::Object)
        return addMembers(properties, name, property);
    MapProperty read{name, typeOfTiledProperty(property), {}, property.text("type") == u"list"};
    const std::vector<MapFields> items = read.isList ? property.list("value") : std::vector{property};
    if (read.isList) // A list has the type of its first item.
        read.type = items.empty() ? PropertyType::Int : typeOfTiledProperty(items.front());
    for (const MapFields& item : items) {
        if (typeOfTiledProperty(item) == read.type)
            read.values.push_back(valueOfTiledProperty(item, read.type));
    }
    if (read.type == PropertyType::Text && !items.empty() && m_all.enums.contains(customTypeOf(items.front()))) {
        read.type = PropertyType::Enum;
        read.enumName = customTypeOf(items.front());
    }
    properties.push_back(std::move(read));
}

void TiledTypes::addMembers(MapProperties& properties, const QString& name, const MapFields& property) const {
    MapProperties members = ownProperties(property);
    for (const MapFields& bare : property.list("value"))
        add(members, bare.node().key, {asTiledProperty(bare.node()), property.file()});
    if (const auto declared = m_all.classes.find(customTypeOf(property)); declared != m_all.classes.end()) {
        // JSON leaves the types of members to the project.
        for (MapProperty& member : members) {
            const auto given = std::ranges::find(declared->second, member.name, &MapProperty::name);
            if (given == declared->second.end() || member.isList || given->type == member.type)
                continue;
            if (given->type == PropertyType::Colour)
                member.values = {{static_cast<double>(member.values.front().text.right(6).toUInt(nullptr, 16))}};
            member.type = given->type;
            member.enumName = given->enumName;
        }
        addDefaults(members, declared->second);
    }
    for (MapProperty& member : members) {
        member.name.prepend(name + '.');
        properties.push_back(std::move(member));
    }
}

QString tiledClassOf(const MapFields& fields) {
    return fields.text(fields.has("class") ? "class" : "type");
}

} // namespace wolf
