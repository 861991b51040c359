#include "app/workspace/draft.h"
#include "app/workspace/project_patch.h"
#include "app/workspace/workspace.h"
#include "core/changes/assets/asset_edits.h"
#include "core/formats/png/png.h"
#include "tests/driver/editor.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <rapidcheck.h>

using namespace wolf;
using namespace wolf::test;

namespace {

constexpr int patienceMs = 60'000;
const QString hero = "Images/hero.png";
const QString toml = "Images/assets.toml";
const QString palette = "tools/palettes/mine.toml";

QByteArray png(const QString& row) {
    return writePng(drawing({row}));
}

QByteArray paletteWithRed(int red) {
    return "[meta]\nname = \"PALETTE_MINE\"\nenum_type = \"Mine\"\nheader = \"Mine.hpp\"\nmanaged = true\n\n"
           "[[color]]\nindex = 1\nname = \"Ink\"\nenum = \"INK\"\nrgb = [" +
           QByteArray::number(red) + ", 0, 0]\n";
}

struct Session {
    Scratch project;
    QTemporaryDir home;
    std::unique_ptr<Workspace> workspace;
    QStringList failures;

    Session() {
        qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
        project.write(hero, png("rg"));
        project.write("Images/tree.png", png("gg"));
        project.write(palette, paletteWithRed(255));
        project.write(toml, "[hero]\npalette = \"PALETTE_MINE\"\n[tree]\npalette = \"PALETTE_MINE\"\n");
        restart();
    }

    /// The old workspace ends without being closed, as in a crash.
    void restart() {
        workspace = std::make_unique<Workspace>(home.path());
        QObject::connect(&workspace->document(), &Document::failed,
                         [this](const Diagnostic& problem) { failures << problem.message; });
        workspace->document().open(projectAt(project.root()));
    }

    Workspace* operator->() const { return workspace.get(); }
    QByteArray shown(const QString& path) const { return workspace->project().snapshot.read(path); }
    bool idle() const {
        return QTest::qWaitFor([this] { return workspace->builds().isIdle(); }, patienceMs);
    }
    bool sees(const QString& path, const QByteArray& bytes) const {
        return QTest::qWaitFor([&] { return shown(path) == bytes; }, patienceMs);
    }
};

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoWalkThroughEveryState() {
        QVERIFY(rc::check([](const std::vector<std::tuple<bool, std::uint8_t, bool>>& edits) {
            Draft draft({.files = {{"a", {QByteArray("0")}}}});
            std::vector states{draft.snapshot().files};
            for (const auto& [first, value, save] : edits) {
                const auto content = value % 4 ? std::optional(QByteArray::number(value % 3)) : std::nullopt;
                if (!draft.apply("Edit", {{first ? "a" : "b", content}}).files.empty())
                    states.push_back(draft.snapshot().files);
                if (save)
                    draft.markSaved(FileChanges(draft.unsaved()));
            }
            for (auto state = states.rbegin(); state != states.rend(); ++state, draft.undo()) {
                RC_ASSERT(bool(draft.snapshot().files == *state));
                RC_ASSERT(draft.unsaved().empty() == (*state == draft.disk().files));
            }
            for (auto state = states.begin(); state != states.end(); ++state, draft.redo())
                RC_ASSERT(bool(draft.snapshot().files == *state));
        }));
    }

    void theOldestStepsGoWhenTheHistoryIsFull() {
        constexpr qsizetype quarter = Draft::historyBytes / 4;
        Draft draft({});
        for (int step = 1; step <= 6; ++step)
            draft.apply(QString::number(step), {{"a", QByteArray(quarter - step, Qt::Uninitialized)}});
        QCOMPARE(draft.undoSteps(), 3);
        QCOMPARE(draft.undoLabel(), "6");
        draft.apply("huge", {{"a", QByteArray(4 * quarter + 1, Qt::Uninitialized)}});
        QCOMPARE(draft.undoSteps(), 1);
        QCOMPARE(draft.undo().files.at("a")->size(), quarter - 6);
    }

