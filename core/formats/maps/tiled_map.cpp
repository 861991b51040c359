#include "core/base/limits.h"
#include "core/formats/maps/map_readers.h"
#include "core/formats/maps/tiled_cells.h"
#include "core/formats/maps/tilesets.h"
#include "core/model/bounds.h"

#include <algorithm>

namespace wolf {
namespace {

/// What a group passes down, before it is rounded.
struct Inherited {
    QStringList groups;
    MapProperties properties;
    bool visible = true;
    std::array<double, 4> tint{1, 1, 1, 1};
    double x = 0;
    double y = 0;
    double parallaxX = 1;
    double parallaxY = 1;
};

/// An object with the templates that it inherits from, the nearest first.
class ObjectChain {
public:
    std::vector<MapFields> objects;
    std::vector<MapFields> templates; ///< the file of each object but the first

    /// The first that has the member; the object itself when none has.
    const MapFields& with(const char* key) const {
        const auto found = std::ranges::find_if(objects, [&](const MapFields& object) { return object.has(key); });
        return found == objects.end() ? objects.front() : *found;
    }
};

class TiledReader {
public:
    TiledReader(MapTrees& trees, TiledTypes types) : m_trees(trees), m_types(std::move(types)) {}

    TileMap read(const MapFields& root) {
        if (const QString orientation = root.text("orientation"); orientation != u"orthogonal") {
            root.refuse("orientation",
                        "this map is " + orientation + ", and only orthogonal maps are exported; use one of those");
        }
        m_level.place = root.place();
        m_level.grid = {root.whole("tilewidth", 1, limits::canvasSide),
                        root.whole("tileheight", 1, limits::canvasSide)};
        m_level.infinite = root.flag("infinite");
        if (!m_level.infinite) {
            m_level.bounds.width = root.whole("width", 0, limits::mapReach / m_level.grid.width) * m_level.grid.width;
            m_level.bounds.height =
                root.whole("height", 0, limits::mapReach / m_level.grid.height) * m_level.grid.height;
        }
        m_level.drawsLeftwards = root.text("renderorder").startsWith(u"left");
        m_level.drawsUpwards = root.text("renderorder").endsWith(u"up");
        if (const std::optional<Rgba> background = root.colour("backgroundcolor"))
            m_level.background = background->rgb();
        const Point origin{roundedInMap(root.pixels("parallaxoriginx")), roundedInMap(root.pixels("parallaxoriginy"))};
        if (origin != Point{})
            m_level.parallaxOrigin = origin;
        m_level.properties = m_types.ownProperties(root);
        m_types.addClassDefaults(m_level.properties, root.text("class"));

        for (const MapFields& entry : root.list("tilesets")) {
            m_map.tilesets.push_back(tilesetOfEntry(entry));
            m_map.tilesets.back().firstGid = entry.whole("firstgid", 1, gidNumber);
            if (std::ssize(m_map.tilesets) > limits::layers) {
                entry.refuse("", QString("a map may have at most %1 tilesets; remove some").arg(limits::layers),
                             Code::TooLarge);
            }
        }
        std::ranges::stable_sort(m_map.tilesets, {}, &MapTileset::firstGid);
        readLayers(root, {});
        m_map.vocabulary = m_types.vocabulary();
        m_map.levels.push_back(std::move(m_level));
        return std::move(m_map);
    }

private:
    const MapTileset& tilesetOfEntry(const MapFields& entry) {
        // A path that starts with a colon is one of Tiled's own tilesets, which are for its automapping rules.
        static const MapTileset builtIn;
        if (entry.text("source").startsWith(':'))
            return builtIn;
        const MapFields fields = entry.has("source") ? m_trees.named(entry, "source", "tileset") : entry;
        if (const auto known = m_tilesets.find(&fields.node()); known != m_tilesets.end())
            return known->second;
        return m_tilesets[&fields.node()] = readTiledTileset(fields, m_types);
    }

    Inherited inheritedBy(const MapFields& fields, Inherited from) const {
        MapProperties properties = m_types.ownProperties(fields);
        m_types.addClassDefaults(properties, fields.text("class"));
        addDefaults(properties, from.properties);
        from.properties = std::move(properties);
        from.visible = from.visible && fields.flag("visible", true);
        const Rgba tint = fields.colour("tintcolor").value_or(Rgba{255, 255, 255, 255});
        from.tint = {from.tint[0] * tint.r / 255, from.tint[1] * tint.g / 255, from.tint[2] * tint.b / 255,
                     from.tint[3] * tint.a / 255 * std::clamp(fields.number("opacity", 1), 0.0, 1.0)};
        constexpr double reach = limits::mapReach;
        from.x = std::clamp(from.x + fields.pixels("offsetx"), -reach, reach);
        from.y = std::clamp(from.y + fields.pixels("offsety"), -reach, reach);
        from.parallaxX = std::clamp(from.parallaxX * fields.pixels("parallaxx", 1), -reach, reach);
        from.parallaxY = std::clamp(from.parallaxY * fields.pixels("parallaxy", 1), -reach, reach);
        return from;
    }

