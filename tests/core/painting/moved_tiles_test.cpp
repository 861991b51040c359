#include "core/changes/check/check.h"
#include "core/changes/drawing/drawing_edits.h"
#include "core/changes/drawing/drawing_intent.h"
#include "core/changes/maps/terrain_brush.h"
#include "core/changes/maps/tileset_edits.h"
#include "tests/core/painting/painted_project.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// Changes the tileset as the editor does. Returns what its check would ask about the map.
QStringList redrawTiles(const PaintedProject& project, const std::function<Strip(Strip)>& change) {
    const Project before = project.project();
    const Asset& tiles = *before.find("Images/tiles.png");
    const Strip strip = loadDrawing(before, tiles).strip;
    const Edit edit = saveDrawing(before, tiles, change(strip)).changes;
    QStringList questions;
    for (const UnmeantChange& unmeant :
         unmeantChanges(before, followed(before, edit), intentOfDrawing(tiles, strip, change(strip)))) {
        if (unmeant.text.startsWith("CAVE"))
            questions << unmeant.text;
    }
    project.save(edit);
    return questions;
}

/// With a second tileset whose numbers follow at once, flags, a terrain and a flipped tile.
void furnishMap(const PaintedProject& project) {
    project.write("Images/rocks.png", sheetOf({groundTile(4, 1), groundTile(4, 2)}, 2));
    project.edit(addTileset, TileSource{"Images/rocks.png", {4, 4}});
    project.edit(setTileFlag, 0u, std::vector{0, 15}, "solid", true);
    project.edit(addTerrains, 0u, terrainOfBlock("Ledge", {{3, 1}, {1, 2, 3}}, 1));
    project.paint(0, {{{1, 1}, 17}, {{2, 0}, 3 | gidFlipY}});
}

} // namespace

class MovedTilesTest : public QObject {
    Q_OBJECT

private slots:
    void mapsStayTrue_data() {
        QTest::addColumn<bool>("isJson");
        QTest::addColumn<int>("change");
        QTest::addColumn<int>("ledge");
        for (const bool isJson : {false, true}) {
            QTest::addRow("moved %d", isJson) << isJson << 0 << 10;
            QTest::addRow("added %d", isJson) << isJson << 1 << 0;
            QTest::addRow("an unused one deleted %d", isJson) << isJson << 2 << 0;
        }
    }
    void mapsStayTrue() {
        QFETCH(bool, isJson);
        QFETCH(int, change);
        QFETCH(int, ledge);
        const SmallPaintedMap project(isJson);
        furnishMap(project);
        const ConvertedMap before = project.exported();
        const auto changed = [change](const Strip& strip) {
            return change == 0   ? moveFrame(strip, 0, 10)
                   : change == 1 ? duplicateFrame(strip, 0)
                                 : deleteFrame(strip, 3);
        };
        QCOMPARE(redrawTiles(project, changed), QStringList());
        QVERIFY(project.exported().levels == before.levels && project.exported().flags == before.flags);
        const EditableMap map = project.map();
        QCOMPARE(map.terrains.at(0).at(0).tiles.at(0).tile, ledge);
        QCOMPARE(map.read.tilesets.at(1).firstGid, change == 1 ? 21u : 17u);
        QVERIFY(project.read(project.mapPath)
                    .contains(QByteArray(isJson ? "\"gid\":" : "gid=\"") + (change == 1 ? "8" : "6")));
        SKIP_WITHOUT_TILED();
        QCOMPARE(project.differenceFromTiled(), QString());
    }

    void templatesAndMapsThatAreNotExportedFollowToo() {
        const SmallPaintedMap project;
        project.write("Images/spare.tmx", project.read(project.mapPath));
        project.write("Images/key.tx",
                      "<template><tileset firstgid='1' source='tiles.tsx'/><object gid='1'/></template>");
        project.write("Images/broken.tmx",
                      "<map orientation='orthogonal'><tileset firstgid='1' source='tiles.tsx'/></map>");
        QCOMPARE(redrawTiles(project, [](const Strip& strip) { return moveFrame(strip, 0, 2); }), QStringList());
        QCOMPARE(project.read("Images/spare.tmx"), project.read(project.mapPath));
        QVERIFY(project.read("Images/key.tx").contains("<object gid=\"3\"/>"));
    }

    void aDeletedTileLeavesAGapAndIsAskedAbout() {
        const SmallPaintedMap project;
        QCOMPARE(redrawTiles(project, [](const Strip& strip) { return deleteFrame(strip, 1); }),
                 QStringList("CAVE would look different"));
        QVERIFY(project.map().level().layers[0].cells == (std::vector<Gid>{1, 0, 2, 5, 0, 15}));
    }

    void aLargerCanvasLeavesTheArtInPlace() {
        const SmallPaintedMap project;
        const Picture before = project.picture();
        redrawTiles(project, [](const Strip& strip) { return resizeCanvas(strip, {-1, -2, 6, 7}); });
        QVERIFY(project.map().read.tilesets[0].tile == (Size{6, 7}));
        QVERIFY(project.picture() == before);
    }

    void aPictureThatGrewElsewhereGetsRoom() {
        const SmallPaintedMap project;
        furnishMap(project);
        Picture taller = blankPicture({16, 20});
        overwrite(taller, readPng(project.read("Images/tiles.png")), {});
        project.write("Images/tiles.png", taller);
        const ConvertedMap before = project.exported();
        project.edit(makeRoomForTiles);
        QCOMPARE(project.map().read.tilesets.at(1).firstGid, 21u);
        QVERIFY(project.exported() == before);
    }
};

WOLF_TEST(MovedTilesTest)
#include "moved_tiles_test.moc"
