#include "app/features/timeline/clip_bars.h"
#include "tests/app/timeline/knight.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/gif_writer.h"
#include "tests/support/suite.h"

#include <QMenu>
#include <QSpinBox>

using namespace wolf;
using namespace wolf::test;

namespace {

const QByteArray twoClips = "frames = 4\n[knight.clips.walk]\nframes = [0, 1, 2]\n[knight.clips.hit]\nframes = [3]\n";

void typeDuration(const KnightEditor& knight, const QString& ms) {
    knight.press("P");
    QTest::keyClicks(knight.editor.find("timeline.duration"), ms);
    knight.press("Return");
}

} // namespace

class TimelineEditsTest : public QObject {
    Q_OBJECT

private slots:
    void makesRenamesAndDeletesClips() {
        KnightEditor knight;
        knight.clickCard(0);
        knight.clickCard(2, Qt::ShiftModifier);
        knight.editor.answerText("walk");
        click(knight.editor.find("animation.newClip.button"));
        QCOMPARE(knight.cards(), "1:100 2:100 3:100");
        knight.editor.answerText("hit");
        click(knight.editor.find("animation.newClip.button"));
        QCOMPARE(knight.cards(), "4:100");
        knight.editor.answerText("stab");
        click(knight.editor.find("animation.renameClip.button"));
        QCOMPARE(knight.toml(), "[knight]\nframes = 4\n\n[knight.clips.walk]\nframes = [0, 1, 2]\n\n"
                                "[knight.clips.stab]\nframes = [3]\n");

        knight.choose("timeline.clip", "walk");
        click(knight.editor.find("animation.deleteClip.button"));
        QCOMPARE(knight.cards(), "4:100");
        knight.press("Ctrl+Z");
        QCOMPARE(knight.clip(), "walk");
        QCOMPARE(knight.editor.errors(), QStringList());
    }

    void allFramesStayInSightUnderTheirClips() {
        const KnightEditor knight(
            "frames = 4\nclips.walk.frames = [0, 1]\nclips.look.frames = [1]\nclips.hit.frames = [3]\n");
        auto* bars = knight.editor.find<ClipBars>("timeline.bars");
        QCOMPARE(knight.cards(knight.frames), "1:100 2:100 3:100 4:100");
        const auto covers = [&](int clip, int frame) {
            return bars->barOf(clip).contains(knight.cardOf(knight.frames, frame).x(), bars->barOf(clip).center().y());
        };
        QVERIFY(covers(0, 0) && covers(0, 1) && !covers(0, 2) && covers(2, 3));
        QVERIFY(covers(1, 1) && !bars->barOf(1).intersects(bars->barOf(0)));
        click(bars, bars->barOf(2).center());
        QCOMPARE(knight.clip(), "hit");
        QCOMPARE(knight.editor.workspace().view().currentFrame(), 3);
        knight.clickFrame(2);
        QCOMPARE(knight.clip(), "All frames");
        knight.clickFrame(0);
        QCOMPARE(knight.clip(), "walk");
    }