    void aPatchedSettingGivesTheProjectThatResolvingGives() {
        const Session session;
        const std::vector<QString> ids{"Images/a/b.png", "Images/bare.png", hero, "Images/tree.png"};
        const FileChanges start{{ids[0], png("r")},
                                {ids[1], png("g")},
                                {toml, "# Art\r\n[tree]\r\ndither = 'ordered'\r\n\r\n[\"a/b\"] # near\r\n[gone]\r\n"
                                       "[hero]\r\ndescription = \"\"\"\r\n[bare]\r\n\"\"\""}};
        const Project first = resolveProject(withChanges(session->project().snapshot, start));
        QVERIFY(rc::check([&](const std::array<std::pair<std::uint8_t, std::uint8_t>, 4>& edits) {
            Project project = first;
            for (const auto& [which, how] : edits) {
                const QString& id = ids[which % ids.size()];
                const FileChanges changes = changeSettings(project, {id}, [how = how](AssetSettings& settings) {
                    settings.dither = how % 2 ? Dither::Ordered : Dither::None;
                    settings.palette = how % 3 ? "" : "PALETTE_MINE";
                });
                const std::optional<Patch> patch = patchFor(project, changes);
                RC_ASSERT(bool(patch && patch->resettled == (changes.empty() ? QStringList() : QStringList{id})));
                applyPatch(project, *patch);
                RC_ASSERT(bool(project.assets == resolveProject(project.snapshot).assets));
            }
        }));
        for (const char* tail : {"\n[bare", "\n[hero]", "\n[bare]\npalette = 'NONE'", "\n[soon]\ntask = true", "\xFF"})
            QVERIFY2(!patchFor(first, {{toml, *start.at(toml) + tail}}), tail);
    }

    void aSettingAndItsUndoConvertOneAsset() {
        const Session session;
        QVERIFY(session.idle());
        const auto tree = session->builds().built("Images/tree.png")->converted;
        session->document().edit("Dither", test::anyChange, [](const Project& project) {
            return changeSettings(project, {hero}, [](AssetSettings& settings) { settings.dither = Dither::Ordered; });
        });
        QVERIFY(session.idle());
        QCOMPARE(session->document().undoSubject(), "HERO");
        session->document().undo();
        QVERIFY(session.idle());
        QCOMPARE(session->builds().built("Images/tree.png")->converted.get(), tree.get());
    }

    void aLargeFileKeepsItsStepsAndItsConflicts() {
        const auto large = [](const QString& row) { return png(row) + QByteArray(5 << 20, '\0'); };
        Session session;
        session.project.write(hero, large("r"));
        session.restart();
        session->document().apply("Draw", test::anyChange, {{hero, large("g")}});
        QVERIFY(session->document().save());
        QVERIFY(session->document().save());
        session->document().undo();
        QVERIFY(session.shown(hero) == large("r"));
        session->document().redo();
        QVERIFY(!session->document().isModified());

        for (const bool overtaken : {false, true}) {
            session->document().apply("Draw", test::anyChange, {{hero, large("b")}});
            session.workspace.reset();
            if (overtaken)
                session.project.write(hero, large("y"));
            session.restart();
            session->document().recover();
            QCOMPARE(session->document().conflicts().contains(hero), overtaken);
        }
    }

    void aConflictOutlivesACrash() {
        Session session;
        session->document().apply("Draw", test::anyChange, {{hero, png("bb")}});
        session.project.write(hero, png("yy"));
        QVERIFY(!session->document().save());
        session.workspace.reset();
        session.restart();
        session->document().recover();
        QCOMPARE(session->document().conflicts(), {hero});
    }

    void aDragIsOneStepAndEverySpriteFollows() {
        const Session session;
        session->view().select({hero});
        int resolved = 0;
        connect(&session.workspace->document(), &Document::structureChanged, [&resolved] { ++resolved; });
        session->document().beginGesture();
        for (const int red : {200, 160, 120}) {
            session->document().apply("Recolour", test::anyChange, {{palette, paletteWithRed(red)}});
            QCOMPARE(session->view().currentBuilt().converted->colours[1], pack(rgbOf(red, 0, 0)));
        }
        session->document().endGesture();
        QVERIFY(session.idle());
        QCOMPARE(resolved, 0);
        QCOMPARE(session->builds().built("Images/tree.png")->converted->colours[1], pack(rgbOf(120, 0, 0)));
        QCOMPARE(session->document().undoSteps(), 1);
        session->document().undo();
        QVERIFY(!session->document().isModified());
    }

    void aCancelledOrFruitlessGestureLeavesNoStep() {
        const Session session;
        session->document().beginGesture();
        session->document().apply("Draw", test::anyChange, {{hero, png("bb")}});
        session->document().cancelGesture();
        QCOMPARE(session.shown(hero), png("rg"));
        QCOMPARE(session->document().redoLabel(), "");
        session->document().beginGesture();
        session->document().apply("Draw", test::anyChange, {{hero, png("bb")}});
        session->document().apply("Draw", test::anyChange, {{hero, png("rg")}});
        session->document().endGesture();
        QCOMPARE(session->document().undoSteps(), 0);
    }

    void anEditConvertsOnlyWhatItTouches() {
        const Session session;
        QVERIFY(session.idle());
        const auto tree = session->builds().built("Images/tree.png")->converted;
        session->document().apply("Draw", test::anyChange, {{hero, png("rrr")}});
        QVERIFY(session.idle());
        QCOMPARE(session->builds().sizeOf(hero).width, 3);
        QCOMPARE(session->builds().built("Images/tree.png")->converted.get(), tree.get());
    }

