#include "core/commit/commit.h"
#include "core/formats/png/png.h"
#include "core/project/scan.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <array>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace wolf;
using namespace wolf::test;

namespace {

const QString outFolder = "src/GeneratedAssets";
const QByteArray ours = "// AUTO-GENERATED — do not edit\r\nold";

void paintMany(const Scratch& project, Rgba colour, int count = 150) {
    const QByteArray png = writePng(blankPicture({40, 40}, colour));
    for (int number = 0; number < count; ++number)
        project.write(QString("Images/s%1.png").arg(number), png);
}

void startExport(QProcess& process, const Scratch& project) {
    process.start(exporterPath(), {"--project", project.root(), "--quiet"});
}

} // namespace

class OutputFolderTest : public QObject {
    Q_OBJECT

private slots:
    void onlyChangedContentIsWritten() {
        const Scratch project;
        paintMany(project, {9, 9, 9, 255}, 3);
        const Outcome first = project.exporter();
        QVERIFY2(first.out.startsWith("3 assets, 4 files written, "), qPrintable(first.out + first.err));
        QFile kept(project.path(outFolder + "/sprites/s0.cpp"));
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QVERIFY(kept.open(QIODevice::ReadWrite) && kept.setFileTime(longAgo, QFileDevice::FileModificationTime));
        kept.close();
        project.write("Images/s1.png", drawing({"r"}));
        QVERIFY(project.exporter().out.contains(" 1 file written"));
        QCOMPARE(QFileInfo(kept.fileName()).lastModified(), longAgo);
        project.write(outFolder + "/sprites/s2.cpp", project.read(outFolder + "/sprites/s2.cpp") + "edited");
        QVERIFY(project.exporter().out.contains(" 1 file written"));
    }

    void onlyOurStaleFilesAreRemoved() {
        const Scratch project;
        const QStringList stay = {"/Readme.md", "/sprites/.gitkeep", "/sprites/mine.cpp", "/palettes/mine.hpp"};
        const QStringList go = {"/sprites/old.cpp", "/palettes/old.hpp", "/sprites/.wolfasset-tmp-7"};
        for (const QString& path : stay + go)
            project.write(outFolder + path, go.contains(path) ? ours : "// mine\n" + ours);
        QCOMPARE(project.exporter().status, 0);
        for (const QString& path : stay + go)
            QCOMPARE(project.exists(outFolder + path), stay.contains(path));
    }

    void aFolderThatTheExportEmptiesIsRemoved() {
        const Scratch project;
        project.write("Images/a.png", drawing({"r"}));
        QCOMPARE(project.exporter().status, 0);
        QVERIFY(project.exists(outFolder + "/sprites"));
        project.write(outFolder + "/palettes/old.hpp", ours);
        project.write(outFolder + "/palettes/mine.hpp", QByteArray("// mine\n"));
        project.write("wolfasset.toml", QByteArray("[engine]\ntarget = 'c'\n"));
        QCOMPARE(project.exporter().status, 0);
        QVERIFY(!project.exists(outFolder + "/sprites"));
        QVERIFY(project.exists(outFolder + "/palettes/mine.hpp"));
    }

    void checkWritesNothing() {
        const Scratch project;
        project.write("Images/a.png", drawing({"r"}));
        QCOMPARE(project.exporter({"--check"}).status, 1);
        QVERIFY(!project.exists("src"));
        QCOMPARE(project.exporter().status, 0);
        QCOMPARE(project.exporter({"--check"}).status, 0);
        project.write(outFolder + "/sprites/old.cpp", ours);
        QVERIFY(project.exporter({"--check"}).err.contains("old.cpp: error: "));
        QVERIFY(project.exists(outFolder + "/sprites/old.cpp"));
    }

    void aMissingImagesFolderChangesNothing() {
        const Scratch project;
        project.write(outFolder + "/sprites/old.cpp", ours);
        project.remove("Images");
        QCOMPARE(project.exporter().status, 1);
        QCOMPARE(project.contents().size(), 1U);
    }

    void bytesDependOnNeitherThreadsNorPlace() {
        const Scratch one;
        const Scratch other;
        for (const char* part : {"Images", "tools/palettes"}) {
            one.copy(sourcePath(part), part);
            other.copy(sourcePath(part), QString("\u00E4 \u72FC/") + part);
        }
        QCOMPARE(one.exporter({"--jobs", "1"}).status, 0);
        qputenv("LC_ALL", "C");
        QCOMPARE(other.exporter({"--jobs", "7", "--project", "\u00E4 \u72FC", "--out", "o \u00FC"}).err, "");
        qunsetenv("LC_ALL");
        QVERIFY(one.contents(outFolder) == other.contents("o \u00FC"));
    }

