#include "core/base/failure.h"
#include "core/changes/animation/box_edits.h"
#include "core/changes/animation/clip_edits.h"
#include "core/changes/drawing/drawing_edits.h"
#include "core/convert/timed_clip.h"
#include "core/formats/png/png.h"
#include "core/pipeline/artwork.h"
#include "core/pipeline/build.h"
#include "tests/core/changes/changed_project.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/gif_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/sheet_writer.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using test::drawing;

namespace {

/// A project in memory, with one animation.
struct Knight {
    Knight(const QString& file, const QByteArray& bytes, const QByteArray& settings = {}, const FileChanges& more = {})
        : id("Images/" + file) {
        project.snapshot.paths = projectAt(folder.root());
        apply(more);
        apply({{id, bytes}, {test::settingsFile, "[knight]\n" + settings}});
    }
    /// Four frames of one pixel.
    explicit Knight(const QByteArray& settings) : Knight("knight.png", writePng(drawing({"rgby"})), settings) {}

    void apply(const Edit& edit) { project = test::afterEdit(project, edit); }
    const Asset& asset() const { return *project.find(id); }
    Strip strip() const { return loadDrawing(project, asset()).strip; }
    void save(const Strip& strip) { apply(saveDrawing(project, asset(), strip).changes); }
    QByteArray toml() const { return project.snapshot.read(test::settingsFile); }
    BuiltAsset built() const {
        BuiltAsset result = buildAsset(project.snapshot, asset(), nullptr);
        if (!result.converted)
            throw Failure(result.problems.empty() ? project.problems.at(0) : result.problems.at(0));
        return result;
    }

    /// "KNIGHT_WALK 0:100 1:50 once; ...". The timeline's timing must be the exported one.
    QString clips() const {
        const BuiltAsset now = built();
        QStringList texts;
        for (std::size_t at = 0; at < now.converted->clips.size(); ++at) {
            const TimedClip timed = timedClipOf(*now.artwork, *now.converted, at, project.device);
            QString text = timed.clip == now.converted->clips[at] ? timed.clip.symbol : "another timing";
            for (const auto [frame, ms] : timed.cues)
                text += QString(" %1:%2").arg(frame).arg(ms);
            texts << text + (timed.clip.looping ? "" : " once");
        }
        return texts.join("; ");
    }

    test::Scratch folder;
    QString id;
    Project project;
};

/// An exported sheet, whose tags are never rewritten.
Knight taggedKnight() {
    Sheet sheet = test::stripSheet("knight.png", {1, 1}, 3,
                                   {{"Walk", 0, 2, Direction::PingPong}, {"hit", 1, 2, Direction::Forward, 1}});
    sheet.frames[1].milliseconds = 50;
    sheet.frames[2].milliseconds = 200;
    return {"knight.json", test::sheetJson(sheet), {}, {{"Images/knight.png", writePng(drawing({"rgb"}))}}};
}

const QByteArray walkAndSword = "frames = 4\nms_per_frame = [10, 20, 30, 40]\n"
                                "[knight.clips.walk]\nframes = [0, 1, 2, 1] # there and back\n"
                                "ms_per_frame = [100, 80, 100, 90]\n"
                                "[knight.clips.hit]\nframes = [3]\n"
                                "[knight.boxes]\nsword = { 1 = [1, 0, 2, 1], 3 = [0, 0, 3, 1] }\n";

} // namespace

class AnimationEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aClipHasOnlyTheKeysThatItNeeds() {
        Knight knight("frames = 4\n");
        knight.apply(addClip(knight.project, knight.asset(), "walk", {{0}, {1}}, PlayStyle::Loop));
        knight.apply(addClip(knight.project, knight.asset(), "big hit", {{3, 40}, {2}}, PlayStyle::OneShot));
        QCOMPARE(knight.toml(), "[knight]\nframes = 4\n\n[knight.clips.walk]\nframes = [0, 1]\n\n"
                                "[knight.clips.\"big hit\"]\nframes = [3, 2]\nms_per_frame = [40, 100]\n"
                                "style = \"one_shot\"\n");
        knight.apply(setFrameDurations(knight.project, knight.asset(), {70, 70, 70, 70}));
        QCOMPARE(knight.clips(), "KNIGHT_WALK 0:70 1:70; KNIGHT_BIG_HIT 3:40 2:100 once");
    }

    void badNamesAndFramesAreRefused() {
        const Knight knight(walkAndSword);
        for (const char* name : {"", "?!", "WALK", "a;b"})
            QVERIFY_THROWS_EXCEPTION(Failure, addClip(knight.project, knight.asset(), name, {{0}}, {}));
        QVERIFY_THROWS_EXCEPTION(Failure, renameClip(knight.project, knight.asset(), "hit", "Walk"));
        for (const std::vector<Cue>& cues : {std::vector<Cue>(), std::vector<Cue>{{4}}, std::vector<Cue>(256)})
            QVERIFY_THROWS_EXCEPTION(Failure, setClipCues(knight.project, knight.asset(), "walk", cues));
    }

    void aRenamedClipKeepsItsPlaceAndComments() {
        Knight knight(walkAndSword);
        const QByteArray before = knight.toml();
        knight.apply(renameClip(knight.project, knight.asset(), "walk", "run"));
        QCOMPARE(knight.toml(), QByteArray(before).replace("walk", "run"));
    }

    void theFramesOutlastTheLastClip() {
        for (const char* grid : {"size = \"1x1\"\n", "frames = 3\nsize = \"1x1\"\n", "frames = 4\n"}) {
            Knight knight(grid + QByteArray("[knight.clips.walk]\nframes = [1]\n"));
            const std::vector<Frame> frames = knight.built().artwork->frames;
            knight.apply(deleteClip(knight.project, knight.asset(), "walk"));
            QVERIFY2(knight.built().artwork->frames == frames, grid);
            QVERIFY(knight.clips().startsWith("KNIGHT 0:100"));
        }
    }

    void tagsAreOverriddenAndRestored() {
        Knight knight = taggedKnight();
        const QString filed = "KNIGHT_WALK 0:100 1:50 2:200 1:50; KNIGHT_HIT 1:50 2:200 once";
        QCOMPARE(knight.clips(), filed);
        knight.apply(setClipCues(knight.project, knight.asset(), "hit", {{2, 200}, {1, 70}}));
        knight.apply(setClipStyle(knight.project, knight.asset(), "Walk", PlayStyle::OneShot));
        QCOMPARE(knight.clips(), "KNIGHT_WALK 0:100 1:50 2:200 1:50 once; KNIGHT_HIT 2:200 1:70 once");
        knight.apply(deleteClip(knight.project, knight.asset(), "Walk"));
        QCOMPARE(knight.clips(), "KNIGHT_HIT 2:200 1:70 once");
        knight.apply(restoreFileTiming(knight.project, knight.asset()));
        QCOMPARE(knight.clips(), filed);
        QVERIFY(!knight.toml().contains("clips"));
    }

    void aRenamedTagIsGoneUnderItsOldName() {
        Knight knight = taggedKnight();
        knight.apply(renameClip(knight.project, knight.asset(), "hit", "stab"));
        QCOMPARE(knight.clips(), "KNIGHT_WALK 0:100 1:50 2:200 1:50; KNIGHT_STAB 1:50 2:200 once");
        knight.apply(renameClip(knight.project, knight.asset(), "stab", "HIT"));
        QCOMPARE(knight.clips(), "KNIGHT_WALK 0:100 1:50 2:200 1:50; KNIGHT_HIT 1:50 2:200 once");
        knight.apply(renameClip(knight.project, knight.asset(), "Walk", "walk"));
        QCOMPARE(knight.built().converted->clips.back().tag, "walk");
    }

    void aWholeGifIsRetimedInItsTable() {
        Knight knight("knight.gif", test::gifFile({1, 1}, {{drawing({"r"}), 20}, {drawing({"g"}), 40}}));
        const QString filed = knight.clips();
        knight.apply(setClipCues(knight.project, knight.asset(), {}, {{0, 70}, {1, 10}}));
        knight.apply(setClipStyle(knight.project, knight.asset(), {}, PlayStyle::OneShot));
        QCOMPARE(knight.clips(), "KNIGHT 0:70 1:10 once");
        QVERIFY_THROWS_EXCEPTION(Failure, setClipCues(knight.project, knight.asset(), {}, {{1}, {0}}));
        QVERIFY_THROWS_EXCEPTION(Failure, saveFrameOrder(knight.project, knight.asset(), {1, 0}));
        knight.apply(restoreFileTiming(knight.project, knight.asset()));
        QCOMPARE(knight.clips(), filed);
    }

    void aPatternsClipIsChangedForOneAsset() {
        Knight knight("frames = 4\n[\"*\".clips.walk]\nframes = [0, 1]\n[\"*\".clips.idle]\nframes = [2]\n");
        knight.apply(renameClip(knight.project, knight.asset(), "walk", "run"));
        knight.apply(deleteClip(knight.project, knight.asset(), "idle"));
        QCOMPARE(knight.clips(), "KNIGHT_RUN 0:100 1:100");
        QCOMPARE(knight.project.patterns.at(0).settings.clips.size(), 2U);
    }

    void aCopiedFrameJoinsItsClipsAndHasItsBoxes() {
        Knight knight(walkAndSword);
        knight.save(duplicateFrame(knight.strip(), 1));
        QCOMPARE(knight.clips(), "KNIGHT_WALK 0:100 1:80 2:80 3:100 2:90 1:90; KNIGHT_HIT 4:40");
        QVERIFY(knight.toml().contains("{ 1 = [1, 0, 2, 1], 2 = [1, 0, 2, 1], 4 = [0, 0, 3, 1] }"));
        QVERIFY(knight.toml().contains("there and back"));
        knight.save(addEmptyFrame(knight.strip(), 4));
        QVERIFY(knight.clips().endsWith("KNIGHT_HIT 4:40 5:40"));
        QCOMPARE(knight.built().converted->boxes.at(0).at(5), Rect{});
    }

    void movedAndDeletedFramesAreFollowed() {
        Knight knight(walkAndSword);
        knight.apply(saveFrameOrder(knight.project, knight.asset(), {3, 0, 1, 2}).changes);
        QVERIFY(readPng(knight.project.snapshot.read(knight.id)) == drawing({"yrgb"}));
        QCOMPARE(knight.clips(), "KNIGHT_WALK 1:100 2:80 3:100 2:90; KNIGHT_HIT 0:40");
        const DrawingSave save = saveDrawing(knight.project, knight.asset(), deleteFrame(knight.strip(), 0));
        QVERIFY(save.losses.empty()); // The check of the edit asks about the clip that goes.
        knight.apply(save.changes);
        QCOMPARE(knight.clips(), "KNIGHT_WALK 0:100 1:80 2:100 1:90");
        QVERIFY(knight.toml().contains("[10, 20, 30]") && knight.toml().contains("{ 1 = [1, 0, 2, 1] }"));
    }

    void boxesStayOnTheirPixelsWhenTheCanvasChanges() {
        Knight knight("knight.png", writePng(drawing({"rg.", "..."})), "[knight.boxes]\nhead = [0, 0, 2, 1]\n");
        knight.save(resizeCanvas(knight.strip(), {-1, 0, 4, 2}));
        QVERIFY(knight.toml().contains("head = [1, 0, 2, 1]"));
        knight.save(rotateCanvas(knight.strip(), Turn::Clockwise));
        QCOMPARE(knight.asset().settings().boxes.at(0).fixed, contentBounds(knight.strip().frames.front()));
    }

    void aSliceIsTheStartOfABox() {
        test::AsepriteWriter file(4, 4);
        file.frame().layer().cel(drawing({"r"})).slice({"Shield", {{0, {0, 0, 1, 1}}, {2, {1, 1, 2, 2}}}});
        Knight knight("knight.ase", file.frame().frame().bytes());
        const Artwork artwork = loadArtwork(knight.project.snapshot, knight.asset());
        knight.apply(putBoxes(knight.project, knight.asset(), boxesForSlices(artwork, knight.asset().settings())));
        QVERIFY(knight.toml().contains("Shield = \"slice\""));
        QVERIFY(boxesForSlices(artwork, knight.asset().settings()).empty());
        const BoxSetting moved = withBoxArea(artwork, knight.asset().settings().boxes.at(0), 1, {3, 3, 1, 1});
        knight.apply(putBoxes(knight.project, knight.asset(), {moved}));
        QVERIFY(knight.toml().contains("Shield = { 0 = [0, 0, 1, 1], 1 = [3, 3, 1, 1], 2 = [1, 1, 2, 2] }"));
        QVERIFY_THROWS_EXCEPTION(Failure, putBoxes(knight.project, knight.asset(), {{"shield"}}));
    }

    void whatIsMissingIsNamedAtItsLine_data() {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("a clip's frame") << QByteArray("[knight.clips.a]\nframes = [4]") << 4 << "frames 0 to 3";
        QTest::newRow("a clip's times") << QByteArray("[knight.clips.a]\nframes = [1]\nms_per_frame = [5, 6]") << 5
                                        << "2 times for 1 frame";
        QTest::newRow("the times") << QByteArray("ms_per_frame = [5, 6]") << 3 << "2 times for 4 frames";
        QTest::newRow("a box's frame") << QByteArray("[knight.boxes]\n\na = { 4 = [0, 0, 1, 1] }") << 5 << "no frame 4";
        QTest::newRow("a slice") << QByteArray("[knight.boxes]\n\na = \"slice\"") << 5 << "no slice";
    }

    void whatIsMissingIsNamedAtItsLine() {
        QFETCH(const QByteArray, settings);
        QFETCH(const int, line);
        QFETCH(const QString, words);
        const Knight knight("frames = 4\n" + settings);
        const Diagnostic problem = buildProject(knight.project).problems.at(0);
        QCOMPARE(problem.location.file, test::settingsFile);
        QCOMPARE(problem.location.line, line);
        QVERIFY2(problem.message.contains(words), qPrintable(problem.message));
    }
};

WOLF_TEST(AnimationEditsTest)
#include "animation_edits_test.moc"
