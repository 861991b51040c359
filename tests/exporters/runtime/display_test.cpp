#include "exporters/runtime/library/wa_display.hpp"
#include "tests/exporters/runtime/plain_drawing.h"
#include "tests/exporters/runtime/stand_in_displays.h"
#include "tests/support/suite.h"

#include <QTest>

#include <climits>

using namespace wolf;
using namespace wolf::test;

namespace {

template <class Display, std::size_t BandBytes>
void checkDisplay() {
    constexpr Size screen{53, 45};
    Dice dice;
    std::vector<std::uint16_t> shown = dice.colours(screen.area());
    std::vector<std::uint16_t> expected = shown;
    const wa_canvas whole{expected.data(), 0, 0, screen.width, screen.height, false};
    Display display(shown.data(), screen.width, screen.height);

    for (int round = 0; round < 150; ++round) {
        if constexpr (requires { display.swapBytes; })
            display.swapBytes = dice.oneIn(2);
        const PlainImage image =
            randomImage(dice, {dice.between(1, 60), dice.between(1, 60)}, dice.between(1, 31), dice.between(1, 6));
        const wa_image view = image.view();
        const std::vector<std::uint16_t> other = dice.colours(image.palette.size());
        const std::uint16_t* palette = dice.oneIn(2) ? other.data() : nullptr;
        const auto place = [&] { return dice.oneIn(12) ? (dice.oneIn(2) ? INT_MIN : INT_MAX) : dice.between(-9, 60); };
        const Point at{place(), place()};
        const auto flags = static_cast<unsigned>(dice.between(0, 15));
        const auto paint = [&](const wa_canvas* band) { wa_draw_image(band, &view, at.x, at.y, flags, palette); };

        std::vector<std::uint16_t> scene(screen.area(), 0x1234);
        drawPlainly({scene.data(), 0, 0, screen.width, screen.height, false}, image, at, flags, palette);
        if (round % 3 == 0) {
            wa::drawImage<BandBytes>(display, &view, at.x, at.y, flags, palette);
            drawPlainly(whole, image, at, flags, palette);
        } else if (round % 3 == 1) {
            wa::drawScreen<BandBytes>(display, paint, 0x1234);
            std::ranges::copy(scene, expected.begin());
        } else {
            const Rect area{place(), place(), place(), place()};
            wa::drawArea<BandBytes>(display, area.x, area.y, area.width, area.height, paint, 0x1234);
            for (int pixel = 0; pixel < screen.width * screen.height; ++pixel) {
                const std::int64_t x = std::int64_t{pixel % screen.width} - area.x;
                const std::int64_t y = std::int64_t{pixel / screen.width} - area.y;
                if (x >= 0 && y >= 0 && x < area.width && y < area.height)
                    expected[pixel] = scene[pixel];
            }
        }
        QVERIFY2(shown == expected && !display.wasSentOutside, qPrintable(QString("round %1").arg(round)));
    }
}

} // namespace

class DisplayTest : public QObject {
    Q_OBJECT

private slots:
    void adafruitGfx() { checkDisplay<stand_in::AdafruitGfx, 4096>(); }
    void arduinoGfx() { checkDisplay<stand_in::ArduinoGfx, 4096>(); }
    void tftEspi() { checkDisplay<stand_in::TftEspi, 4096>(); }
    void lovyanGfx() { checkDisplay<stand_in::LovyanGfx, 4096>(); }
    void aBufferShorterThanARow() { checkDisplay<stand_in::TftEspi, 34>(); }

    void aScreenCostsLittleMoreThanOnePush() {
        for (const Size screen : {Size{128, 160}, Size{320, 240}, Size{800, 480}}) {
            std::vector<std::uint16_t> shown(screen.area());
            stand_in::AdafruitGfx display(shown.data(), static_cast<std::int16_t>(screen.width),
                                          static_cast<std::int16_t>(screen.height));
            wa::drawScreen(display, [](const wa_canvas* band) { QVERIFY(band->width * band->height * 2 <= 4096); });
            QVERIFY(display.bytesSent > screen.area() * 2 && display.bytesSent < screen.area() * 2 * 101 / 100);
        }
    }
};

WOLF_TEST(DisplayTest)
#include "display_test.moc"
