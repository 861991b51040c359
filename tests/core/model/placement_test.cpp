#include "core/model/placement.h"
#include "core/model/renderer.h"
#include "core/model/target.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    void turnsClockwise() {
        const Picture sprite = test::drawing({"rgb", "y.w"});
        QCOMPARE(rotatedAsDrawn(sprite, Rotation::R0), sprite);
        QCOMPARE(rotatedAsDrawn(sprite, Rotation::R90), test::drawing({"yr", ".g", "wb"}));
        QCOMPARE(rotatedAsDrawn(sprite, Rotation::R180), test::drawing({"w.y", "bgr"}));
        QCOMPARE(rotatedAsDrawn(sprite, Rotation::R270), test::drawing({"bw", "g.", "ry"}));
    }

    void followsTheEnginesTable() {
        const Renderer& engine = defaultTarget().renderer(false);
        const int w = 7;
        const int h = 4;
        const Size size{w, h};
        for (int i = 0; i < w * h; ++i) {
            const Point p{i % w, i / w};
            QCOMPARE(engine.cornerOf(size, p, Rotation::R0), (Point{-p.x, -p.y}));
            QCOMPARE(engine.cornerOf(size, p, Rotation::R90), (Point{-p.y, -(w - 1 - p.x)}));
            QCOMPARE(engine.cornerOf(size, p, Rotation::R180), (Point{-(w - 1 - p.x), -(h - 1 - p.y)}));
            QCOMPARE(engine.cornerOf(size, p, Rotation::R270), (Point{-(h - 1 - p.y), -p.x}));

            const Point sideways{p.y, p.x};
            QCOMPARE(sourcePixel(sideways, size, Rotation::R90), (Point{sideways.y, h - 1 - sideways.x}));
            QCOMPARE(sourcePixel(p, size, Rotation::R180), (Point{w - 1 - p.x, h - 1 - p.y}));
            QCOMPARE(sourcePixel(sideways, size, Rotation::R270), (Point{w - 1 - sideways.y, sideways.x}));
            for (const Rotation rotation : {Rotation::R0, Rotation::R90, Rotation::R180, Rotation::R270})
                QCOMPARE(sourcePixel(drawnPixel(p, size, rotation), size, rotation), p);
        }
    }
};

WOLF_TEST(PlacementTest)
#include "placement_test.moc"
