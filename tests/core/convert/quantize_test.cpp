#include "core/convert/colour_points.h"
#include "core/convert/histogram.h"
#include "tests/core/convert/samples.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTest>

#include <rapidcheck.h>

#include <set>

using namespace wolf;
using namespace wolf::test;

namespace {

std::vector<WeightedColour> coloursOf(const Picture& picture) {
    return histogramOf(still(picture).frames).colours;
}

double meanSquaredError(const std::vector<WeightedColour>& colours, const Quantized& result) {
    double sum = 0;
    double weight = 0;
    for (std::size_t at = 0; at < colours.size(); ++at) {
        sum +=
            1.0 * colours[at].weight * squaredDistance(colours[at].colour, expand(result.palette[result.nearest[at]]));
        weight += colours[at].weight;
    }
    return sum / weight;
}

} // namespace

class QuantizeTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromisesForAnyColours() {
        QVERIFY(rc::check([](const std::vector<std::pair<std::uint32_t, std::uint32_t>>& input, unsigned seed) {
            std::vector<WeightedColour> colours;
            colours.reserve(input.size());
            for (const auto& [hex, weight] : input)
                colours.push_back({rgbFromHex(hex & (seed % 2 ? 0xFFFFFF : 0x1F0F1F)), weight});
            std::mt19937 random(seed);
            const std::size_t count = 1 + random() % maxColours;
            std::vector<Rgb565> locked(random() % 2 * (random() % (count + 1)));
            for (Rgb565& colour : locked)
                colour = static_cast<Rgb565>(random());

            const Quantized result = quantize(colours, static_cast<int>(count), locked);
            RC_ASSERT(result.palette.size() <= count && result.palette.size() >= locked.size());
            RC_ASSERT(std::equal(locked.begin(), locked.end(), result.palette.begin()));
            RC_ASSERT(result.nearest.size() == colours.size());
            for (const std::uint8_t position : result.nearest)
                RC_ASSERT(position < result.palette.size());
            for (std::size_t at = locked.size(); at < result.palette.size(); ++at) {
                RC_ASSERT(result.palette[at] != 0);
                RC_ASSERT(std::ranges::count(result.palette, result.palette[at]) == 1);
                RC_ASSERT(std::ranges::count(result.nearest, at) > 0);
            }
        }));
    }

    void vectorCodeAgreesWithPlainCodeAndWithTheDefinition() {
        QVERIFY(rc::check([](unsigned seed) {
            std::mt19937 random(seed);
            // The cube's corners give the greatest distances, and ties.
            const auto anyPoint = [&] {
                const Rgb colour = rgbFromHex(static_cast<std::uint32_t>(random()));
                return colourPointOf(
                    seed % 3 ? colour : rgbOf(colour.r / 128 * 255, colour.g / 128 * 255, colour.b / 128 * 255));
            };
            std::vector<ColourPoint> centres(2 + random() % 31);
            std::ranges::generate(centres, anyPoint);
            std::vector<Sample> samples(1 + random() % 50);
            std::ranges::generate(samples, [&] { return Sample{anyPoint(), 1}; });
            const std::vector<PointBlock> blocks = blocksOf(samples);
            std::array<std::vector<Match>, 5> found;
            found.fill(std::vector<Match>(blocks.size() * PointBlock::lanes));
            matchPoints(blocks, centres, found[0], found[1]);
            matchPointsPlainly(blocks, centres, found[2], found[3]);
            matchPoints(blocks, centres, found[4]);
            RC_ASSERT(found[0] == found[2] && found[1] == found[3] && found[0] == found[4]);
            for (std::size_t at = 0; at < samples.size(); ++at) {
                std::set<std::pair<int, int>> ranking;
                for (const ColourPoint& centre : centres)
                    ranking.emplace(squaredDistance(samples[at].point, centre), static_cast<int>(ranking.size()));
                const auto unpacked = [](Match match) {
                    return std::pair<int, int>(squaredDistanceOf(match), centreOf(match));
                };
                RC_ASSERT(unpacked(found[0][at]) == *ranking.begin());
                RC_ASSERT(unpacked(found[1][at]) == *std::next(ranking.begin()));
            }
        }));
    }

    /// Teams commit generated files. Change this hash only together with a deliberate change of the quantizer.
    void givesTheSameBytesEverywhere() {
        QByteArray text;
        for (const int side : {9, 18, 40, 96}) {
            const Quantized result = quantize(coloursOf(painting({side, side}, side)), side < 20 ? side : maxColours);
            for (const Rgb565 colour : result.palette)
                text += QByteArray::number(colour) + ' ';
            for (const std::uint8_t position : result.nearest)
                text += static_cast<char>(position);
        }
        QCOMPARE(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16), "9efb84f2e0f41328");
    }

    void smallBrightDetailsSurvive() {
        const std::vector<Rgb> gems{rgbOf(0, 255, 255), rgbOf(255, 255, 255), rgbOf(255, 230, 0), rgbOf(255, 0, 200)};
        for (unsigned seed = 0; seed < 12; ++seed) {
            for (const int side : {32, 96}) {
                Picture picture = painting({side, side}, seed);
                const Rgb gem = gems[seed % gems.size()];
                const int gemSide = side == 32 ? 1 : 2;
                overwrite(picture, blankPicture({gemSide, gemSide}, opaque(gem)), {});
                const Quantized result = quantize(coloursOf(picture), maxColours);
                QVERIFY2(squaredDistance(expand(result.palette[result.nearest[0]]), gem) < 100,
                         qPrintable(QString("seed %1, side %2").arg(seed).arg(side)));
            }
        }
    }

    void findsTheColoursUnderNoise() {
        std::mt19937 random(1);
        std::set<Rgb565> hidden;
        std::vector<WeightedColour> colours;
        for (int number = 0; number < maxColours; ++number) {
            const Rgb centre =
                expand(pack(rgbOf(30 + number % 4 * 60, 30 + number / 4 % 4 * 60, 60 + number / 16 * 120)));
            hidden.insert(pack(centre));
            const auto weight = static_cast<std::uint32_t>(5 + random() % 40);
            for (const int noise : {-9, -2, 2, 9})
                colours.push_back({rgbOf(centre.r + noise, centre.g - noise, centre.b + noise), weight});
        }
        const Quantized result = quantize(colours, maxColours);
        QCOMPARE(std::set(result.palette.begin(), result.palette.end()), hidden);
    }

    void freeColoursGoWhereLockedOnesAreNot() {
        const std::vector<WeightedColour> colours = coloursOf(painting({40, 40}, 3));
        const Quantized free = quantize(colours, 16);
        const std::vector<Rgb565> locked(free.palette.begin(), free.palette.begin() + 10);
        QVERIFY(meanSquaredError(colours, quantize(colours, 16, locked)) < 1.1 * meanSquaredError(colours, free));
    }

    void moreColoursGiveLessError() {
        const std::vector<WeightedColour> colours = coloursOf(painting({40, 40}, 4));
        double previous = 1e9;
        for (const int count : {1, 2, 4, 8, 16, 31}) {
            const Quantized result = quantize(colours, count);
            QCOMPARE(std::ssize(result.palette), count);
            QVERIFY(meanSquaredError(colours, result) < previous);
            previous = meanSquaredError(colours, result);
        }
    }
};

WOLF_TEST(QuantizeTest)
#include "quantize_test.moc"
