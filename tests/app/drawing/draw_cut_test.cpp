#include "core/formats/png/png_update.h"
#include "core/pipeline/artwork.h"
#include "tests/app/drawing/easel.h"
#include "tests/driver/editor.h"
#include "tests/support/sheet_writer.h"
#include "tests/support/suite.h"

#include <QLabel>

using namespace wolf;
using namespace wolf::test;

namespace {

QByteArray pngOf(const char* rows) {
    return writePng(drawing(QString(rows).split('/')));
}

void addAndDraw(const Easel& easel, const FileChanges& files, const QString& id) {
    easel.workspace.document().apply("Add", test::anyChange, files);
    easel.editor.select(id);
    QCoreApplication::processEvents();
}

QString lettersIn(const Easel& easel, const QString& path) {
    return lettersOf(readPng(easel.workspace.project().snapshot.read(path)));
}

QString bannerOf(const Easel& easel) {
    return easel.editor.find("draw.banner")->accessibleName();
}

} // namespace

class DrawCutTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeLandsOnItsPixelsOfTheFile_data() {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<int>("frame");
        QTest::addColumn<QString>("painted");
        const auto row = [](const char* name, const char* settings, int frame, const char* painted) {
            QTest::newRow(name) << QByteArray(settings) << frame << painted;
        };
        row("rect", "rect = [3, 1, 2, 2]\n", 0, "....../.ggggg/.gggrg");
        row("grid", "size = '2x2'\nmargin = 1\nspacing = 1\n[hero.clips.a]\nframes = [0, 1]\n", 1,
            "....../.ggggg/.ggggr");
        row("tileset", "kind = 'tileset'\nsize = '2x2'\n", 1, "....../.ggrgg/.ggggg");
        row("strip in a rect", "rect = [1, 1, 4, 2]\nframes = 2\n", 0, "....../.ggggg/.grggg");
        row("trim", "trim = true\n", 0, "....../.rgggg/.ggggg");
    }

    void aStrokeLandsOnItsPixelsOfTheFile() {
        QFETCH(const QByteArray, settings);
        QFETCH(const int, frame);
        QFETCH(const QString, painted);
        Easel easel("....../.ggggg/.ggggg", withPalette + settings);
        easel.workspace.view().setCurrentFrame(frame);
        easel.stroke({{1, 1}});
        QCOMPARE(easel.pixels(), painted);
        QCOMPARE(std::ranges::count(easel.exported().frame(frame), 1), 1);
        QCOMPARE(easel.workspace.document().unsaved().size(), 1U);
        easel.press("Ctrl+Z");
        QVERIFY(!easel.workspace.document().isModified());
    }

    void erasingWritesTheColourKey() {
        // The larger file is patched in place, and the smaller one encoded again.
        for (const int side : {4, 200}) {
            Picture sheet = blankPicture({side, side}, opaque({255, 255, 255}));
            overwrite(sheet, drawing({"gg"}), {1, 1});
            Easel easel(writePng(sheet), withPalette + QByteArray("transparent = '#FFFFFF'\nrect = [1, 1, 3, 1]\n"));
            easel.stroke({{2, 0}});
            easel.stroke({{0, 0}}, {}, Qt::RightButton);
            overwrite(sheet, drawing({"wgr"}), {1, 1});
            QVERIFY(easel.sheet() == sheet);
            QVERIFY(easel.exported().frame(0) == SlotMap({0, 2, 1}));
            easel.press("Shift+H");
            QCOMPARE(lettersOf(cropped(easel.sheet(), {0, 1, 4, 1})), "wrgw");
        }
    }

    void anIndexedFileKeepsItsKeyAndItsIndices() {
        Picture sheet = drawing({"wgb"});
        sheet.indices = {4, 2, 3};
        Easel easel(writeIndexedPng(sheet), withPalette + QByteArray("transparent = '#FFFFFF'\nkeep_indices = true\n"));
        easel.press("Shift+H");
        QCOMPARE(easel.pixels(), "bgw");
        QVERIFY(easel.sheet().indices == SlotMap({3, 2, 4}));
        QVERIFY(easel.exported().frame(0) == SlotMap({3, 2, 0}));
    }

    void tilesWithPalettesOfTheirOwnAreCountedOneByOne() {
        Picture sheet = blankPicture({40, 1});
        for (int x = 0; x < 40; ++x)
            sheet.at({x, 0}) = opaque(rgbOf(x % 20 * 12, x / 20 * 99, 99));
        Easel easel(writePng(sheet), "kind = 'tileset'\nsize = '20x1'\n");
        easel.press(".");
        QVERIFY(easel.editor.find("draw.merged")->isHidden());
        easel.stroke({{3, 0}}, {}, Qt::RightButton);
        QVERIFY(!easel.sheet().at({23, 0}).visible());

        const Easel whole(writePng(sheet), "");
        QTRY_VERIFY(whole.editor.find("draw.merged")->isVisible());
        QCOMPARE(whole.editor.find<QLabel>("draw.merged")->text(), "The export merges these 40 colours to 31.");
    }

    void anEntryIsPaintedInItsAtlas() {
        Easel easel("gggg", withPalette + QByteArray("[pack]\nkind = 'atlas'\npalette = 'PALETTE_TEST'\n"));
        const Sheet sheet = stripSheet("pack.png", {2, 1}, 2);
        addAndDraw(easel, {{"Images/pack.png", pngOf("bbbb")}, {"Images/pack.json", sheetJson(sheet)}}, heroPath);
        const auto entries = easel.workspace.project().assetsOf("Images/pack.png");
        easel.editor.select(entries.back()->id);
        easel.stroke({{0, 0}});
        QCOMPARE(lettersIn(easel, "Images/pack.png"), "bbrb");
        QVERIFY(easel.exported().frame(0) == SlotMap({1, 3}));
    }

    void numberedFramesArePaintedInTheirOwnFiles() {
        Easel easel("g", "[run]\nsource = 'run_*.png'\npalette = 'PALETTE_TEST'\n");
        addAndDraw(easel, {{"Images/run_2.png", pngOf("gggg")}, {"Images/run_10.png", pngOf("bb")}},
                   "Images/run_2.png/run");
        easel.workspace.view().setCurrentFrame(1);
        easel.stroke({{2, 0}});
        QCOMPARE(lettersIn(easel, "Images/run_10.png"), "br");
        QVERIFY(easel.exported().frame(1) == SlotMap({0, 3, 1, 0}));
        easel.stroke({{0, 0}});
        QTRY_VERIFY(easel.editor.errors().join("").contains("run_10.png"));
        QCOMPARE(lettersIn(easel, "Images/run_2.png"), "gggg");
    }

    void scaledArtSaysWhyAndOffersACopy() {
        Easel easel("ggbb/ggbb", withPalette + QByteArray("shrink = 2\n"));
        QVERIFY2(bannerOf(easel).contains("scaled down"), qPrintable(bannerOf(easel)));
        easel.editor.answerText("small");
        click(easel.editor.find("draw.copyAsStrip"));
        easel.stroke({{0, 0}});
        QCOMPARE(easel.pixels(), "rb");
    }

    void aPartFollowsItsPixels() {
        Easel easel("gb", "[part]\nsource = 'hero.png'\nrect = [1, 0, 1, 1]\n");
        easel.press("Alt+N, Alt+,");
        easel.editor.trigger("draw.rotateClockwise");
        const Project& project = easel.workspace.project();
        QVERIFY(loadArtwork(project.snapshot, *project.findBySymbol("PART")).frames.at(0).picture == drawing({"b"}));
        QCOMPARE(project.findBySymbol("PART")->path, heroPath);
        QCOMPARE(easel.editor.errors(), QStringList());
    }

    void aNamedAnchorStaysOnItsPixel() {
        Easel easel(".../.g./.g.", "anchor = 'bottom'\n");
        easel.editor.trigger("draw.trim");
        QCOMPARE(easel.workspace.project().snapshot.read("Images/assets.toml"), "[hero]\nanchor = 'bottom'\n");
        easel.editor.trigger("draw.rotateClockwise");
        QVERIFY(easel.exported().anchor == (Point{0, 0}));
    }

    void thePaletteIsShownOnce() {
        Easel easel("..");
        const QWidget* swatches = easel.editor.find("draw.swatches");
        auto* grid = easel.editor.find<SwatchView>("slotGrid");
        QVERIFY(grid->isVisible() && !swatches->isVisible());
        click(grid, grid->cellOf(3).center());
        easel.stroke({{0, 0}});
        easel.clickSwatch(2);
        QVERIFY(!grid->isVisible() && swatches->isVisible());
        easel.stroke({{1, 0}});
        QCOMPARE(easel.pixels(), "bg");
    }
};

WOLF_TEST(DrawCutTest)
#include "draw_cut_test.moc"
