#include "app/features/cutting/sheet_tool.h"
#include "app/widgets/images.h"
#include "tests/app/preview/preview_support.h"
#include "tests/support/sample_art.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QListView>
#include <QSpinBox>

using namespace wolf;
using namespace wolf::test;

namespace {

struct Cutter : Editor {
    Cutter(const Scratch& project, const QString& id) : Editor(project) {
        select(id);
        trigger("animation.cut");
        if (!QTest::qWaitFor([this] { return !canvas->image().isNull(); }))
            throw std::runtime_error("the cutting view shows no picture");
    }

    void enter(const QString& field, const QString& text) const {
        typeInto(find("cut." + field), text);
        press(Qt::Key_Return);
        waitForIdle();
    }
    void clickPixel(Point pixel) const { click(canvas, at(canvas, pixel)); }
    const ConvertedAsset* converted(const QString& symbol) const {
        waitForIdle();
        const Asset* asset = workspace().project().findBySymbol(symbol);
        return asset ? workspace().builds().built(asset->id)->converted.get() : nullptr;
    }
    QString toml() const { return workspace().project().snapshot.read("Images/assets.toml"); }

    PixelView* canvas = find<PixelView>("canvas");
    SheetTool* sheet = canvas->findChild<SheetTool*>();
};

/// Three things on magenta.
Picture itemSheet() {
    Picture sheet = blankPicture({120, 40}, {255, 0, 255, 255});
    overwrite(sheet, blankPicture({10, 12}, {200, 0, 0, 255}), {4, 6});
    overwrite(sheet, blankPicture({20, 8}, {0, 200, 0, 255}), {40, 6});
    overwrite(sheet, blankPicture({6, 6}, {0, 0, 200, 255}), {100, 6});
    return sheet;
}

} // namespace

class CutViewTest : public QObject {
    Q_OBJECT

private slots:
    void theGridFollowsTheFields() {
        const Scratch game;
        game.write("Images/walk.png", sheetOf(walkerPoses({24, 20}, 8), 4, 3, 2));
        const Cutter editor(game, "Images/walk.png");
        QVERIFY(textOf(editor, "cut.status").contains("at most 96x96"));
        typeInto(editor.find("cut.width"), "24");
        QCOMPARE(editor.sheet->cells().size(), 4U);
        QCOMPARE(editor.workspace().document().undoSteps(), 0);
        editor.press(Qt::Key_Return);
        editor.enter("height", "20");
        editor.enter("margin", "3");
        editor.enter("spacing", "2");
        QCOMPARE(editor.sheet->cells().size(), 8U);
        QCOMPARE(editor.sheet->cells()[5], (Rect{29, 25, 24, 20}));
        QCOMPARE(editor.workspace().view().currentBuilt().artwork->frames[5].picture.pixels,
                 walker({24, 20}, 5).pixels);

        editor.enter("frames", "9");
        QVERIFY(textOf(editor, "cut.status").contains("holds 8 frames"));
        editor.enter("frames", "7");
        QCOMPARE(editor.converted("WALK")->imageOfFrame.size(), 7U);
        editor.workspace().document().undo();
        QCOMPARE(editor.find<QSpinBox>("cut.frames")->value(), 9);
    }

    void cellsInOrderBecomeAClip() {
        const Scratch game;
        game.write("Images/hero.png", sheetOf(walkerPoses({16, 16}, 8), 4));
        game.write("Images/assets.toml", "[hero]\nsize = \"16x16\"\nkind = \"animation\"\n");
        const Cutter editor(game, "Images/hero.png");
        editor.clickPixel({8, 8});
        editor.press(Qt::Key_Escape);
        drag(editor.canvas, {at(editor.canvas, {8, 24}), at(editor.canvas, {24, 24}), at(editor.canvas, {40, 24})});
        editor.clickPixel({24, 24});
        QCOMPARE(textOf(editor, "cut.picks"), "Cells 4, 5, 6, 5");
        editor.enter("name", "a;b");
        QVERIFY(textOf(editor, "cut.picks").contains("semicolon"));
        editor.enter("name", "walk");
        QVERIFY(editor.toml().contains("[hero.clips.walk]\nframes = [4, 5, 6, 5]"));
        QCOMPARE(editor.converted("HERO")->clips.front().symbol, "HERO_WALK");
        QVERIFY(editor.sheet->pickedCells().empty());
        QCOMPARE(editor.workspace().document().undoSteps(), 1);
    }

