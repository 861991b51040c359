#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/duplicate_sprite.h"
#include "core/changes/check/check.h"
#include "core/formats/png/png.h"
#include "core/pipeline/artwork.h"
#include "core/pipeline/build_cache.h"
#include "core/pipeline/input_key.h"
#include "core/project/scan.h"
#include "core/watch/watcher.h"
#include "tests/core/kinds/collage_kind.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

const QByteArray caveTable = "[cave]\nkind = 'collage'\n";

/// A collage that leads out of Images/, round a circle, and back in to a picture.
struct CollageProject : Scratch {
    explicit CollageProject(const QByteArray& settings = caveTable) {
        write("Images/assets.toml", settings);
        write("Images/cave.collage", QByteArray("../shared/one.part"));
        write("shared/one.part", QByteArray("deep/two.part"));
        write("shared/deep/two.part", QByteArray("../one.part\nfar.png\n../../Images/Tiles.png"));
        write("shared/deep/far.png", drawing({"r"}));
        write("Images/tiles.png", drawing({"g"}));
    }

    Project project(const FileChanges& changes = {}) const {
        return resolveProject(withChanges(scanProject(projectAt(root()), ScanDepth::Full), changes));
    }

    /// The exported assets with their kinds, then the problems that are seen by default.
    QString exported() const {
        const Project resolved = resolveProject(scanProject(projectAt(root()), ScanDepth::Settings));
        const ProjectBuild build = buildProject(resolved);
        QStringList lines;
        for (std::size_t at = 0; at < build.assets.size(); ++at) {
            if (const BuiltAsset& built = build.assets[at]; built.isExported())
                lines << resolved.assets[at].symbol + (built.product ? " of " + built.product->facts(0) : "");
        }
        for (const Diagnostic& problem : build.problems) {
            if (problem.severity != Severity::Note)
                lines << problem.message;
        }
        return lines.join(" | ");
    }

    QByteArray caveKey() const {
        const Project resolved = project();
        return inputKey(resolved.snapshot, *resolved.findBySymbol("CAVE"), nullptr);
    }
};

} // namespace

class KindsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { addKindForTest(collageKind); }

    void everyRowIsWhole() {
        for (const Kind* kind : allKinds()) {
            QCOMPARE(&kindOf(kind->id), kind);
            QCOMPARE(kind->settle != nullptr, kind->gives == Kind::Gives::Sprites);
            QCOMPARE(kind->build != nullptr, kind->givesProduct());
            QCOMPARE(kind->encode != nullptr, kind->decode != nullptr);
            QVERIFY(std::ranges::all_of(kind->borrowedSettings, findSetting));
        }
        for (const Setting& setting : allSettings())
            QCOMPARE(findSetting(setting.key), &setting);
    }

    void followsReferencesToAnyDepth() {
        const CollageProject game;
        QCOMPARE(game.exported(), "CAVE of 2 pieces");
        const std::vector<QString> inputs{"Images/cave.collage", "shared/one.part", "shared/deep/two.part",
                                          "shared/deep/far.png", "Images/tiles.png"};
        QCOMPARE(game.project().assets.front().inputs, inputs);
        const QByteArray key = game.caveKey();
        game.write("shared/deep/far.png", drawing({"b"}));
        QVERIFY(game.caveKey() != key);
        game.remove("shared/deep/far.png");
        QCOMPARE(game.exported(), "far.png is missing");
    }

    void onlyItsKindMakesAFileAnAsset() {
        QCOMPARE(CollageProject("").exported(), "TILES");
        QCOMPARE(CollageProject("['*']\nkind = 'collage'").exported(), "CAVE of 2 pieces");
        QCOMPARE(CollageProject("['cave.collage']\nkind = 'collage'").exported(), "CAVE of 2 pieces");
        QCOMPARE(CollageProject("[den]\nkind = 'collage'\nsource = 'cave.collage'").exported(), "DEN of 2 pieces");
        QCOMPARE(CollageProject(caveTable + "[tiles]").exported(), "CAVE of 2 pieces | TILES");
        QVERIFY(
            CollageProject("[tiles]\nkind = 'collage'").exported().startsWith("Images/tiles.png cannot be a collage"));
    }

    void sharesAnExtensionAndANameWithSprites() {
        const CollageProject game(caveTable + "[den]\nkind = 'collage'");
        game.write("Images/den.json", QByteArray("den.png"));
        game.write("Images/den.png", drawing({"b"}));
        QCOMPARE(game.exported(), "CAVE of 2 pieces | DEN of 1 pieces");
    }

    void settingsNameFilesFromTheRoot() {
        const CollageProject game(caveTable + "notes_from = 'text/**/*.txt'");
        game.write("text/a.txt", QByteArray("1"));
        game.write("text/ru/b.TXT", QByteArray("22"));
        game.write("text/.old/c.txt", QByteArray("4444"));
        game.write("other/d.txt", QByteArray("88888888"));
        QCOMPARE(flashBytes(buildProject(game.project())), 4 + 3);
        const Project unsaved = game.project({{"Images/assets.toml", caveTable + "notes_from = 'other/d.txt'"}});
        QCOMPARE(flashBytes(buildProject(unsaved)), 4 + 8);
    }

    void namesTheSettingsThatDoNotApply() {
        QCOMPARE(CollageProject(caveTable + "trim = true").exported(),
                 "CAVE of 2 pieces | \"trim\" does nothing: a collage does not use it; remove the key");
        QVERIFY(CollageProject("[tiles]\nnotes_from = 'a'").exported().contains("does nothing: only a collage has it"));
    }

    void usesOtherAssets() {
        const CollageProject game(caveTable + "[tiles]\n");
        QCOMPARE(game.project().assets.front().uses.at(0).asset.symbol, "TILES");
        const QByteArray key = game.caveKey();
        const Project before = game.project();
        const Edit edit(FileChanges{{"Images/assets.toml", caveTable + "[tiles]\nmirror = true"}});
        QVERIFY(reachOf(before, game.project(edit.files), edit).after.findBySymbol("CAVE"));
        game.write("Images/assets.toml", caveTable + "[tiles]\nmirror = true");
        QVERIFY(game.caveKey() != key);
    }

    void refusesACircleOfUses() {
        const CollageProject game("['*.collage']\nkind = 'collage'");
        game.write("Images/a.collage", QByteArray("b.collage"));
        game.write("Images/b.collage", QByteArray("a.collage"));
        const QString circle = "A uses B uses A; remove one of these uses";
        QCOMPARE(game.exported(), "CAVE of 2 pieces | " + circle + " | " + circle);
    }

    void itsSymbolsClash() {
        const CollageProject game;
        game.write("Images/cave_small.png", drawing({"b"}));
        QVERIFY(game.exported().startsWith("Images/cave.collage and Images/cave_small.png give the same symbol"));
    }

    void isCached() {
        const CollageProject game;
        const Project project = game.project();
        const ProjectBuild first = buildProject(project, {.cacheFolder = game.path("cache")});
        BuildCache cache(project, game.path("cache"));
        const BuiltAsset again = cache.build(0);
        QCOMPARE(cache.hits(), 1);
        QCOMPARE(again.productAs<Collage>()->colours, (QList<quint32>{0xFF0000, 0x00FF00}));
        QVERIFY(again.product->thumbnail == first.assets[0].product->thumbnail);
    }

    void editsAreChecked() {
        const Project project = CollageProject().project();
        const Edit edit(FileChanges{{"shared/deep/far.png", writePng(drawing({"b"}))}});
        QCOMPARE(unmeantChanges(project, edit, meansNothing()).at(0).text, "CAVE would look different");
        QVERIFY(unmeantChanges(project, edit, meansReadersOf({"shared/deep/far.png"}, Aspect::Pixels)).empty());
    }

    void editsTakeOnlyItsOwnFile() {
        const CollageProject game;
        const Project project = game.project();
        const Edit deletion = deleteAssets(project, {"Images/cave.collage"});
        QVERIFY(deletion.files.contains("Images/cave.collage") && !deletion.files.contains("Images/tiles.png"));
        const Edit copy = duplicateSprite(project, project.assets.front(), "levels/den");
        QCOMPARE(copy.files.size(), 2);
        QCOMPARE(*copy.files.at("Images/levels/den.collage"), "../../shared/one.part");
        QVERIFY_THROWS_EXCEPTION(Failure, loadArtwork(project.snapshot, project.assets.front()));
    }

    void theWatcherFollows() {
        const CollageProject game(caveTable + "notes_from = 'text/*.txt'");
        std::int64_t bytes = 0;
        const ProjectWatcher watcher(projectAt(game.root()), [&](ProjectSnapshot snapshot) {
            bytes = flashBytes(buildProject(resolveProject(std::move(snapshot))));
        });
        QTRY_COMPARE(bytes, 4);
        game.write("shared/deep/two.part", QByteArray("far.png"));
        game.write("text/new.txt", QByteArray("123"));
        game.remove("Images/tiles.png");
        QTRY_COMPARE(bytes, 2 + 3);
    }
};

WOLF_TEST(KindsTest)
#include "kinds_test.moc"
