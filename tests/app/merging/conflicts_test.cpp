#include "app/workspace/draft.h"
#include "core/base/files.h"
#include "core/project/scan.h"
#include "tests/app/drawing/easel.h"
#include "tests/driver/editor.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QLabel>

#include <rapidcheck.h>

using namespace wolf;
using namespace wolf::test;

namespace {

const QString stripsToml = "Images/assets.toml";

QByteArray cutInto(int framesOfA, int framesOfB) {
    return QString("[a]\nframes = %1 # walk\n\n[b]\nframes = %2\n").arg(framesOfA).arg(framesOfB).toUtf8();
}

struct TwoStrips : Scratch {
    TwoStrips() {
        write("Images/a.png", drawing({"rgby"}));
        write("Images/b.png", drawing({"ybgr"}));
        write(stripsToml, cutInto(4, 4));
    }

    /// Both pictures, and how many frames the settings cut them into.
    QString strips() const {
        const TomlValues values = tomlValues(read(stripsToml));
        QStringList parts;
        for (const QString name : {"a", "b"})
            parts << lettersOf(readPng(read("Images/" + name + ".png"))) << values.at({name, "frames"}).meaning;
        return parts.join(' ');
    }
};

void duplicateFirstFrame(const Editor& editor, const QString& name) {
    editor.select("Images/" + name + ".png");
    editor.trigger("draw.pencil");
    editor.workspace().view().setCurrentFrame(0);
    editor.press(QKeySequence("Alt+N"));
}

/// A save looks at the disk first, so no test waits for the watcher.
bool saves(const Editor& editor) {
    const qsizetype errors = editor.errors().size();
    editor.press(QKeySequence("Ctrl+S"));
    return editor.errors().size() == errors && !editor.workspace().document().isModified();
}

/// As 1.0 and 1.1 wrote it: with a digest of each file that the work was made from, and no more.
void leaveOldJournal(const QTemporaryDir& home, const Scratch& game, const FileChanges& work) {
    const auto digest = [](const QByteArray& bytes) {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    };
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << quint32{0x574A0001};
    for (const auto& [path, content] : work)
        stream << path << digest(game.read(path)) << true << content.value_or(QByteArray());
    QFile file(home.filePath("recovery/" + digest(game.root().toUtf8()).toHex().left(24) + "-0.journal"));
    writeFile(file.fileName(), bytes);
    QVERIFY(file.open(QIODevice::ReadWrite));
    QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFileDevice::FileModificationTime));
}

} // namespace

class ConflictsTest : public QObject {
    Q_OBJECT

private slots:
    void anotherProgramsTableMergesAndOutlastsUndo() {
        const TwoStrips game;
        const Editor editor(game);
        duplicateFirstFrame(editor, "a");
        const QByteArray added = "\n# Theirs\n[\"*\"]\nmirror = true\n";
        game.write(stripsToml, cutInto(4, 4) + added);
        QVERIFY(saves(editor));
        QCOMPARE(game.strips(), "rrgby 5 ybgr 4");
        QCOMPARE(game.read(stripsToml), cutInto(5, 4) + added);
        editor.press(QKeySequence("Ctrl+Z"));
        QVERIFY(saves(editor));
        QCOMPARE(game.strips(), "rgby 4 ybgr 4");
        QCOMPARE(game.read(stripsToml), cutInto(4, 4) + added);
        editor.press(QKeySequence("Ctrl+Y"));
        QVERIFY(saves(editor));
        QCOMPARE(game.read(stripsToml), cutInto(5, 4) + added);
    }

    void twoWindowsKeepBothEdits() {
        const TwoStrips game;
        const Editor first(game);
        duplicateFirstFrame(first, "a");
        const Editor second(game);
        duplicateFirstFrame(second, "b");
        QVERIFY(saves(second) && saves(first));
        QCOMPARE(game.strips(), "rrgby 5 yybgr 5");
        QVERIFY(saves(second));
        second.press(QKeySequence("Ctrl+Z"));
        QVERIFY(saves(second));
        QCOMPARE(game.strips(), "rrgby 5 ybgr 4");
    }

