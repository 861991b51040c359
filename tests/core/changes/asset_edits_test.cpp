#include "core/base/failure.h"
#include "core/changes/assets/asset_edits.h"
#include "core/project/scan.h"
#include "tests/core/changes/changed_project.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using test::after;
using test::settingsFile;

namespace {

const QByteArray runSheet = R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 100}],
 "meta": {"image" : "C:\\art\\run.png", "layers": [{"name": "image"}]}})";

Project projectWith(const QByteArray& settings, const QStringList& files = {"hero.png", "foes/bat.png"}) {
    const test::Scratch scratch;
    scratch.addBuiltinPalettes();
    scratch.write(settingsFile, settings);
    for (const QString& file : files) {
        if (file.endsWith(".png"))
            scratch.write("Images/" + file, test::drawing({"rg"}));
        else
            scratch.write("Images/" + file, file.endsWith(".json") ? runSheet : file.toUtf8());
    }
    return resolveProject(scanProject(projectAt(scratch.root()), ScanDepth::Full));
}

QByteArray settingsIn(const FileChanges& changes) {
    return changes.at(settingsFile).value_or("");
}

/// "+added -removed", without assets.toml.
QString filesChangedBy(const FileChanges& changes) {
    QStringList files;
    for (const auto& [path, bytes] : changes) {
        if (path != settingsFile)
            files << (bytes ? '+' : '-') + path.section('/', 1);
    }
    return files.join(' ');
}

void useWarm(AssetSettings& settings) {
    settings.palette = "PALETTE_WARM";
}

} // namespace

class AssetEditsTest : public QObject {
    Q_OBJECT
private slots:
    void writesOnlyTheKeysThatDiffer() {
        const QByteArray before = "\xEF\xBB\xBF[\"foes/bat\"] # flaps\r\ndither='none'\r\nmine = 1\r\n";
        const Project project = projectWith(before);
        const std::vector<QString> both{"Images/hero.png", "Images/foes/bat.png"};
        const FileChanges changes = changeSettings(project, both, useWarm);
        QCOMPARE(settingsIn(changes),
                 before + "palette = \"PALETTE_WARM\"\r\n\r\n[hero]\r\npalette = \"PALETTE_WARM\"\r\n");

        const Project warm = after(project, changes);
        QVERIFY(changeSettings(warm, both, useWarm).empty());
        QCOMPARE(settingsIn(changeSettings(warm, both, [](AssetSettings& s) { s.palette.clear(); })), before);
    }

    void everySettingIsReadBack() {
        const AssetSettings all{"PALETTE_WARM",
                                Distance::Oklab,
                                Dither::FloydSteinberg,
                                true,
                                Point{0, 1},
                                "hero.png",
                                AssetKind::Animation,
                                {2, Size{1, 1}, 40, PlayStyle::OneShot, false, true, "\"a\"", "b\nc\\"}};
        const Project project = projectWith("");
        const Project changed =
            after(project, changeSettings(project, {"Images/hero.png"}, [&](AssetSettings& s) { s = all; }));
        QCOMPARE(changed.findBySymbol("HERO")->settings(), all);
        QCOMPARE(settingsIn(changeSettings(changed, {"Images/hero.png"}, [](AssetSettings& s) { s = {}; })), "");
    }

    void assignsThousandsAtOnce() {
        ProjectSnapshot snapshot = projectWith("", {}).snapshot;
        std::vector<QString> paths;
        for (int number = 0; number < 5000; ++number)
            snapshot.files[paths.emplace_back(QString("Images/s%1.png").arg(number))] = {QByteArray("png")};
        Project project = resolveProject(snapshot);
        project = after(project, changeSettings(project, paths, useWarm));
        const FileChanges changes =
            changeSettings(project, paths, [](AssetSettings& s) { s.palette = "PALETTE_COOL"; });
        QCOMPARE(settingsIn(changes).count("PALETTE_COOL"), 5000);
    }

    void leavesABrokenFileAlone() {
        const Project project = projectWith("[hero\n");
        QVERIFY_THROWS_EXCEPTION(Failure, changeSettings(project, {"Images/hero.png"}, useWarm));
        QVERIFY_THROWS_EXCEPTION(Failure, moveAssets(project, {{"Images/hero.png", "Images/x.png"}}));
        QVERIFY_THROWS_EXCEPTION(Failure, declareAsset(project, "owl", {}));
    }

