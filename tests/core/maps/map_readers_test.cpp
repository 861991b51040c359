#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/formats/maps/map_paths.h"
#include "core/formats/maps/read_map.h"
#include "tests/core/formats/reader_checks.h"
#include "tests/support/map_writer.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

using MapFiles = std::map<QString, QByteArray>;

TileMap mapFrom(const QByteArray& map, MapFiles files = {}, const QString& project = {}) {
    files.emplace("set.tsx", tilesetXml("set.png").toUtf8());
    files["map"] = map;
    const auto read = [&](const QString& path) {
        return files.contains(path) ? std::optional(files[path]) : std::nullopt;
    };
    return readMap("map", read, project);
}

QString refusalOfMap(const QByteArray& map, const MapFiles& files = {}) {
    try {
        mapFrom(map, files);
    } catch (const Failure& failure) {
        const Diagnostic problem = failure.diagnostic();
        return problem.location.file + ':' + QString::number(problem.location.line) + ": " + problem.message;
    }
    return "no refusal";
}

QByteArray mapWithData(const QString& attributes, const QString& data) {
    return mapXml(2, 1, "<layer width='2' height='1'>\n<data " + attributes + '>' + data + "</data></layer>");
}

QByteArray mapWithObjects(const QString& objects) {
    return mapXml(2, 1, "<objectgroup offsetx='10'>" + objects + "</objectgroup>");
}

QString propertiesText(const MapObject& object) {
    QStringList parts;
    for (const MapProperty& property : object.properties) {
        for (const MapValue& value : property.values)
            parts << property.name + '=' + (value.text.isEmpty() ? QString::number(value.number) : value.text);
    }
    parts.sort();
    return parts.join(' ');
}

/// Cells 1 and 0x80000002, as base64 has them.
const QByteArray twoCells("\1\0\0\0\2\0\0\x80", 8);

/// A zstd frame of one block, which holds `content` plainly, or else repeats its one byte.
QByteArray zstdFrame(const QByteArray& content, int repeats = 0) {
    const int header = (repeats > 0 ? repeats << 3 | 2 : static_cast<int>(content.size()) << 3) | 1;
    return QByteArray("\x28\xB5\x2F\xFD\0\x50", 6) + char(header) + char(header >> 8) + char(header >> 16) + content;
}

} // namespace

class MapReadersTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameCells() {
        const QByteArrayList maps{
            mapWithData("encoding='csv'", "\r\n1,\r\n2147483650\r\n"),
            mapWithData("", "<tile gid='1'/>\n<tile gid='2147483650'/>"),
            mapWithData("encoding='base64'", "\n  " + twoCells.toBase64() + '\n'),
            mapWithData("encoding='base64' compression='zlib'", qCompress(twoCells).mid(4).toBase64()),
            mapWithData("encoding='base64' compression='zstd'", zstdFrame(twoCells).toBase64()),
            QByteArray(smallTiledJson).replace("[1, 2]", "[1, 2147483650]")};
        for (const QByteArray& map : maps) {
            const QString text = QString::fromUtf8('\n' + map).replace("\n", "\r\n");
            for (const TextEncoding encoding :
                 {TextEncoding::Utf8, TextEncoding::Utf8WithMark, TextEncoding::Utf16LeWithMark})
                QCOMPARE(mapFrom(encodeText({text, encoding})).levels[0].layers[0].cells,
                         (std::vector<Gid>{1, gidFlipX | 2}));
        }
    }

    void chunksMayLieLeftOfZero() {
        const QString chunks = "<layer width='9' height='9'><data encoding='csv'><chunk x='-2' y='0' width='1' "
                               "height='1'>3</chunk><chunk x='0' y='1' width='1' height='1'>4</chunk></data></layer>";
        const MapLevel level = mapFrom(mapXml(9, 9, chunks, "infinite='1'")).levels[0];
        QVERIFY((level.bounds == Rect{-4, 0, 6, 4}));
        QCOMPARE(level.layers[0].cells, (std::vector<Gid>{3, 0, 0, 0, 0, 4}));
    }

    void groupsPassDown() {
        const QString inner = layerXml(1, "1", "offsetx='0.4' opacity='0.5' parallaxx='0.5'");
        const MapLayer layer =
            mapFrom(
                mapXml(1, 1,
                       "<group name='G' offsetx='2.4' tintcolor='#ff8000' opacity='0.5' visible='0' parallaxx='0.5'>" +
                           propertyXml("solid", "bool", "true") + inner + "</group>"))
                .levels[0]
                .layers[0];
        QVERIFY(
            (layer.offset == Point{3, 0} && layer.tint == Rgba{255, 128, 0, 64} && layer.parallax == Point{64, 256}));
        QVERIFY(!layer.visible && layer.groups == QStringList{"G"} && layer.properties.at(0).name == "solid");
    }

    void objectsTakeFromTemplatesTilesAndClasses() {
        const MapFiles files{
            {"parts/bat.tx", ("<template><tileset firstgid='5' source='../set.tsx'/><object name='bat' gid='6' "
                              "width='4' height='6'>" +
                              propertyXml("speed", "int", "2") + "</object></template>")
                                 .toUtf8()},
            {"set.tsx",
             tilesetXml("set.png", "<tile id='1' class='enemy'>" + propertyXml("flies", "bool", "true") + "</tile>")
                 .toUtf8()},
            {"project",
             QByteArray("{'propertyTypes': [{'type': 'class', 'name': 'enemy', 'members': [{'name': 'speed', "
                        "'type': 'int', 'value': 9}, {'name': 'loot', 'type': 'class', 'propertyType': 'bag', "
                        "'value': {'gold': 3}}]}, {'type': 'class', 'name': 'bag', 'members': [{'name': "
                        "'gold', 'type': 'int', 'value': 1}, {'name': 'keys', 'type': 'int', 'value': 7}]}]}")
                 .replace('\'', '"')}};
        const QByteArray map = mapWithObjects("<object id='4' template='parts/bat.tx' x='0.6' y='8'><properties>"
                                              "<property name='says'>a\nb</property></properties></object>");
        const MapObject object = mapFrom(map, files, "project").levels[0].layers[0].objects.at(0);
        QVERIFY((object.id == 4 && object.name == "bat" && object.className == "enemy" &&
                 object.area == Rect{11, 2, 4, 6}));
        QCOMPARE(propertiesText(object), "flies=1 loot.gold=3 loot.keys=7 says=a\nb speed=2");
    }

    void readsLdtkWithLevelsInsideOrOutside() {
        const QByteArray outside = smallLdtk("{\"identifier\": \"Cave\", \"externalRelPath\": \"map/Cave.ldtkl\"}");
        for (const TileMap& map : {mapFrom(smallLdtk()), mapFrom(outside, {{"map/Cave.ldtkl", smallLdtkLevel}})}) {
            const MapLevel& level = map.levels.at(0);
            QCOMPARE(level.layers.at(0).name, "Walls");
            QVERIFY((level.layers[0].looseTiles == std::vector<LooseTile>{{{2, 0}, gidFlipX | 1, {0, 0}, 255}}));
            const MapObject& chest = level.layers.at(1).objects.at(0);
            QVERIFY((chest.area == Rect{2, 0, 2, 2}));
            QCOMPARE(propertiesText(chest), "code=0 code=4 code=6 exit=0 holds=Key opens=1");
        }
    }

    void faultsHaveAFileAndALine_data() {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* name, const QByteArray& map, const QString& start) {
            QTest::newRow(name) << map << start;
        };
        row("missing tileset", mapXml(1, 1, "<tileset firstgid='9' source='a/../b.tsx'/>"),
            "map:3: the tileset \"b.tsx\" is missing");
        row("too few cells", mapWithData("encoding='csv'", "1"), "map:4: the layer's data has 1 cell, but 2x1 are 2");
        row("too many in JSON", QByteArray(smallTiledJson).replace("[1, 2]", "[1, 2, 3]"),
            "map:3: the layer's data has 3 cells");
        row("zlib that swells",
            mapWithData("encoding='base64' compression='zlib'", qCompress(QByteArray(1 << 22, 0)).mid(4).toBase64()),
            "map:4: the layer's data unpacks to more cells");
        row("zstd that swells", mapWithData("encoding='base64' compression='zstd'", zstdFrame("a", 100'000).toBase64()),
            "map:4: the layer's data is damaged, or unpacks to more cells");
        row("templates in a circle", mapWithObjects("<object template='a.tx'/>"),
            "b.tx:2: the template \"a.tx\" leads back to itself");
        row("isometric", mapXml(1, 1, "").replace("orthogonal", "isometric"), "map:1: this map is isometric");
        row("too large", mapXml(1, 1, "<layer width='99999' height='99999'/>"), "map:3: a map may have at most");
        row("cut short", mapXml(1, 1, "").chopped(4), "map:3: the XML is broken");
        row("entities", "<!DOCTYPE a [<!ENTITY b 'c'>]>" + mapXml(1, 1, ""), "map:1: a map may not declare entities");
        row("a tileset", tilesetXml("a.png").toUtf8(), "map:1: this is no map");
        row("short IntGrid", smallLdtk().replace("[0, 1]", "[0]"), "map:14: the layer's data has 1 cell");
    }

    void faultsHaveAFileAndALine() {
        QFETCH(QByteArray, map);
        QFETCH(QString, start);
        const MapFiles files{{"a.tx", "<template><object template='b.tx'/></template>"},
                             {"b.tx", "<template>\n<object template='a.tx'/></template>"}};
        QCOMPARE(refusalOfMap(map, files).left(start.size()), start);
    }

    void pathsAreSpliced() {
        const auto moved = [](const MapPath& path) {
            return path.name == "set.png" ? QString("é&'\".png") : path.name;
        };
        const QString xml = "<?xml version='1.0'?>\r\n<!-- 😀 set.png -->\r\n<tileset name='😀 > set.png'>\r\n"
                            "<image width = \"2\"\r\n source='%1' /><tile><image source=\"%1\"/></tile></tileset>";
        for (const TextEncoding encoding :
             {TextEncoding::Utf8, TextEncoding::Utf8WithMark, TextEncoding::Utf16BeWithMark}) {
            QCOMPARE(withMapPaths(encodeText({xml.arg("set.png"), encoding}), moved),
                     encodeText({xml.arg("é&amp;&#39;&quot;.png"), encoding}));
        }
        QCOMPARE(withMapPaths(smallLdtk(), moved), smallLdtk().replace("set.png", "é&'\\\".png"));
        const QByteArray usersOwn = "{\"properties\": [{\"type\": \"class\", \"value\": {\"image\": \"set.png\"}}]}";
        QVERIFY(pathsInMapFile(usersOwn).empty());
    }

    void theDeclaredEncodingIsReadAndKept() {
        const auto moved = [](const MapPath& path) { return "ü/" + path.name; };
        const auto tileset = [](const char* encoding, const char* source) {
            return QString("\n<?xml version='1.0' encoding='%1'?><tileset><image source='%2'/></tileset>")
                .arg(encoding, source);
        };
        QCOMPARE(withMapPaths(tileset("ISO-8859-1", "é.png").toLatin1(), moved),
                 tileset("ISO-8859-1", "&#252;/&#233;.png").toLatin1());
        // A text editor has converted these, and left the declaration.
        QCOMPARE(withMapPaths(tileset("ISO-8859-1", "é.png").toUtf8(), moved),
                 tileset("ISO-8859-1", "ü/é.png").toUtf8());
        QCOMPARE(withMapPaths(tileset("UCS-2", "e.png").toUtf8(), moved), tileset("UCS-2", "ü/e.png").toUtf8());
        VERIFY_HOLDS(refusal(withMapPaths, tileset("UTF-8", "é.png").toLatin1(), moved), "save the file as UTF-8");
    }
};

WOLF_TEST(MapReadersTest)
#include "map_readers_test.moc"