    void rectanglesAndIslandsBecomeSprites() {
        const Scratch game;
        game.write("Images/items.png", itemSheet());
        const Cutter editor(game, "Images/items.png");
        click(editor.find("cut.pick.button"));
        editor.clickPixel({1, 1});
        QCOMPARE(editor.find<QLineEdit>("cut.transparent")->text().toUpper(), "#FF00FF");

        editor.clickPixel({8, 10});
        editor.enter("name", "items");
        QVERIFY(textOf(editor, "cut.picks").contains("ITEMS is taken"));
        editor.enter("name", "apple");
        QCOMPARE(editor.converted("APPLE")->size, (Size{10, 12}));
        drag(editor.canvas, {at(editor.canvas, {49, 20}), at(editor.canvas, {38, 4})});
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.converted("ITEMS_1")->size, (Size{12, 17}));
        QCOMPARE(editor.converted("ITEMS_1")->frame(0).front(), 0);

        const int steps = editor.workspace().document().undoSteps();
        click(editor.find("cut.islands"));
        QCOMPARE(editor.converted("ITEMS_2")->size, (Size{20, 8}));
        QCOMPARE(editor.converted("ITEMS_3")->size, (Size{6, 6}));
        QVERIFY(!editor.converted("ITEMS_4"));
        QCOMPARE(editor.workspace().document().undoSteps(), steps + 1);
        click(editor.find("cut.islands"));
        QVERIFY(textOf(editor, "cut.status").startsWith("No island is left"));
        QVERIFY(!hasErrors(editor.workspace().builds().problems()));
    }

    void aPartEscapesTheGridOfAPattern() {
        const Scratch game;
        game.write("Images/items.png", itemSheet());
        game.write("Images/assets.toml", "[\"*\"]\nsize = \"40x40\"\nkind = \"tileset\"\nshrink = 2\n");
        const Cutter editor(game, "Images/items.png");
        click(editor.find("cut.area.button"));
        drag(editor.canvas, {at(editor.canvas, {5, 7}), at(editor.canvas, {12, 16})});
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.converted("ITEMS_1")->kind, AssetKind::Sprite);
        QCOMPARE(editor.converted("ITEMS_1")->size, (Size{5, 6}));
        QCOMPARE(editor.converted("ITEMS")->imageOfFrame.size(), 3U);
    }

    void aBackgroundFillsTheScreenWhereverItsAnchorIs() {
        const Scratch game;
        Picture title = blankPicture({128, 160}, {0, 0, 255, 255});
        title.at({127, 159}) = {255, 0, 0, 255};
        game.write("Images/title.png", title);
        game.write("Images/assets.toml", "[title]\nkind = \"background\"\nanchor = \"top-left\"\n");
        const Editor editor(game);
        editor.select("Images/title.png");
        editor.trigger("tool.anchor");
        QCOMPARE(pictureOf(editor.find<PixelView>("device.screen")->image()).pixels, title.pixels);
        editor.shell().showView("library");
        QTRY_COMPARE(editor.find<QListView>("gallery.list")->model()->rowCount(), 1);
    }

    void aPictureWithBrokenSettingsIsStillShown() {
        const Scratch game;
        game.write("Images/map.png", blankPicture({1500, 900}, {0, 200, 0, 255}));
        game.write("Images/assets.toml", "[map]\nrect = [1490, 0, 20, 20]\n");
        const Editor editor(game);
        editor.select("Images/map.png");
        QWidget* whole = editor.find("preview.whole");
        QTRY_VERIFY(whole->isVisible() && whole->height() > 100);
        QCOMPARE(whole->grab().toImage().pixel(whole->rect().center()), 0xff00c800U);
        QVERIFY(textOf(editor, "preview.reason").contains("leaves the 1500x900 picture"));
        click(editor.find("preview.cut"));
        auto* canvas = editor.find<PixelView>("canvas");
        QTRY_COMPARE(canvas->image().width(), 1500);
        QVERIFY(canvas->rect().contains(at(canvas, {0, 0})));
    }
};

WOLF_TEST(CutViewTest)
#include "cut_view_test.moc"