    void aPictureAndItsCutAreSettledTogether_data() {
        QTest::addColumn<QByteArray>("theirCut");
        QTest::addColumn<QString>("theirPicture");
        QTest::addColumn<QString>("reloaded");
        QTest::newRow("the same key") << QByteArray("frames = 2") << "rgby"
                                      << "rgby 2";
        QTest::newRow("another key") << QByteArray("size = '1x1'\nframes = 4") << "rgby"
                                     << "rgby 4";
        QTest::newRow("a clip") << QByteArray("clips.end.frames = [3]\nframes = 4") << "rgby"
                                << "rgby 4";
        QTest::newRow("the picture") << QByteArray("frames = 4") << "wwww"
                                     << "wwww 4";
        QTest::newRow("not TOML for now") << QByteArray("frames = ") << "rgby"
                                          << "";
    }

    void aPictureAndItsCutAreSettledTogether() {
        QFETCH(QByteArray, theirCut);
        QFETCH(QString, theirPicture);
        QFETCH(QString, reloaded);
        for (const bool keeps : {true, false}) {
            const TwoStrips game;
            const Editor editor(game);
            duplicateFirstFrame(editor, "a");
            duplicateFirstFrame(editor, "b");
            game.write("Images/a.png", drawing({theirPicture}));
            game.write(stripsToml, "# Theirs\n" + cutInto(4, 4).replace("frames = 4 #", theirCut + " #"));
            QVERIFY(!saves(editor));
            QVERIFY(editor.find("conflict")->findChild<QLabel*>()->text().contains("Images/a.png"));
            if (reloaded.isEmpty())
                game.write(stripsToml, "# Theirs\n" + cutInto(4, 4));
            else
                click(editor.find(keeps ? "conflict.keep" : "conflict.reload"));
            QVERIFY(saves(editor));
            QCOMPARE(game.strips(), (keeps || reloaded.isEmpty() ? "rrgby 5" : reloaded) + " yybgr 5");
            if (keeps)
                QCOMPARE(game.read(stripsToml), "# Theirs\n" + cutInto(5, 5));
        }
    }

    void keepingMyCutKeepsThePictureThatItIsFor() {
        const TwoStrips game;
        const Editor editor(game);
        editor.workspace().document().apply("Cut", test::anyChange, {{stripsToml, cutInto(2, 4)}});
        game.write("Images/a.png", drawing({"rrgby"}));
        game.write(stripsToml, cutInto(5, 4));
        QVERIFY(!saves(editor));
        click(editor.find("conflict.keep"));
        QVERIFY(saves(editor));
        QCOMPARE(game.strips(), "rgby 2 ybgr 4");
    }

    void aSheetAndItsListOfFramesAreSettledTogether() {
        const auto sheet = [](const QString& pixels, const QByteArray& frames) {
            return withChanges({}, {{"Images/a.png", writePng(drawing({pixels}))}, {"Images/a.anim", frames}});
        };
        const ProjectSnapshot mine = sheet("rb", "0,0,1,1\n1,0,1,1\n");
        const ProjectSnapshot theirs = sheet(".r.g", "1,0,1,1\n3,0,1,1\n");
        const ProjectMerge merge = mergeProjects(sheet("rg", "0,0,1,1\n1,0,1,1\n"), mine, theirs);
        QCOMPARE(merge.conflicts.size(), 2);
        QVERIFY(withChanges(theirs, merge.changes).files == mine.files);
    }

    void aDeletedSpriteConflictsWithItsNewSettings() {
        const ProjectSnapshot base = scanProject(projectAt(TwoStrips().root()), ScanDepth::Full);
        const ProjectSnapshot mine =
            withChanges(base, {{"Images/a.png", std::nullopt}, {stripsToml, "[b]\nframes = 4\n"}});
        const ProjectSnapshot theirs =
            withChanges(base, {{stripsToml, cutInto(4, 4).replace("[a]", "[a]\nmirror = true")}});
        for (const Version winner : {Version::Mine, Version::Theirs}) {
            const ProjectSnapshot settled = withChanges(theirs, mergeProjects(base, mine, theirs, winner).changes);
            const ProjectSnapshot& wanted = winner == Version::Mine ? mine : theirs;
            QVERIFY(holdSame(settled, wanted, "Images/a.png"));
            QVERIFY(changedKeys(tomlValues(settled.read(stripsToml)), tomlValues(wanted.read(stripsToml))).empty());
        }
    }