    void commandsActOnAllPickedFrames_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("pixels");
        QTest::newRow("flip") << "Shift+H"
                              << "r..gb..r";
        QTest::newRow("delete") << "Del"
                                << "r.b.";
        QTest::newRow("duplicate") << "Alt+N"
                                   << "r.g.g.b.r.r.";
        QTest::newRow("move") << "Alt+,"
                              << "g.r.r.b.";
        QTest::newRow("recolour") << "Shift+R"
                                  << "r.g.b...";
    }

    void commandsActOnAllPickedFrames() {
        QFETCH(const QString, keys);
        QFETCH(const QString, pixels);
        const KnightEditor knight("knight.png", writePng(drawing({"r.g.b.r."})), "frames = 4\n");
        knight.editor.workspace().view().setPaint({1, opaque({255, 0, 0})});
        knight.clickFrame(1);
        knight.clickFrame(3, Qt::ControlModifier);
        knight.press(qPrintable(keys));
        QVERIFY(readPng(knight.file()) == drawing({pixels}));
        QCOMPARE(knight.editor.workspace().document().undoSteps(), 1);
    }

    void aFrameOfAClipWithItsOwnTimesGetsTheDurationThatIsSeen() {
        const KnightEditor knight(
            "frames = 4\nclips.walk = { frames = [0, 1], ms_per_frame = 200 }\nclips.hit.frames = [1, 3]\n");
        knight.clickFrame(1);
        typeDuration(knight, "300");
        QCOMPARE(knight.cards(), "1:200 2:300");
        knight.clickFrame(3);
        QCOMPARE(knight.cards(), "2:300 4:100");
        QCOMPARE(knight.cards(knight.frames), "1:200 2:300 3:100 4:100");
        knight.clickFrame(0, Qt::ControlModifier);
        typeDuration(knight, "400");
        QCOMPARE(knight.cards(knight.frames), "1:400 2:300 3:100 4:400");
        QCOMPARE(knight.editor.workspace().document().undoSteps(), 2);
    }

    void aStrokePausesTheClip() {
        const KnightEditor knight;
        knight.press("B, Return");
        QVERIFY(knight.editor.find<QAction>("animation.play")->data().toBool());
        click(knight.editor.find("canvas"));
        QVERIFY(!knight.editor.find<QAction>("animation.play")->data().toBool());
        QCOMPARE(knight.editor.workspace().document().undoSteps(), 1);
    }

    void aFrameMovesWithinTheClipThatIsShown() {
        KnightEditor knight(twoClips);
        knight.editor.trigger("draw.pencil");
        knight.clickCard(0);
        knight.press("Alt+., Alt+., Alt+.");
        QCOMPARE(knight.cards(), "2:100 3:100 1:100");
        knight.press("Alt+,");
        QCOMPARE(knight.cards(), "2:100 1:100 3:100");
        QCOMPARE(knight.editor.workspace().document().unsaved().size(), 1U);
    }

    void aFrameUnderAClipsBarMovesWithinThatClip() {
        KnightEditor knight(twoClips);
        const QByteArray sheet = knight.file();
        knight.editor.trigger("draw.pencil");
        knight.clickFrame(1);
        knight.press("Alt+.");
        QCOMPARE(knight.cards(), "1:100 3:100 2:100");
        knight.press("Alt+,");
        knight.press("Alt+,");
        QCOMPARE(knight.cards(), "2:100 1:100 3:100");
        QCOMPARE(knight.file(), sheet);
    }

    void theFormTakesRangesAndSaysWhatIsWrong() {
        KnightEditor knight(twoClips);
        QStringList messages;
        knight.editor.onDialog([&](QDialog& form) {
            for (const auto& [name, frames] :
                 {std::pair("WALK", "1"), {"run", "5"}, {"run", "x"}, {"run", "4 - 2, 3"}}) {
                typeInto(form.findChild<QLineEdit*>("clip.name"), name);
                typeInto(form.findChild<QLineEdit*>("clip.frames"), frames);
                messages << form.findChild<QLabel*>("formMessage")->text().left(23);
            }
            QTest::keyClick(&form, Qt::Key_Return);
        });
        knight.editor.trigger("animation.newClip");
        QCOMPARE(messages.join('|'),
                 "KNIGHT_WALK is taken; c|Type frames from 1 to 4|Type frames from 1 to 4|The game gets Assets::T");
        QCOMPARE(knight.cards(), "4:100 3:100 2:100 3:100");
    }

    void setsTheDurationOfOneFrameOrMany() {
        const KnightEditor knight;
        knight.clickCard(1);
        typeDuration(knight, "200");
        QVERIFY(knight.toml().contains("ms_per_frame = [100, 200, 100, 100]"));
        knight.clickCard(3, Qt::ControlModifier);
        QCOMPARE(knight.editor.find<QSpinBox>("timeline.duration")->text(), "Mixed");
        typeDuration(knight, "300");
        QCOMPARE(knight.cards(), "1:100 2:300 3:100 4:300");
        knight.clickCard(0);
        knight.press("Ctrl+A");
        typeDuration(knight, "50");
        QCOMPARE(knight.toml(), "[knight]\nframes = 4\nms_per_frame = 50\n");
        QCOMPARE(knight.cards(), "1:50→67 2:50→33 3:50→67 4:50→33");
        QCOMPARE(knight.editor.workspace().document().undoSteps(), 3);
    }

    void aClipHasItsOwnTimesAndStyle() {
        const KnightEditor knight(twoClips);
        knight.clickCard(2);
        typeDuration(knight, "400");
        knight.choose("timeline.style", "One shot");
        QVERIFY(knight.toml().contains("[0, 1, 2]\nms_per_frame = [100, 100, 400]\nstyle = \"one_shot\"\n"));
        QVERIFY(!knight.editor.find<QAction>("animation.loop")->isChecked());
        knight.choose("timeline.clip", "All frames");
        QCOMPARE(knight.cards(), "1:100 2:100 3:400 4:100");
        knight.clickCard(3);
        typeDuration(knight, "200");
        knight.choose("timeline.clip", "hit");
        QCOMPARE(knight.cards(), "4:200");
    }

    void draggingInAClipLeavesThePixels() {
        const KnightEditor knight(twoClips);
        const QByteArray png = knight.file();
        knight.dragCard(0, 2);
        QCOMPARE(knight.cards(), "2:100 3:100 1:100");
        QCOMPARE(knight.editor.workspace().view().currentFrame(), 0);
        knight.press("Shift+Left");
        knight.press("Ctrl+Left");
        QCOMPARE(knight.cards(), "3:100 1:100 2:100");
        knight.press("Del");
        QVERIFY(knight.toml().contains("walk]\nframes = [1]\n"));
        QCOMPARE(knight.file(), png);
    }

    void draggingAllFramesMovesThePixelsAndTheRestFollows() {
        const KnightEditor knight("ms_per_frame = [100, 200, 300, 400]\n" + twoClips +
                                  "[knight.boxes]\nsword = { 3 = [0, 0, 1, 1] }\n");
        const QByteArray before = knight.toml();
        knight.clickFrame(1);
        knight.clickFrame(3, Qt::ControlModifier);
        drag(knight.frames->viewport(),
             {knight.cardOf(knight.frames, 3), knight.cardOf(knight.frames, 0) - QPoint(20, 0)});
        QVERIFY(readPng(knight.file()) == drawing({"gyrb"}));
        QCOMPARE(knight.cards(knight.frames), "1:200 2:400 3:100 4:300");
        QVERIFY(knight.toml().contains("[2, 0, 3]") && knight.toml().contains("{ 1 = [0, 0, 1, 1] }"));
        knight.press("Ctrl+Z");
        QCOMPARE(knight.toml(), before);
    }

    void escapeEndsADrag() {
        const KnightEditor knight;
        QTest::mousePress(knight.frames->viewport(), Qt::LeftButton, {}, knight.card(0));
        QTest::mouseMove(knight.frames->viewport(), knight.card(3));
        knight.press("Esc");
        QTest::mouseRelease(knight.frames->viewport(), Qt::LeftButton, {}, knight.card(3));
        QVERIFY(!knight.editor.workspace().document().isModified());
    }

    void theMenuAddsFramesToAClip() {
        const KnightEditor knight(twoClips);
        knight.clickCard(1);
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, knight.card(1), {});
        QCoreApplication::sendEvent(knight.steps->viewport(), &rightClick);
        auto* menu = knight.editor.find<QMenu>("timeline.menu");
        QTest::keyClick(menu, Qt::Key_O);
        QMenu* clips = knight.editor.find<QAction>("animation.addToClip")->menu();
        QTRY_VERIFY(clips->isVisible());
        QTest::keyClick(clips, Qt::Key_Return);
        QCOMPARE(knight.cards(), "1:100 2:100 3:100 2:100");
    }

    void onlyTheMenuOfAFrameChangesTheFile() {
        for (const bool isStep : {true, false}) {
            const KnightEditor knight(twoClips);
            const QListView* row = isStep ? knight.steps : knight.frames;
            click(row->viewport(), KnightEditor::cardOf(row, 1));
            QContextMenuEvent rightClick(QContextMenuEvent::Mouse, KnightEditor::cardOf(row, 1), {});
            QCoreApplication::sendEvent(row->viewport(), &rightClick);
            const QList<QAction*> offered = knight.editor.find<QMenu>("timeline.menu")->actions();
            QCOMPARE(offered.contains(knight.editor.find<QAction>("draw.deleteFrame")), !isStep);
            QCOMPARE(offered.contains(knight.editor.find<QAction>("animation.laterInClip")), isStep);
        }
    }

    void framesThatAreDrawnJoinAndLeaveTheirClip() {
        KnightEditor knight(twoClips);
        knight.editor.trigger("draw.pencil");
        knight.clickCard(1);
        knight.press("Alt+N");
        QCOMPARE(knight.cards(), "1:100 2:100 3:100 4:100");
        QCOMPARE(knight.editor.workspace().view().currentFrame(), 2);
        knight.choose("timeline.clip", "hit");
        knight.editor.answer("Change Anyway");
        knight.editor.trigger("draw.deleteFrame");
        QVERIFY(knight.editor.dialogText().contains("KNIGHT_HIT"));
        QCOMPARE(knight.toml().trimmed(), "[knight]\nframes = 4\n[knight.clips.walk]\nframes = [0, 1, 2, 3]");
    }

    void aTagIsOverriddenAndItsFileLeftAlone() {
        const QByteArray bytes = asepriteFile({{drawing({"r"})}, {drawing({"g"}), 200}, {drawing({"b"}), 300}},
                                              {{"walk", 0, 2, Direction::PingPong}});
        const KnightEditor knight("knight.aseprite", bytes);
        knight.dragCard(2, 0);
        typeDuration(knight, "500");
        QCOMPARE(knight.cards(), "3:500 1:100 2:200 2:200");
        QCOMPARE(knight.file(), bytes);
        knight.editor.trigger("animation.restoreTiming");
        QCOMPARE(knight.cards(), "1:100 2:200 3:300 2:200");
    }

    void anotherOrderOfAFileThatStaysBecomesAClip_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("gif") << "knight.gif" << gifFile({1, 1}, {{drawing({"r"})}, {drawing({"g"})}}) << QByteArray();
        QTest::newRow("cut grid") << "knight.png" << writePng(drawing({"r.g"}))
                                  << QByteArray("kind = 'animation'\nsize = '1x1'\nspacing = 1\n");
    }

    void anotherOrderOfAFileThatStaysBecomesAClip() {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QByteArray, settings);
        KnightEditor knight(file, bytes, settings);
        knight.clickCard(0);
        knight.press("Ctrl+A");
        typeDuration(knight, "200");
        knight.clickCard(0);
        knight.editor.answerText("back");
        knight.dragCard(0, 1);
        QCOMPARE(knight.cards(), "2:200 1:200");
        QCOMPARE(knight.clip(), "back");
        QCOMPARE(knight.file(), bytes);
    }

    void theTickIsFollowedWhileItPlays() {
        KnightEditor knight;
        knight.clickCard(0);
        knight.press("Return");
        knight.editor.onDialog([](QDialog& form) {
            typeInto(form.findChild<QSpinBox*>("project.tick"), "40000");
            QTest::keyClick(form.findChild<QSpinBox*>("project.tick"), Qt::Key_Return);
        });
        knight.editor.trigger("file.projectSettings");
        QCOMPARE(knight.cards(), "1:100→120 2:100→80 3:100→120 4:100→80");
        for (const int frame : {3, 1})
            QTRY_COMPARE_WITH_TIMEOUT(knight.editor.workspace().view().currentFrame(), frame, 30'000);
    }

    void theMirrorIsShownWithItsCost() {
        const KnightEditor knight("knight.png", writePng(drawing({"rgb.by"})), "frames = 2\n");
        auto* mirror = knight.editor.find<PixelView>("preview.mirror");
        const std::int64_t before = knight.editor.workspace().builds().flashBytes();
        QVERIFY(!mirror->isVisible());
        click(knight.editor.find("sprite.mirror.button"));
        knight.editor.waitForIdle();
        QCOMPARE(shownAt(mirror, {0, 0}), 0x0000ffU);
        knight.clickCard(1);
        QCOMPARE(shownAt(mirror, {0, 0}), 0xffff00U);
        QCOMPARE(textOf(knight.editor, "preview.mirrorCaption"),
                 QString("+%1 bytes").arg(knight.editor.workspace().builds().flashBytes() - before));
        knight.press("Ctrl+Z");
        QVERIFY(!mirror->isVisible() && !knight.editor.find<QAction>("sprite.mirror")->isChecked());
    }
};

WOLF_TEST(TimelineEditsTest)
#include "timeline_edits_test.moc"