    void readLayers(const MapFields& holder, const Inherited& above) {
        for (const MapFields& fields : holder.list("layers")) {
            if (++m_layers > limits::layers) {
                fields.refuse("", QString("a map may have at most %1 layers; merge some").arg(limits::layers),
                              Code::TooLarge);
            }
            Inherited own = inheritedBy(fields, above);
            if (const QString mode = fields.text("mode"); !mode.isEmpty() && mode != u"normal" && own.visible) {
                m_map.problems.push_back(warning(Code::InvalidValue, fields.place("mode"),
                                                 "the blend mode \"" + mode + "\" is drawn as \"normal\""));
            }
            if (fields.text("type") == u"group") {
                own.groups << fields.text("name");
                readLayers(fields, own);
            } else {
                m_level.layers.push_back(readLayer(fields, own));
            }
        }
    }

    MapLayer readLayer(const MapFields& fields, const Inherited& own) {
        MapLayer layer{.id = roundedInMap(fields.number("id")),
                       .name = fields.text("name"),
                       .groups = own.groups,
                       .place = fields.place(),
                       .className = fields.text("class"),
                       .properties = own.properties,
                       .visible = own.visible,
                       .tint = {byteOfShare(own.tint[0]), byteOfShare(own.tint[1]), byteOfShare(own.tint[2]),
                                byteOfShare(own.tint[3])},
                       .offset = {roundedInMap(own.x), roundedInMap(own.y)},
                       .parallax = {parallaxOfFactor(own.parallaxX), parallaxOfFactor(own.parallaxY)},
                       .grid = m_level.grid};
        const QString type = fields.text("type");
        if (type == u"imagelayer") {
            layer.kind = MapLayer::Kind::Image;
            layer.image = imageNamedBy(fields, "image");
            layer.repeatsX = fields.flag("repeatx");
            layer.repeatsY = fields.flag("repeaty");
            if (!fields.has("offsetx") && !fields.has("offsety")) // Tiled before 0.15 wrote x and y.
                layer.offset = {roundedInMap(own.x + fields.pixels("x")), roundedInMap(own.y + fields.pixels("y"))};
        } else if (type == u"objectgroup") {
            layer.kind = MapLayer::Kind::Objects;
            for (const MapFields& object : fields.list("objects"))
                layer.objects.push_back(readObject(object, own));
        } else if (!m_level.infinite || fields.has("chunks")) {
            readTiledCells(fields, layer, m_cellsLeft);
        }
        if (m_level.infinite) {
            const auto [width, height] = layer.grid;
            m_level.bounds = joinedAreas(m_level.bounds, {layer.area.x * width, layer.area.y * height,
                                                          layer.area.width * width, layer.area.height * height});
        }
        return layer;
    }

    ObjectChain chainOf(const MapFields& object) {
        ObjectChain chain{{object}};
        while (chain.objects.back().has("template")) {
            const MapFields naming = chain.objects.back();
            const MapFields file = m_trees.named(naming, "template", "template");
            if (std::ranges::count(chain.templates, file.file(), &MapFields::file) > 0 ||
                std::ssize(chain.templates) == limits::nesting) {
                naming.refuse("template", "the template \"" + file.file() +
                                              "\" leads back to itself; remove \"template\" from the object in it");
            }
            if (!file.has("object"))
                file.refuse("", "this template has no object; save it again in Tiled", Code::MissingKey);
            chain.templates.push_back(file);
            chain.objects.push_back(file.object("object"));
        }
        return chain;
    }

    /// The tileset of a tile object, and the tile's number in it. A template counts by a tileset entry of its own.
    std::pair<const MapTileset*, int> tileOfObject(const ObjectChain& chain) {
        const MapFields& holder = chain.with("gid");
        const Gid gid = static_cast<Gid>(std::clamp(holder.number("gid"), 0.0, double{UINT32_MAX})) & gidNumber;
        if (gid == 0)
            return {};
        if (const auto depth = &holder - chain.objects.data(); depth > 0) {
            const MapFields entry = chain.templates[depth - 1].object("tileset");
            return {&tilesetOfEntry(entry), static_cast<int>(gid) - entry.whole("firstgid", 1, gidNumber, 1)};
        }
        const MapTileset* tileset = tilesetOf(m_map.tilesets, gid);
        return {tileset, tileset ? static_cast<int>(gid - tileset->firstGid) : 0};
    }

