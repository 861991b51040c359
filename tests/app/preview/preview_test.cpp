#include "tests/app/preview/preview_support.h"
#include "tests/support/suite.h"

#include <QColorDialog>
#include <QListView>

using namespace wolf;
using namespace wolf::test;

namespace {

struct HeroProject : Scratch {
    explicit HeroProject(const QByteArray& settings = "[hero]\npalette = \"PALETTE_NEAR\"\n") {
        write("Images/hero.png", drawing({"rrgb", "r.gb"}));
        write("Images/assets.toml", settings);
        write("tools/palettes/near.toml", paletteFile("PALETTE_NEAR", {"255, 0, 0", "0, 255, 0", "100, 100, 255"}));
        write("tools/palettes/far.toml", paletteFile("PALETTE_FAR", {"128, 128, 128"}));
    }
};

struct Preview : Editor {
    explicit Preview(const Scratch& project) : Editor(project) {
        select("Images/hero.png");
        trigger("view.source");
        QCoreApplication::processEvents();
    }

    PixelView* source = find<PixelView>("preview.source");
    PixelView* game = find<PixelView>("canvas");
    PixelView* stage = find<PixelView>("preview.game");
    PixelView* device = find<PixelView>("device.screen");
};

constexpr QRgb slot3 = 0x6365ff;

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void showsSourceAndGameWithTheirFigures() {
        const HeroProject project;
        const Preview editor(project);
        QCOMPARE(shownAt(editor.source, {3, 0}), 0x0000ffU);
        QCOMPARE(shownAt(editor.game, {3, 0}), slot3);
        QTRY_VERIFY(textOf(editor, "preview.sourceCaption").endsWith("4×2  ·  3 colours"));
        QCOMPARE(shownAt(editor.stage, {3, 0}), slot3);
        QTRY_VERIFY(textOf(editor, "preview.gameCaption").contains("3 colours  ·  damage "));
        QVERIFY(!textOf(editor, "preview.gameCaption").endsWith("damage 0.0"));
    }

    void aTrimmedSpriteIsShownBesideTheSamePartOfItsSource() {
        const HeroProject project("[hero]\ntrim = true\n");
        project.write("Images/hero.png", drawing({".....", "..rb.", "....."}));
        const Preview editor(project);
        QCOMPARE(editor.stage->image().size(), QSize(2, 1));
        QCOMPARE(shownAt(editor.source, {3, 1}), 0x0000ffU);
        QCOMPARE(shownAt(editor.game, {3, 1}), 0x0000ffU);
        hover(editor.game, at(editor.game, {3, 1}));
        QVERIFY(textOf(editor, "canvas.status").startsWith("x 3  y 1  ·  slot "));
    }

    void keysZoomBothSidesTogether() {
        const HeroProject project;
        const Preview editor(project);
        const int fitted = editor.game->zoom();
        QVERIFY(fitted * editor.game->image().width() > editor.game->width() * 3 / 4);
        editor.game->setFocus();
        editor.press(Qt::Key_5);
        QCOMPARE(editor.source->zoom(), 16);
        const QPoint before = at(editor.source, {0, 0});
        drag(editor.game, {{50, 50}, {70, 60}}, Qt::MiddleButton);
        QCOMPARE(at(editor.source, {0, 0}), before + QPoint(20, 10));
        editor.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(editor.source->zoom(), fitted);
        QCOMPARE(editor.stage->zoom(), 2);
        editor.press(Qt::Key_F9);
        QVERIFY(editor.stage->zoom() > 32);
    }

    void hoveringDescribesThePixelAndLightsItsSlot() {
        const HeroProject project;
        const Preview editor(project);
        hover(editor.game, at(editor.game, {3, 1}));
        QCOMPARE(textOf(editor, "canvas.status"), "x 3  y 1  ·  slot 3  ·  source #0000FF  ·  RGB565 0x633F");
        QCOMPARE(editor.workspace().view().hoveredSlot(), 3);
        QCOMPARE(shownAt(editor.game, {0, 0}), 0xff0000U);
        hover(editor.game, {2, 2});
        QCOMPARE(textOf(editor, "canvas.status"), "");
        QCOMPARE(editor.workspace().view().hoveredSlot(), -1);
    }