    void aChangedKeyFollowsARenamedSprite() {
        const ProjectSnapshot base = scanProject(projectAt(TwoStrips().root()), ScanDepth::Full);
        const QByteArray mirrored = cutInto(4, 4).replace("[a]", "[a]\nmirror = true");
        const ProjectSnapshot changed = withChanges(base, {{stripsToml, mirrored}});
        const TomlValues wanted = tomlValues(QByteArray(mirrored).replace("[a]", "[c]"));
        for (const QByteArray& picture : {base.read("Images/a.png"), writePng(drawing({"wwww"}))}) {
            const ProjectSnapshot renamed = withChanges(base, {{"Images/a.png", std::nullopt},
                                                               {"Images/c.png", picture},
                                                               {stripsToml, cutInto(4, 4).replace("[a]", "[c]")}});
            for (const bool isMine : {true, false}) {
                const ProjectSnapshot& theirs = isMine ? changed : renamed;
                const ProjectMerge merge = mergeProjects(base, isMine ? renamed : changed, theirs);
                const ProjectSnapshot merged = withChanges(theirs, merge.changes);
                QVERIFY(merge.conflicts.empty());
                QVERIFY(!merged.contains("Images/a.png") && holdSame(merged, renamed, "Images/c.png"));
                QVERIFY(changedKeys(tomlValues(merged.read(stripsToml)), wanted).empty());
            }
        }
    }

    void reloadKeepsOneSpriteWhenARenamedOneIsInConflict() {
        const ProjectSnapshot base = scanProject(projectAt(TwoStrips().root()), ScanDepth::Full);
        Draft draft(base);
        const FileChanges renamed{{"Images/a.png", std::nullopt},
                                  {"Images/c.png", base.read("Images/a.png")},
                                  {stripsToml, cutInto(1, 4).replace("[a]", "[c]")}};
        draft.apply("Rename and cut", renamed);
        draft.takeDisk(withChanges(base, {{stripsToml, cutInto(2, 4)}}));
        QVERIFY(!draft.conflicts().empty());
        draft.reloadConflicts();
        const ProjectSnapshot settled = draft.snapshot();
        const TomlValues wanted = tomlValues(cutInto(2, 4).replace("[a]", "[c]"));
        QVERIFY(!settled.contains("Images/a.png") && settled.contains("Images/c.png"));
        QVERIFY(changedKeys(tomlValues(settled.read(stripsToml)), wanted).empty());
    }

    void undoingMySideEndsAConflict() {
        const TwoStrips game;
        const Editor editor(game);
        duplicateFirstFrame(editor, "a");
        game.write(stripsToml, cutInto(2, 4));
        QVERIFY(!saves(editor));
        editor.press(QKeySequence("Ctrl+Z"));
        QVERIFY(!editor.find("conflict")->isVisible());
        QVERIFY(!editor.workspace().document().isModified());
        QCOMPARE(editor.workspace().document().redoLabel(), "");
    }

    void aSavedStepIsNotUndoneUnderAnotherCut() {
        const TwoStrips game;
        const Editor editor(game);
        duplicateFirstFrame(editor, "b");
        duplicateFirstFrame(editor, "a");
        QVERIFY(saves(editor));
        game.write(stripsToml, cutInto(5, 5).replace("[a]\n", "[a]\nclips.end.frames = [4]\n"));
        QVERIFY(saves(editor));
        QCOMPARE(editor.workspace().document().undoSteps(), 1);
        editor.press(QKeySequence("Ctrl+Z"));
        QVERIFY(saves(editor));
        QCOMPARE(game.strips(), "rrgby 5 ybgr 4");
    }