    void declaresAndRenamesATask() {
        AssetSettings task;
        task.declared = {.size = Size{8, 8}, .task = true};
        Project project = projectWith("");
        project = after(project, declareAsset(project, "foes/owl", task));
        QCOMPARE(project.findBySymbol("FOES_OWL")->path, "Images/foes/owl.png");
        QVERIFY_THROWS_EXCEPTION(Failure, declareAsset(project, "Foes-Bat", task));
        QVERIFY_THROWS_EXCEPTION(Failure, declareAsset(project, "foes/aux", task));
        project = test::afterEdit(project, moveAssets(project, {{"Images/foes/owl.png", "Images/birds/owl.png"}}));
        QCOMPARE(project.findBySymbol("BIRDS_OWL")->settings(), task);
    }

    void keySourceAndSiblingsFollowAMove() {
        const Project project = projectWith("[Hero] # him\nsource = 'hero.png'\n", {"hero.png", "hero.aseprite"});
        const FileChanges changes =
            followed(project, moveAssets(project, {{"Images/hero.png", "Images/men/knight.png"}})).files;
        QCOMPARE(filesChangedBy(changes), "-hero.aseprite -hero.png +men/knight.aseprite +men/knight.png");
        QCOMPARE(settingsIn(changes), "[men_knight] # him\nsource = \"men/knight.png\"\n");
        QCOMPARE(changes.at("Images/men/knight.png"), project.snapshot.read("Images/hero.png"));
    }

    void companionsFollowAMove() {
        const Project project = projectWith("", {"run.json", "run.png", "idle.png", "idle.anim"});
        const FileChanges changes =
            moveAssets(project, {{"Images/run.json", "Images/a/dash.json"}, {"Images/idle.png", "Images/a/rest.png"}})
                .files;
        QCOMPARE(filesChangedBy(changes),
                 "+a/dash.json +a/dash.png +a/rest.anim +a/rest.png -idle.anim -idle.png -run.json -run.png");
        QCOMPARE(changes.at("Images/a/dash.json"), QByteArray(runSheet).replace("C:\\\\art\\\\run", "dash"));
    }

    void refusesAMoveThatWouldHarm() {
        const Project project = projectWith("", {"hero.png", "foes/bat.png", "taken.anim", "idle.png", "idle.anim"});
        for (const char* target :
             {"Images/foes/BAT.png", "Images/foes_bat.png", "Images/../x.png", "x.png", "Images/.x.png", "Images/x.gif",
              "Images/null.png", "Images/con.png", "Images/AUX/x.png", "Images/a./x.png", "Images/taken.png"})
            QVERIFY_THROWS_EXCEPTION(Failure, moveAssets(project, {{"Images/idle.png", target}}));
        QCOMPARE(filesChangedBy(moveAssets(project, {{"Images/hero.png", "Images/Hero.png"}}).files),
                 "+Hero.png -hero.png");
    }

    void deletesWithTableAndCompanion() {
        const Project project =
            projectWith("[hero]\nanchor = [0, 0]\nsource = 'hero.png'\n\n[run]\nms_per_frame = 50\n",
                        {"hero.png", "hero.aseprite", "run.json", "run.png"});
        const FileChanges changes = deleteAssets(project, {"Images/hero.png", "Images/run.json"}).files;
        QCOMPARE(filesChangedBy(changes), "-hero.png -run.json -run.png");
        QCOMPARE(settingsIn(changes), "[hero]\nanchor = [0, 0]\n");
    }

    void theSuggestedFixesCureTheProblems() {
        Project project =
            projectWith("[herro]\npallete = 'PALETTE_WRAM' # typo\n\n[nothing_like_it]\ndither = 'none'\n");
        for (int round = 0; round < 4; ++round) {
            QVERIFY(!project.problems.empty());
            const auto fixable = std::ranges::find_if(project.problems, [](const auto& p) { return !p.fixes.empty(); });
            QVERIFY(fixable != project.problems.end());
            project = after(project, applyFix(project, fixable->fixes.front()));
        }
        QCOMPARE(project.snapshot.read(settingsFile), "[hero]\npalette = \"PALETTE_WARM\" # typo\n");
    }
};

WOLF_TEST(AssetEditsTest)
#include "asset_edits_test.moc"