    void aSlotLightsItsPixels() {
        const HeroProject project;
        const Preview editor(project);
        editor.trigger("zoom5");
        editor.workspace().view().hoverSlot(2);
        QCOMPARE(shownAt(editor.game, {2, 0}), 0x00ff00U);
        QVERIFY(qRed(shownAt(editor.game, {0, 0})) < 128);
        editor.workspace().view().hoverSlot(-1);

        const QImage plainCanvas = editor.game->grab().toImage();
        const QImage plainStage = editor.stage->grab().toImage();
        click(editor.game, at(editor.game, {2, 0}));
        QCOMPARE(editor.workspace().view().selectedSlot(), 2);
        const QPoint besideGreen = at(editor.game, {2, 0}) + QPoint(8, 0);
        QCOMPARE(editor.game->grab().toImage().pixel(besideGreen), 0xffffffffU);
        QCOMPARE(editor.stage->grab().toImage(), plainStage);

        editor.workspace().view().inspectPalette("PALETTE_FAR");
        QCOMPARE(editor.game->grab().toImage(), plainCanvas);
    }

    void marksChangedAndHalfClearPixels() {
        const HeroProject project;
        Picture picture = drawing({"rrgb", "r.gb"});
        picture.at({0, 0}).a = 200;
        picture.at({1, 0}).a = 100;
        project.write("Images/hero.png", picture);
        const Preview editor(project);
        click(editor.find("preview.changed.button"));
        QVERIFY(textOf(editor, "canvas.status").startsWith("Pink: 2 pixels"));
        QCOMPARE(shownAt(editor.game, {3, 0}), 0xff00c8U);
        QVERIFY(qGreen(shownAt(editor.game, {2, 0})) < 128);
        editor.press(Qt::Key_F7);
        QCOMPARE(textOf(editor, "canvas.status"), "Orange: 1 pixel made opaque. Blue: 1 pixel left out.");
        QCOMPARE(shownAt(editor.game, {0, 0}), 0xffaa00U);
        QCOMPARE(shownAt(editor.game, {1, 0}), 0x00c8ffU);
        editor.press(Qt::Key_F7);
        QCOMPARE(shownAt(editor.game, {3, 0}), slot3);
    }

    void blackOutlinesAreNoChange() {
        const HeroProject project("");
        project.write("Images/hero.png", drawing({"kkw"}));
        const Preview editor(project);
        editor.press(Qt::Key_F6);
        QCOMPARE(shownAt(editor.game, {0, 0}), 0x000400U);
        QCOMPARE(textOf(editor, "canvas.status"), "No pixel changed visibly.");
        QTRY_VERIFY(textOf(editor, "preview.gameCaption").endsWith("damage 0.0"));
    }

    void remembersItsSwitches() {
        const QTemporaryDir home;
        const HeroProject project;
        for (const bool stage : {true, false}) {
            const Editor editor(project, home.path());
            editor.select("Images/hero.png");
            QCOMPARE(editor.find<QAction>("preview.stage")->isChecked(), stage);
            click(editor.find("preview.stage.button"));
        }
    }

    void theEyedropperTakesTheColourOfEitherSide() {
        const HeroProject project;
        const Preview editor(project);
        std::vector<QRgb> picked;
        connect(&editor.workspace().view(), &ViewState::colourPicked,
                [&](Rgb colour) { picked.push_back(hexOf(colour)); });
        for (PixelView* view : {editor.source, editor.game}) {
            editor.workspace().view().selectSlot(1);
            editor.shell().showDock("palette");
            editor.trigger("colour.eyedropper");
            click(view, at(view, {1, 1}));
            click(view, at(view, {3, 0}));
        }
        QCOMPARE(picked, (std::vector<QRgb>{0x0000ff, slot3}));
        QCOMPARE(shownAt(editor.game, {0, 0}), slot3);
    }

    void saysWhyThereIsNoPicture() {
        const HeroProject project("[hero]\npalette = \"PALETTE_NAER\"\n[mock]\nruntime = false\n");
        project.write("Images/mock.png", blankPicture({200, 120}, {9, 9, 9, 255}));
        project.write("Images/torn.png", project.read("Images/hero.png").left(40));
        const Preview editor(project);
        QVERIFY(editor.game->isVisible() && !editor.stage->isVisible());
        QVERIFY(textOf(editor, "preview.gameReason").contains("did you mean \"PALETTE_NEAR\""));
        editor.select("Images/mock.png");
        QVERIFY(textOf(editor, "preview.gameReason").contains("reference art"));
        editor.select("Images/torn.png");
        QVERIFY(!editor.game->isVisible() && !editor.find("preview.cut")->isVisible());
        QVERIFY(textOf(editor, "preview.reason").startsWith("Images/torn.png: "));
    }