    void restoredWorkMergesWithWhatCameSince_data() {
        QTest::addColumn<bool>("isSaved");
        QTest::addColumn<bool>("isOld");
        QTest::newRow("unsaved edits") << false << false;
        QTest::newRow("saved edits") << true << false;
        QTest::newRow("unsaved edits, and a journal of 1.1") << false << true;
        QTest::newRow("saved edits, and a journal of 1.1") << true << true;
    }

    void restoredWorkMergesWithWhatCameSince() {
        QFETCH(bool, isSaved);
        QFETCH(bool, isOld);
        const TwoStrips game;
        const QTemporaryDir home;
        if (isOld)
            leaveOldJournal(home, game, {{"Images/a.png", writePng(drawing({"rrgby"}))}, {stripsToml, cutInto(5, 4)}});
        else
            duplicateFirstFrame(Editor(game, home.path()), "a");
        const Editor editor(game, home.path());
        duplicateFirstFrame(editor, "b");
        QVERIFY(!isSaved || saves(editor));
        click(editor.find("recovery.restore"));
        if (isOld && isSaved) {
            QTRY_VERIFY(editor.errors().join(' ').contains("b.frames = 4 is not restored"));
            QCOMPARE(editor.workspace().document().conflictingKeys(stripsToml), {"a.frames"});
            click(editor.find("conflict.keep"));
        }
        QVERIFY(saves(editor));
        QCOMPARE(game.strips(), "rrgby 5 yybgr 5");
    }

    void reloadAfterARestoreGivesBackTheNewEdits() {
        const TwoStrips game;
        const QTemporaryDir home;
        duplicateFirstFrame(Editor(game, home.path()), "a");
        const Editor editor(game, home.path());
        duplicateFirstFrame(editor, "a");
        duplicateFirstFrame(editor, "a");
        click(editor.find("recovery.restore"));
        game.write(stripsToml, cutInto(4, 2));
        QVERIFY(!saves(editor));
        click(editor.find("conflict.reload"));
        QVERIFY(saves(editor));
        QCOMPARE(game.strips(), "rrrgby 6 ybgr 2");
    }

    void undoAndRedoNeverChangeAKeyThatAnotherProgramSetLast() {
        QVERIFY(rc::check([](const std::array<std::array<std::uint8_t, 3>, 16>& actions) {
            Draft draft({.files = {{"a.toml", {QByteArray("k0 = 0\nk1 = 0\nk2 = 0\n")}}}});
            const auto valueIn = [](const ProjectSnapshot& files, int key) {
                return files.read("a.toml")[7 * key + 5];
            };
            const auto withValue = [](const ProjectSnapshot& files, int key, char value) {
                return FileChanges{{"a.toml", files.read("a.toml").replace(7 * key + 5, 1, QByteArray(1, value))}};
            };
            std::map<int, char> theirs;
            for (const auto& [action, where, what] : actions) {
                const int key = where % 3;
                const auto value = static_cast<char>('0' + what % 3);
                if (action % 6 == 0 && value != valueIn(draft.disk(), key)) {
                    draft.takeDisk(withChanges(draft.disk(), withValue(draft.disk(), key, value)));
                    theirs.erase(key);
                    if (draft.conflicts().empty())
                        theirs[key] = value;
                    draft.keepConflicts();
                } else if (action % 6 == 1 || action % 6 == 2) {
                    theirs.erase(key);
                    draft.apply("Edit", withValue(draft.snapshot(), key, value));
                } else if (action % 6 == 3) {
                    draft.undo();
                } else if (action % 6 == 4) {
                    draft.redo();
                } else {
                    draft.markSaved(FileChanges(draft.unsaved()));
                }
                for (const auto& [theirKey, theirValue] : theirs)
                    RC_ASSERT(valueIn(draft.snapshot(), theirKey) == theirValue);
            }
        }));
    }
};

WOLF_TEST(ConflictsTest)
#include "conflicts_test.moc"
