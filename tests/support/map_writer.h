#pragma once

#include <QByteArray>
#include <QString>

namespace wolf::test {

/// A tileset of 2x2 tiles. `inside` may describe some of them.
inline QString tilesetXml(const QString& picture, const QString& inside = {}, const QString& attributes = {}) {
    return "<tileset " + attributes + " name='set' tilewidth='2' tileheight='2'>\n<image source='" + picture + "'/>\n" +
           inside + "</tileset>\n";
}

inline QString layerXml(int width, const QString& csv, const QString& attributes = {}, const QString& inside = {}) {
    return QString("<layer width='%1' height='%2' ").arg(width).arg((csv.count(',') + 1) / width) + attributes + ">\n" +
           inside + "<data encoding='csv'>" + csv + "</data>\n</layer>\n";
}

inline QString propertyXml(const QString& name, const QString& type, const QString& value) {
    return "<properties><property name='" + name + "' type='" + type + "' value='" + value + "'/></properties>";
}

/// A map of 2x2 cells, whose first tileset is the file set.tsx. What is `inside` starts on line 3.
inline QByteArray mapXml(int width, int height, const QString& inside, const QString& attributes = {}) {
    return (QString("<map orientation='orthogonal' width='%1' height='%2' tilewidth='2' tileheight='2' ")
                .arg(width)
                .arg(height) +
            attributes + ">\n<tileset firstgid='1' source='set.tsx'/>\n" + inside + "</map>\n")
        .toUtf8();
}

/// The same as mapXml(2, 1, layerXml(2, "1,2")), in Tiled's JSON.
inline const QByteArray smallTiledJson =
    "{\"orientation\": \"orthogonal\", \"width\": 2, \"height\": 1, \"tilewidth\": 2, \"tileheight\": 2,\n"
    "\"tilesets\": [{\"firstgid\": 1, \"source\": \"set.tsx\"}],\n"
    "\"layers\": [{\"type\": \"tilelayer\", \"width\": 2, \"height\": 1, \"data\": [1, 2]}]}\n";

/// One level, Cave, of two cells: a flipped tile of set.png on a wall, and a chest with fields of several types.
inline const QByteArray smallLdtkLevel =
    QByteArray("{'identifier': 'Cave', 'pxWid': 4, 'pxHei': 2, '__bgColor': '#0000FF', 'layerInstances': [\n"
               "{'__identifier': 'Things', '__type': 'Entities', 'layerDefUid': 2, '__gridSize': 2, '__cWid': 2,\n"
               " '__cHei': 1, 'entityInstances': [{'__identifier': 'Chest', 'iid': 'a', 'px': [3, 2], 'width': 2,\n"
               "  'height': 2, '__pivot': [0.5, 1], 'fieldInstances': [\n"
               "   {'__identifier': 'holds', '__type': 'LocalEnum.Item', '__value': 'Key'},\n"
               "   {'__identifier': 'opens', '__type': 'EntityRef', '__value': {'entityIid': 'a'}},\n"
               "   {'__identifier': 'code', '__type': 'Array<Int>', '__value': [4, null, 6]},\n"
               "   {'__identifier': 'exit', '__type': 'Point', '__value': {'cx': 1, 'cy': 0}}]}]},\n"
               "{'__identifier': 'Walls', '__type': 'IntGrid', 'layerDefUid': 1, '__gridSize': 2, '__cWid': 2,\n"
               " '__cHei': 1, '__tilesetDefUid': 7, '__tilesetRelPath': 'set.png', 'intGridCsv': [0, 1],\n"
               " 'autoLayerTiles': [{'px': [2, 0], 'src': [0, 0], 'f': 1, 't': 0}]}]}")
        .replace('\'', '"');

inline QByteArray smallLdtk(const QByteArray& level = smallLdtkLevel) {
    return QByteArray("{'jsonVersion': '1.5.3', 'defs': {\n"
                      "'tilesets': [{'uid': 7, 'identifier': 'Set', 'relPath': 'set.png', 'tileGridSize': 2}],\n"
                      "'enums': [{'identifier': 'Item', 'values': [{'id': 'Gold'}, {'id': 'Key'}]}],\n"
                      "'layers': [{'uid': 1, 'identifier': 'Walls', 'intGridValues': [{'value': 1, 'identifier': "
                      "'wall'}]}, {'uid': 2}]},\n'levels': [")
               .replace('\'', '"') +
           level + "]}\n";
}

} // namespace wolf::test