    void theDeviceRotatesAsTheEngineDoes() {
        const HeroProject project("[hero]\npalette = \"PALETTE_NEAR\"\nanchor = [0, 0]\n");
        const Preview editor(project);
        editor.trigger("tool.anchor");
        QCoreApplication::processEvents();
        QCOMPARE(editor.device->image().size(), QSize(128, 160));
        const std::array<Point, 4> topRightPixel{{{67, 80}, {65, 80}, {61, 80}, {63, 80}}};
        for (int turns = 0; turns < 4; ++turns) {
            click(editor.find(QString("device.rotation%1.button").arg(turns)));
            QCOMPARE(shownAt(editor.device, topRightPixel[turns]), slot3);
            QCOMPARE(textOf(editor, "device.note").startsWith("At 90°"), turns % 2 == 1);
            hover(editor.device, (editor.device->positionOf(topRightPixel[turns]) - QPointF(0.25, 0.25)).toPoint());
            QCOMPARE(editor.workspace().view().hoveredSlot(), 3);
        }
    }

    void theDeviceHasThreeKindsOfBackground() {
        const HeroProject project;
        Preview editor(project);
        editor.trigger("tool.anchor");
        QCOMPARE(shownAt(editor.device, {5, 5}), 0U);
        click(editor.find("device.background0.button"));
        QVERIFY(shownAt(editor.device, {1, 1}) != shownAt(editor.device, {126, 1}) ||
                shownAt(editor.device, {1, 1}) != shownAt(editor.device, {8 / editor.device->zoom(), 1}));
        editor.onDialog([](QDialog& dialog) {
            static_cast<QColorDialog&>(dialog).setCurrentColor({100, 100, 255});
            dialog.accept();
        });
        click(editor.find("device.background2.button"));
        QCOMPARE(shownAt(editor.device, {5, 5}), slot3);
    }

    void draggingTheAnchorIsOneStep() {
        const HeroProject project;
        const Preview editor(project);
        editor.trigger("tool.anchor");
        PixelView* view = editor.game;
        drag(view, {at(view, {2, 1}), at(view, {1, 1}), at(view, {-1, 0})});
        QCOMPARE(editor.workspace().view().currentAsset()->settings().anchor, (Point{0, 0}));
        QCOMPARE(editor.workspace().document().undoSteps(), 1);
        QCOMPARE(textOf(editor, "canvas.status"), "Anchor at 0, 0");

        QTest::keyClick(view, Qt::Key_Right);
        editor.press(QKeySequence::Save);
        QCOMPARE(project.read("Images/assets.toml"), "[hero]\npalette = \"PALETTE_NEAR\"\nanchor = [1, 0]\n");
    }

    void theGalleryRanksPalettesAndAssignsOne() {
        const HeroProject project;
        const Preview editor(project);
        editor.shell().showView("library");
        auto* list = editor.find<QListView>("gallery.list");
        const auto tile = [list](int row) { return list->model()->index(row, 0); };
        QTRY_COMPARE(list->model()->rowCount(), 3);
        QCOMPARE(tile(0).data(Qt::AccessibleDescriptionRole), "damage 0.0");
        QCOMPARE(tile(1).data(), "Near");
        QVERIFY(tile(1).data(Qt::CheckStateRole).toBool());

        click(list->viewport(), list->visualRect(tile(2)).center());
        QCOMPARE(editor.workspace().view().currentBuilt().converted->palette, "PALETTE_FAR");
        QVERIFY(tile(2).data(Qt::CheckStateRole).toBool());
        QTest::keyClick(list, Qt::Key_Home);
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(editor.workspace().view().currentAsset()->settings().palette, "");

        project.write("tools/palettes/far.toml", paletteFile("PALETTE_FAR", {"255, 0, 0", "0, 255, 0", "0, 0, 240"}));
        QTRY_COMPARE_WITH_TIMEOUT(tile(1).data(), "Far", 30'000);
    }
};

WOLF_TEST(PreviewTest)
#include "preview_test.moc"
