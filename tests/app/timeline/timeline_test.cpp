#include "tests/app/preview/preview_support.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QComboBox>
#include <QListView>

using namespace wolf;
using namespace wolf::test;

namespace {

constexpr int patience = 30'000;

/// Red, green and blue frames. "bounce" plays them there and back, "once" the last two.
struct SheetProject : Scratch {
    SheetProject() {
        write("Images/run.png", drawing({"rgb"}));
        QByteArrayList frames;
        for (const int ms : {100, 50, 200})
            frames << "{\"frame\": {\"x\": " + QByteArray::number(frames.size()) +
                          ", \"y\": 0, \"w\": 1, \"h\": 1}, \"duration\": " + QByteArray::number(ms) + '}';
        write("Images/run.json", "{\"frames\": [" + frames.join(',') +
                                     "], \"meta\": {\"image\": \"run.png\", \"frameTags\": ["
                                     "{\"name\": \"bounce\", \"from\": 0, \"to\": 2, \"direction\": \"pingpong\"},"
                                     "{\"name\": \"once\", \"from\": 1, \"to\": 2, \"repeat\": \"1\"}]}}");
    }
};

struct TimelineEditor : Editor {
    explicit TimelineEditor(const Scratch& project, const QString& path = "Images/run.json") : Editor(project) {
        select(path);
        shell().showDock("timeline");
        trigger("tool.inspect");
        QCoreApplication::processEvents();
    }

    int frame() const { return workspace().view().currentFrame(); }
    bool playing() const { return find<QAction>("animation.play")->data().toBool(); }
    QModelIndex tile(int row) const { return frames->model()->index(row, 0); }

    QListView* frames = find<QListView>("timeline.steps");
    PixelView* game = find<PixelView>("canvas");
};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void listsAskedAndRealDurations() {
        const SheetProject project;
        const TimelineEditor editor(project);
        QStringList tiles;
        for (int row = 0; row < editor.frames->model()->rowCount(); ++row)
            tiles << editor.tile(row).data().toString() + ": " +
                         editor.tile(row).data(Qt::AccessibleDescriptionRole).toString();
        QCOMPARE(tiles.join(", "), "1: 100 ms, 2: 50→67 ms, 3: 200 ms, 2: 50→33 ms");
        QCOMPARE(textOf(editor, "timeline.summary"), "4 frames  ·  400 ms");
    }

    void stepsInTheOrderOfPlay() {
        const SheetProject project;
        const TimelineEditor editor(project);
        for (const int expected : {1, 2, 1, 0}) {
            editor.press(Qt::Key_Period);
            QCOMPARE(editor.frame(), expected);
        }
        editor.press(Qt::Key_Comma);
        QVERIFY(editor.tile(3).data(Qt::CheckStateRole).toBool());
        QCOMPARE(shownAt(editor.game, {0, 0}), 0x00ff00U);

        click(editor.frames->viewport(), editor.frames->visualRect(editor.tile(2)).center());
        editor.trigger("tool.anchor");
        QCOMPARE(editor.find<PixelView>("device.screen")->image().pixel(64, 80), 0xff0000ffU);
        QTest::keyClick(editor.frames, Qt::Key_Left);
        QCOMPARE(editor.find<PixelView>("device.screen")->image().pixel(64, 80), 0xff00ff00U);
    }

    void followsAFrameThatIsChosenElsewhere() {
        const SheetProject project;
        const TimelineEditor editor(project);
        const auto isMarked = [&](int row) { return editor.tile(row).data(Qt::CheckStateRole).toBool(); };
        editor.workspace().view().setCurrentClip(1);
        editor.workspace().view().setCurrentFrame(2);
        QVERIFY(isMarked(1));
        editor.workspace().view().setCurrentFrame(0);
        QVERIFY(!isMarked(0) && !isMarked(1));
        editor.press(Qt::Key_Period);
        QCOMPARE(editor.frame(), 1);
    }

    void enterPlaysAndPauses() {
        const SheetProject project;
        const TimelineEditor editor(project);
        editor.press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(editor.frame(), 2, patience);
        QTRY_COMPARE_WITH_TIMEOUT(editor.frame(), 0, patience);
        editor.press(Qt::Key_Return);
        const int paused = editor.frame();
        QTest::qWait(250);
        QCOMPARE(editor.frame(), paused);
        QVERIFY(!editor.playing());
    }

    void enterInAFieldStaysThere() {
        const SheetProject project;
        const TimelineEditor editor(project);
        editor.shell().showDock("sprite");
        typeInto(editor.find("settings.ms_per_frame"), "10");
        editor.press(Qt::Key_Return);
        QVERIFY(!editor.playing());
        QTRY_COMPARE(editor.tile(0).data(Qt::AccessibleDescriptionRole), "10→33 ms");
    }

    void aOneShotStopsUnlessItIsLooped() {
        const SheetProject project;
        const TimelineEditor editor(project);
        QTest::keyClick(editor.find("timeline.clip"), Qt::Key_Down);
        QCOMPARE(editor.frame(), 1);
        QVERIFY(!editor.find<QAction>("animation.loop")->isChecked());
        click(editor.find("animation.play.button"));
        QVERIFY(editor.playing());
        QTRY_VERIFY_WITH_TIMEOUT(!editor.playing(), patience);
        QCOMPARE(editor.frame(), 2);

        click(editor.find("animation.loop.button"));
        click(editor.find("animation.play.button"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.frame(), 1, patience);
        QVERIFY(editor.playing());
        editor.trigger("animation.nextClip");
        QCOMPARE(editor.find<QComboBox>("timeline.clip")->currentText(), "bounce");
    }

    void keepsPlayingThroughASaveElsewhere() {
        const SheetProject project;
        const TimelineEditor editor(project);
        editor.press(Qt::Key_Return);
        project.write("Images/run.png", QByteArray("\x89PNG"));
        QTRY_VERIFY_WITH_TIMEOUT(!editor.game->isVisible(), patience);
        project.write("Images/run.png", drawing({"wgy"}));
        QTRY_COMPARE_WITH_TIMEOUT(editor.game->image().isNull() ? 0U : editor.game->image().pixel(0, 0), 0xffffff00U,
                                  patience);
        QTRY_COMPARE_WITH_TIMEOUT(editor.game->image().pixel(0, 0), 0xffffffffU, patience);
    }
};

WOLF_TEST(TimelineTest)
#include "timeline_test.moc"
