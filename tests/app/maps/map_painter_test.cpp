#include "app/features/maps/map_canvas.h"
#include "app/widgets/images.h"
#include "app/widgets/tile_picker.h"
#include "core/formats/maps/editing/write_cells.h"
#include "tests/app/preview/preview_support.h"
#include "tests/core/painting/painted_project.h"
#include "tests/support/map_flags.h"
#include "tests/support/map_writer.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

using namespace wolf;
using namespace wolf::test;

namespace {

/// The window with a new map of 8x5 cells, made by its dialog.
struct MapEditor {
    MapEditor() {
        editor.select("Images/tiles.png");
        editor.onDialog([](QDialog& dialog) {
            typeInto(dialog.findChild<QLineEdit*>("map.name"), "cave");
            dialog.findChild<QSpinBox*>("map.columns")->setValue(8);
            dialog.findChild<QSpinBox*>("map.rows")->setValue(5);
            dialog.accept();
        });
        run("map.new");
        project.mapPath = "Images/cave.tmx";
        canvas->setFocus();
    }

    void run(const QString& command) const {
        editor.trigger(command);
        editor.waitForIdle();
    }
    void press(const char* keys) const {
        editor.press(QKeySequence(keys));
        editor.waitForIdle();
    }
    void chooseTiles(int first, int last) const {
        const auto middleOf = [this](int tile) {
            return at(picker, {picker->areaOf(tile).x + 2, picker->areaOf(tile).y + 2});
        };
        drag(picker, {middleOf(first), middleOf(last)});
    }
    QPoint onPixel(Point pixel) const { return canvas->positionOnMap(pixel).toPoint(); }
    QPoint onCell(Point cell) const { return onPixel({cell.x * 4 + 2, cell.y * 4 + 2}); }
    void dragCells(Point from, Point to, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers keys = {}) const {
        drag(canvas, {onCell(from), onCell(to)}, button, keys);
        editor.waitForIdle();
    }
    void dragPixels(Point from, Point to) const {
        drag(canvas, {onPixel(from), onPixel(to)});
        editor.waitForIdle();
    }
    QRgb shownOn(Point pixel) const { return canvas->grab().toImage().pixel(onPixel(pixel)) & 0xffffff; }

    /// Read from the document's text, and not from the painter's memory.
    EditableMap map() const {
        return openMap(editor.workspace().project(), *editor.workspace().project().find(project.mapPath));
    }
    /// Its tiles are lettered from "a".
    QStringList rows(std::size_t position = 0) const {
        const MapLayer layer = map().level().layers.at(position);
        QStringList rows(layer.area.height, QString());
        for (const Point cell : rectanglePoints(layer.area, true))
            rows[cell.y] += gidAt(layer, cell) == 0 ? QChar('.') : QChar('a' + (gidAt(layer, cell) & gidNumber) - 1);
        return rows;
    }

    PaintedProject project;
    Editor editor{project};
    MapCanvas* canvas = editor.find<MapCanvas>("map.canvas");
    TilePicker* picker = editor.find<TilePicker>("map.tiles");
};

QRgb colourOfPaintedTile(int tile) {
    return qColourOf(expand(pack(rgbOf(tile * 16, 128, 248 - tile * 16)))).rgb() & 0xffffff;
}

} // namespace

class MapPainterTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelIsPaintedWithEachToolAndOpensInTiled() {
        const MapEditor cave;
        QVERIFY(cave.canvas->isVisible());
        cave.chooseTiles(1, 1);
        cave.dragCells({0, 4}, {7, 4});
        cave.chooseTiles(4, 9);
        cave.dragCells({0, 0}, {2, 0});
        cave.press("U");
        cave.chooseTiles(2, 3);
        drag(cave.canvas, {cave.onCell({5, 0}), cave.onCell({7, 3}), cave.onCell({7, 1})});
        cave.press("G");
        cave.chooseTiles(0, 0);
        cave.dragCells({4, 2}, {4, 2});
        cave.press("E");
        cave.dragCells({0, 3}, {1, 3});
        cave.press("B");
        cave.dragCells({7, 4}, {7, 4}, Qt::RightButton);
        QCOMPARE(cave.rows(), (QStringList{"efefacdc", "ijijacdc", "aaaaaaaa", "..aaaaaa", "bbbbbbb."}));
        QCOMPARE(cave.shownOn({10, 18}), colourOfPaintedTile(1));
        QCOMPARE(cave.editor.workspace().document().undoSteps(), 7);

