#include "app/widgets/images.h"
#include "core/formats/png/png_update.h"
#include "tests/app/drawing/easel.h"
#include "tests/support/suite.h"

using namespace wolf;
using namespace wolf::test;

namespace {

QString canvasOf(const Easel& easel) {
    return lettersOf(pictureOf(easel.canvas->image()));
}

} // namespace

class DrawAsExportedTest : public QObject {
    Q_OBJECT

private slots:
    void everyFrameIsShownAsItIsExported_data() {
        QTest::addColumn<QByteArray>("settings");
        for (const QByteArray palette : {"", withPalette}) {
            for (const char* more : {"", "alpha = 20", "alpha = 'dither'", "dither = 'ordered'",
                                     "dither = 'floyd-steinberg'", "distance = 'oklab'"})
                QTest::newRow(palette.trimmed() + ' ' + more) << palette + more;
        }
        QTest::newRow("map") << withPalette + QByteArray("map = { '#0000FF' = 4 }");
        QTest::newRow("keep_indices") << withPalette + QByteArray("keep_indices = true");
    }

    void everyFrameIsShownAsItIsExported() {
        QFETCH(QByteArray, settings);
        Picture art = blankPicture({16, 8});
        for (int at = 0; at < 128; ++at) {
            const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
            art.pixels[at] = {byte(at % 8 * 30), byte(at / 8 * 15), byte(255 - 2 * at), byte(255 - at % 7 * 40)};
        }
        const QByteArray png =
            settings.contains("keep_indices") ? writeIndexedPng(drawing({"bgry", "y.gb"})) : writePng(art);
        const Easel easel(png, "frames = 2\n" + settings);
        for (const int frame : {0, 1}) {
            easel.workspace.view().setCurrentFrame(frame);
            const Picture exported = devicePicture(easel.exported(), frame);
            QVERIFY(pictureOf(easel.canvas->image()).pixels == exported.pixels);
        }
    }

    void aSlotWhoseKeyIsMappedAwayStillPaints() {
        const Easel easel("r..", withPalette + QByteArray("map = { '#FF0000' = 3 }"));
        QCOMPARE(canvasOf(easel), "b..");
        easel.clickSwatch(1);
        QTest::mousePress(easel.canvas, Qt::LeftButton, {}, easel.at({1, 0}));
        QCOMPARE(canvasOf(easel), "br.");
        QTest::mouseRelease(easel.canvas, Qt::LeftButton, {}, easel.at({1, 0}));
        QCOMPARE(easel.exported().frame(0), SlotMap({3, 1, 0}));
        easel.stroke({{0, 0}}, Qt::AltModifier);
        QCOMPARE(easel.workspace.view().paint().slot, 3);
    }

    void aFaintPixelThatIsExportedStopsAFill() {
        Picture art = drawing({".y."});
        art.pixels[1].a = 80;
        const Easel easel(writePng(art), withPalette + QByteArray("alpha = 64"));
        easel.press("G");
        easel.stroke({{0, 0}});
        QCOMPARE(canvasOf(easel), "ry.");
        QVERIFY(easel.sheet().pixels[1] == art.pixels[1]);
    }
};

WOLF_TEST(DrawAsExportedTest)
#include "draw_as_exported_test.moc"