    void largeArtworkIsBuiltInTheBackground() {
        const Session session;
        QVERIFY(session.idle());
        session->view().select({hero});
        session->document().apply(
            "Draw", test::anyChange,
            {{hero, writePng(blankPicture({96, 96 * 8}, opaque({255, 0, 0})))}, {toml, "[hero]\nframes = 8\n"}});
        QCOMPARE(session->view().currentBuilt().artwork->frames.size(), 1);
        QVERIFY(session.idle());
        QCOMPARE(session->view().currentBuilt().artwork->frames.size(), 8);
        session->view().select({"Images/tree.png"});
        session->document().apply("Draw", test::anyChange, {{"Images/tree.png", png("b")}});
        QVERIFY(session.idle());
        session->view().select({hero});
        QVERIFY(session.idle());
        QCOMPARE(session->view().currentBuilt().artwork->frames.size(), 8);
    }

    void undoNeverTakesBackAnotherProgramsWork() {
        const Session session;
        session->document().apply("Recolour", test::anyChange, {{palette, paletteWithRed(8)}});
        session->document().apply("Draw", test::anyChange, {{hero, png("bb")}});
        QVERIFY(session->document().save());
        session.project.write(hero, png("yy"));
        QVERIFY(session.sees(hero, png("yy")));
        session->document().undo();
        QCOMPARE(session.shown(hero), png("yy"));
        QCOMPARE(session.shown(palette), paletteWithRed(255));
    }

    void savingNoticesAChangeThatTheWatcherHasNotReported() {
        const Session session;
        session->document().apply("Draw", test::anyChange, {{hero, png("bb")}, {palette, paletteWithRed(8)}});
        session.project.write(hero, png("yy"));
        QVERIFY(!session->document().save());
        QCOMPARE(session->document().conflicts(), {hero});
        QCOMPARE(session.project.read(hero), png("yy"));
        QCOMPARE(session.project.read(palette), paletteWithRed(255));

        session->document().reloadConflicts();
        QCOMPARE(session.shown(hero), png("yy"));
        session->document().undo();
        QVERIFY(session->document().save());
        QCOMPARE(session.project.read(hero), png("bb"));
    }

    void aFailedSaveChangesNothingAndKeepsTheEdits() {
        const Session session;
        session.project.write("Images/blocked", "a file where a folder is needed");
        const auto before = session.project.contents();
        session->document().apply("Edit", test::anyChange,
                                  {{"Images/blocked/new.png", png("b")}, {hero, std::nullopt}, {toml, "\n"}});
        QVERIFY(!session->document().save());
        QCOMPARE(session.failures.size(), 1);
        QVERIFY(session.project.contents() == before);
        QCOMPARE(session->document().unsaved().size(), 3);
    }

    void savingSparesAFileThatTheProjectIgnores() {
        const Session session;
        session.project.write("Images/.hidden.png", png("y"));
        session->document().apply("Add", test::anyChange, {{"Images/.hidden.png", png("b")}});
        QVERIFY(!session->document().save());
        QCOMPARE(session.project.read("Images/.hidden.png"), png("y"));
    }

    void theSelectionFollowsAMoveAndItsUndo() {
        const Session session;
        session->view().select({hero});
        session->document().edit("Move", test::anyChange, [](const Project& project) {
            return moveAssets(project, {{hero, "Images/a/b.png"}});
        });
        QCOMPARE(session->view().currentId(), "Images/a/b.png");
        session->document().undo();
        QCOMPARE(session->view().currentId(), hero);
        QCOMPARE(session->view().inspectedPalette(), "PALETTE_MINE");
    }

    void workIsOfferedBackAfterACrashOnly() {
        Session session;
        session->document().apply("Edit", test::anyChange, {{hero, png("bb")}, {"Images/tree.png", std::nullopt}});
        const FileChanges unsaved = session->document().unsaved();
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(session.home.filePath("recovery")).entryList({"*.journal"}).isEmpty(),
                                 patienceMs);
        Workspace secondWindow(session.home.path());
        secondWindow.document().open(projectAt(session.project.root()));
        QVERIFY(secondWindow.document().recoverable().isEmpty());

        session.workspace.reset();
        session.project.write(hero, png("yy"));
        session.restart();
        QVERIFY(!session->document().isModified());
        session->document().recover();
        QVERIFY(session->document().unsaved() == unsaved);
        QCOMPARE(session->document().conflicts(), {hero});

        session->document().close();
        session.restart();
        QVERIFY(session->document().recoverable().isEmpty());
    }

    void twoExportsInARowEndWithTheLastEdit() {
        const Session session;
        QVERIFY(session->builds().saveAndExport());
        session->document().apply("Draw", test::anyChange, {{hero, png("r.r")}});
        QVERIFY(session->builds().saveAndExport());
        QVERIFY(session.idle());
        QCOMPARE(session.project.exporter({"--check"}).status, 0);
    }
};

WOLF_TEST(WorkspaceTest)
#include "workspace_test.moc"