        cave.dragCells({0, 0}, {1, 1}, Qt::LeftButton, Qt::AltModifier);
        cave.press("Z");
        cave.press("X");
        cave.dragCells({4, 2}, {4, 2});
        QCOMPARE(cave.rows().mid(2, 2), (QStringList{"aaaaeiaa", "..aafjaa"}));
        QCOMPARE(gidAt(cave.map().level().layers[0], {4, 2}), 5 | gidFlipDiagonal);
        cave.press("Ctrl+Z");
        hover(cave.canvas, {1, 1});
        QCOMPARE(cave.shownOn({18, 10}), colourOfPaintedTile(0));
        cave.press("Ctrl+Y");
        cave.press("Ctrl+S");
        QCOMPARE(cave.editor.errors(), QStringList());
        SKIP_WITHOUT_TILED();
        QCOMPARE(cave.project.differenceFromTiled(), QString());
    }

    void aStrokeShowsAtOnceAndEscapeDropsIt() {
        const MapEditor cave;
        cave.chooseTiles(3, 3);
        QTest::mousePress(cave.canvas, Qt::LeftButton, {}, cave.onCell({1, 1}));
        hover(cave.canvas, cave.onCell({5, 1}));
        QCOMPARE(cave.shownOn({14, 6}), colourOfPaintedTile(3));
        cave.press("Esc");
        QTest::mouseRelease(cave.canvas, Qt::LeftButton, {}, cave.onCell({5, 1}));
        QVERIFY(cave.shownOn({14, 6}) != colourOfPaintedTile(3));
        cave.dragCells({0, 0}, {0, 0});
        QCOMPARE(cave.rows().mid(0, 2), (QStringList{"d.......", "........"}));
    }

    void aMarkedBlockPaintsAsATerrainAndIsSolid() {
        MapEditor cave;
        cave.chooseTiles(0, 10);
        click(cave.editor.find("map.hasFlag"));
        cave.editor.answerText("Grass");
        click(cave.editor.find("map.terrain.button"));
        QCOMPARE(cave.editor.find<QComboBox>("map.paintWith")->currentText(), "Grass");
        cave.dragCells({1, 3}, {5, 3});
        cave.dragCells({2, 2}, {4, 2});
        QCOMPARE(cave.rows(), (QStringList{"........", "........", "..abc...", ".ajjjc..", "........"}));
        cave.press("Ctrl+S");
        const ConvertedMap exported = cave.project.exported();
        QCOMPARE(exported.flags, QStringList("solid"));
        QVERIFY(flagsAt(exported.levels[0], {12, 8}) == 1 && flagsAt(exported.levels[0], {4, 8}) == 0);
    }

    void terrainsWithoutNamesAreNumbered() {
        SmallPaintedMap project;
        const QByteArray sets = "<wangsets><wangset type='corner'><wangcolor/><wangcolor/>"
                                "<wangtile tileid='0' wangid='0,1,0,1,0,2,0,2'/></wangset></wangsets></tileset>";
        project.write("Images/tiles.tsx", QByteArray(paintedTsx).replace("</tileset>", sets));
        Editor editor{project};
        editor.select("Images/cave.tmx");
        editor.waitForIdle();
        const auto* brushes = editor.find<QComboBox>("map.paintWith");
        QCOMPARE(brushes->itemText(brushes->count() - 2), "Terrain");
        QCOMPARE(brushes->itemText(brushes->count() - 1), "Terrain 2");
    }

    void layersAreAddedNamedHiddenAndTheMapResized() {
        MapEditor cave;
        cave.dragCells({0, 0}, {1, 0});
        click(cave.editor.find("map.addTileLayer.button"));
        cave.chooseTiles(5, 5);
        cave.dragCells({1, 0}, {2, 0});
        QCOMPARE(cave.rows(1).first(), ".ff.....");
        auto* layers = cave.editor.find<QTreeWidget>("map.layers");
        layers->setFocus();
        layers->editItem(layers->currentItem());
        typeInto(layers->findChild<QLineEdit*>(), "Bushes");
        QTest::keyClick(layers->findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_COMPARE(cave.map().level().layers[1].name, "Bushes");
        cave.editor.waitForIdle();
        QTRY_VERIFY(!layers->findChild<QLineEdit*>());
        QTest::keyClick(layers, Qt::Key_Space);
        QVERIFY(!cave.map().level().layers[1].visible);
        QCOMPARE(cave.shownOn({6, 2}), colourOfPaintedTile(0));
        cave.dragCells({4, 4}, {4, 4});
        QCOMPARE(cave.rows(1).last(), "........");
        click(cave.editor.find("map.deleteLayer.button"));
        cave.editor.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("map.columns")->setValue(10);
            dialog.findChild<QComboBox*>("map.across")->setCurrentIndex(2);
            dialog.accept();
        });
        cave.run("map.resize");
        QCOMPARE(cave.map().level().layers.size(), 2u);
        QCOMPARE(cave.rows().first(), "..aa......");
    }

    void objectsArePlacedMovedAndGivenProperties() {
        MapEditor cave;
        const auto objects = [&] { return cave.map().level().layers[1].objects; };
        cave.press("O");
        cave.dragPixels({4, 4}, {12, 8});
        typeInto(cave.editor.find("map.objectClass"), "Foe");
        QTest::keyClick(cave.editor.find("map.objectClass"), Qt::Key_Return);
        cave.editor.answerText("speed");
        click(cave.editor.find("map.addProperty"));
        QTRY_COMPARE(cave.editor.shell().focusWidget(), cave.editor.find("map.property.speed"));
        for (const QString value : {"fast", "7"}) {
            typeInto(cave.editor.find("map.property.speed"), value);
            QTest::keyClick(cave.editor.find("map.property.speed"), Qt::Key_Return);
            cave.editor.waitForIdle();
        }
        QCOMPARE(cave.editor.errors().size(), 1);
        cave.dragPixels({24, 16}, {24, 16});
        cave.editor.trigger("map.select");
        cave.dragPixels({8, 6}, {12, 10});
        cave.dragPixels({16, 12}, {20, 14});
        cave.press("Right");
        QVERIFY(objects().at(0) ==
                (MapObject{1, {}, "Foe", {9, 8, 12, 6}, {{"speed", MapProperty::Type::Int, {{7}}}}}));
        QVERIFY(objects().at(1) == (MapObject{2, {}, "Foe", {24, 16, 0, 0}}));
        cave.press("Del");
        QCOMPARE(objects().size(), 1u);
        cave.press("B");
        cave.dragCells({0, 0}, {0, 0});
        QCOMPARE(cave.rows().first(), "a.......");
    }

    void aClickOnAPointSelectsItAndTheListDeletesIt() {
        const MapEditor cave;
        const auto objects = [&] { return cave.map().level().layers.at(1).objects; };
        cave.press("O");
        cave.dragPixels({4, 4}, {28, 16});
        for (const Point pixel : {Point{8, 8}, {20, 12}, {8, 8}})
            cave.dragPixels(pixel, pixel);
        QCOMPARE(objects().size(), 3u);
        QCOMPARE(cave.editor.find<QSpinBox>("map.objectX")->value(), 8);

        cave.editor.shell().showDock("mapLayers");
        auto* layers = cave.editor.find<QTreeWidget>("map.layers");
        layers->setFocus();
        cave.press("Del");
        QCOMPARE(objects().size(), 2u);
        click(layers->viewport(), layers->visualItemRect(layers->topLevelItem(0)->child(0)).center());
        QVERIFY(!cave.editor.find("map.deleteLayer.button")->isVisible());
        click(cave.editor.find("map.deleteObject.button"));
        QCOMPARE(objects().size(), 1u);
        QCOMPARE(objects().front().area.x, 20);
    }

    void aSheetOfElevenRowsIsShownWhole() {
        const SmallPaintedMap project;
        project.write("Images/tiles.png", blankPicture({16, 176}, opaque({255, 0, 0})));
        project.write("Images/tiles.tsx",
                      QByteArray("<tileset name='tiles' tilewidth='16' tileheight='16' tilecount='11' columns='1'>"
                                 "<image source='tiles.png' width='16' height='176'/></tileset>"));
        project.write("Images/cave.tmx", withData(paintedTmx, "<data encoding='csv'>1,2,3,4,5,6</data>"));
        const Editor editor(project);
        editor.select(project.mapPath);
        const auto* picker = editor.find<TilePicker>("map.tiles");
        for (const int tile : {0, 10})
            QTRY_VERIFY(picker->rect().contains(picker->deviceRect(picker->areaOf(tile))));
        QCOMPARE(picker->image().height(), 11 * 17 - 1);
    }

    void theScreensFrameIsDraggedByItsTab() {
        const SmallPaintedMap project;
        project.edit(resizeMap, Rect{-40, -2, 60, 44});
        const Editor editor(project);
        editor.select(project.mapPath);
        auto* canvas = editor.find<MapCanvas>("map.canvas");
        const auto* game = editor.find<PixelView>("map.game");
        const QPoint tab = canvas->screenTab().center().toPoint();
        drag(canvas, {tab, tab + QPoint(100, 6) * canvas->zoom()});
        QCOMPARE(game->image().pixel(160 + 3 - 100, 8 + 3 - 6) & 0xffffff, colourOfPaintedTile(0));
        QVERIFY(!editor.workspace().document().isModified());
    }

    void drawingOnATileShowsInTheMap() {
        const MapEditor cave;
        cave.chooseTiles(6, 6);
        cave.dragCells({1, 1}, {2, 1});
        cave.run("map.drawTile");
        auto* sprite = cave.editor.find<PixelView>("canvas");
        QVERIFY(sprite->isVisible());
        QCOMPARE(cave.editor.workspace().view().currentFrame(), 6);
        cave.editor.workspace().view().setPaint({-1, opaque({255, 0, 0})});
        click(sprite, at(sprite, {2, 2}));
        cave.editor.trigger("view.scene");
        QCOMPARE(cave.shownOn({10, 6}), 0xff0000U);
    }

    void savesOfOtherEditorsAreFollowed() {
        SmallPaintedMap project;
        project.write("Images/set.png", drawing({"rr", "rr"}));
        project.addMap("world.ldtk", smallLdtk());
        const Editor editor(project);
        auto* canvas = editor.find<MapCanvas>("map.canvas");
        const auto shownOn = [&](Point pixel) {
            return canvas->grab().toImage().pixel(canvas->positionOnMap(pixel).toPoint()) & 0xffffff;
        };
        editor.select("Images/world.ldtk");
        QVERIFY(editor.find("map.banner.open")->isVisible() && !editor.shell().command("map.brush")->isEnabled());
        click(canvas, canvas->positionOnMap({0, 1}).toPoint());
        QVERIFY(!editor.workspace().document().isModified());
        QCOMPARE(shownOn({0, 1}), 0x0000ffU);
        project.write("Images/world.ldtk", smallLdtk().replace("\"px\": [2, 0]", "\"px\": [0, 0]"));
        QTRY_COMPARE(shownOn({0, 1}), 0xff0000U);

        editor.select("Images/cave.tmx");
        QVERIFY(!editor.find("map.banner")->isVisible());
        const QByteArray whole = project.read("Images/cave.tmx");
        project.write("Images/cave.tmx", whole.left(300));
        QTRY_VERIFY(editor.find("map.banner")->isVisible());
        project.write("Images/cave.tmx", QByteArray(whole).replace("1,2,3", "1,2,4"));
        QTRY_COMPARE(shownOn({11, 2}), colourOfPaintedTile(3));
    }

    void aFloorBecomesAMapThatTheSceneShows() {
        const PaintedProject project;
        project.write("wolfasset.toml",
                      "[scenes.yard]\nitems = [{ sprite = \"TILES\", at = [8, 8], tiles = [\"0 1\", \"2 3\"] }]\n");
        Editor editor(project);
        editor.trigger("view.scene");
        auto* screen = editor.find<PixelView>("scene.screen");
        const QImage floor = screen->image();
        editor.answer("Make Map");
        click(editor.find("scene.paint.button"));
        editor.waitForIdle();
        auto* canvas = editor.find<MapCanvas>("map.canvas");
        QVERIFY(canvas->isVisible());
        editor.workspace().view().showScene("yard");
        QTRY_COMPARE(screen->image(), floor);

        canvas->setTool(MapTool::Select);
        screen->setFocus();
        editor.press(Qt::Key_B);
        click(canvas, canvas->positionOnMap({6, 6}).toPoint());
        editor.waitForIdle();
        editor.workspace().view().showScene("yard");
        drag(screen, {at(screen, {60, 60}), at(screen, {70, 80})});
        QCOMPARE(screen->image().pixel(25, 35) & 0xffffff, colourOfPaintedTile(0));
        editor.press(QKeySequence("Ctrl+S"));
        QVERIFY(project.read("wolfasset.toml").contains("camera = [-18, -28]"));
        QCOMPARE(project.exporter({"preview", "--scene", "yard", "--scale", "1", "--out", "yard.png"}).status, 0);
        QVERIFY(readPng(project.read("yard.png")).pixels == pictureOf(screen->image()).pixels);
    }
};

WOLF_TEST(MapPainterTest)
#include "map_painter_test.moc"
