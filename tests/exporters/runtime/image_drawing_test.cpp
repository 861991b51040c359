#include "core/base/failure.h"
#include "tests/exporters/runtime/plain_drawing.h"
#include "tests/support/suite.h"

#include <QTest>

#include <climits>
#include <set>

using namespace wolf;
using namespace wolf::test;

namespace {

using CanvasPixels = std::vector<std::uint16_t>;

/// Draws over noise in both ways, and says how the results differ; nothing if they are equal.
QString differenceFromPlain(Dice& dice, const PlainImage& image, Rect area, Point position, unsigned flags) {
    const CanvasPixels other = dice.colours(image.palette.size());
    const std::uint16_t* palette = dice.oneIn(3) ? other.data() : nullptr;
    CanvasPixels drawn = dice.colours(area.size().area());
    CanvasPixels expected = drawn;
    wa_canvas canvas{drawn.data(), area.x, area.y, area.width, area.height, dice.oneIn(2)};
    const wa_image view = image.view();
    wa_draw_image(&canvas, &view, position.x, position.y, flags, palette);
    canvas.pixels = expected.data();
    drawPlainly(canvas, image, position, flags, palette);
    if (drawn == expected)
        return {};
    return QString::asprintf("%dx%d as %s at %d,%d with flags %u on %dx%d at %d,%d", view.width, view.height,
                             image.hasRuns() ? "runs" : "bits", position.x, position.y, flags, area.width, area.height,
                             area.x, area.y);
}

std::uint16_t tinted(std::uint16_t pixel, std::uint16_t colour, int amount, bool swapBytes = false) {
    const wa_canvas canvas{&pixel, 0, 0, 1, 1, swapBytes};
    wa_tint(&canvas, colour, static_cast<std::uint8_t>(amount));
    return pixel;
}

} // namespace

class ImageDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void anyImageUnderAnyFlagsOnAnyCanvas() {
        Dice dice;
        std::set<int> headers;
        for (int round = 0; round < 700; ++round) {
            const PlainImage image = randomImage(dice, {dice.between(1, 40), dice.between(1, 40)}, dice.between(0, 31),
                                                 dice.oneIn(2) ? 1 : dice.between(2, 150));
            headers.insert(image.packed.bytes[0]);
            for (unsigned flags = 0; flags < 8; ++flags) {
                const Rect area{dice.between(-99, 99), dice.between(-99, 99), dice.between(0, 60), dice.between(0, 60)};
                const Point position{area.x + dice.between(-20, area.width + 20),
                                     area.y + dice.between(-20, area.height + 20)};
                QCOMPARE(differenceFromPlain(dice, image, area, position, flags), "");
            }
        }
        QCOMPARE(headers.size(), 2u * WA_SLOTS); // Both packings, with every count of slots.
    }

    void theLargestImages() {
        Dice dice;
        for (const int runLength : {1, 9}) {
            const PlainImage image = randomImage(dice, {WA_MAX_SIDE, WA_MAX_SIDE}, 31, runLength);
            QCOMPARE(image.hasRuns(), runLength > 1);
            for (const unsigned flags : {0u, 5u}) {
                const Point end{WA_MAX_SIDE - image.packed.anchor.x, WA_MAX_SIDE - image.packed.anchor.y};
                const Point corner = movedByFlags(end, flags);
                QCOMPARE(differenceFromPlain(dice, image, {corner.x - 2100, corner.y - 20, 4200, 40}, {}, flags), "");
            }
        }
    }

    void theExtremesOfInt() {
        Dice dice;
        const std::array places = {INT_MIN, INT_MIN + 4, -4, 0, INT_MAX - 4, INT_MAX};
        for (const int runLength : {1, 9}) {
            const PlainImage image = randomImage(dice, {9, 7}, 6, runLength);
            for (const int corner : places) {
                for (const int place : places) {
                    for (unsigned flags = 0; flags < 8; ++flags) {
                        QCOMPARE(differenceFromPlain(dice, image, {corner, corner, 8, 8}, {place, place}, flags), "");
                        QCOMPARE(differenceFromPlain(dice, image, {corner, 0, 8, 8}, {place, 4}, flags), "");
                    }
                }
            }
        }
    }

    void emptyCanvasesAndNullsDrawNothing() {
        const PackedImage packed = packImage(std::vector<std::uint8_t>(9, 1), {3, 3}, {1, 1});
        const std::uint16_t palette[] = {0, 0xFFFF};
        const wa_image image = packed.view(palette);
        std::uint16_t pixel = 565;
        const auto drawAll = [&](const wa_canvas* canvas) {
            for (unsigned flags = 0; flags < 8; ++flags)
                wa_draw_image(canvas, &image, 0, 0, flags, nullptr);
            wa_fill(canvas, 1);
            wa_tint(canvas, 1, 255);
        };
        for (const int none : {0, -1, INT_MIN}) {
            for (const int other : {INT_MIN, -1, 1, INT_MAX}) {
                for (const wa_canvas& canvas :
                     {wa_canvas{&pixel, 0, 0, none, other}, wa_canvas{&pixel, 0, 0, other, none}})
                    drawAll(&canvas);
            }
        }
        const wa_canvas noPixels{nullptr, 0, 0, 1, 1};
        const wa_canvas onePixel{&pixel, 0, 0, 1, 1};
        drawAll(&noPixels);
        drawAll(nullptr);
        wa_draw_image(&onePixel, nullptr, 0, 0, 0, nullptr);
        QCOMPARE(pixel, 565);
    }

    void aTurnIsClockwise() {
        const PackedImage arrow = packImage(std::vector<std::uint8_t>{1, 2}, {2, 1}, {0, 0});
        const std::uint16_t palette[] = {0, 1, 2};
        const wa_image image = arrow.view(palette);
        CanvasPixels pixels(9);
        const wa_canvas canvas{pixels.data(), -1, -1, 3, 3};
        wa_draw_image(&canvas, &image, 0, 0, WA_TURN, nullptr);
        QCOMPARE(pixels, (CanvasPixels{0, 0, 0, 0, 1, 0, 0, 2, 0}));
    }

    void thePackerTakesTheShorterForm() {
        using Bytes = std::vector<std::uint8_t>;
        const PackedImage noisy = packImage(Bytes{1, 5, 0, 2}, {2, 2}, {});
        QCOMPARE(noisy.bytes, (Bytes{5, 0b001'101'00, 0b0'010'0000}));
        QCOMPARE(noisy.paletteLength, 6);
        QCOMPARE(packImage(Bytes(10, 31), {10, 1}, {}).bytes, (Bytes{WA_RUNS | 31, 0b111'11111, 0b001'11111}));
        QCOMPARE(packImage(Bytes(1, 0), {1, 1}, {}).paletteLength, 1);
    }

    void anImageThatIsTooLargeIsRefused() {
        for (const Size size : {Size{2049, 1}, Size{1, 2049}}) {
            QString message;
            try {
                packImage(std::vector<std::uint8_t>(2049), size, {});
            } catch (const Failure& failure) {
                QCOMPARE(failure.diagnostic().code, Code::TooLarge);
                message = failure.diagnostic().message;
            }
            QVERIFY2(message.contains("2049") && message.contains("at most 2048"), qPrintable(message));
        }
    }

    void aTintMixesEachChannel() {
        Dice dice;
        for (int round = 0; round < 100; ++round) {
            const CanvasPixels ends = round == 0 ? CanvasPixels{0, 0xFFFF} : dice.colours(2);
            QCOMPARE(tinted(ends[0], ends[1], 0), ends[0]);
            QCOMPARE(tinted(ends[0], ends[1], 255), ends[1]);
            for (int amount = 0; amount < 256; ++amount) {
                const std::uint16_t mixed = tinted(ends[0], ends[1], amount);
                QCOMPARE(tinted(wa_swap_bytes(ends[0]), ends[1], amount, true), wa_swap_bytes(mixed));
                for (const auto& [shift, mask] : {std::pair{11, 31}, {5, 63}, {0, 31}}) {
                    const int from = ends[0] >> shift & mask;
                    const int to = ends[1] >> shift & mask;
                    QVERIFY(std::abs((mixed >> shift & mask) - (from + (to - from) * amount / 255.0)) < 0.65);
                }
            }
        }
    }

    void aFillIsInTheCanvasOrder() {
        CanvasPixels pixels(5);
        const wa_canvas canvas{pixels.data(), 7, -7, 2, 2, true};
        wa_fill(&canvas, 0x1234);
        QCOMPARE(pixels, (CanvasPixels{0x3412, 0x3412, 0x3412, 0x3412, 0}));
    }
};

WOLF_TEST(ImageDrawingTest)
#include "image_drawing_test.moc"
