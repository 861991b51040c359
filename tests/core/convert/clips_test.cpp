#include "core/convert/clips.h"
#include "tests/core/convert/samples.h"
#include "tests/support/suite.h"

#include <QTest>

#include <rapidcheck.h>

#include <climits>
#include <numeric>

using namespace wolf;
using namespace wolf::test;

namespace {

using Steps = std::vector<int>;

Conversion animated(const std::vector<int>& durations, const std::vector<Tag>& tags = {},
                    const Declaration& declared = {}, bool loops = true) {
    Artwork artwork{{}, tags, AssetKind::Animation, loops};
    for (const int milliseconds : durations)
        artwork.frames.push_back({blankPicture({1, 1}, {255, 0, 0, 255}), milliseconds});
    return convert(artwork, "HERO", {.declared = declared}, nullptr);
}

Clip clipOf(const Conversion& conversion) {
    return conversion.asset.value().clips.at(0);
}

Clip threeFrames(Direction direction, int repeat = 0, const Declaration& declared = {}) {
    return clipOf(animated({100, 100, 100}, {{"run", 0, 2, direction, repeat}}, declared));
}

} // namespace

class ClipsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileWithoutTagsIsOneClip() {
        QCOMPARE(clipOf(animated({100, 100})), (Clip{"HERO", {}, {0, 1}, {0, 1}, 3, true}));
        QVERIFY(!clipOf(animated({100}, {}, {}, false)).looping);
    }

    void tagsAreNamedAndFollowTheirDirection() {
        const auto clips =
            animated({100, 100, 100}, {{"Run left", 1, 2}, {"?", 0, 0, Direction::PingPong}}).asset->clips;
        QCOMPARE(clips, (std::vector<Clip>{{"HERO_RUN_LEFT", "Run left", {1, 2}, {1, 2}, 3, true},
                                           {"HERO_CLIP1", "?", {0}, {0}, 3, true}}));
        QCOMPARE(threeFrames(Direction::Reverse).steps, (Steps{2, 1, 0}));
        QCOMPARE(threeFrames(Direction::PingPong).steps, (Steps{0, 1, 2, 1}));
        QCOMPARE(threeFrames(Direction::PingPongReverse).steps, (Steps{2, 1, 0, 1}));
    }

    void aRepeatCountRepeatsOnlyTheTimedStepsAndStops() {
        QCOMPARE(threeFrames(Direction::Forward, 2),
                 (Clip{"HERO_RUN", "run", {0, 1, 2}, {0, 1, 2, 0, 1, 2}, 3, false}));
        QCOMPARE(threeFrames(Direction::PingPong, 1).timedSteps, (Steps{0, 1, 2}));
        QCOMPARE(threeFrames(Direction::PingPong, 3).timedSteps, (Steps{0, 1, 2, 1, 0, 1, 2}));
    }

    void settingsOverrideTheSource() {
        const Conversion fast = animated({100, 500}, {}, {.msPerFrame = 66, .style = PlayStyle::OneShot});
        QCOMPARE(clipOf(fast), (Clip{"HERO", {}, {0, 1}, {0, 1}, 2, false}));
        QCOMPARE(fast.asset->frameMs, (std::vector{66, 66}));
        const Clip looped = threeFrames(Direction::PingPong, 2, {.style = PlayStyle::Loop});
        QVERIFY(looped.looping);
        QCOMPARE(looped.timedSteps, looped.steps);
    }

    void durationsRoundToWholeTicks() {
        QCOMPARE((std::vector{ticksFor(0, defaultDevice()), ticksFor(49, defaultDevice()),
                              ticksFor(50, defaultDevice()), ticksFor(100, defaultDevice())}),
                 (std::vector{1, 1, 2, 3}));
        QCOMPARE(clipOf(animated({100, 200})), (Clip{"HERO", {}, {0, 1}, {0, 1, 1}, 3, true}));
        QCOMPARE(clipOf(animated({10'000})), (Clip{"HERO", {}, {0}, {0, 0}, 150, true}));
    }

    void theRunningTotalIsRounded() {
        QCOMPARE(clipOf(animated(std::vector(4, 50))).timedSteps, (Steps{0, 0, 1, 2, 2, 3}));
        QCOMPARE(std::ssize(clipOf(animated(std::vector(25, 40))).timedSteps), 30);
        QCOMPARE(clipOf(animated({10, 10, 113})).timedSteps, (Steps{0, 1, 2, 2}));
    }

    void framesAreLeftOutOnlyWhenTicksAreFewer() {
        const Conversion result = animated(std::vector(6, 16));
        QCOMPARE(clipOf(result).timedSteps, (Steps{0, 3, 5}));
        QCOMPARE(codesOf(result), QStringList{"frames-skipped"});
        QCOMPARE(result.problems[0].severity, Severity::Note);
        QCOMPARE(clipOf(animated({60, 1, 1, 1}, {}, {}, false)).timedSteps, (Steps{0, 3}));
        QCOMPARE(clipOf(animated({20, 20})).timedSteps, (Steps{0, 1}));
    }

    void aClipLastsWhatWasAskedOrElseSaysSo() {
        QVERIFY(rc::check([] {
            const int longest = *rc::gen::element(30, 70, 150, 2000, 65'535, INT_MAX);
            const auto durations =
                *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(1, longest)));
            const bool loops = *rc::gen::arbitrary<bool>() && durations.size() > 1;
            const Conversion result = animated(durations, {}, {}, loops);
            const Clip clip = clipOf(result);
            RC_ASSERT(std::ssize(clip.timedSteps) <= defaultDevice().maxSteps && clip.ticksPerStep >= 1 &&
                      clip.ticksPerStep <= 255);
            RC_ASSERT(std::ranges::is_sorted(clip.timedSteps));
            const std::int64_t tick = defaultDevice().tickMicroseconds;
            const std::int64_t asked = std::accumulate(durations.begin(), durations.end(), std::int64_t{0}) * 1000;
            const bool approximated = codesOf(result).contains("timing-approximated");
            RC_ASSERT(approximated || std::abs(std::ssize(clip.timedSteps) * clip.ticksPerStep * tick - asked) < tick);
            RC_ASSERT(!approximated || asked > defaultDevice().maxSteps * tick);
            const bool showsAll = std::ranges::includes(clip.timedSteps, clip.steps);
            RC_ASSERT(showsAll != codesOf(result).contains("frames-skipped"));
            RC_ASSERT(showsAll || std::ssize(durations) * tick > asked);
        }));
    }

    void evenDurationsNeverWarn() {
        const Conversion result = animated(std::vector(100, 150));
        QCOMPARE(std::ssize(clipOf(result).timedSteps) * clipOf(result).ticksPerStep, 450);
        QCOMPARE(codesOf(result), QStringList{"timing-approximated"});
        QCOMPARE(result.problems[0].severity, Severity::Note);
    }

    void aStillLoopHasNoTimingToLose() {
        QCOMPARE(codesOf(animated({65'535})), QStringList());
        QCOMPARE(codesOf(animated({65'535}, {}, {}, false)), QStringList{"timing-approximated"});
    }

    void innerTagsKeepTheirDirectionAndRepeats() {
        using enum Direction;
        const auto timed = [](const std::vector<Tag>& tags) {
            return clipOf(animated(std::vector(5, 100), tags)).timedSteps;
        };
        QCOMPARE(timed({{"a", 0, 3}, {"b", 1, 2, Forward, 3}}), (Steps{0, 1, 2, 1, 2, 1, 2, 3}));
        QCOMPARE(timed({{"a", 0, 4}, {"b", 1, 3, PingPong}}), (Steps{0, 1, 2, 3, 2, 1, 4}));
        QCOMPARE(timed({{"a", 0, 3, PingPong, 2}, {"b", 1, 2, Reverse}}), (Steps{0, 2, 1, 3, 1, 2, 0}));
        QCOMPARE(timed({{"a", 0, 2, PingPong}, {"b", 2, 2, Forward, 2}}), (Steps{0, 1, 2, 2, 1}));
        QCOMPARE(timed({{"a", 0, 4}, {"b", 1, 4, Reverse}, {"c", 2, 3, Reverse, 2}}), (Steps{0, 4, 2, 3, 2, 3, 1}));
        QCOMPARE(timed({{"a", 0, 2}, {"same", 0, 2, Reverse}, {"across", 2, 3, Reverse}}), (Steps{0, 1, 2}));
        const Conversion endless = animated({100, 100, 100}, {{"a", 0, 2, Forward, 2}, {"b", 0, 1, Forward, 100}});
        QCOMPARE(clipOf(endless), (Clip{"HERO_A", "a", {0, 1, 2}, {0, 1, 2, 0, 1, 2}, 3, false}));
        QCOMPARE(endless.problems.at(0).severity, Severity::Note);
    }

    void aListOfFramesIsPlayedAsItIs() {
        const Tag listed{.name = "a", .frames = {2, 0, 2}, .frameMs = {100, 200, 100}, .style = PlayStyle::OneShot};
        QCOMPARE(clipOf(animated({1, 1, 1}, {listed}, {.style = PlayStyle::Loop})),
                 (Clip{"HERO_A", "a", {2, 0, 2}, {2, 0, 0, 2}, 3, false}));
        QCOMPARE(clipOf(animated({100, 200}, {{.name = "a", .frames = {1, 0}}})).timedSteps, (Steps{1, 1, 0}));
        QCOMPARE(codesOf(animated({100}, {listed})), QStringList{"invalid-tag"});
    }

    void laterTagsWithOneSymbolAreNumbered() {
        const std::vector<Tag> tags = {{"idle"}, {"Idle"}, {"idle 2"}, {"idle!"}, {"бег влево"}, {"бег вправо"}};
        QCOMPARE(tagSymbols(tags), (std::vector<QString>{"IDLE", "IDLE_3", "IDLE_2", "IDLE_4", "_", "__2"}));
        const Conversion result = animated({100}, tags);
        QCOMPARE(result.asset.value().clips.size(), tags.size());
        QCOMPARE(codesOf(result), QStringList(3, "symbol-conflict"));
    }

    void anApproximationStaysClose() {
        const Clip clip = clipOf(animated({33, 10'000}));
        QCOMPARE(clip.ticksPerStep, 2);
        QCOMPARE(std::ssize(clip.timedSteps), 150);
    }

    void tooManyRepeatsAreCutToWholePasses() {
        const Conversion result = animated({100, 100}, {{"blink", 0, 1, Direction::Forward, INT_MAX}});
        QCOMPARE(codesOf(result), QStringList{"timing-approximated"});
        QCOMPARE(std::ssize(clipOf(result).timedSteps), 254);
    }

    void aSequenceHasAtMost255Steps() {
        QCOMPARE(std::ssize(clipOf(animated(std::vector(255, 100))).steps), 255);
        QCOMPARE(codesOf(animated(std::vector(256, 100))), QStringList{"too-many-frames"});
        QCOMPARE(codesOf(animated(std::vector(129, 100), {{"x", 0, 128, Direction::PingPong}})),
                 QStringList{"too-many-frames"});
        QCOMPARE(animated(std::vector(400, 100), {{"a", 0, 199}, {"b", 200, 399}}).asset->clips.size(), 2U);
    }

    void everyFaultyTagIsReported() {
        const Conversion result = animated(
            {100, 100},
            {{"late %1", 1, 2}, {"early", -1, 0}, {"back", 1, 0}, {"huge", 0, INT_MAX}, {"a b", 0, 0}, {"A-B", 1, 1}});
        QVERIFY(!result.asset);
        QCOMPARE(codesOf(result), QStringList(4, "invalid-tag") << "symbol-conflict");
        QVERIFY(result.problems[0].message.contains("\"late %1\" runs from frame 2 to 3, but the file has 2 frames"));
        QVERIFY(result.problems[4].message.contains("\"a b\" and the tag \"A-B\" both give the symbol HERO_A_B"));
    }
};

WOLF_TEST(ClipsTest)
#include "clips_test.moc"
