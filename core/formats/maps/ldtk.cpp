#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/maps/map_readers.h"
#include "core/formats/maps/tilesets.h"

#include <QHash>

#include <algorithm>

namespace wolf {
namespace {

/// LDtk has no numbers for tiles across tilesets, so each tileset gets this many.
constexpr Gid gidsPerLdtkTileset = gidNumber / limits::layers;

class LdtkReader {
public:
    LdtkReader(const MapFields& root, MapTrees& trees) : m_root(root), m_trees(trees) {}

    TileMap read() {
        m_map.format = TileMap::Format::Ldtk;
        readDefinitions(m_root.object("defs"));
        const std::vector<MapFields> worlds = m_root.list("worlds");
        std::vector<std::tuple<QString, MapFields, MapFields>> levels; // each with its entry in the project
        const auto gather = [&](const MapFields& holder, const QString& prefix) {
            for (const MapFields& level : holder.list("levels")) {
                const bool isOutside = level.has("externalRelPath") && !level.has("layerInstances");
                levels.emplace_back(prefix + level.text("identifier"),
                                    isOutside ? m_trees.named(level, "externalRelPath", "level") : level, level);
                if (std::ssize(levels) > limits::mapFiles) {
                    level.refuse("", QString("a project may have at most %1 levels; split it").arg(limits::mapFiles),
                                 Code::TooLarge);
                }
            }
        };
        gather(m_root, {});
        for (const MapFields& world : worlds)
            gather(world, worlds.size() > 1 ? world.text("identifier") + '_' : QString());
        if (levels.empty())
            m_root.refuse("", "this project has no level; add one in LDtk", Code::MissingKey);

        // An entity may refer to one of a later level.
        for (const auto& [name, level, entry] : levels) {
            for (const MapFields& layer : level.list("layerInstances")) {
                for (const MapFields& entity : layer.list("entityInstances"))
                    m_entityIds.insert(entity.text("iid"), static_cast<int>(m_entityIds.size() + 1));
            }
        }
        for (const auto& [name, level, entry] : levels)
            m_map.levels.push_back(readLevel(name, level, entry));
        return std::move(m_map);
    }

private:
    using Type = MapProperty::Type;

    void readDefinitions(const MapFields& definitions) {
        for (const MapFields& fields : definitions.list("tilesets")) {
            if (std::ssize(m_map.tilesets) == limits::layers) {
                fields.refuse("", QString("a project may have at most %1 tilesets; remove some").arg(limits::layers),
                              Code::TooLarge);
            }
            m_tilesetOfUid[fields.number("uid")] = m_map.tilesets.size();
            m_map.tilesets.push_back(readLdtkTileset(fields));
            m_map.tilesets.back().firstGid = static_cast<Gid>(m_map.tilesets.size() - 1) * gidsPerLdtkTileset + 1;
        }
        for (const MapFields& layer : definitions.list("layers")) {
            m_layerOfUid.emplace(layer.number("uid"), layer);
            for (const auto& [value, name] : valueNamesOf(layer))
                m_map.vocabulary.flags << name;
        }
        for (const char* key : {"enums", "externalEnums"}) {
            for (const MapFields& type : definitions.list(key)) {
                for (const MapFields& value : type.list("values"))
                    m_map.vocabulary.enums[type.text("identifier")] << value.text("id");
            }
        }
        for (const MapFields& entity : definitions.list("entities"))
            m_map.vocabulary.classes[entity.text("identifier")] = readFields(entity, "fieldDefs", {});
    }

    /// A value that has no name is called after its layer.
    static std::map<int, QString> valueNamesOf(const MapFields& definition) {
        std::map<int, QString> names;
        for (const MapFields& entry : definition.list("intGridValues")) {
            const int value = roundedInMap(entry.number("value", static_cast<double>(names.size() + 1)));
            const QString name = entry.text("identifier");
            names[value] = name.isEmpty() ? definition.text("identifier") + '_' + QString::number(value) : name;
        }
        return names;
    }

    MapValue valueOf(const JsonNode& node, Type type, const MapLayer& layer, const QString& file) const {
        const MapFields fields(node, file);
        switch (type) {
        case Type::Bool:
            return {node.boolean ? 1.0 : 0.0};
        case Type::Int:
            return {static_cast<double>(roundedInMap(node.real))};
        case Type::Float:
            return {node.real};
        case Type::Colour:
            return {static_cast<double>(node.string.right(6).toUInt(nullptr, 16))};
        case Type::Object:
            return {static_cast<double>(fields.has("entityIid") ? m_entityIds.value(fields.text("entityIid")) : 0)};
        case Type::Point:
            return {.point = {roundedInMap(fields.pixels("cx") * layer.grid.width + layer.offset.x),
                              roundedInMap(fields.pixels("cy") * layer.grid.height + layer.offset.y)}};
        default:
            return {.text = node.string};
        }
    }

