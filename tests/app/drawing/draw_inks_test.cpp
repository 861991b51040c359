#include "tests/app/drawing/easel.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>

using namespace wolf;
using namespace wolf::test;

namespace {

void outlineWith(Easel& easel, const QStringList& options) {
    easel.editor.onDialog([options](QDialog& dialog) {
        for (const QString& option : options)
            click(dialog.findChild<QCheckBox*>(option), QPoint(6, 8));
        QTest::keyClick(&dialog, Qt::Key_Return);
        if (dialog.isVisible())
            QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    easel.press("Shift+O");
}

} // namespace

class DrawInksTest : public QObject {
    Q_OBJECT

private slots:
    void outline_data() {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("pixels");
        QTest::newRow("round") << QStringList() << ".r..../rgr.b./.r....";
        QTest::newRow("square") << QStringList{"corners"} << "rrr.../rgr.b./rrr...";
        QTest::newRow("inside") << QStringList{"inside"} << "....../.r..b./......";
        QTest::newRow("every frame") << QStringList{"everyFrame"} << ".r..r./rgrrbr/.r..r.";
    }

    void outline() {
        QFETCH(QStringList, options);
        Easel easel("....../.g..b./......", QByteArray(withPalette) + "frames = 2\n");
        outlineWith(easel, options);
        QTEST(easel.pixels(), "pixels");
        QCOMPARE(easel.workspace.document().undoSteps(), 1);
    }

    void anOutlineGoesAroundTheSelectedArtAndSaysWhatIsAmiss() {
        Easel easel("gy..b/g....");
        easel.press("W");
        easel.stroke({{0, 0}});
        outlineWith(easel, {});
        QVERIFY(easel.editor.dialogText().contains("no room"));
        QCOMPARE(easel.pixels(), "gy..b/gr...");
        easel.press("X");
        outlineWith(easel, {});
        QVERIFY(easel.editor.dialogText().contains("transparent"));
    }

    // From dark to light the slots are blue, red, green and yellow.
    void shadingStepsOnceAlongTheSelectedSlots() {
        Easel easel("rgby.");
        easel.editor.trigger("draw.shading");
        auto* grid = easel.editor.find<SwatchView>("slotGrid");
        click(grid, grid->cellOf(1).center());
        click(grid, grid->cellOf(3).center(), Qt::ShiftModifier);
        easel.stroke({{0, 0}, {4, 0}, {0, 0}});
        QCOMPARE(easel.pixels(), "brby.");
        easel.stroke({{0, 0}, {4, 0}}, {}, Qt::RightButton);
        QVERIFY(easel.exported().frame(0) == SlotMap({1, 2, 1, 4, 0}));
    }

    void aRampOfSwatchesOutlastsItsColoursInTheArt() {
        Easel easel("rgb", "");
        easel.editor.trigger("draw.shading");
        easel.clickSwatch(1);
        auto* swatches = easel.editor.find<SwatchView>("draw.swatches");
        click(swatches, swatches->cellOf(2).center(), Qt::ControlModifier);
        easel.stroke({{0, 0}, {2, 0}});
        QCOMPARE(easel.pixels(), "rrb");
        easel.stroke({{0, 0}}, {}, Qt::RightButton);
        QCOMPARE(easel.pixels(), "grb");
    }

    void withOneColourChosenTheRampIsItsHue() {
        const Rgba dark = opaque({120, 0, 0});
        const Rgba light = opaque({255, 0, 0});
        const Rgba green = opaque({0, 160, 0});
        Easel easel(writePng({{3, 1}, {light, green, dark}}), "");
        easel.editor.trigger("draw.shading");
        easel.stroke({{1, 0}}, Qt::AltModifier);
        QVERIFY(easel.editor.find<QLabel>("draw.rampHint")->text().startsWith("Select two"));
        easel.stroke({{0, 0}}, Qt::AltModifier);
        easel.stroke({{0, 0}, {2, 0}});
        QVERIFY(easel.sheet().pixels == std::vector({dark, green, dark}));
    }

    void ditheredStrokesJoinUpAndLeaveTheRest() {
        Easel easel("gggg/gggg");
        easel.editor.trigger("draw.dither");
        easel.stroke({{0, 0}, {3, 0}});
        easel.stroke({{3, 1}, {0, 1}});
        QCOMPARE(easel.pixels(), "rgrg/grgr");
        QTest::keyClick(easel.editor.find<QComboBox>("draw.ditherShare"), Qt::Key_Up);
        easel.press("E");
        easel.stroke({{0, 0}, {3, 0}, {3, 1}, {0, 1}});
        QCOMPARE(easel.pixels(), ".g.g/grgr");
    }

    void thePaletteIsShownOnce() {
        for (const char* settings : {withPalette, ""}) {
            const Easel easel("rg", settings);
            QVERIFY(easel.editor.find("slotGrid")->isVisible());
            QVERIFY(!easel.editor.find("draw.swatches")->isVisible());
            easel.editor.find("palette")->hide();
            QTRY_VERIFY(easel.editor.find("draw.swatches")->isVisible());
        }
    }
};

WOLF_TEST(DrawInksTest)
#include "draw_inks_test.moc"
