#include "tests/exporters/runtime/plain_drawing.h"
#include "tests/support/suite.h"

#include <QTest>

#include <climits>

using namespace wolf;
using namespace wolf::test;

namespace {

Rect areaOfBox(wa_box box) {
    return {box.x, box.y, box.w, box.h};
}

} // namespace

class TimingAndBoxesTest : public QObject {
    Q_OBJECT

private slots:
    void aClipShowsEachStepForItsTime() {
        Dice dice;
        const std::array<wa_image, 12> images{};
        for (int round = 0; round < 200; ++round) {
            std::vector<wa_step> steps(dice.between(1, 12));
            std::vector<unsigned> stepAtMs;
            for (unsigned step = 0; step < steps.size(); ++step) {
                stepAtMs.insert(stepAtMs.end(), dice.between(step == 0 ? 1 : 0, 5), step);
                steps[step] = {&images[step], static_cast<std::uint32_t>(stepAtMs.size())};
            }
            const wa_clip clip{steps.data(), static_cast<std::uint16_t>(steps.size()), dice.oneIn(2)};
            QCOMPARE(wa_clip_ms(&clip), stepAtMs.size());
            for (std::uint32_t ms = UINT32_MAX - 20; ms != 150; ++ms) {
                const bool ended = !clip.looping && ms >= stepAtMs.size();
                const unsigned step = ended ? clip.step_count - 1u : stepAtMs[ms % stepAtMs.size()];
                QCOMPARE(wa_clip_step(&clip, ms), step);
                QCOMPARE(wa_clip_image(&clip, ms), &images[step]);
            }
        }
    }

    void aLoopOfNoLengthShowsItsImage() {
        const wa_image image{};
        const wa_step step{&image, 0};
        const wa_clip clip{&step, 1, true};
        QCOMPARE(wa_clip_image(&clip, 7), &image);
    }

    void aFadeStaysAndACycleLoops() {
        const std::uint16_t palettes[] = {0, 10, 0, 11, 0, 12};
        const auto colours = [&](const wa_effect& effect) {
            std::vector<int> seen;
            for (const std::uint32_t ms : {0u, 99u, 100u, 299u, 300u, 400u, UINT32_MAX})
                seen.push_back(wa_effect_palette(&effect, ms)[1]);
            return seen;
        };
        const wa_effect fade{palettes, 100, 3, 2, false};
        QCOMPARE(wa_effect_ms(&fade), 300u);
        QCOMPARE(colours(fade), (std::vector{10, 10, 11, 12, 12, 12, 12}));
        QCOMPARE(colours({palettes, 100, 3, 2, true}), (std::vector{10, 10, 11, 12, 10, 11, 11}));
        QCOMPARE(colours({palettes, 0, 1, 2, false}), std::vector(7, 10));
    }

    void nullsAreNothing() {
        QCOMPARE(wa_clip_image(nullptr, 1), nullptr);
        QCOMPARE(wa_effect_palette(nullptr, 1), nullptr);
        QCOMPARE(wa_clip_ms(nullptr) + wa_effect_ms(nullptr), 0u);
        QCOMPARE(areaOfBox(wa_clip_box(nullptr, nullptr, 1, WA_TURN)), Rect{});
        QCOMPARE(areaOfBox(wa_image_box(nullptr, WA_FLIP_X)), Rect{});
    }

    void aBoxFollowsItsPixels() {
        const wa_box box{-2, 3, 7, 4};
        const wa_image image{nullptr, nullptr, 7, 4, 2, -3};
        for (unsigned flags = 0; flags < 8; ++flags) {
            const Point one = movedByFlags({-2, 3}, flags);
            const Point other = movedByFlags({4, 6}, flags);
            const Rect expected{std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x) + 1,
                                std::abs(one.y - other.y) + 1};
            QCOMPARE(areaOfBox(wa_get_box(&box, flags)), expected);
            QCOMPARE(areaOfBox(wa_image_box(&image, flags)), expected);
        }
    }

    void aBoxChangesWithTheStep() {
        const wa_step steps[] = {{nullptr, 50}, {nullptr, 80}};
        const wa_clip clip{steps, 2, true};
        const wa_box sword[] = {{0, 0, 0, 0}, {4, -8, 12, 6}};
        QCOMPARE(areaOfBox(wa_clip_box(&clip, sword, 49, WA_FLIP_X)), Rect{});
        QCOMPARE(areaOfBox(wa_clip_box(&clip, sword, 130, WA_FLIP_X)), (Rect{-15, -8, 12, 6}));
    }

    void boxesOverlapWhenTheyShareAPixel() {
        const wa_box box{-1, -2, 3, 5};
        for (int x = -4; x <= 4; ++x) {
            for (int y = -6; y <= 6; ++y)
                QCOMPARE(wa_boxes_overlap(box, 0, 0, box, x, y), std::abs(x) < 3 && std::abs(y) < 5);
        }
        QVERIFY(!wa_boxes_overlap(box, 0, 0, {}, 0, 0));
        QVERIFY(wa_boxes_overlap(box, INT_MAX, INT_MIN, box, INT_MAX, INT_MIN));
        QVERIFY(!wa_boxes_overlap(box, INT_MAX, 0, box, INT_MIN, 0));
    }
};

WOLF_TEST(TimingAndBoxesTest)
#include "timing_and_boxes_test.moc"
