#include "app/features/assets/asset_tree.h"
#include "app/widgets/images.h"
#include "app/widgets/tile_picker.h"
#include "app/workspace/dragged_items.h"
#include "core/formats/png/png.h"
#include "tests/app/assets/tree_rows.h"
#include "tests/app/preview/preview_support.h"
#include "tests/driver/drops.h"
#include "tests/driver/editor.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>

using namespace wolf;
using namespace wolf::test;

namespace {

constexpr QRgb sceneRed = 0xff0000;
constexpr QRgb sceneGreen = 0x00ff00;
constexpr QRgb sceneBlue = 0x0000ff;

/// Squares of 8x8 in a row.
Picture squaresOf(const QString& colours) {
    QString row;
    for (const QChar colour : colours)
        row += QString(8, colour);
    return drawing(QStringList(8, row));
}

struct SceneProject : Scratch {
    explicit SceneProject(const QByteArray& items) {
        write("Images/ball.png", squaresOf("r"));
        write("Images/bird.png", squaresOf("gb"));
        write("Images/ground.png", squaresOf("wgb"));
        write("Images/sky.png", drawing(QStringList(160, QString(128, 'y'))));
        write("tools/palettes/toys.toml", paletteFile("PALETTE_TOYS", {"255, 0, 0"}));
        write("Images/assets.toml",
              "[ball]\npalette = \"PALETTE_TOYS\"\nvariants = [\"pale\"]\neffects.pale.tint = \"#FFFFFF\"\n"
              "[bird]\nframes = 2\nclips.fly.frames = [0, 1]\nclips.sit.frames = [1]\n"
              "[ground]\nkind = \"tileset\"\nsize = \"8x8\"\n[sky]\nkind = \"background\"\n");
        if (!items.isNull())
            write("wolfasset.toml", "[scenes.yard]\nitems = [\n" + items + "]\n");
    }
};

struct SceneEditor {
    explicit SceneEditor(const QByteArray& items = "") : project(items) {
        editor.select("Images/ball.png");
        editor.trigger("view.scene");
        QCoreApplication::processEvents();
        if (!items.isNull())
            click(editor.find("scene.play.button"));
    }

    void dropRow(const QString& name, Point pixel) const {
        clickRow(editor, name);
        editor.waitForIdle();
        const std::unique_ptr<QMimeData> rows(static_cast<AssetTree*>(treeOf(editor))->draggedRows());
        dropData(screen, at(screen, pixel), *rows);
        editor.waitForIdle();
    }
    void dragPixels(Point from, Point to, Qt::MouseButton button = Qt::LeftButton,
                    Qt::KeyboardModifiers keys = {}) const {
        drag(screen, {at(screen, from), at(screen, to)}, button, keys);
        editor.waitForIdle();
    }
    void press(const char* keys) const {
        editor.press(QKeySequence(keys));
        editor.waitForIdle();
    }
    QRgb colourAt(Point pixel) const { return screen->image().pixel(pixel.x, pixel.y) & 0xffffff; }
    QByteArray toml() const { return editor.workspace().project().snapshot.read("wolfasset.toml"); }

    SceneProject project;
    Editor editor{project};
    PixelView* screen = editor.find<PixelView>("scene.screen");
};

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneIsMadeByDroppingAndIsWhatTheCommandLineDraws() {
        SceneEditor yard{QByteArray()};
        yard.editor.answerText("My yard");
        click(yard.editor.find("scene.first"));
        click(yard.editor.find("scene.play.button"));
        treeOf(yard.editor)->expandAll();
        yard.dropRow("ball.png", {20, 20});
        yard.dropRow("pale", {127, 0});
        QVERIFY2(yard.colourAt({20, 20}) == sceneRed, yard.toml());
        yard.dropRow("sit", {60, 60});
        yard.dropRow("sky.png", {5, 5});
        yard.editor.trigger("scene.restart");
        QCOMPARE(yard.colourAt({20, 20}), sceneRed);
        QCOMPARE(yard.colourAt({120, 7}), 0xffffffU);
        QCOMPARE(yard.colourAt({60, 60}), sceneBlue);
        QCOMPARE(yard.colourAt({127, 159}), 0xffff00U);
        QCOMPARE(textOf(yard.editor, "scene.commands"), "4 of 128 draws");

        yard.press("Ctrl+S");
        const Outcome drawn =
            yard.project.exporter({"preview", "--scene", "my yard", "--scale", "1", "--out", "yard.png"});
        QCOMPARE(drawn.status, 0);
        QCOMPARE(QImage::fromData(yard.project.read("yard.png")).convertToFormat(QImage::Format_RGB32),
                 yard.screen->image().convertToFormat(QImage::Format_RGB32));
    }

