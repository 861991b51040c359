#include "app/widgets/images.h"
#include "tests/app/drawing/easel.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>
#include <QStatusBar>

using namespace wolf;
using namespace wolf::test;

namespace {

/// The selection, as the pixels that F makes red.
QString selectionIn(const Easel& easel) {
    const int steps = easel.workspace.document().undoSteps();
    easel.press("F");
    const QString pixels = easel.pixels();
    if (easel.workspace.document().undoSteps() > steps)
        easel.press("Ctrl+Z");
    return pixels;
}

/// Drags the handle beyond the lower right corner of `from` to that of `to`.
void dragCorner(const Easel& easel, Point from, Point to, Qt::KeyboardModifiers keys = {}) {
    const int reach = easel.canvas->zoom() / 2 + 3;
    drag(easel.canvas, {easel.at(from) + QPoint(reach, reach), easel.at(to) + QPoint(reach, reach)}, Qt::LeftButton,
         keys);
}

} // namespace

class DrawSelectionTest : public QObject {
    Q_OBJECT

private slots:
    void floatingPixelsKeepWhatTheyCoverThroughASaveAndAnUndo() {
        Picture sheet = blankPicture({4, 72 * 64}); // so large that saving packs it anew
        overwrite(sheet, drawing({"rgby"}), {});
        const Easel easel(writePng(sheet), "frames = 72\nsize = '4x64'\n");
        const auto firstRow = [&easel] { return easel.pixels().left(4); };
        easel.press("W");
        easel.stroke({{0, 0}});
        easel.press("Right");
        easel.press("Ctrl+S");
        easel.press("Right");
        QCOMPARE(firstRow(), ".gry");
        easel.press("Right");
        easel.press("Ctrl+Z");
        easel.press("Left");
        QCOMPARE(firstRow(), ".rby");
    }

    void pixelsPastTheEdgeWaitWhileAnotherFrameIsDrawnOn() {
        const Easel easel("rgby", "frames = 2\nsize = '2x1'\n");
        easel.press("Ctrl+A");
        easel.press("Right");
        QCOMPARE(easel.pixels(), ".rby");
        easel.editor.shell().statusBar()->clearMessage();
        easel.workspace.view().setCurrentFrame(1);
        QVERIFY(easel.editor.shell().statusBar()->currentMessage().contains("1 pixel past the edge"));
        easel.press("Ctrl+A");
        easel.press("Shift+H");
        easel.workspace.view().setCurrentFrame(0);
        QVERIFY(easel.editor.find<QLabel>("canvas.status")->text().contains("1 past the edge"));
        easel.press("Left");
        QCOMPARE(easel.pixels(), "rgyb");
    }

    void theWandTakesAnAreaOrAColour() {
        Easel easel("gg.g/gb../....");
        easel.press("W");
        easel.stroke({{0, 0}});
        QCOMPARE(selectionIn(easel), "rr.g/rb../....");
        easel.editor.trigger("draw.contiguous");
        easel.stroke({{0, 0}});
        QCOMPARE(selectionIn(easel), "rr.r/rb../....");
        easel.editor.trigger("draw.invertSelection");
        QCOMPARE(selectionIn(easel), "ggrg/grrr/rrrr");
        easel.stroke({{-2, 0}});
        QCOMPARE(selectionIn(easel), "gg.g/gb../....");
    }

    void theLassoClosesItsPathAndStopsAtTheEdge() {
        Easel easel("..../..../..../....");
        easel.press("Q");
        easel.stroke({{-1, -1}, {-1, 4}, {4, 4}});
        QCOMPARE(selectionIn(easel), "r.../rr../rrr./rrrr");
        easel.stroke({{3, 0}});
        QCOMPARE(selectionIn(easel), "..../..../..../....");
    }

