#include "core/formats/tilemap/tile_grids.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace wolf {
namespace {

/// Tiled writes "ff00ff" in XML and "#ff00ff" in JSON.
std::optional<Rgb> tiledColour(QStringView text) {
    const QStringView digits = text.startsWith('#') ? text.sliced(1) : text;
    bool valid = false;
    const uint value = digits.toUInt(&valid, 16);
    return valid && digits.size() == 6 ? std::optional(rgbFromHex(value)) : std::nullopt;
}

std::vector<TileGrid> gridsInXml(const QString& text) {
    std::vector<TileGrid> grids;
    // Entities can make a small file endless.
    if (text.contains(u"<!ENTITY"))
        return grids;
    QXmlStreamReader xml(text);
    const auto number = [&](const char* name) { return xml.attributes().value(QLatin1String(name)).toInt(); };
    const auto readTileset = [&] {
        TileGrid grid{.tile = {number("tilewidth"), number("tileheight")},
                      .margin = number("margin"),
                      .spacing = number("spacing")};
        // The pictures of a collection lie deeper, each in its <tile>.
        for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
            if (xml.name() != u"image")
                continue;
            const QXmlStreamAttributes attributes = xml.attributes();
            grid.image = attributes.value(QLatin1String("source")).toString();
            grid.imageSize = {number("width"), number("height")};
            grid.transparent = tiledColour(attributes.value(QLatin1String("trans")));
        }
        grids.push_back(std::move(grid));
    };
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"tileset")
            readTileset();
    return grids;
}

TileGrid tiledGrid(const QJsonObject& tileset) {
    return {tileset["image"].toString(),
            {tileset["imagewidth"].toInt(), tileset["imageheight"].toInt()},
            {tileset["tilewidth"].toInt(), tileset["tileheight"].toInt()},
            tileset["margin"].toInt(),
            tileset["spacing"].toInt(),
            tiledColour(tileset["transparentcolor"].toString())};
}

TileGrid ldtkGrid(const QJsonObject& tileset) {
    const int side = tileset["tileGridSize"].toInt();
    return {tileset["relPath"].toString(),
            {tileset["pxWid"].toInt(), tileset["pxHei"].toInt()},
            {side, side},
            tileset["padding"].toInt(),
            tileset["spacing"].toInt()};
}

/// Not with parseJson(), since the cells of an ordinary map are more than limits::jsonValues.
std::vector<TileGrid> gridsInJson(const QString& text) {
    const QJsonObject root = QJsonDocument::fromJson(text.toUtf8()).object();
    std::vector<TileGrid> grids{tiledGrid(root)};
    for (const QJsonValue tileset : root["tilesets"].toArray())
        grids.push_back(tiledGrid(tileset.toObject()));
    for (const QJsonValue tileset : root["defs"]["tilesets"].toArray())
        grids.push_back(ldtkGrid(tileset.toObject()));
    return grids;
}

bool isPossibleGrid(const TileGrid& grid) {
    const auto within = [](int length, int least) { return length >= least && length <= limits::canvasSide; };
    return !grid.image.isEmpty() && within(grid.tile.width, 1) && within(grid.tile.height, 1) &&
           within(grid.margin, 0) && within(grid.spacing, 0);
}

} // namespace

std::vector<TileGrid> readTileGrids(const QByteArray& bytes) {
    const QString text = bytes.size() > limits::textBytes ? QString() : decodeLossily(bytes).trimmed();
    if (!text.contains(u"tilewidth") && !text.contains(u"tileGridSize"))
        return {};
    std::vector<TileGrid> grids = text.startsWith('<') ? gridsInXml(text) : gridsInJson(text);
    std::erase_if(grids, std::not_fn(isPossibleGrid));
    return grids;
}

} // namespace wolf
