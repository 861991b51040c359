#include "core/formats/png/png_chunks.h"
#include "core/formats/png/png_update.h"
#include "tests/app/drawing/easel.h"
#include "tests/driver/editor.h"
#include "tests/support/game.h"
#include "tests/support/gif_writer.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QUrl>

#include <rapidcheck.h>

using namespace wolf;
using namespace wolf::test;

namespace {

QByteArray framed(int frames) {
    return withPalette + ("frames = " + QByteArray::number(frames) + '\n');
}

void fillIn(QDialog& dialog, const std::map<QString, QString>& fields) {
    for (const auto& [name, text] : fields)
        typeInto(dialog.findChild<QWidget*>(name), text);
}

QPushButton* okButton(const QDialog& dialog) {
    return dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
}

/// Two greys that differ only in their low bytes, and white.
QByteArray sixteenBitPng() {
    return joinPng({{{"IHDR", QByteArray::fromHex("00000003 00000001 10 00 000000")},
                     {"IDAT", qCompress(QByteArray::fromHex("00 1234 12ff ffff")).mid(4)}}});
}

void editAtRandom(const Easel& easel) {
    const auto within = [](int from, int to) { return *rc::gen::resize(100, rc::gen::inRange(from, to)); };
    const QStringList tools{"pencil",  "eraser",  "fill", "line",  "rectangle",
                            "ellipse", "marquee", "move", "lasso", "wand"};
    const QString commands = "cut copy paste clear deselect flipLeftRight flipTopBottom rotateClockwise trim swap "
                             "shading dither fillSelection invertSelection "
                             "nextSlot replaceColour mirrorLeftRight addFrame duplicateFrame deleteFrame frameEarlier";
    const QStringList names = within(0, 2) == 0 ? tools : commands.split(' ');
    const QString name = names[within(0, static_cast<int>(names.size()))];
    easel.editor.find<QAction>("draw." + name)->trigger();
    if (tools.contains(name))
        easel.stroke({{within(-1, 4), within(-1, 4)}, {within(-1, 4), within(-1, 4)}});
}

} // namespace

class DrawSpritesTest : public QObject {
    Q_OBJECT

public slots:
    void noteOpened(const QUrl& url) { m_opened = url; }

private slots:
    void framesAreAddedReorderedAndDeleted() {
        Easel easel("rg", framed(2));
        easel.press("Alt+B");
        easel.clickSwatch(3);
        easel.stroke({{0, 0}});
        QCOMPARE(easel.pixels(), "rbg");
        easel.press("Alt+., Alt+N");
        QCOMPARE(easel.pixels(), "rgbb");
        QCOMPARE(easel.exported().imageOfFrame.size(), 4U);
        QCOMPARE(easel.workspace.view().currentFrame(), 3);
        easel.workspace.view().setCurrentFrame(0);
        easel.press("Alt+C");
        QCOMPARE(easel.pixels(), "gbb");
        QVERIFY(easel.workspace.view().currentAsset()->settings().declared.frames == 3);
    }

    void strokesOnALargeStripAreUndoneExportedAndSavedPacked() {
        Picture wanted = blankPicture({40 * 24, 24});
        const QByteArray png = writePng(wanted);
        Easel easel(png, framed(40));
        easel.workspace.view().setCurrentFrame(39);
        easel.stroke({{0, 0}});
        easel.stroke({{23, 23}});
        easel.press("Ctrl+Z");
        easel.stroke({{1, 1}});
        wanted.at({39 * 24, 0}) = wanted.at({39 * 24 + 1, 1}) = opaque({255, 0, 0});
        QVERIFY(easel.sheet() == wanted);
        QVERIFY(easel.exported().frame(39) != easel.exported().frame(0));
        QVERIFY(easel.workspace.document().save());
        QCOMPARE(easel.project.read(heroPath), updatePng(png, wanted).bytes);
        QVERIFY(!easel.workspace.document().isModified());
        easel.press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(easel.workspace.project().snapshot.read(heroPath), png);
    }

