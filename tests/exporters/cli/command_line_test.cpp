#include "core/base/files.h"
#include "core/formats/png/png.h"
#include "core/sources/snapshot.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void wrongUsageIsStatusTwo() {
        const Scratch project;
        for (const char* line : {"--nope", "--jobs 0", "--jobs x", "--budget -1", "--out", "stray", "--check init"})
            QVERIFY2(project.exporter(QString(line).split(' ')).status == 2, line);
        QVERIFY(project.exporter({"--chek"}).err.contains("did you mean \"--check\"?"));
        QVERIFY(project.contents().empty());
    }

    void bracketsAreOrdinaryText() {
        const Scratch project;
        project.write("Images/[old]/a.png", drawing({"r"}));
        project.write("Images/[a,b]/b.png", drawing({"g"}));
        QCOMPARE(project.exporter({"suggest", "[old]", "[a,b]"}).err, "");
        QCOMPARE(project.exporter({"preview", "[old]", "--out", "a.png"}).err, "");
        QCOMPARE(project.exporter({"--out=[out]"}).status, 0);
        QVERIFY(project.exists("[out]/WE_Assets.hpp"));
        for (const QStringList& arguments : {QStringList{"suggest", "[]"}, {"check", "[]"}, {"--jobs", "[]"}, {"[]"}}) {
            const QString said = project.exporter(arguments).err;
            QVERIFY2(said.contains("[]") && !said.contains(QChar::ReplacementCharacter), qPrintable(said));
        }
    }

    void helpAndVersion() {
        QVERIFY(run(exporterPath(), {"--help"}).out.contains("--strict"));
        QVERIFY(run(exporterPath(), {"report", "--help"}).out.contains("--project"));
        QVERIFY(run(exporterPath(), {"--version"}).out.startsWith("wolfasset-export 1."));
    }

    void initMakesAProjectAndSparesFiles() {
        const Scratch folder;
        QCOMPARE(folder.exporter({"init", "--project", "game"}).status, 0);
        QCOMPARE(folder.contents("game").size(), 6U);
        QCOMPARE(folder.exporter({"--project", "game", "--strict"}).status, 0);
        folder.write("game/Images/assets.toml", "# mine");
        QCOMPARE(folder.exporter({"--project", "game", "init"}).status, 0);
        QCOMPARE(folder.read("game/Images/assets.toml"), "# mine");
        folder.write("game/Images/ui/images/a.png", drawing({"r"}));
        for (const char* inside : {"game", "game/Images", "game/Images/ui/images/a.png", "game/tools/palettes"})
            QCOMPARE(findProjectRoot(folder.path(inside)), folder.path("game"));
    }

    void foldersCanLieAnywhere() {
        const Scratch folder;
        folder.write("art/a.png", drawing({"r"}));
        folder.write("art/assets.toml", "a.palette = 'PALETTE_FOREST'");
        const Outcome outcome = folder.exporter({"--project", "Images", "--images", "art/", "--palettes",
                                                 sourcePath("tools/palettes"), "--out", "gen", "--quiet"});
        QCOMPARE(outcome.out + outcome.err, "");
        QVERIFY(folder.read("gen/sprites/a.cpp").contains("// Source: art/a.png\n"));
        QVERIFY(folder.read("gen/palettes/WE_Palette_Forest.hpp").contains("// Source: palettes/forest.toml\n"));
        QCOMPARE(folder.exporter({"--palettes", "typo"}).status, 1);
    }

    void jsonReportAndBudget() {
        const Scratch project;
        project.write("Images/a.png", drawing({"rg", "bk"}));
        project.write("Images/assets.toml", "[b]");
        const QJsonDocument json = QJsonDocument::fromJson(project.exporter({"--json"}).out.toUtf8());
        QCOMPARE(json["assets"][0]["symbol"].toString(), "A");
        QCOMPARE(json["flash_bytes"].toInt(), 4 + 12 + 64);
        QCOMPARE(json["problems"][0]["code"].toString(), "orphan-key");
        QCOMPARE(json["problems"][0]["line"].toInt(), 1);
        QCOMPARE(json["written"].toArray().size(), 2);
        QVERIFY(project.exporter({"report"}).out.simplified().contains("A 2x2 1 auto 80"));
        QCOMPARE(project.exporter({"--budget", "80"}).status, 0);
        QCOMPARE(project.exporter({"--budget", "79"}).status, 1);
        QVERIFY(project.exporter({"--absolute-paths"}).err.startsWith(project.path("Images/assets.toml:1:2")));
    }

    void watchExportsEveryKindOfChange() {
        const Scratch project;
        QProcess watcher;
        watcher.start(exporterPath(), {"--watch", "--project", project.root()});
        const QString output = "src/GeneratedAssets/sprites/new_a.cpp";
        QTRY_VERIFY_WITH_TIMEOUT(project.exists("src/GeneratedAssets/WE_Assets.hpp"), 60'000);
        for (int width = 1; width <= 6; ++width) {
            const QByteArray png = writePng(blankPicture({width, 1}));
            if (width % 3 == 1)
                project.write("Images/new/a.png", png);
            else
                writeFile(project.path("Images/new/a.png"), png);
            QTRY_VERIFY_WITH_TIMEOUT(project.read(output).contains("[1][" + QByteArray::number(width) + ']'), 60'000);
        }
        project.remove("Images/new");
        QTRY_VERIFY_WITH_TIMEOUT(!project.exists(output), 60'000);
        watcher.kill();
        watcher.waitForFinished();
    }
};

WOLF_TEST(CommandLineTest)
#include "command_line_test.moc"
