#include "core/base/failure.h"
#include "core/base/transaction.h"
#include "core/commit/commit.h"
#include "core/project/scan.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace wolf;
using namespace wolf::test;

namespace {

using Files = std::map<QString, QByteArray>;

/// Two states of a project: every file differs, and one is renamed.
Files filesOfVersion(int number) {
    Files files = {{QString("Images/name%1.png").arg(number), "moved"}};
    for (int file = 0; file < 6; ++file)
        files[QString("Images/%1.png").arg(file)] = QByteArray::number(number);
    return files;
}

FileChanges changeTo(int number) {
    FileChanges changes = {{QString("Images/name%1.png").arg(1 - number), std::nullopt}};
    for (const auto& [path, bytes] : filesOfVersion(number))
        changes[path] = bytes;
    return changes;
}

ProjectSnapshot snapshotOf(const Scratch& project) {
    return scanProject(projectAt(project.root()), ScanDepth::Full);
}

void commitTo(const Scratch& project, const FileChanges& changes) {
    commitChanges(snapshotOf(project), changes);
}

} // namespace

class TransactionTest : public QObject {
    Q_OBJECT

private slots:
    void writesRemovesAndLeavesNothingElse() {
        const Scratch project;
        commitTo(project, changeTo(0));
        commitTo(project, changeTo(1));
        QVERIFY(project.contents() == filesOfVersion(1));
    }

    void oneRefusedFileStopsAll() {
        const Scratch project;
        commitTo(project, changeTo(0));
        project.write("z/taken.png/inside", "x");
        const Files before = project.contents();
        FileChanges changes = changeTo(1);
        changes["z/taken.png"] = "new";
        QVERIFY_THROWS_EXCEPTION(Failure, commitTo(project, changes));
        QVERIFY(project.contents() == before);
    }

#ifdef Q_OS_UNIX
    void keepsLinksAndPermissions() {
        const Scratch project;
        project.write("elsewhere/a.png", "old");
        QFile::setPermissions(project.path("elsewhere/a.png"), QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(QFile::link(project.path("elsewhere/a.png"), project.path("Images/a.png")));
        commitTo(project, {{"Images/a.png", "new"}});
        QCOMPARE(project.read("elsewhere/a.png"), "new");
        QVERIFY(!QFile::permissions(project.path("elsewhere/a.png")).testFlag(QFile::ReadOther));
    }

    void aFullDiskLeavesTheOldFiles() {
        const Scratch project;
        commitTo(project, changeTo(0));
        FileChanges changes = changeTo(1);
        changes["Images/5.png"] = QByteArray(9000, 'x');
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{4096, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        QString blamed;
        try {
            commitTo(project, changes);
        } catch (const Failure& failure) {
            blamed = failure.diagnostic().location.file;
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(blamed, "Images/5.png");
        QVERIFY(project.contents() == filesOfVersion(0));
    }

    void aKilledSaveEndsAllOldOrAllNew() {
        const Scratch project;
        commitTo(project, changeTo(0));
        for (unsigned round = 0; round < 60; ++round) {
            const pid_t child = fork();
            if (child == 0) {
                for (int number = 1;; number = 1 - number)
                    commitTo(project, changeTo(number));
            }
            QVERIFY(child > 0);
            usleep(1000 + round * 700);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            finishInterruptedCommit(project.root());
            const Files files = project.contents();
            QVERIFY(files == filesOfVersion(0) || files == filesOfVersion(1));
        }
    }
#endif
};

WOLF_TEST(TransactionTest)
#include "transaction_test.moc"
