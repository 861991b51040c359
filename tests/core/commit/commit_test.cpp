#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/folder_lock.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/follow/follow.h"
#include "core/commit/commit.h"
#include "core/project/scan.h"
#include "tests/support/disk_state.h"
#include "tests/support/scratch.h"
#include "tests/support/sheet_writer.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QThread>

#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace wolf;
using namespace wolf::test;

namespace {

/// A project in "game", with room beside it.
struct GameFolder : Scratch {
    GameFolder() { write("game/Images/assets.toml", "# settings\n"); }

    ProjectSnapshot scan() const { return scanProject(projectAt(path("game")), ScanDepth::Full); }
    Project project() const { return resolveProject(scan()); }
    DiskState state() const { return diskState(root()); }
    void commit(const Edit& edit) const { commitChanges(scan(), edit.files); }
    /// With contents alone, as from a recovery journal.
    void move(const std::map<QString, QString>& paths) const {
        commit(followed(project(), moveAssets(project(), paths)).files);
    }

    /// As release 1.0 left it when it was killed after its removals.
    void writeOldJournal(const QString& removed, const QString& written) const {
        write("game/.wolfasset-staging", "remove " + contentDigest(read("game/" + removed)).toHex() + ' ' +
                                             removed.toUtf8().toHex() + "\nwrite  " + written.toUtf8().toHex() + '\n');
        write("game/" + written.section('/', 0, -2) + "/.wolfasset-new-1", "art");
        replaceFile(path("game/.wolfasset-staging"), path("game/.wolfasset-commit"));
    }
};

std::optional<Code> codeOfFailure(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure.diagnostic().code;
    }
}

} // namespace

class CommitTest : public QObject {
    Q_OBJECT

private slots:
    void aBriefReaderFailsNoWrite() {
        const GameFolder game;
        game.write("game/Images/a.png", "old");
        const QString path = game.path("game/Images/a.png");
        const auto whileItIsRead = [&path](const std::function<void()>& write) {
            QFile reader(path);
            QVERIFY(reader.open(QIODevice::ReadOnly));
            const std::jthread closing([&reader] {
                QThread::msleep(150);
                reader.close();
            });
            write();
        };
        whileItIsRead([&] { commitChanges(game.scan(), {{"Images/a.png", "saved"}}); });
        QCOMPARE(readFile(path), "saved");
        whileItIsRead([&] { writeFile(path, "written"); });
        QCOMPARE(readFile(path), "written");
    }

    void refusesFilesThatChangedSinceTheyWereRead() {
        const GameFolder game;
        game.write("game/Images/a.png", "a");
        game.write("game/Images/b.png", "b");
        const ProjectSnapshot read = game.scan();
        game.write("game/Images/assets.toml", "# by hand\n");
        game.write("game/Images/new.png", "theirs");
        game.write("game/Images/a.png", "A");
        game.remove("game/Images/b.png");
        const DiskState before = game.state();
        for (const FileChanges& changes :
             {FileChanges{{"Images/assets.toml", "x"}, {"Images/other.png", "x"}}, FileChanges{{"Images/new.png", "x"}},
              FileChanges{{"Images/a.png", std::nullopt}}, FileChanges{{"Images/b.png", "x"}}})
            QVERIFY(codeOfFailure([&] { commitChanges(read, changes); }) == Code::ChangedOnDisk);
        QCOMPARE(differences(game.state(), before), QStringList());
    }

    void aLargeFileIsKnownByItsContent() {
        const GameFolder game;
        QByteArray large((4 << 20) + 1, 'x');
        game.write("game/Images/large.png", large);
        const SnapshotFile first = game.scan().files.at("Images/large.png");
        QVERIFY(!first.bytes && first == SnapshotFile{large} && SnapshotFile{large} == first);
        QCOMPARE(first.digest(), SnapshotFile{large}.digest());
        game.write("game/Images/large.png", large);
        QVERIFY(game.scan().files.at("Images/large.png") == first);
        large[7] = 'y';
        game.write("game/Images/large.png", large);
        QVERIFY(game.scan().files.at("Images/large.png") != first && !first.holds(large));
    }

