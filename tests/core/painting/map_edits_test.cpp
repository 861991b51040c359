#include "core/base/failure.h"
#include "core/changes/check/check.h"
#include "core/changes/maps/new_map.h"
#include "core/changes/maps/object_edits.h"
#include "core/formats/maps/editing/write_cells.h"
#include "tests/core/painting/painted_project.h"
#include "tests/support/map_flags.h"
#include "tests/support/map_writer.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

using namespace wolf;
using namespace wolf::test;

namespace {

const std::vector<Gid> firstCells{1, 2, 3, 6, 0, 16};

QByteArray cellsInBase64(bool zlib) {
    QByteArray bytes;
    for (const Gid gid : firstCells)
        bytes += QByteArray(1, static_cast<char>(gid)) + QByteArray(3, 0);
    return (zlib ? qCompress(bytes).mid(4) : bytes).toBase64();
}

/// The same cells as the writer itself compresses them.
QByteArray cellsCompressedBy(const QByteArray& method) {
    TiledText text("<layer><data encoding='base64' compression='" + method + "'/></layer>");
    writeTiledCells(text.root(), {}, {.area = {0, 0, 3, 2}, .cells = firstCells}, false);
    return text.root().ensureChild("data").content().toLatin1();
}

QString refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        return failure.diagnostic().message;
    }
    return {};
}

QStringList layerNamesOf(const PaintedProject& project) {
    const EditableMap map = project.map();
    QStringList names;
    for (const MapLayer& layer : map.level().layers)
        names << (layer.groups + QStringList(layer.name)).join('/');
    return names;
}

void bothFormats() {
    QTest::addColumn<bool>("isJson");
    QTest::newRow("tmx") << false;
    QTest::newRow("json") << true;
}

} // namespace

class MapEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeChangesOnlyItsCells_data() {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QByteArray>("data");
        QTest::addColumn<bool>("comesBack");
        const auto base64 = [](const QByteArray& method, const QByteArray& text) -> QByteArray {
            return "<data encoding=\"base64\"" +
                   (method.isEmpty() ? QByteArray() : QByteArray(" compression=\"" + method + '"')) + ">\n   " + text +
                   "\n  </data>";
        };
        QTest::newRow("csv") << paintedTmx << paintedCsv << true;
        QTest::newRow("crlf") << QByteArray(paintedTmx).replace("\n", "\r\n")
                              << QByteArray(paintedCsv).replace("\n", "\r\n") << true;
        QTest::newRow("mark") << QByteArray("\xEF\xBB\xBF" + paintedTmx) << paintedCsv << true;
        QTest::newRow("latin-1") << QString::fromUtf8(paintedTmx).replace("UTF-8", "ISO-8859-1").toLatin1()
                                 << paintedCsv << true;
        QTest::newRow("base64") << paintedTmx << base64({}, cellsInBase64(false)) << true;
        QTest::newRow("zlib") << paintedTmx << base64("zlib", cellsInBase64(true)) << false;
        QTest::newRow("gzip") << paintedTmx << base64("gzip", cellsCompressedBy("gzip")) << true;
        QTest::newRow("zstd") << paintedTmx << base64("zstd", cellsCompressedBy("zstd")) << true;
        QTest::newRow("elements") << paintedTmx
                                  << QByteArray("<data><tile gid=\"1\"/><tile gid=\"2\"></tile><tile gid='3'/>\n<tile "
                                                "gid=\"6\"/><tile/><tile gid=\"16\"/></data>")
                                  << true;
        QTest::newRow("json") << paintedJson << paintedArray << true;
        QTest::newRow("json zlib") << paintedJson
                                   << QByteArray("\"compression\":\"zlib\", \"encoding\":\"base64\", \"data\":\"" +
                                                 cellsInBase64(true) + '"')
                                   << false;
    }
    void aStrokeChangesOnlyItsCells() {
        QFETCH(QByteArray, map);
        QFETCH(QByteArray, data);
        QFETCH(bool, comesBack);
        PaintedProject project;
        project.write("Images/tiles.tsx", paintedTsx);
        project.addMap(map.startsWith('{') ? "cave.tmj" : "cave.tmx", withData(map, data));
        QCOMPARE(project.map().whyFixed, QString());
        project.paint(0, {{{1, 0}, 0}, {{1, 1}, 12 | gidFlipX | gidFlipDiagonal}, {{7, 7}, 1}});
        const QByteArray painted = project.read(project.mapPath);
        QVERIFY(project.map().level().layers[0].cells ==
                (std::vector<Gid>{1, 0, 3, 6, 12 | gidFlipX | gidFlipDiagonal, 16}));
        const qsizetype place = map.indexOf("DATA");
        QVERIFY(
            painted.startsWith(map.left(place) + data.left(std::min(data.indexOf('>'), data.indexOf(':') & 0xFFFF))));
        QVERIFY(painted.endsWith(map.mid(place + 4)));
        QVERIFY(differsOnlyInCells(withData(map, data), painted));
        QVERIFY(!differsOnlyInCells(withData(map, data), QByteArray(painted).replace("door", "gate")));
        QVERIFY(!differsOnlyInCells(painted, QByteArray(painted).replace("tiles.", "other.")));

        project.paint(0, {{{1, 0}, 2}, {{1, 1}, 0}});
        QVERIFY(!comesBack || project.read(project.mapPath) == withData(map, data));
        project.write(project.mapPath, painted);
        SKIP_WITHOUT_TILED();
        // Not every build of Tiled has zstd.
        if (const QString difference = project.differenceFromTiled(); !difference.contains("zstd"))
            QCOMPARE(difference, QString());
    }

    void anInfiniteMapGrowsByChunks_data() { bothFormats(); }
    void anInfiniteMapGrowsByChunks() {
        QFETCH(bool, isJson);
        PaintedProject project;
        project.write("Images/tiles.tsx", paintedTsx);
        project.addMap(isJson ? "cave.tmj" : "cave.tmx",
                       isJson
                           ? withData(paintedJson, "\"chunks\":[]").replace("\"infinite\":false", "\"infinite\":true")
                           : withData(paintedTmx, "<data encoding=\"base64\" compression=\"zlib\"/>")
                                 .replace("infinite=\"0\"", "infinite=\"1\""));
        project.paint(0, {{{0, 0}, 2}, {{15, 15}, 3}});
        const QByteArray first = project.read(project.mapPath);
        const MapLayer painted = project.paint(0, {{{-16, -16}, 4}, {{31, 3}, 5}});
        QVERIFY(painted.area == (Rect{-16, -16, 48, 32}));
        QVERIFY(project.map().level().layers[0].cells == painted.cells);
        QCOMPARE(project.read(project.mapPath).count(isJson ? "\"data\"" : "<chunk"), 3);
        QVERIFY(isJson || project.read(project.mapPath).startsWith(first.left(first.indexOf("</chunk>"))));
        project.edit(addLayer, 1u, MapLayer::Kind::Tiles, "More");
        project.paint(1, {{{-1, -1}, 7}});
        QCOMPARE(gidAt(project.map().level().layers[1], {-1, -1}), 7u);
        QVERIFY(refusalOf([&] { project.edit(resizeMap, Rect{0, 0, 2, 2}); }).contains("infinite"));
        SKIP_WITHOUT_TILED();
        QCOMPARE(project.differenceFromTiled(), QString());
    }

    void flipsAndTurnsDoToTheStampWhatTheyDoToItsPicture() {
        const SmallPaintedMap project;
        project.edit(resizeMap, Rect{0, 0, 3, 3});
        const auto pictureOfStamp = [&](const TileBlock& block) {
            const Rect area{0, 0, block.size.width, block.size.height};
            project.paint(0, patternOn(rectanglePoints(area, true), block, {}));
            return cropped(project.picture(), {0, 0, 4 * area.width, 4 * area.height});
        };
        TileBlock block{{3, 2}, {1, 2, 3, 4, 5, 7}};
        Picture expected = pictureOfStamp(block);
        for (const char step : std::string("txttytxyt")) {
            block = step == 't'   ? turnedClockwise(block)
                    : step == 'x' ? flippedLeftRight(block)
                                  : flippedTopBottom(block);
            const Picture before = expected;
            if (step == 't')
                expected = rotatedAsDrawn(before, Rotation::R90);
            for (const auto [x, y] :
                 step == 't' ? Points() : rectanglePoints({0, 0, before.size.width, before.size.height}, true))
                expected.at({x, y}) = before.at(
                    {step == 'x' ? before.size.width - 1 - x : x, step == 'y' ? before.size.height - 1 - y : y});
            QVERIFY(pictureOfStamp(block) == expected);
        }
    }

    void aFillStopsAtOtherTilesAndAStampSkipsItsGaps() {
        MapLevel level{.grid = {4, 4},
                       .layers = {{.grid = {4, 4}, .area = {0, 0, 4, 2}, .cells = {0, 0, 9, 0, 0, 9, 0, 0}}}};
        const MapLayer& layer = level.layers[0];
        const CellChanges back =
            putCells(level, 0, patternOn(regionAround(level, layer, {0, 1}), {{2, 1}, {1, 2}}, {}));
        QVERIFY(layer.cells == (std::vector<Gid>{1, 2, 9, 0, 1, 9, 0, 0}));
        putCells(level, 0, back);
        putCells(level, 0, patternOn(rectanglePoints({1, 0, 9, 1}, true), {{2, 1}, {5, 0}}, {1, 0}));
        QVERIFY(layer.cells == (std::vector<Gid>{0, 5, 9, 5, 0, 9, 0, 0}));
        putCells(level, 0, patternOn({{2, 0}}, TileBlock(), {}));
        QCOMPARE(gidAt(layer, {2, 0}), 0u);
    }

    void aNewMapOpensInTiledAndSharesItsTileset() {
        PaintedProject project;
        for (const QString name : {"levels/one", "levels/deep/two"}) {
            const Edit edit = createMap(project.project(), {name, {5, 3}, {"Images/tiles.png", {4, 4}}});
            QVERIFY(unmeantChanges(project.project(), edit, meansNewAssets()).empty());
            project.save(edit);
        }
        QVERIFY(project.exists("Images/tiles.tsx") && !project.exists("Images/tiles_2.tsx"));
        QVERIFY(project.project().problems.empty());
        QVERIFY(mapNameFault(project.project(), "Levels/One").contains("exists"));
        QVERIFY(mapNameFault(project.project(), "tiles").contains("TILES"));
        project.mapPath = "Images/levels/deep/two.tmx";
        QCOMPARE(layerNamesOf(project), (QStringList{"Ground", "Objects"}));
        project.paint(0, patternOn(rectanglePoints({0, 1, 5, 2}, true), {{2, 2}, {1, 2, 15, 16}}, {}));
        QVERIFY(project.read(project.mapPath).contains("\n0,0,0,0,0,\n15,16,15,16,15,\n1,2,1,2,1\n</data>"));
        SKIP_WITHOUT_TILED();
        QCOMPARE(project.differenceFromTiled(), QString());
    }

    void aNewMapCannotTakeTheSymbolOfAClip() {
        const PaintedProject project;
        project.write("Images/assets.toml", "[tiles]\nsize = \"4x4\"\nclips.cave.frames = [0, 1]\n");
        QVERIFY(project.project().problems.empty());
        QVERIFY(mapNameFault(project.project(), "tiles_cave").contains("TILES_CAVE"));
        QCOMPARE(mapNameFault(project.project(), "tiles_hill"), QString());
    }

    void aPictureWithoutATableStaysDrawable() {
        SmallPaintedMap project;
        project.write("Images/rocks.png", sheetOf({groundTile(4, 1), groundTile(4, 2)}, 2));
        project.edit(addTileset, TileSource{"Images/rocks.png", {4, 4}});
        const Project now = project.project();
        QVERIFY(now.find("Images/rocks.png") && !now.find("Images/rocks.png")->isForTheGame());
        QCOMPARE(project.map().read.tilesets.at(1).firstGid, 17u);
        project.paint(0, {{{1, 1}, 18}});
        QVERIFY(refusalOf([&] {
                    project.edit(addTileset, TileSource{"Images/rocks.png", {4, 4}});
                }).contains("already"));
        QVERIFY(tileSourceFault(now, {"Images/rocks.png", {9, 9}}).contains("smaller"));
        SKIP_WITHOUT_TILED();
        QCOMPARE(project.differenceFromTiled(), QString());
    }

    void layersComeAndGo_data() { bothFormats(); }
    void layersComeAndGo() {
        QFETCH(bool, isJson);
        const SmallPaintedMap project(isJson);
        const QByteArray before = project.read(project.mapPath);
        const QString odd = "<a> & \"b\" 'ü' \\";
        project.edit(addLayer, 1u, MapLayer::Kind::Tiles, "Trees");
        project.edit(addLayer, 0u, MapLayer::Kind::Objects, "Under");
        project.edit(renameLayer, 2u, odd);
        QCOMPARE(layerNamesOf(project), (QStringList{"Under", "Ground", odd, isJson ? "Objects" : "Things/Objects"}));
        QCOMPARE(project.map().level().layers[0].id, 5);
        project.paint(2, {{{0, 0}, 9}});
        const Picture covered = project.picture();
        project.edit(swapLayer, 2u, -1);
        QVERIFY(layerNamesOf(project)[1] == odd && project.picture() != covered);
        project.edit(showLayer, 2u, false);
        QVERIFY(!project.map().level().layers[2].visible);
        const bool hasTiled = !QStandardPaths::findExecutable("tmxrasterizer").isEmpty();
        QCOMPARE(hasTiled ? project.differenceFromTiled() : QString(), QString());
        project.edit(showLayer, 2u, true);
        project.edit(deleteLayer, 1u);
        project.edit(deleteLayer, 0u);
        QCOMPARE(project.read(project.mapPath), QByteArray(before)
                                                    .replace("nextlayerid=\"4", "nextlayerid=\"6")
                                                    .replace("nextlayerid\":4", "nextlayerid\":6"));
    }

    void aFrontLayerStaysInFrontUnderAnotherName() {
        const SmallPaintedMap project;
        project.write("Images/assets.toml", project.read("Images/assets.toml") + "front = [\"ground\"]\n");
        project.edit(renameLayer, 0u, "Roof");
        QVERIFY(project.exported().levels[0].layers.at(0).inFront);
        project.edit(putLayerInFront, 0u, false);
        QVERIFY(!project.exported().levels[0].layers.at(0).inFront &&
                !project.read("Images/assets.toml").contains("front"));
        project.edit(putLayerInFront, 0u, true);
        QVERIFY(project.exported().levels[0].layers.at(0).inFront);
    }

    void resizingKeepsObjectsWithTheirTiles_data() { bothFormats(); }
    void resizingKeepsObjectsWithTheirTiles() {
        QFETCH(bool, isJson);
        const SmallPaintedMap project(isJson);
        project.edit(resizeMap, Rect{-1, 1, 5, 2});
        const EditableMap map = project.map();
        QVERIFY(map.level().layers[0].cells == (std::vector<Gid>{0, 6, 0, 16, 0, 0, 0, 0, 0, 0}));
        QVERIFY(map.level().layers[1].objects.at(0).area == (Rect{5, -2, 4, 4}));
        QVERIFY(project.read(project.mapPath).contains("5.25"));
        QVERIFY(refusalOf([&] { project.edit(resizeMap, Rect{0, 0, 9000, 9000}); }).contains("at most"));
        SKIP_WITHOUT_TILED();
        QCOMPARE(project.differenceFromTiled(), QString());
    }

    void flagsReachTheExportAndLeaveNoTrace_data() { bothFormats(); }
    void flagsReachTheExportAndLeaveNoTrace() {
        QFETCH(bool, isJson);
        const SmallPaintedMap project(isJson);
        const auto before = project.contents("Images");
        const std::vector<int> tiles{15, 0, 7};
        project.edit(setTileFlag, 0u, tiles, "solid", true);
        const ConvertedMap map = project.exported();
        const auto isSolid = [&](Point cell) {
            return flagsAt(map.levels[0], {cell.x * 4, cell.y * 4}) >> map.flags.indexOf("solid") & 1;
        };
        QVERIFY(isSolid({0, 0}) && isSolid({2, 1}) && !isSolid({1, 0}));
        project.edit(setTileFlag, 0u, tiles, "Solid", false);
        QVERIFY(project.contents("Images") == before);
        if (!isJson) {
            project.edit(setTileFlag, 0u, std::vector{5}, "water", false);
            QCOMPARE(project.read("Images/tiles.tsx"), QByteArray(paintedTsx).replace(" type=\"water\"", ""));
        }
    }

    void objectsAndTheirProperties_data() { bothFormats(); }
    void objectsAndTheirProperties() {
        QFETCH(bool, isJson);
        using enum MapProperty::Type;
        const SmallPaintedMap project(isJson);
        const auto objectAt = [&](std::size_t at) { return project.map().level().layers[1].objects.at(at); };
        const MapObject bat{3,
                            "a \"bat\" <1>",
                            "Foe",
                            {6, 2, 0, 0},
                            {{"says", Text, {{.text = "two\nlines & more"}}},
                             {"speed", Float, {{1.5}}},
                             {"lives", Int, {{-3}}},
                             {"flies", Bool, {{1}}},
                             {"glow", Colour, {{0x10A0FF}}}}};
        project.edit(addObject, 1u, bat);
        QVERIFY(objectAt(2) == bat);
        project.edit(duplicateObject, ObjectPlace{1, 2}, wolf::Point{4, 0});
        QVERIFY(objectAt(3).id == 4 && objectAt(3).area.x == 10 && objectAt(3).properties == bat.properties);
        project.edit(setMapProperty, PropertyOwner{1, 2}, MapProperty{"lives", Int, {{9}}});
        project.edit(removeMapProperty, PropertyOwner{1, 2}, "says");
        QVERIFY(objectAt(2).properties.size() == 4 && objectAt(2).properties[1].values[0].number == 9);
        project.edit(setMapProperty, PropertyOwner{}, MapProperty{"music", Text, {{.text = "cave"}}});
        QCOMPARE(project.exported().levels[0].properties.at(0).values.at(0).text, "cave");

        // The key is a tile object, whose position is its bottom left corner.
        for (const std::size_t at : {0u, 1u, 2u}) {
            MapObject moved = objectAt(at);
            moved.area = {moved.area.x + 2, moved.area.y - 1, 6, 8};
            moved.className = "Thing";
            project.edit(changeObject, ObjectPlace{1, at}, moved);
            QVERIFY(objectAt(at) == moved);
        }
        QVERIFY(project.read(project.mapPath).contains("3.25"));
        project.edit(deleteObject, ObjectPlace{1, 0});
        QVERIFY(objectAt(0).name == "key" && objectAt(0).properties.at(0).values.at(0).number == 0);
        QVERIFY(isJson || project.read(project.mapPath).contains("<!-- the way in -->"));
        SKIP_WITHOUT_TILED();
        QCOMPARE(project.differenceFromTiled(), QString());
    }

    void whatCannotBeEditedSafelySaysWhy() {
        SmallPaintedMap project;
        const QByteArray tmx = project.read(project.mapPath);
        project.write(project.mapPath, QByteArray(tmx).replace("name=\"Things\"", "name=\"Things\" locked=\"1\""));
        QVERIFY(refusalOf([&] { project.edit(deleteObject, ObjectPlace{1, 0}); }).contains("locked"));
        QCOMPARE(project.map().whyLayerIsFixed(0), QString());
        project.write(project.mapPath, QByteArray(tmx).replace("Zoë", "Zo\xEB"));
        QVERIFY(refusalOf([&] { project.paint(0, {{{0, 0}, 2}}); }).contains("UTF-8"));
        project.write("Images/set.png", drawing({"rg", "gr"}));
        project.addMap("world.ldtk", smallLdtk());
        QVERIFY(refusalOf([&] { project.edit(addLayer, 0u, MapLayer::Kind::Tiles, "More"); }).contains("LDtk"));
    }

    void otherPeoplesMapsArePaintedAsTiledShowsThem() {
        SKIP_WITHOUT_CORPUS();
        SKIP_WITHOUT_TILED();
        std::mt19937 random(565);
        int compared = 0;
        for (const auto& row : readTable(corpusPath("maps/cases.tsv"))) {
            const QString file = row.at("map");
            if (file.endsWith(".ldtk"))
                continue;
            PaintedProject project;
            project.copy(corpusPath("maps/" + file.section('/', 0, 0)), "Images/pack");
            project.write("Images/assets.toml",
                          "[level]\nkind = \"map\"\nsource = \"pack/" + file.section('/', 1).toUtf8() + "\"\n");
            project.mapPath = project.project().findBySymbol("LEVEL")->id;
            const EditableMap map = project.map();
            QVERIFY2(map.whyFixed.isEmpty(), qPrintable(file + ": " + map.whyFixed));
            // Where Tiled blends or adds a margin, its picture is not ours to begin with.
            const bool agreed = map.level().bounds.size().area() < (1 << 20) && project.differenceFromTiled().isEmpty();
            for (std::size_t at = 0; at < map.level().layers.size(); ++at) {
                const MapLayer& layer = map.level().layers[at];
                if (layer.cells.empty() || !map.whyLayerIsFixed(at).isEmpty())
                    continue;
                CellChanges changes;
                for (int left = 20; left > 0; --left) {
                    const Gid gid = layer.cells[random() % layer.cells.size()];
                    changes.push_back({{layer.area.x + static_cast<int>(random() % layer.area.width),
                                        layer.area.y + static_cast<int>(random() % layer.area.height)},
                                       gid == 0 ? 0 : gid ^ gidFlipX});
                }
                const MapLayer painted = project.paint(at, changes);
                const EditableMap saved = project.map();
                QVERIFY2(saved.level().layers[at].cells == painted.cells, qPrintable(file));
                QVERIFY2(saved.level().layers.back().objects == map.level().layers.back().objects, qPrintable(file));
            }
            const QString difference = agreed ? project.differenceFromTiled() : QString();
            QVERIFY2(difference.isEmpty(), qPrintable(file + ": " + difference));
            compared += agreed;
        }
        qInfo("%d maps were compared with Tiled's drawing", compared);
        QVERIFY(compared >= 15);
    }
};

WOLF_TEST(MapEditsTest)
#include "map_edits_test.moc"