    void onionSkinShowsTheNeighbouringFrame() {
        Easel easel("...g", framed(2));
        const auto seen = [&](int x) { return easel.canvas->grab().toImage().pixelColor(easel.at({x, 0})); };
        const QColor empty = seen(0);
        const QColor underGreen = seen(1);
        easel.press("F3");
        QCOMPARE(seen(0), empty);
        QVERIFY(seen(1) != underGreen);
    }

    void onionSkinFollowsTheClipAndWrapsAroundALoop_data() {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("tints");
        QTest::newRow("loop") << QByteArray() << "b.r";
        QTest::newRow("one shot") << QByteArray("style = 'one_shot'\n") << "b..";
        QTest::newRow("clip") << QByteArray("[hero.clips.walk]\nframes = [0, 3, 2]\n") << ".rb";
    }

    void onionSkinFollowsTheClipAndWrapsAroundALoop() {
        QFETCH(QByteArray, settings);
        Easel easel("...g...g...g", framed(4) + settings);
        const QImage plain = easel.canvas->grab().toImage();
        easel.press("F3");
        const QImage skinned = easel.canvas->grab().toImage();
        QString tints;
        for (const int x : {0, 1, 2}) {
            const QColor colour = skinned.pixelColor(easel.at({x, 0}));
            tints += colour == plain.pixelColor(easel.at({x, 0})) ? '.' : colour.red() > colour.blue() ? 'r' : 'b';
        }
        QTEST(tints, "tints");
    }

    void theStageLoopsWhileTheCanvasStays() {
        Easel easel("r.g.b.", framed(3) + "style = 'one_shot'\n");
        const auto previewed = [&] {
            return lettersOf(pictureOf(easel.editor.find<PixelView>("preview.game")->image()));
        };
        easel.press(".");
        QSignalSpy frames(&easel.workspace.view(), &ViewState::currentFrameChanged);
        QTRY_COMPARE_WITH_TIMEOUT(previewed(), "b.", 60000);
        easel.stroke({{1, 0}});
        QCOMPARE(easel.pixels(), "r.grb.");
        easel.editor.trigger("draw.loopPreview");
        QCOMPARE(previewed(), "gr");
        easel.editor.trigger("draw.loopPreview");
        for (const char* frame : {"r.", "b.", "r."})
            QTRY_COMPARE_WITH_TIMEOUT(previewed(), frame, 60000);
        QCOMPARE(frames.count(), 0);
    }