    void aSheetsPictureOutsideImagesStays() {
        const GameFolder game;
        game.write("game/art/run.png", drawing({"rg"}));
        game.write("game/Images/run.json", sheetJson(stripSheet("../art/run.png", {1, 1}, 2)));
        game.move({{"Images/run.json", "Images/a/dash.json"}});
        QCOMPARE(game.project().assets.at(0).companion, "art/run.png");
        game.commit(deleteAssets(game.project(), {"Images/a/dash.json"}));
        QVERIFY(game.exists("game/art/run.png") && game.project().assets.empty());
    }

    void aWaitForTheLockIsToldAndCanBeGivenUp() {
        const GameFolder game;
        const FolderLock held(game.root());
        std::optional<Code> code;
        std::thread([&] {
            code = codeOfFailure(
                [&] { const FolderLock second(game.root(), [](const QString&, int) { throw Failure("given up"); }); });
        }).join();
        QVERIFY(code == Code::Unreadable);
    }

#ifdef Q_OS_UNIX
    void savesAndRenamesKeepModeOwnerAndHardLinks() {
        const GameFolder game;
        for (const QString name : {"a", "b"}) {
            const QString file = game.path("game/Images/" + name + ".png");
            game.write("game/Images/" + name + ".png", name.toUtf8());
            QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup);
            QVERIFY(geteuid() != 0 || chown(qPrintable(file), 1234, 5678) == 0);
        }
        makeHardLink(game.path("game/Images/a.png"), game.path("twin.png"));
        const DiskState before = game.state();
        game.move({{"Images/a.png", "Images/x/c.png"}, {"Images/b.png", "Images/x/d.png"}});
        game.commit({{"Images/x/c.png", "drawn"}, {"Images/x/d.png", "drawn too"}});
        QCOMPARE(game.read("twin.png"), "drawn");
        game.commit({{"Images/x/c.png", "a"}, {"Images/x/d.png", "b"}});
        game.move({{"Images/x/c.png", "Images/a.png"}, {"Images/x/d.png", "Images/b.png"}});
        QCOMPARE(differences(game.state(), before), QStringList());
        QVERIFY(!game.exists("game/Images/x"));
    }

    void aFileMayTakeTheNameOfAMovedLink() {
        const GameFolder game;
        game.write("outside.png", "theirs");
        game.write("game/Images/a.png", "ours");
        makeLink("../../outside.png", game.path("game/Images/b.png"));
        game.commit({{"Images/a.png", std::nullopt}, {"Images/b.png", "ours"}, {"Images/deep/c.png", "theirs"}});
        QCOMPARE(game.read("outside.png"), "theirs");
        QCOMPARE(game.read("game/Images/b.png"), "ours");
        QCOMPARE(linkAt(game.path("game/Images/deep/c.png")), "../../../outside.png");
    }

    void linksFollowAFileAndKeepItFromDeletion() {
        const GameFolder game;
        game.write("game/Images/a.png", "a");
        makeLink("a.png", game.path("game/Images/twin.png"));
        game.move({{"Images/a.png", "Images/x/b.png"}});
        QCOMPARE(linkAt(game.path("game/Images/twin.png")), "x/b.png");
        QVERIFY_THROWS_EXCEPTION(Failure, deleteAssets(game.project(), {"Images/x/b.png"}));
        QVERIFY(codeOfFailure([&] { game.commit({{"Images/x/b.png", "1"}, {"Images/twin.png", "2"}}); }).has_value());
    }

    void aLinkedFolderIsMovedAndRemovedAsALink() {
        const GameFolder game;
        for (const QString name : {"a.png", "sub/b.png", "notes.txt"})
            game.write("shared/" + name, name.toUtf8());
        makeLink("../../shared", game.path("game/Images/common"));
        const DiskState shared = diskState(game.path("shared"));
        QVERIFY_THROWS_EXCEPTION(Failure, deleteAssets(game.project(), {"Images/common/a.png"}));
        QVERIFY_THROWS_EXCEPTION(Failure, game.move({{"Images/common/a.png", "Images/a.png"}}));
        QVERIFY_THROWS_EXCEPTION(Failure, game.commit({{"Images/common/a.png", std::nullopt}}));
        game.move(
            {{"Images/common/a.png", "Images/x/lib/a.png"}, {"Images/common/sub/b.png", "Images/x/lib/sub/b.png"}});
        QCOMPARE(linkAt(game.path("game/Images/x/lib")), "../../../shared");
        QVERIFY(!entryExists(game.path("game/Images/common")));
        game.commit(deleteAssets(game.project(), {"Images/x/lib/a.png", "Images/x/lib/sub/b.png"}));
        QVERIFY(!entryExists(game.path("game/Images/x/lib")));
        QCOMPARE(differences(diskState(game.path("shared")), shared), QStringList());
    }

    void aKilledSaveOfLinksIsFinishedOnlyWhereItWasMade() {
        const GameFolder game;
        game.write("shared/a.png", "a");
        game.write("game/Images/hard.png", "0");
        makeHardLink(game.path("game/Images/hard.png"), game.path("twin.png"));
        makeLink("../../shared", game.path("game/Images/0"));
        const auto flip = [&] {
            const bool back = game.exists("game/Images/1");
            game.commit({{QString("Images/%1/a.png").arg(back ? 1 : 0), std::nullopt},
                         {QString("Images/%1/a.png").arg(back ? 0 : 1), "a"},
                         {"Images/hard.png", back ? "0" : "1"}});
        };
        const DiskState first = game.state();
        flip();
        const DiskState second = game.state();
        int interrupted = 0;
        for (unsigned round = 0; round < 60; ++round) {
            const pid_t child = fork();
            if (child == 0) {
                for (;;)
                    flip();
            }
            QVERIFY(child > 0);
            usleep(2000 + round * 500);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            const DiskState killed = game.state();
            if (hasErrors(game.scan().problems) && game.contents("game").begin()->second.contains('\n')) {
                ++interrupted;
                QCOMPARE(differences(game.state(), killed), QStringList());
                QCOMPARE(run("cp", {"-a", "game", "copy"}, game.root()).status, 0);
                const DiskState copied = game.state();
                finishInterruptedCommit(game.path("copy"));
                QCOMPARE(differences(game.state(), copied), QStringList());
                game.remove("copy");
            }
            finishInterruptedCommit(game.path("game"));
            QVERIFY(game.state() == first || game.state() == second);
        }
        QVERIFY(interrupted > 0);
    }

    void aJournalOfTheFirstReleaseNamesItsHiddenFiles() {
        const GameFolder game;
        game.writeOldJournal("Images/old.png", "Images/new.png");
        const ProjectSnapshot scanned = recoverAndScan(projectAt(game.path("game")), ScanDepth::Full);
        QVERIFY(scanned.contains("Images/old.png") && !scanned.contains("Images/new.png"));
        QVERIFY(scanned.problems.at(0).severity == Severity::Warning);
        QVERIFY(scanned.problems.at(0).message.endsWith("Images/.wolfasset-new-1 is Images/new.png"));
        QCOMPARE(game.read("game/Images/.wolfasset-new-1"), "art");
    }

    void aJournalCannotReachOutside() {
        const GameFolder game;
        game.write("elsewhere/thesis.txt", "mine");
        makeLink("../../elsewhere", game.path("game/Images/out"));
        makeLink("../elsewhere/thesis.txt", game.path("game/.wolfasset-preparing"));
        for (const QString way : {"../elsewhere", "Images/out"}) {
            game.writeOldJournal(way + "/thesis.txt", way + "/new.txt");
            const DiskState before = diskState(game.path("elsewhere"));
            game.commit({{"Images/a.png", way.toUtf8()}});
            QCOMPARE(differences(diskState(game.path("elsewhere")), before), QStringList());
        }
    }
#endif
};

WOLF_TEST(CommitTest)
#include "commit_test.moc"
