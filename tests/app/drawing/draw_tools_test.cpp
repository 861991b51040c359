#include "app/widgets/images.h"
#include "tests/app/drawing/easel.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QMouseEvent>
#include <QSpinBox>

using namespace wolf;
using namespace wolf::test;

class DrawToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aFastPencilStrokeHasNoGapsAndIsOneStep() {
        Easel easel("...../...../.....");
        easel.stroke({{-2, 0}, {4, 0}, {4, 2}});
        QCOMPARE(easel.pixels(), "rrrrr/....r/....r");
        QCOMPARE(easel.workspace.document().undoSteps(), 1);
        easel.editor.waitForIdle();
        QCOMPARE(lettersOf(pictureOf(easel.editor.find<PixelView>("preview.game")->image())), easel.pixels());
        easel.workspace.document().undo();
        QCOMPARE(easel.pixels(), "...../...../.....");
    }

    void pencilSizesAndPixelPerfect() {
        Easel easel(".../.../...");
        easel.editor.trigger("draw.pixelPerfect");
        easel.stroke({{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}});
        QCOMPARE(easel.pixels(), "r../.r./..r");
        easel.press("], +, +");
        easel.stroke({{1, 1}});
        QCOMPARE(easel.pixels(), "rg./ggg/.gr");
    }

    void shiftClickDrawsALineFromTheLastPoint() {
        Easel easel(".../.../...");
        easel.stroke({{0, 0}});
        easel.stroke({{2, 2}}, Qt::ShiftModifier);
        QCOMPARE(easel.pixels(), "r../.r./..r");
    }

    void aDoubleClickThatBeganElsewhereDoesNotPaint() {
        Easel easel("../..");
        // QTest keeps its own clicks too far apart in time to make a double click.
        const auto click = [&easel](QEvent::Type type, Point pixel, quint64 ms) {
            QMouseEvent down(type, easel.at(pixel), QPointF(), Qt::LeftButton, Qt::LeftButton, {});
            down.setTimestamp(ms);
            QApplication::sendEvent(easel.canvas, &down);
            QTest::mouseRelease(easel.canvas, Qt::LeftButton, {}, easel.at(pixel));
        };
        click(QEvent::MouseButtonDblClick, {0, 0}, 1000);
        click(QEvent::MouseButtonPress, {1, 0}, 2000);
        click(QEvent::MouseButtonDblClick, {1, 1}, 2100);
        click(QEvent::MouseButtonDblClick, {0, 1}, 9000);
        QCOMPARE(easel.pixels(), ".r/.r");
    }

    void eraser() {
        Easel easel("ggg/ggg");
        easel.press("E");
        easel.stroke({{0, 0}, {1, 0}});
        QCOMPARE(easel.pixels(), "..g/ggg");
    }

    void fillIsContiguousOrGlobal() {
        Easel easel(".g./.g./g.g");
        easel.press("G");
        easel.stroke({{0, 0}});
        QCOMPARE(easel.pixels(), "rg./rg./g.g");
        easel.editor.trigger("draw.contiguous");
        easel.stroke({{1, 0}});
        QCOMPARE(easel.pixels(), "rr./rr./r.r");
    }

    void eyedropperAndAlt() {
        Easel easel("gb..");
        easel.stroke({{1, 0}}, Qt::AltModifier);
        QCOMPARE(easel.workspace.view().selectedSlot(), 3);
        easel.stroke({{2, 0}});
        easel.press("I");
        easel.stroke({{0, 0}});
        easel.press("B");
        easel.stroke({{3, 0}});
        QCOMPARE(easel.pixels(), "gbbg");
    }

    void line() {
        Easel easel("..../..../....");
        easel.press("L");
        easel.stroke({{0, 0}, {0, 2}, {3, 1}});
        QCOMPARE(easel.pixels(), "rr../..rr/....");
    }

    void uAlternatesRectangleAndEllipse() {
        Easel easel("...../...../...../...../.....");
        easel.press("U");
        easel.editor.trigger("draw.rectangle"); // Its button, unlike the key, never gives the ellipse.
        easel.stroke({{4, 4}, {0, 0}});
        QCOMPARE(easel.pixels(), "rrrrr/r...r/r...r/r...r/rrrrr");
        easel.press("U, ]");
        easel.editor.trigger("draw.filled");
        easel.stroke({{0, 0}, {4, 1}}, Qt::ShiftModifier);
        QCOMPARE(easel.pixels(), "rgggr/ggggg/ggggg/ggggg/rgggr");
    }

    void theSelectionConfinesPainting() {
        Easel easel("..../....");
        easel.press("M");
        easel.stroke({{1, -1}, {2, 0}});
        easel.press("B");
        easel.stroke({{0, 0}, {3, 0}, {3, 1}, {0, 1}});
        QCOMPARE(easel.pixels(), ".rr./....");
        easel.press("Del");
        QCOMPARE(easel.pixels(), "..../....");
    }

    void aMovedSelectionFloatsUntilDeselected() {
        Easel easel("rg.by");
        easel.press("M");
        easel.stroke({{0, 0}, {1, 0}});
        easel.stroke({{0, 0}, {4, 0}});
        QCOMPARE(easel.pixels(), "...br");
        easel.press("Left, Left, Left");
        QCOMPARE(easel.pixels(), ".rgby");
    }

    void moveTakesTheWholeFrameOrCopies() {
        Easel easel("r../g..");
        easel.press("V");
        easel.stroke({{0, 0}, {1, 0}});
        QCOMPARE(easel.pixels(), ".r./.g.");
        easel.stroke({{0, 0}, {1, 0}}, Qt::ControlModifier);
        QCOMPARE(easel.pixels(), ".rr/.gg");
    }

    void cutAndPaste() {
        Easel easel("rg../....");
        easel.press("M");
        easel.stroke({{0, 0}, {1, 0}});
        easel.press("Ctrl+X");
        QCOMPARE(easel.pixels(), "..../....");
        QCOMPARE(lettersOf(pictureOf(QGuiApplication::clipboard()->image())), "rg");
        easel.press("Ctrl+V");
        easel.stroke({{0, 0}, {2, 1}});
        QCOMPARE(easel.pixels(), "..../..rg");
    }

    void pasteFromAnotherProgram() {
        Easel easel("yyy");
        QGuiApplication::clipboard()->setText("no picture");
        easel.press("Ctrl+V");
        QCOMPARE(easel.workspace.document().undoSteps(), 0);
        QGuiApplication::clipboard()->setImage(imageOf(drawing({"b.gr"})));
        easel.editor.answer("Cancel");
        easel.press("Ctrl+V");
        QCOMPARE(easel.pixels(), "yyy");
        easel.editor.answer("Enlarge Canvas");
        easel.press("Ctrl+V");
        QCOMPARE(easel.pixels(), "bygr");
        easel.workspace.document().undo();
        QVERIFY(!easel.workspace.document().isModified());
        easel.editor.answer("Crop");
        easel.press("Ctrl+V");
        QCOMPARE(easel.pixels(), "byg");
    }

    void editingKeysFollowThePointerOverTheCanvas() {
        for (const char* panel : {"tree", "draw.foreground"}) {
            Easel easel("rg");
            easel.editor.find(panel)->setFocus();
            hover(easel.canvas, easel.at({0, 0}));
            easel.press("Del");
            QVERIFY(!easel.workspace.document().isModified());
            easel.editor.find(panel)->setFocus();
            easel.press("Ctrl+A");
            easel.editor.find(panel)->setFocus();
            easel.press("Del");
            QCOMPARE(easel.pixels(), "..");
            QCOMPARE(easel.workspace.document().unsaved().size(), 1U);

            auto* filter = easel.editor.find<QLineEdit>("tree.filter");
            typeInto(filter, "her");
            easel.press("Ctrl+A, Del");
            QVERIFY(filter->hasFocus() && filter->text().isEmpty());
        }
    }

    void flipAndRotate() {
        Easel easel("rg./b..");
        easel.press("Shift+H, Shift+V");
        QCOMPARE(easel.pixels(), "..b/.gr");
        easel.press("M");
        easel.stroke({{1, 0}, {2, 1}});
        easel.editor.trigger("draw.rotateClockwise");
        QCOMPARE(easel.pixels(), ".g./.rb");
        easel.press("Shift+H");
        QCOMPARE(easel.pixels(), "..g/.br");
        easel.press("Ctrl+D");
        easel.editor.trigger("draw.rotateAnticlockwise");
        QCOMPARE(easel.pixels(), "gr/.b/..");
    }

    void twoColoursSwapAndReplace() {
        Easel easel("r.r.", QByteArray(withPalette) + "frames = 2\n");
        easel.clickSwatch(3, Qt::RightButton);
        easel.press("Shift+R");
        QCOMPARE(easel.pixels(), "b.b.");
        easel.press("X");
        easel.stroke({{1, 0}});
        easel.stroke({{0, 0}}, {}, Qt::RightButton);
        QCOMPARE(easel.pixels(), "rbb.");
    }

    void slotsStepAndFollowTheInspector() {
        Easel easel("..");
        easel.press("[, [");
        easel.stroke({{0, 0}});
        easel.workspace.view().selectSlot(2);
        easel.stroke({{1, 0}});
        QVERIFY(easel.exported().frame(0) == SlotMap({4, 2}));
    }

    void anAutoPalettePaintsAnyColourAndCounts() {
        Easel easel("r..", "");
        QCOMPARE(easel.editor.find<QLabel>("paletteCount")->text(), "1 of 31 colours");
        typeInto(easel.editor.find("hexRgb"), "#102031");
        easel.press("Return");
        easel.stroke({{1, 0}});
        QVERIFY(easel.sheet().pixels[1] == opaque({16, 32, 49}));
        QCOMPARE(easel.editor.find<QLabel>("paletteCount")->text(), "2 of 31 colours");
        easel.clickSwatch(1);
        easel.stroke({{2, 0}});
        QCOMPARE(easel.pixels(), "r?r");
        QCOMPARE(easel.editor.find<QLineEdit>("hexRgb")->text(), "#FF0000");
    }

    void mirrorDrawing() {
        Easel easel("..../..../....");
        easel.editor.trigger("draw.mirrorLeftRight");
        easel.editor.trigger("draw.mirrorTopBottom");
        easel.stroke({{0, 0}});
        QCOMPARE(easel.pixels(), "r..r/..../r..r");
    }

    void theTiledViewRepeatsAndWraps() {
        Easel easel("..../....");
        easel.editor.trigger("draw.tiled");
        easel.stroke({{3, 0}, {4, 0}});
        QCOMPARE(easel.pixels(), "r..r/....");
        QCOMPARE(easel.canvas->grab().toImage().pixelColor(easel.at({-1, 2})), QColor(Qt::red));
    }

    void escapeOrAnUndoDropsAStroke() {
        Easel easel("...");
        easel.stroke({{0, 0}});
        QTest::mousePress(easel.canvas, Qt::LeftButton, {}, easel.at({1, 0}));
        QCOMPARE(lettersOf(pictureOf(easel.canvas->image())), "rr.");
        easel.press("Esc");
        QTest::mouseRelease(easel.canvas, Qt::LeftButton, {}, easel.at({1, 0}));
        QCOMPARE(easel.pixels(), "r..");
        QTest::mousePress(easel.canvas, Qt::LeftButton, {}, easel.at({2, 0}));
        easel.workspace.document().undo();
        QTest::mouseRelease(easel.canvas, Qt::LeftButton, {}, easel.at({2, 0}));
        QCOMPARE(easel.pixels(), "...");
    }

    void panningAndZoomingPaintNothing() {
        Easel easel("..../....");
        easel.press("5");
        QCOMPARE(easel.canvas->zoom(), 16);
        const QPoint before = easel.at({0, 0});
        easel.stroke({{0, 0}, {2, 0}}, {}, Qt::MiddleButton);
        QTest::keyPress(easel.canvas, Qt::Key_Space);
        easel.stroke({{0, 0}, {0, 1}});
        QTest::keyRelease(easel.canvas, Qt::Key_Space);
        QCOMPARE(easel.at({0, 0}) - before, QPoint(32, 16));
        QCOMPARE(easel.workspace.document().undoSteps(), 0);
    }

    void lettersDoNotFireInATextField() {
        Easel easel("rg");
        easel.editor.find<QSpinBox>("draw.brushSize")->setFocus();
        easel.press("E, Shift+H");
        QVERIFY(easel.editor.find<QAction>("draw.pencil")->isChecked());
        QCOMPARE(easel.pixels(), "rg");
    }
};

WOLF_TEST(DrawToolsTest)
#include "draw_tools_test.moc"