    void aSpriteIsDuplicatedWithItsSettingsAndUnsavedPixels() {
        Easel easel("..g.", framed(2) + "anchor = [1, 0]\nmirror = true\n[hero.clips.walk]\nframes = [1, 0]\n"
                                        "[hero.effects.hurt]\ntint = '#FFFFFF'\n");
        easel.stroke({{0, 0}});
        const AssetSettings settings = easel.workspace.view().currentAsset()->settings();
        easel.editor.onDialog([](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QLabel*>("formMessage")->text(), "Assets::HERO_COPY");
            for (const char* taken : {"Hero", "hero_walk", ""}) {
                fillIn(dialog, {{"name", taken}});
                QVERIFY2(!okButton(dialog)->isEnabled(), taken);
            }
            fillIn(dialog, {{"name", "foes/twin"}});
            click(okButton(dialog));
        });
        easel.editor.trigger("sprite.duplicate");
        QCOMPARE(easel.workspace.view().currentId(), "Images/foes/twin.png");
        QVERIFY(easel.workspace.view().currentAsset()->settings() == settings);
        easel.stroke({{1, 0}});
        QCOMPARE(easel.pixels(), "..rr");
        QVERIFY(easel.workspace.builds().saveAndExport());
        easel.editor.waitForIdle();
        QCOMPARE(lettersOf(readPng(easel.project.read(heroPath))), "..r.");
        QCOMPARE(buildGame(easel.project.path("src/GeneratedAssets")).failure, "");
    }

    void theKeyOfNewSpriteTakesTheSelection() {
        Easel easel("bbb/gg./gyy", QByteArray(withPalette) + "anchor = [2, 2]\n");
        easel.press("W");
        easel.stroke({{0, 1}});
        easel.editor.answer("Create");
        easel.press("Ctrl+Alt+N");
        QCOMPARE(easel.workspace.view().currentId(), "Images/hero_part.png");
        QCOMPARE(easel.pixels(), "gg/g.");
        QVERIFY(easel.exported().frame(0) == SlotMap({2, 2, 2, 0}));
        easel.editor.onDialog([](QDialog& dialog) {
            QCOMPARE(dialog.windowTitle(), "New Sprite");
            dialog.reject();
        });
        easel.press("Ctrl+Alt+N");
        easel.press("Ctrl+Z");
        QVERIFY(!easel.workspace.document().isModified());
    }

    void theAnchorFollowsTheCanvasInOneStep() {
        Easel easel("r.../....", QByteArray(withPalette) + "anchor = [1, 0]\n");
        easel.editor.onDialog([](QDialog& dialog) {
            fillIn(dialog, {{"width", "6"}, {"height", "3"}});
            click(dialog.findChild<QRadioButton*>("Bottom right"), QPoint(6, 6));
            click(okButton(dialog));
        });
        easel.press("C");
        QCOMPARE(easel.pixels(), "....../..r.../......");
        QVERIFY(easel.exported().anchor == (Point{3, 1}));
        easel.editor.trigger("draw.trim");
        QCOMPARE(easel.pixels(), "r.");
        QVERIFY(easel.exported().anchor == (Point{1, 0}));
        QCOMPARE(easel.workspace.document().undoSteps(), 2);
    }

    void aLossIsAskedAboutFirstAndOnce() {
        Easel easel(sixteenBitPng(), "");
        easel.editor.answer("Cancel");
        easel.press("Shift+H");
        QVERIFY(easel.editor.dialogText().contains("16 bits"));
        QVERIFY(!easel.workspace.document().isModified());
        easel.editor.answer("Edit Anyway");
        easel.press("Shift+H");
        QCOMPARE(easel.pixels(), "w??");
    }

    void aGifIsOpenedElsewhereAndNeverRewritten() {
        Easel easel("r");
        const QByteArray gif = gifFile({1, 1}, {{drawing({"g"})}, {drawing({"b"})}});
        easel.workspace.document().apply("Add", test::anyChange, {{"Images/coin.gif", gif}});
        QVERIFY(easel.workspace.document().save());
        easel.editor.select("Images/coin.gif");
        easel.stroke({{0, 0}});
        QVERIFY(!easel.workspace.document().isModified());

        QDesktopServices::setUrlHandler("file", this, "noteOpened");
        click(easel.editor.find("draw.openInEditor"));
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY(m_opened.toLocalFile().endsWith("Images/coin.gif"));

        QVERIFY(easel.editor.find("draw.convert")->isVisible() && !easel.editor.find("draw.copyAsStrip")->isVisible());
        QCOMPARE(easel.project.read("Images/coin.gif"), gif);
    }

    void unsavedPixelsMeetAChangeOnDisk() {
        Easel easel("..");
        easel.stroke({{0, 0}});
        easel.project.write(heroPath, drawing({"bb"}));
        QTRY_COMPARE_WITH_TIMEOUT(easel.workspace.document().conflicts(), QStringList{heroPath}, 60000);
        QCOMPARE(easel.pixels(), "r.");
        easel.workspace.document().reloadConflicts();
        easel.stroke({{1, 0}});
        QCOMPARE(easel.pixels(), "br");
    }

    void unsavedPixelsComeBackAfterACrash() {
        const HeroProject project(writePng(drawing({".."})), withPalette);
        const QTemporaryDir home;
        {
            const Editor first(project, home.path());
            first.select(heroPath);
            first.trigger("draw.fill");
            click(first.find("canvas"));
        }
        const Editor second(project, home.path());
        QCOMPARE(second.workspace().document().recoverable(), QStringList{heroPath});
        second.workspace().document().recover();
        QCOMPARE(lettersOf(readPng(second.workspace().project().snapshot.read(heroPath))), "rr");
    }

    void aDamagedPngSaysSo() {
        const Easel easel(writePng(drawing({"r"})).left(40));
        QVERIFY(easel.editor.find("draw.banner")->accessibleName().contains("damaged"));
        QVERIFY(!easel.editor.find<QAction>("draw.trim")->isEnabled());
    }

    void aTaskIsStartedFromItsBanner() {
        Easel easel("r", "[bat]\ntask = true\nsize = \"2x1\"\nframes = 2\n");
        easel.editor.select("Images/bat.png");
        click(easel.editor.find("draw.start"));
        easel.stroke({{1, 0}});
        QCOMPARE(easel.pixels(), ".k..");
    }

    void aNewFourFrameSpriteIsDrawnSavedExportedAndCompiled() {
        Easel easel("r");
        easel.editor.onDialog([](QDialog& dialog) {
            fillIn(dialog, {{"name", "Hero"}});
            QVERIFY(!okButton(dialog)->isEnabled());
            fillIn(dialog, {{"name", "sky"}, {"width", "128"}, {"height", "160"}});
            QVERIFY(!okButton(dialog)->isEnabled());
            QVERIFY(dialog.findChild<QLabel*>("formMessage")->text().startsWith("128x160 is too large"));
            fillIn(dialog, {{"name", "enemies/bat-1"}, {"width", "4"}, {"height", "2"}, {"frames", "4"}});
            QVERIFY(dialog.findChild<QLabel*>("formMessage")->text().startsWith("Assets::ENEMIES_BAT_1\n"));
            QCOMPARE(dialog.findChild<QComboBox*>("palette")->currentText(), "PALETTE_TEST");
            click(okButton(dialog));
        });
        easel.press("Ctrl+Alt+N");
        for (int frame = 0; frame < 4; ++frame) {
            easel.stroke({{frame, 0}, {frame, 1}});
            easel.press("., ]");
        }
        QVERIFY(!easel.project.exists("Images/enemies"));
        QVERIFY(easel.workspace.builds().saveAndExport());
        easel.editor.waitForIdle();
        QCOMPARE(lettersOf(readPng(easel.project.read("Images/enemies/bat-1.png"))),
                 "r....g....b....y/r....g....b....y");
        QVERIFY(easel.project.read("src/GeneratedAssets/WE_Assets.hpp").contains("WE_AnimationRaw ENEMIES_BAT_1"));
        QCOMPARE(buildGame(easel.project.path("src/GeneratedAssets")).failure, "");
    }

    void anyEditsUndoneRestoreTheSameFiles_data() {
        Picture indexed = drawing({"rg.b.y", ".bb..r", "g..yr."});
        QTest::addColumn<QByteArray>("png");
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("named") << writePng(indexed) << framed(2);
        for (const Rgba pixel : indexed.pixels)
            indexed.indices.push_back(static_cast<std::uint8_t>(pixel.r / 255 + pixel.g / 255 * 2 + pixel.b / 255 * 4));
        QTest::newRow("indexed") << writeIndexedPng(indexed) << QByteArray("frames = 2\n");
        QTest::newRow("keep_indices") << writeIndexedPng(indexed) << framed(2) + "keep_indices = true\n";
    }

    void anyEditsUndoneRestoreTheSameFiles() {
        QFETCH(QByteArray, png);
        QFETCH(QByteArray, settings);
        Easel easel(png, settings);
        easel.editor.onOtherDialogs([](QDialog& dialog) { // A paste that does not fit.
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        Workspace& workspace = easel.workspace;
        std::size_t steps = 0;
        QVERIFY(rc::check([&] {
            std::vector history{workspace.project().snapshot.files};
            for (int edits = *rc::gen::inRange(1, 16); edits > 0; --edits) {
                editAtRandom(easel);
                history.resize(workspace.document().undoSteps() + 1, workspace.project().snapshot.files);
                RC_ASSERT(history.back() == workspace.project().snapshot.files);
            }
            RC_ASSERT(easel.exported().size.area() > 0U);
            for (history.pop_back(); !history.empty(); history.pop_back(), ++steps) {
                workspace.document().undo();
                RC_ASSERT(history.back() == workspace.project().snapshot.files);
            }
            RC_ASSERT(workspace.project().snapshot.read(heroPath) == png);
            RC_ASSERT_FALSE(workspace.document().isModified());
        }));
        QCOMPARE(easel.editor.errors(), QStringList());
        QVERIFY(steps > 50);
    }

private:
    QUrl m_opened;
};

WOLF_TEST(DrawSpritesTest)
#include "draw_sprites_test.moc"