    void keysAddSubtractAndIntersect() {
        Easel easel("..../..../....");
        easel.press("M");
        easel.stroke({{0, 0}, {1, 1}});
        easel.stroke({{1, 1}, {3, 2}}, Qt::ShiftModifier);
        QCOMPARE(selectionIn(easel), "rr../rrrr/.rrr");
        easel.stroke({{1, 1}}, Qt::ShiftModifier | Qt::AltModifier);
        easel.stroke({{3, 1}, {3, 2}}, {}, Qt::RightButton);
        QCOMPARE(selectionIn(easel), "rr../r.r./.rr.");
        easel.stroke({{0, 1}, {3, 2}}, Qt::ShiftModifier | Qt::ControlModifier);
        QCOMPARE(selectionIn(easel), "..../r.r./.rr.");
    }

    void commandsKeepToTheShape_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("pixels");
        QTest::newRow("clear") << QByteArray("Del") << "..y/.by/bbb";
        QTest::newRow("cut") << QByteArray("Ctrl+X") << "..y/.by/bbb";
        QTest::newRow("nudge") << QByteArray("Right") << ".gg/.gy/bbb";
        QTest::newRow("flip") << QByteArray("Shift+V") << "g.y/ggy/bbb";
        QTest::newRow("flip and fill") << QByteArray("Shift+H, F") << "rry/.ry/bbb";
        QTest::newRow("paste, move and fill") << QByteArray("Ctrl+C, Ctrl+V, Down, F") << "ggy/rry/rbb";
        QTest::newRow("replace blue") << QByteArray("], ], Shift+R") << "ggy/gby/bbb";
    }

    void commandsKeepToTheShape() {
        QFETCH(QByteArray, keys);
        Easel easel("ggy/gby/bbb");
        easel.press("W");
        easel.stroke({{0, 0}});
        easel.press(keys);
        QTEST(easel.pixels(), "pixels");
    }

    void toolsKeepToTheShape() {
        Easel easel("ggy/gby/bbb");
        easel.press("W");
        easel.stroke({{0, 0}});
        easel.press("Ctrl+C");
        QCOMPARE(lettersOf(pictureOf(QGuiApplication::clipboard()->image())), "gg/g.");
        easel.stroke({{0, 0}, {1, 1}});
        QCOMPARE(easel.pixels(), "..y/.gg/bgb");
        easel.editor.trigger("draw.rotateClockwise");
        QCOMPARE(easel.pixels(), "..y/.gg/bbg");
        easel.press("B");
        easel.stroke({{0, 2}, {2, 2}});
        QCOMPARE(easel.pixels(), "..y/.gg/bbr");
    }

    void aFillDoesNotPassThroughUnselectedPixels() {
        Easel easel(".../...");
        easel.press("M, Ctrl+A");
        easel.stroke({{1, 0}, {1, 1}}, {}, Qt::RightButton);
        easel.press("G");
        easel.stroke({{0, 0}});
        QCOMPARE(easel.pixels(), "r../r..");
    }

    void aHandleScalesAndKeepsTheDetail() {
        Easel easel("rg../b.../..../....");
        easel.press("M");
        easel.stroke({{0, 0}, {1, 1}});
        dragCorner(easel, {1, 1}, {0, 0});
        QCOMPARE(easel.pixels(), "..../..../..../....");
        dragCorner(easel, {0, 0}, {3, 1});
        QCOMPARE(easel.pixels(), "rrgg/bb../..../....");
        easel.press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(selectionIn(easel), "rr../rr../..../....");
        dragCorner(easel, {1, 1}, {3, 5}, Qt::ShiftModifier);
        QCOMPARE(easel.pixels(), "rrgg/rrgg/bb../bb..");
    }

    void aShapeIsScaledByNumbers() {
        Easel easel("gg../gb../..../...b");
        easel.press("W");
        easel.stroke({{0, 0}});
        easel.editor.onDialog([](QDialog& dialog) {
            typeInto(dialog.findChild<QSpinBox*>("width"), "4");
            QCOMPARE(dialog.findChild<QSpinBox*>("height")->value(), 4);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        easel.editor.trigger("draw.scale");
        QVERIFY(easel.editor.find<QLabel>("canvas.status")->text().contains("4×4 selected"));
        QCOMPARE(selectionIn(easel), "rrrr/rrrr/rr../rr.b");
    }
};

WOLF_TEST(DrawSelectionTest)
#include "draw_selection_test.moc"