    void anItemIsMovedWithSnappingTurnedAndRepeated() {
        const SceneEditor yard("{ sprite = \"BALL\", at = [20, 20] },\n{ sprite = \"BIRD_SIT\", at = [60, 60] },\n");
        yard.dragPixels({20, 20}, {51, 40});
        QVERIFY2(yard.toml().contains("at = [52, 40]"), yard.toml());
        yard.dragPixels({52, 40}, {51, 30}, Qt::LeftButton, Qt::ControlModifier);
        yard.press("Shift+Left");
        yard.press("R");
        typeInto(yard.editor.find("scene.repeat.x"), "3");
        yard.press("Return");
        QVERIFY2(yard.toml().contains("at = [43, 30], rotation = 90, repeat = [3, 1]"), yard.toml());
        QCOMPARE(yard.colourAt({59, 30}), sceneRed);
        QCOMPARE(yard.editor.workspace().document().undoSteps(), 5);
    }

    void itemsAreOrderedCopiedAndRemoved() {
        const SceneEditor yard("{ sprite = \"BALL\", at = [20, 20] },\n{ sprite = \"BIRD_SIT\", at = [24, 20] },\n");
        click(yard.screen, at(yard.screen, {17, 20}));
        yard.press("PgUp");
        QCOMPARE(yard.colourAt({22, 20}), sceneRed);
        yard.press("Ctrl+D");
        QCOMPARE(yard.colourAt({30, 20}), sceneRed);
        yard.press("Del");
        QCOMPARE(yard.editor.find<QListWidget>("scene.items")->count(), 2);
        QCOMPARE(yard.editor.workspace().project().assets.size(), 4U);

        yard.editor.trigger("view.sprite");
        yard.press("Ctrl+Z");
        QCOMPARE(yard.editor.shell().currentView().name(), "scene");
        QCOMPARE(yard.colourAt({30, 20}), sceneRed);
    }

    void anItemsClipAndEffectAreChosen() {
        const SceneEditor yard("{ sprite = \"BALL\", at = [20, 20] },\n{ sprite = \"BIRD_FLY\", at = [60, 60] },\n");
        click(yard.screen, at(yard.screen, {60, 60}));
        QTest::keyClick(yard.editor.find("scene.symbol"), Qt::Key_Down);
        click(yard.screen, at(yard.screen, {20, 20}));
        QTest::keyClick(yard.editor.find("scene.effect"), Qt::Key_Down);
        QVERIFY2(yard.toml().contains("BIRD_SIT") && yard.toml().contains("effect = \"pale\""), yard.toml());
        QCOMPARE(yard.colourAt({20, 20}), 0xffffffU);
    }

    void escapeEndsADrag() {
        const SceneEditor yard("{ sprite = \"BALL\", at = [20, 20] },\n");
        QTest::mousePress(yard.screen, Qt::LeftButton, {}, at(yard.screen, {20, 20}));
        hover(yard.screen, at(yard.screen, {70, 70}));
        QCOMPARE(yard.colourAt({70, 70}), sceneRed);
        yard.press("Esc");
        QTest::mouseRelease(yard.screen, Qt::LeftButton, {}, at(yard.screen, {70, 70}));
        QCOMPARE(yard.colourAt({20, 20}), sceneRed);
        QVERIFY(!yard.editor.workspace().document().isModified());
    }

    void oneTileIsChosenOrDraggedIn() {
        const SceneEditor yard;
        yard.dropRow("ground.png", {21, 19});
        auto* tiles = yard.editor.find<TilePicker>("scene.tiles");
        QTRY_COMPARE(tiles->image().size(), QSize(3 * 9 - 1, 8)); // One row, as in its sheet.
        click(tiles, at(tiles, {tiles->areaOf(2).x + 4, 4}));
        QVERIFY2(yard.toml().contains("tile = 2"), yard.toml());
        QCOMPARE(yard.colourAt({21, 19}), sceneBlue);

        const std::unique_ptr<QMimeData> tile(draggedItems({{.sprite = "GROUND", .tile = 1}}));
        dropData(yard.screen, at(yard.screen, {100, 100}), *tile);
        QCOMPARE(yard.colourAt({96, 103}), sceneGreen);
    }

