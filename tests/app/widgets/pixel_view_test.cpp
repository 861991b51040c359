#include "app/widgets/images.h"
#include "app/widgets/pixel_view.h"
#include "app/widgets/viewport.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTest>
#include <QWheelEvent>

using namespace wolf;

namespace {

class CountingView : public PixelView {
public:
    CountingView() {
        setImage(imageOf(blankPicture({20, 10}, {255, 0, 0, 255})));
        resize(301, 203);
        show();
    }

    int presses = 0;

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { ++presses; }
};

void turnWheel(QWidget& view, QPointF at, int angle) {
    QWheelEvent event(at, view.mapToGlobal(at), {}, {0, angle}, Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &event);
}

void dragBy(QWidget& view, Qt::MouseButton button, QPoint by) {
    const QPoint from = view.rect().center();
    QTest::mousePress(&view, button, {}, from);
    QTest::mouseMove(&view, from + by);
    QTest::mouseRelease(&view, button, {}, from + by);
}

} // namespace

class PixelViewTest : public QObject {
    Q_OBJECT

public:
    /// A fractional factor is the hard case for crisp pixels.
    static void initMain() { qputenv("QT_SCALE_FACTOR", "1.5"); }

private slots:
    void picturesSurviveTheRoundTrip() {
        Picture picture = test::drawing({"rg.", "bwk"});
        picture.at({0, 0}) = {201, 13, 77, 3};
        QCOMPARE(pictureOf(imageOf(picture)), picture);
    }

    void everyPixelIsAnEqualSquareOfDevicePixels() {
        QWidget window;
        window.resize(420, 120);
        PixelView view(&window);
        view.setGeometry(3, 5, 401, 101);
        view.setImage(imageOf(test::drawing({QString("rb").repeated(20)})));
        window.show();
        for (const int zoom : {1, 3, 7, 13}) {
            view.zoomTo(zoom);
            const QImage shot = window.grab().toImage();
            QCOMPARE(shot.devicePixelRatio(), 1.5);
            QString seen;
            for (int y = 0; y < shot.height(); ++y)
                for (int x = 0; x < shot.width(); ++x)
                    seen += shot.pixel(x, y) == 0xffff0000 ? "r" : shot.pixel(x, y) == 0xff0000ff ? "b" : "";
            QCOMPARE(seen, (QString(zoom, 'r') + QString(zoom, 'b')).repeated(20 * zoom));
        }
    }

    void fitsThePictureOrTheStage() {
        CountingView view;
        QCOMPARE(view.zoom(), 22);
        view.setStage({64, 96});
        QCOMPARE(view.zoom(), 3);
    }

    void mapsPointsToPixelsAlsoOutsideThePicture() {
        const CountingView view;
        for (const Point pixel : {Point{0, 0}, Point{19, 9}, Point{-1, -1}, Point{20, 4}})
            QCOMPARE(view.pixelAt(view.positionOf(pixel)), pixel);
    }

    void theWheelZoomsAtTheCursor() {
        CountingView view;
        const QPointF at = view.positionOf({2, 7});
        turnWheel(view, at, 60);
        QCOMPARE(view.zoom(), 22);
        turnWheel(view, at, 180);
        QCOMPARE(view.zoom(), 32);
        QCOMPARE(view.pixelAt(at), (Point{2, 7}));
        turnWheel(view, at, -120 * 40);
        QCOMPARE(view.zoom(), 1);
    }

    void pansWithTheMiddleButtonOrSpaceAndNeverAsAClick() {
        CountingView view;
        CountingView twin;
        twin.setViewport(view.viewport());
        const QPointF start = view.positionOf({0, 0});
        dragBy(view, Qt::MiddleButton, {30, -10});
        QCOMPARE(view.positionOf({0, 0}), start + QPointF(30, -10));
        QTest::keyPress(&view, Qt::Key_Space);
        dragBy(view, Qt::LeftButton, {-10, 0});
        QTest::keyRelease(&view, Qt::Key_Space);
        QCOMPARE(twin.positionOf({0, 0}), start + QPointF(20, -10));
        QCOMPARE(view.presses, 0);

        dragBy(view, Qt::LeftButton, {40, 40});
        QCOMPARE(view.presses, 1);
        QCOMPARE(view.positionOf({0, 0}), start + QPointF(20, -10));
    }

    void thePictureCannotBePannedOutOfSight() {
        CountingView view;
        dragBy(view, Qt::MiddleButton, {5000, 5000});
        QVERIFY(view.rect().contains(view.positionOf({0, 0}).toPoint()));
    }
};

WOLF_TEST(PixelViewTest)
#include "pixel_view_test.moc"
