#include "core/model/playhead.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

class PlayheadTest : public QObject {
    Q_OBJECT

    const Clip m_clip{.timedSteps = {4, 5, 5, 4}, .ticksPerStep = 2};

    std::vector<int> framesOfTenTicks(bool loop) const {
        std::vector<int> frames;
        for (Playhead at; frames.size() < 10; at = advanced(at, m_clip, 1, loop))
            frames.push_back(m_clip.timedSteps[at.step]);
        return frames;
    }

private slots:
    void eachStepLastsItsTicks() { QCOMPARE(framesOfTenTicks(true), (std::vector{4, 4, 5, 5, 5, 5, 4, 4, 4, 4})); }

    void loopsOrStaysOnTheLastStep() {
        QCOMPARE(advanced({}, m_clip, 8'000'000'003, true), (Playhead{1, 1}));
        QCOMPARE(advanced({}, m_clip, 7, false), (Playhead{3, 1}));
        QCOMPARE(advanced({}, m_clip, 8, false), (Playhead{3, 1, true}));
    }

    void aPlayheadBeyondAShortenedClipComesBack() { QCOMPARE(advanced({9}, m_clip, 0, true), Playhead{1}); }

    void findsTheHoldOfAStep() {
        const std::vector<Hold> holds{{4, 0, 2}, {5, 1, 4}, {4, 3, 2}};
        QCOMPARE(holdAt(holds, 0), 0);
        QCOMPARE(holdAt(holds, 2), 1);
        QCOMPARE(holdAt(holds, 3), 2);
        QCOMPARE(defaultDevice().millisecondsOf(2), 67);
        QCOMPARE(defaultDevice().millisecondsOf(3), 100);
    }
};

WOLF_TEST(PlayheadTest)
#include "playhead_test.moc"