    void itPlaysAndFollowsArtPalettesAndEffects() {
        const SceneEditor yard("{ sprite = \"BALL\", at = [20, 20] },\n{ sprite = \"BIRD_FLY\", at = [60, 60] },\n");
        yard.editor.trigger("scene.restart");
        for (int tick = 0; tick < 3; ++tick) {
            QCOMPARE(yard.colourAt({60, 60}), sceneGreen);
            click(yard.editor.find("scene.step.button"));
        }
        QCOMPARE(yard.colourAt({60, 60}), sceneBlue);
        click(yard.editor.find("scene.play.button"));
        QTRY_COMPARE(yard.colourAt({60, 60}), sceneGreen);

        yard.project.write("Images/bird.png", squaresOf("yy"));
        QTRY_COMPARE(yard.colourAt({60, 60}), 0xffff00U);
        yard.editor.workspace().document().apply(
            "Recolour", test::anyChange, {{"tools/palettes/toys.toml", paletteFile("PALETTE_TOYS", {"0, 0, 255"})}});
        QTRY_COMPARE(yard.colourAt({20, 20}), sceneBlue);
        yard.editor.trigger("view.night");
        QTRY_VERIFY(qRed(yard.colourAt({60, 60})) < 200);
    }

    void whatCrossesAnEdgeIsExplained() {
        SceneEditor yard("{ sprite = \"BALL\", at = [20, 20] },\n");
        yard.dragPixels({20, 20}, {0, 20});
        QVERIFY(textOf(yard.editor, "scene.advice").contains("at the other side"));
        QCOMPARE(yard.colourAt({127, 20}), sceneRed);
        yard.dragPixels({1, 20}, {40, 0});
        QVERIFY(textOf(yard.editor, "scene.advice").contains("may crash"));

        yard.editor.onDialog([](QDialog& form) {
            typeInto(form.findChild<QLineEdit*>("scene.name"), "garden");
            typeInto(form.findChild<QLineEdit*>("scene.backdrop"), "00FF00");
            click(form.findChild<QCheckBox*>("scene.clips"), QPoint(8, 8));
            QTest::keyClick(&form, Qt::Key_Return);
        });
        click(yard.editor.find("scene.settings.button"));
        QCOMPARE(yard.editor.find<QComboBox>("scene.shown")->currentText(), "garden");
        QCOMPARE(yard.colourAt({90, 90}), sceneGreen);
        QVERIFY(!textOf(yard.editor, "scene.advice").contains("crash"));
    }

    void aSpriteAloneThatWouldCrashTheGameSaysSo() {
        const Scratch project;
        project.write("Images/wall.png", drawing(QStringList(96, QString(96, 'r'))));
        project.write("Images/assets.toml", "[wall]\nanchor = \"top-left\"\n");
        const Editor editor(project);
        editor.select("Images/wall.png");
        editor.trigger("tool.anchor");
        QTRY_VERIFY(textOf(editor, "device.note").contains("may crash"));
    }

    void theAnchorsMarkerKeepsOffASmallSprite() {
        const SceneEditor yard{QByteArray()};
        yard.editor.trigger("tool.anchor");
        auto* alone = yard.editor.find<PixelView>("device.screen");
        for (int x = 60; x < 68; ++x)
            QCOMPARE(shownAt(alone, {x, 80}), sceneRed);
    }

    void aSceneFollowsRenamesAndOutlivesADeletedSprite() {
        SceneEditor yard("{ sprite = \"BALL_PALE\", at = [20, 20] },\n{ sprite = \"BIRD_SIT\", at = [60, 60] },\n");
        clickRow(yard.editor, "ball.png");
        yard.editor.answerText("orb");
        yard.press("F2");
        QVERIFY2(yard.toml().contains("\"ORB_PALE\""), yard.toml());
        QTRY_COMPARE(yard.colourAt({20, 20}), 0xffffffU);
        yard.editor.answer("Change Anyway");
        yard.press("Del");
        QVERIFY(yard.editor.dialogText().contains("would be missing"));
        QTRY_VERIFY(textOf(yard.editor, "scene.advice").contains("ORB_PALE"));
        QCOMPARE(yard.colourAt({60, 60}), sceneBlue);
        click(yard.editor.find("scene.delete.button"));
        QVERIFY(yard.editor.find("scene.first")->isVisible());
    }
};

WOLF_TEST(SceneTest)
#include "scene_test.moc"