    void aKilledExportTearsNoFile() {
        const Scratch project;
        std::array<std::map<QString, QByteArray>, 2> whole;
        const auto paint = [&](int version) { paintMany(project, opaque(rgbOf(200 * version, 99, 0))); };
        for (const int version : {0, 1}) {
            paint(version);
            QCOMPARE(project.exporter().status, 0);
            whole[version] = project.contents(outFolder);
        }
        for (int round = 0; round < 16; ++round) {
            paint(round % 2);
            QProcess process;
            startExport(process, project);
            while (process.state() != QProcess::NotRunning && !project.exists(outFolder + "/sprites/.wolfasset-tmp-0"))
                process.waitForFinished(0);
            QThread::usleep(60UL * round * round);
            process.kill();
            process.waitForFinished();
            for (const auto& [path, bytes] : whole[0])
                QVERIFY(project.read(outFolder + '/' + path) == bytes ||
                        project.read(outFolder + '/' + path) == whole[1].at(path));
            QCOMPARE(project.exporter().status, 0);
            QVERIFY(project.contents(outFolder) == whole[round % 2]);
        }
    }

    void exportsAndSavesAtOnceAllSucceed() {
        const Scratch project;
        paintMany(project, {1, 2, 3, 255});
        const QByteArray png = writePng(drawing({"r"}));
        for (int round = 0; round < 6; ++round) {
            std::array<QProcess, 3> processes;
            for (QProcess& process : processes)
                startExport(process, project);
            // A rename: seen half done, its table would be a missing file.
            const QString name = QString("z%1").arg(round);
            commitChanges(scanProject(projectAt(project.root()), ScanDepth::Settings),
                          {{QString("Images/z%1.png").arg(round - 1), std::nullopt},
                           {"Images/" + name + ".png", png},
                           {"Images/assets.toml", name.toUtf8() + ".size = '1x1'"}});
            for (QProcess& process : processes) {
                QVERIFY(process.waitForFinished(120'000));
                QCOMPARE(process.readAllStandardError(), "");
                QCOMPARE(process.exitCode(), 0);
            }
        }
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldExportWhole() {
        const Scratch project;
        project.write("Images/a.png", drawing({"r"}));
        QCOMPARE(project.exporter().status, 0);
        const auto before = project.contents(outFolder);
        project.write("Images/a.png", drawing({"g"}));
        project.write("Images/big.png", blankPicture({96, 96}));
        const Outcome outcome = run("sh", {"-c", "ulimit -f 8; exec \"$0\"", exporterPath()}, project.root());
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.startsWith(outFolder + "/sprites/big.cpp: error: cannot write"), qPrintable(outcome.err));
        QVERIFY(project.contents(outFolder) == before);
    }

    void lockedFoldersAreReportedAndChangeNothing() {
        const Scratch project;
        project.write("Images/sub/a.png", drawing({"r"}));
        QCOMPARE(project.exporter().status, 0);
        const auto before = project.contents(outFolder);
        project.write("Images/sub/a.png", drawing({"g"}));
        QVERIFY(QFile::copy(exporterPath(), project.path("exporter")));
        const auto exportAfter = [&](const QString& chmod) {
            // Permissions do not hold for root.
            const QString user = geteuid() == 0 ? "setpriv --reuid=65534 --regid=65534 --clear-groups" : "";
            const QString script =
                QString("chmod -R a+rwX .; chmod %1; %2 ./exporter; chmod -R u+rwX .").arg(chmod, user);
            return run("sh", {"-c", script}, project.root()).err;
        };
        QVERIFY(exportAfter("a-w " + outFolder + "/sprites").contains("[write-failed]"));
        QVERIFY(exportAfter("a-rx Images/sub").startsWith("Images/sub: error: cannot list"));
        QVERIFY(exportAfter("a-r " + outFolder + "/sprites").contains("[write-failed]"));
        QVERIFY(exportAfter("a-r .").startsWith(".: error: cannot list"));
        QVERIFY(project.contents(outFolder) == before);
    }

    void linksAreFollowedOnceAndLoopsAreNot() {
        const Scratch project;
        project.write("Images/real/a.png", drawing({"r"}));
        project.write("shared/b.png", drawing({"r"}));
        project.write("stray.png", drawing({"r"}));
        for (const auto& [target, link] : {std::pair{"Images/real", "Images/alias"},
                                           {"shared", "Images/common"},
                                           {"shared", "Images/twice"},
                                           {"Images", "shared/loop"},
                                           {"", "Images/real/up"}})
            QVERIFY(QFile::link(project.path(target), project.path(link)));
        QCOMPARE(project.exporter({"outputs"}).out, "WE_Assets.hpp\nsprites/common_b.cpp\nsprites/real_a.cpp\n");
    }

    void aFileThatIsGoneIsNamed() {
        const Scratch project;
        QVERIFY(QFile::link(project.path("gone.png"), project.path("Images/a.png")));
        QVERIFY(project.exporter().err.startsWith("Images/a.png: error: cannot read"));
    }
#endif
};

WOLF_TEST(OutputFolderTest)
#include "output_folder_test.moc"