    /// Of an entity or a level, or of their definitions. A field that shows a tile is left out.
    MapProperties readFields(const MapFields& holder, const char* key, const MapLayer& layer) const {
        static const std::map<QString, Type> types{
            {"Int", Type::Int},       {"Float", Type::Float},      {"Bool", Type::Bool},
            {"String", Type::Text},   {"Multilines", Type::Text},  {"Color", Type::Colour},
            {"FilePath", Type::File}, {"EntityRef", Type::Object}, {"Point", Type::Point}};
        MapProperties properties;
        for (const MapFields& field : holder.list(key)) {
            if (std::ssize(properties) == limits::mapProperties) {
                field.refuse("",
                             QString("at most %1 fields are read of one thing; remove some").arg(limits::mapProperties),
                             Code::TooLarge);
            }
            MapProperty property{field.text(field.has("identifier") ? "identifier" : "__identifier")};
            QString type = field.text("__type");
            property.isList = type.startsWith(u"Array<");
            type = property.isList ? type.mid(6, type.size() - 7) : type;
            if (type.contains(u"Enum.")) {
                property.type = Type::Enum;
                property.enumName = type.section('.', 1);
            } else if (const auto known = types.find(type); known != types.end()) {
                property.type = known->second;
            } else {
                continue;
            }
            const JsonNode& value = field.object("__value").node();
            if (!property.isList)
                property.values.push_back(valueOf(value, property.type, layer, field.file()));
            for (const double number : property.isList ? std::span(value.numbers) : std::span<const double>())
                property.values.push_back(valueOf({.real = number}, property.type, layer, field.file()));
            for (const JsonNode& item : property.isList ? std::span(value.children) : std::span<const JsonNode>())
                property.values.push_back(valueOf(item, property.type, layer, field.file()));
            properties.push_back(std::move(property));
        }
        return properties;
    }

    static Point pairOf(const MapFields& fields, const char* key) {
        const std::span<const double> pair = fields.numbers(key, 2);
        if (std::abs(pair[0]) > limits::mapReach || std::abs(pair[1]) > limits::mapReach)
            fields.refuse(key, QString("\"%1\" lies too far out; move it in LDtk").arg(key));
        return {roundedInMap(pair[0]), roundedInMap(pair[1])};
    }

    MapLevel readLevel(const QString& name, const MapFields& fields, const MapFields& entry) {
        const int side = m_root.whole("defaultGridSize", 1, limits::canvasSide, 16);
        MapLevel level{
            .name = name,
            .place = fields.place(),
            .grid = {side, side},
            .bounds = {0, 0, fields.whole("pxWid", 0, limits::mapReach), fields.whole("pxHei", 0, limits::mapReach)}};
        if (const std::optional<Rgba> background = fields.colour("__bgColor"))
            level.background = background->rgb();
        level.properties = readFields(fields, "fieldInstances", {.grid = level.grid});
        if (entry.has("bgRelPath") && entry.has("__bgPos"))
            level.layers.push_back(backgroundOf(entry, level.grid));
        const std::vector<MapFields> layers = fields.list("layerInstances");
        if (std::ssize(layers) > limits::layers) {
            fields.refuse("", QString("a level may have at most %1 layers; merge some").arg(limits::layers),
                          Code::TooLarge);
        }
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)
            level.layers.push_back(readLayer(*layer));
        return level;
    }

    static MapLayer backgroundOf(const MapFields& level, Size grid) {
        const MapFields position = level.object("__bgPos");
        const std::span<const double> crop = position.numbers("cropRect", 4);
        const std::span<const double> scale = position.numbers("scale", 2);
        const auto length = [](double value, int least) {
            return std::clamp(roundedInMap(value), least, limits::canvasSide);
        };
        return {.kind = MapLayer::Kind::Image,
                .name = "background",
                .place = level.place("bgRelPath"),
                .offset = pairOf(position, "topLeftPx"),
                .grid = grid,
                .image = imageNamedBy(level, "bgRelPath"),
                .crop = Rect{length(crop[0], 0), length(crop[1], 0), length(crop[2], 1), length(crop[3], 1)},
                .scaledSize = Size{length(crop[2] * scale[0], 1), length(crop[3] * scale[1], 1)}};
    }