    /// A polygon's or a line's corners, in the map's pixels.
    static MapProperty pointsOf(const MapFields& holder, const char* key, double x, double y) {
        MapProperty points{"points", MapProperty::Type::Point, {}, true};
        const auto add = [&](double right, double down) {
            const auto held = [](double at) {
                return std::clamp(roundedInMap(at), -limits::mapReach, limits::mapReach);
            };
            if (!std::isfinite(right) || !std::isfinite(down))
                holder.refuse(key, "a point must be two numbers; save the file again in Tiled");
            points.values.push_back({.point = {held(x + right), held(y + down)}});
        };
        for (const MapFields& point : holder.list(key))
            add(point.pixels("x"), point.pixels("y"));
        for (const QString& pair : holder.object(key).node().string.split(' ', Qt::SkipEmptyParts))
            add(pair.section(',', 0, 0).toDouble(), pair.section(',', 1, 1).toDouble());
        return points;
    }

    MapObject readObject(const MapFields& fields, const Inherited& layer) {
        const ObjectChain chain = chainOf(fields);
        MapObject object{roundedInMap(fields.number("id")), chain.with("name").text("name")};
        for (const MapFields& link : chain.objects) {
            object.className = object.className.isEmpty() ? tiledClassOf(link) : object.className;
            addDefaults(object.properties, m_types.ownProperties(link));
        }
        double x = layer.x + fields.pixels("x");
        double y = layer.y + fields.pixels("y");
        const auto [tileset, number] = tileOfObject(chain);
        const double width = chain.with("width").pixels("width", tileset ? tileset->tile.width : 0);
        const double height = chain.with("height").pixels("height", tileset ? tileset->tile.height : 0);
        if (tileset) {
            const QString& side = tileset->objectAlignment;
            const bool isStated = !side.isEmpty() && side != u"unspecified";
            x -= !isStated || side.endsWith(u"left") ? 0 : side.endsWith(u"right") ? width : width / 2;
            y -= !isStated || side.startsWith(u"bottom") ? height : side.startsWith(u"top") ? 0 : height / 2;
            if (const TileDetails* tile = tileset->detailsOf(number)) {
                object.className = object.className.isEmpty() ? tile->className : object.className;
                addDefaults(object.properties, tile->properties);
            }
        }
        m_types.addClassDefaults(object.properties, object.className);
        object.area = {roundedInMap(x), roundedInMap(y), std::max(0, roundedInMap(width)),
                       std::max(0, roundedInMap(height))};
        addShape(object, chain, x, y);
        for (const MapProperty& property : object.properties)
            m_valuesLeft -= std::ssize(property.values) + 1;
        if (m_valuesLeft < 0) {
            fields.refuse("", QString("a map's objects may hold at most %1 values; split it").arg(limits::mapValues),
                          Code::TooLarge);
        }
        return object;
    }

    static void addShape(MapObject& object, const ObjectChain& chain, double x, double y) {
        for (const char* key : {"polygon", "polyline"}) {
            if (!chain.with(key).has(key))
                continue;
            const MapProperty points = pointsOf(chain.with(key), key, x, y);
            Rect around;
            for (const MapValue& corner : points.values)
                around = grownToHold(around, corner.point);
            if (!points.values.empty())
                object.area = {around.x, around.y, around.width - 1, around.height - 1};
            addDefaults(object.properties, {points});
        }
        if (const MapFields& holder = chain.with("text"); holder.has("text"))
            addDefaults(object.properties,
                        {{"text", MapProperty::Type::Text, {{.text = holder.object("text").text("text")}}}});
        if (const double degrees = chain.with("rotation").number("rotation"); degrees != 0)
            addDefaults(object.properties, {{"rotation", MapProperty::Type::Float, {{degrees}}}});
    }

    MapTrees& m_trees;
    TiledTypes m_types;
    TileMap m_map;
    MapLevel m_level;
    std::map<const JsonNode*, MapTileset> m_tilesets;
    std::int64_t m_cellsLeft = limits::mapCells;
    std::int64_t m_valuesLeft = limits::mapValues;
    int m_layers = 0;
};

} // namespace

TileMap readTiledMap(const MapFields& root, MapTrees& trees, const QString& tiledProject) {
    if (tiledProject.isEmpty())
        return TiledReader(trees, {}).read(root);
    const MapFields project(trees.tree(tiledProject, "project", root.place()).root, tiledProject);
    return TiledReader(trees, TiledTypes(project)).read(root);
}

} // namespace wolf
