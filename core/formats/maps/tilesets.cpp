#include "core/formats/maps/tilesets.h"

#include "core/base/limits.h"
#include "core/model/effect.h"

namespace wolf {
namespace {

TileDetails readTiledTile(const MapFields& fields, const TiledTypes& types) {
    TileDetails tile{tiledClassOf(fields), types.ownProperties(fields), {}, imageNamedBy(fields, "image")};
    types.addClassDefaults(tile.properties, tile.className);
    const std::vector<MapFields> frames = fields.list("animation");
    if (std::ssize(frames) > limits::tileSteps) {
        fields.refuse("", QString("a tile's animation may have at most %1 frames; shorten it").arg(limits::tileSteps),
                      Code::TooLarge);
    }
    for (const MapFields& frame : frames)
        tile.animation.push_back({frame.whole("tileid", 0, gidNumber), frame.whole("duration", 0, longestFrameMs)});
    if (fields.has("width") && fields.has("height")) {
        constexpr int most = limits::canvasSide;
        tile.area = Rect{fields.whole("x", 0, most, 0), fields.whole("y", 0, most, 0), fields.whole("width", 1, most),
                         fields.whole("height", 1, most)};
    }
    return tile;
}

} // namespace

MapImage imageNamedBy(const MapFields& fields, const char* key) {
    const QString name = fields.text(key);
    const std::optional<Rgba> transparent = fields.colour("transparentcolor");
    return {name.isEmpty() ? name : pathNamedBy(fields.file(), name),
            transparent ? std::optional(transparent->rgb()) : std::nullopt, fields.place(key)};
}

MapTileset readTiledTileset(const MapFields& fields, const TiledTypes& types) {
    constexpr int most = limits::canvasSide;
    const MapFields offset = fields.object("tileoffset");
    const int least = fields.has("image") ? 1 : 0; // An empty collection has no tile size.
    MapTileset tileset{.name = fields.text("name"),
                       .place = fields.place(),
                       .tile = {fields.whole("tilewidth", least, most), fields.whole("tileheight", least, most)},
                       .margin = fields.whole("margin", 0, most, 0),
                       .spacing = fields.whole("spacing", 0, most, 0),
                       .offset = {offset.whole("x", -most, most, 0), offset.whole("y", -most, most, 0)},
                       .image = imageNamedBy(fields, "image"),
                       .statedSize = {fields.whole("imagewidth", 0, most, 0), fields.whole("imageheight", 0, most, 0)},
                       .scalesToGrid = fields.text("tilerendersize") == u"grid",
                       .keepsAspect = fields.text("fillmode") == u"preserve-aspect-fit",
                       .objectAlignment = fields.text("objectalignment")};
    // Before version 1.2, JSON had objects here, with the tiles' numbers as keys.
    for (const MapFields& tile : fields.list("tiles"))
        tileset.tiles[tile.has("id") ? tile.whole("id", 0, gidNumber) : tile.node().key.toInt()] =
            readTiledTile(tile, types);
    for (const MapFields& tile : fields.list("tileproperties")) {
        JsonNode holder{.type = JsonNode::Type::Object, .children = {tile.node()}};
        holder.children.front().key = "properties";
        tileset.tiles[tile.node().key.toInt()].properties = types.ownProperties({holder, fields.file()});
    }
    return tileset;
}

MapTileset readLdtkTileset(const MapFields& fields) {
    constexpr int most = limits::canvasSide;
    const int side = fields.whole("tileGridSize", 1, most);
    MapTileset tileset{.name = fields.text("identifier"),
                       .place = fields.place(),
                       .tile = {side, side},
                       .margin = fields.whole("padding", 0, most, 0),
                       .spacing = fields.whole("spacing", 0, most, 0),
                       .image = imageNamedBy(fields, "relPath"),
                       .statedSize = {fields.whole("pxWid", 0, most, 0), fields.whole("pxHei", 0, most, 0)}};
    for (const MapFields& tag : fields.list("enumTags")) {
        for (const double tile : tag.numbers("tileIds"))
            tileset.tiles[roundedInMap(tile)].properties.push_back(
                {tag.text("enumValueId"), MapProperty::Type::Bool, {{1}}});
    }
    return tileset;
}

} // namespace wolf