    MapLayer readLayer(const MapFields& fields) {
        const auto defined = m_layerOfUid.find(fields.number("layerDefUid"));
        if (defined == m_layerOfUid.end())
            fields.refuse("layerDefUid", "the project does not define this layer; save it again in LDtk");
        const MapFields& definition = defined->second;
        const int side = fields.whole("__gridSize", 1, limits::canvasSide);
        MapLayer layer{.kind = fields.text("__type") == u"Entities" ? MapLayer::Kind::Objects : MapLayer::Kind::Tiles,
                       .id = roundedInMap(defined->first),
                       .name = fields.text("__identifier"),
                       .place = fields.place(),
                       .visible = fields.flag("visible", true),
                       .tint = {255, 255, 255, byteOfShare(fields.number("__opacity", 1))},
                       .offset = {roundedInMap(fields.pixels("__pxTotalOffsetX")),
                                  roundedInMap(fields.pixels("__pxTotalOffsetY"))},
                       .parallax = {parallaxOfFactor(1 - definition.number("parallaxFactorX")),
                                    parallaxOfFactor(1 - definition.number("parallaxFactorY"))},
                       .grid = {side, side},
                       .area = {0, 0, fields.whole("__cWid", 0, limits::mapReach / side),
                                fields.whole("__cHei", 0, limits::mapReach / side)}};
        readValues(fields, definition, layer);
        readTiles(fields, definition, layer);
        for (const MapFields& entity : fields.list("entityInstances"))
            layer.objects.push_back(readEntity(entity, layer));
        return layer;
    }

    void readValues(const MapFields& fields, const MapFields& definition, MapLayer& layer) {
        const std::span<const double> values = fields.numbers("intGridCsv");
        if (values.empty())
            return;
        if (values.size() != layer.area.size().area()) {
            fields.refuse("intGridCsv", QString("the layer's data has %1, but %2x%3 are %4; save it again in LDtk")
                                            .arg(counted(std::ssize(values), "cell"))
                                            .arg(layer.area.width)
                                            .arg(layer.area.height)
                                            .arg(layer.area.size().area()));
        }
        std::ranges::transform(values, std::back_inserter(layer.values), roundedInMap);
        layer.valueNames = valueNamesOf(definition);
    }

    void readTiles(const MapFields& fields, const MapFields& definition, MapLayer& layer) const {
        std::vector<MapFields> tiles = fields.list("autoLayerTiles");
        std::ranges::move(fields.list("gridTiles"), std::back_inserter(tiles));
        if (tiles.empty())
            return;
        const auto found = m_tilesetOfUid.find(fields.number("__tilesetDefUid", -1));
        if (found == m_tilesetOfUid.end())
            fields.refuse("__tilesetDefUid", "this layer's tileset is missing; choose one in LDtk", Code::MissingFile);
        const MapTileset& tileset = m_map.tilesets[found->second];
        if (tileset.image.path.isEmpty()) // LDtk's own icons are for its window only.
            return;
        const auto shift = [&](const char* pivot) {
            return roundedInMap(std::clamp(definition.number(pivot), 0.0, 1.0) *
                                (layer.grid.width - tileset.tile.width));
        };
        const Point pivot{shift("tilePivotX"), shift("tilePivotY")};
        layer.looseTiles.reserve(tiles.size());
        for (const MapFields& tile : tiles) {
            const Point corner = pairOf(tile, "px");
            const int flips = tile.whole("f", 0, 3, 0);
            const Gid gid = tileset.firstGid + tile.whole("t", 0, gidsPerLdtkTileset - 1, 0);
            layer.looseTiles.push_back({{corner.x + pivot.x, corner.y + pivot.y},
                                        gid | (flips & 1 ? gidFlipX : 0) | (flips & 2 ? gidFlipY : 0),
                                        pairOf(tile, "src"),
                                        byteOfShare(tile.number("a", 1))});
        }
    }

    MapObject readEntity(const MapFields& fields, const MapLayer& layer) const {
        const Size size{fields.whole("width", 0, limits::mapReach, 0), fields.whole("height", 0, limits::mapReach, 0)};
        const Point at = pairOf(fields, "px");
        const std::span<const double> pivot = fields.numbers("__pivot", 2);
        MapObject object{.id = m_entityIds.value(fields.text("iid")),
                         .className = fields.text("__identifier"),
                         .area = {at.x + layer.offset.x - roundedInMap(std::clamp(pivot[0], 0.0, 1.0) * size.width),
                                  at.y + layer.offset.y - roundedInMap(std::clamp(pivot[1], 0.0, 1.0) * size.height),
                                  size.width, size.height},
                         .properties = readFields(fields, "fieldInstances", layer)};
        for (const MapProperty& field : object.properties) {
            if (field.name.compare(u"name", Qt::CaseInsensitive) == 0 && !field.isList)
                object.name = field.values.front().text;
        }
        return object;
    }

    const MapFields& m_root;
    MapTrees& m_trees;
    TileMap m_map;
    std::map<double, std::size_t> m_tilesetOfUid;
    std::map<double, MapFields> m_layerOfUid;
    QHash<QString, int> m_entityIds;
};

} // namespace

TileMap readLdtkProject(const MapFields& root, MapTrees& trees) {
    return LdtkReader(root, trees).read();
}

} // namespace wolf
