#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonValue>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

class ShippedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void theFlashReportIsWhatA32BitCompilerMakes() {
        const Scratch project;
        project.copy(sourcePath("Images"), "Images");
        project.copy(sourcePath("tools/palettes"), "tools/palettes");
        const int reported = QJsonDocument::fromJson(project.exporter({"--json"}).out.toUtf8())["flash_bytes"].toInt();
        QStringList arguments = {"-std=gnu++20", "-ffreestanding",
                                 "-Os",          "-Wall",
                                 "-Werror",      "-nostdlib",
                                 "-r",           "-o",
                                 "all.o",        "-I" + sourcePath("tests/engine")};
        for (const QFileInfo& file : QDir(project.path("src/GeneratedAssets/sprites")).entryInfoList({"*.cpp"})) {
            if (!file.fileName().startsWith(u"wa-")) // The drawing code is no asset.
                arguments << file.filePath();
        }
        QCOMPARE(run(crossTool("g++"), arguments, project.root()).err, "");
        int measured = 0;
        for (const QString& line : run(crossTool("nm"), {"--size-sort", "all.o"}, project.root()).out.split('\n'))
            measured += line.section(' ', 0, 0).toInt(nullptr, 16);
        QVERIFY(reported > 10'000);
        QCOMPARE(measured, reported);
    }

    void manualPagesAndTheDesktopEntryAreValid() {
        for (const QString& page :
             {buildPath("packaging/wolfasset-export.1"), sourcePath("packaging/manual/wolfasset.1")}) {
            const Outcome shown = run("man", {"--warnings", "-l", page});
            QCOMPARE(shown.err, "");
            QVERIFY(shown.out.contains("SYNOPSIS"));
        }
        QCOMPARE(run("desktop-file-validate", {sourcePath("packaging/linux/app.wolfasset.WolfAsset.desktop")}).status,
                 0);
    }

    void bashCompletesCommandsAndOptions() {
        const auto complete = [](const QString& words) {
            const QString script = "source \"$0\"; COMP_WORDS=(x %1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                                   "_wolfasset_export; echo -n ${COMPREPLY[*]}";
            return run("bash", {"-c", script.arg(words), buildPath("packaging/wolfasset-export.bash")}).out;
        };
        QCOMPARE(complete("rep"), "report");
        QCOMPARE(complete("--str"), "--strict");
        QCOMPARE(complete("palette import --red"), "--reduce");
    }
};

WOLF_TEST(ShippedFilesTest)
#include "shipped_files_test.moc"
