#include "core/changes/assets/asset_edits.h"
#include "core/project/inheritance.h"
#include "core/project/scan.h"
#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"
#include "tests/core/changes/changed_project.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

Project projectWithParts(const Scratch& scratch, const QStringList& pictures, const QByteArray& settings) {
    for (const QString& name : pictures)
        scratch.write("Images/" + name, drawing({"rgby"}));
    scratch.write(settingsFile, settings);
    return resolveProject(scanProject(projectAt(scratch.root()), ScanDepth::Full));
}

QByteArray tablesOf(const Project& project) {
    return project.snapshot.read(settingsFile);
}

} // namespace

class PartEditsTest : public QObject {
    Q_OBJECT

private slots:
    void patternsMatchPaths() {
        QVERIFY(matchesPattern(u"a/*.png", u"a/b.png") && !matchesPattern(u"a/*.png", u"a/b/c.png"));
        QVERIFY(matchesPattern(u"**/c.png", u"c.png") && matchesPattern(u"**/c.png", u"a/b/c.png"));
        QVERIFY(!matchesPattern(u"**/c.png", u"a/bc.png") && matchesPattern(u"a**c.png", u"a/b/bc.png"));
        QVERIFY(matchesPattern(u"[x](*)?", u"[x]()?") && !matchesPattern(u"*.png", u"a.png.gif"));
        for (const auto* name : {u"run_1.png", u"run_0012.png"})
            QVERIFY(matchesPattern(u"run_[0-9]*.png", name) && matchesPattern(u"*_[0-9]*.*", name));
        for (const auto* name : {u"run_.png", u"run_shadow.png", u"run_left_1.png", u"run_1_old.png", u"run_1/2.png"})
            QVERIFY(!matchesPattern(u"run_[0-9]*.png", name));
        QVERIFY(matchesPattern(u"[0-9]*1", u"211") && matchesPattern(u"[0-9]_*", u"[0-9]_a"));
        QVERIFY(inNaturalOrder("Run_02", "run_10") && inNaturalOrder("a0", "a1") && !inNaturalOrder("b1", "a2"));
    }

    void everySettingOverridesAPatternWithItsDefault() {
        const Scratch scratch;
        const QByteArray pattern = "['*']\n"
                                   "palette = 'PALETTE_X'\n"
                                   "distance = 'oklab'\n"
                                   "dither = 'ordered'\n"
                                   "keep_indices = true\n"
                                   "anchor = 'bottom'\n"
                                   "runtime = false\n"
                                   "frames = 2\n"
                                   "size = '2x1'\n"
                                   "ms_per_frame = [1, 2]\n"
                                   "style = 'loop'\n"
                                   "kind = 'animation'\n"
                                   "transparent = '#FF00FF'\n"
                                   "rect = [0, 0, 4, 1]\n"
                                   "margin = 1\n"
                                   "spacing = 1\n"
                                   "shrink = 2\n"
                                   "resize = '8x8'\n"
                                   "alpha = 'dither'\n"
                                   "trim = true\n"
                                   "group = 'g'\n"
                                   "clips.walk = { frames = [1, 0], ms_per_frame = 5 }\n";
        const Project project = projectWithParts(scratch, {"a.png"}, pattern);
        const AssetSettings given = project.assets.at(0).settings();
        QCOMPARE(tableGiving(project.assets.at(0), "trim"), "*");
        for (const Setting& setting : allSettings()) {
            AssetSettings typed = given;
            QVERIFY2(setting.parse(typed, setting.text(given)) && typed == given, qPrintable(setting.key));
        }
        const auto set = [](const Project& from, const AssetSettings& wanted) {
            return after(from, changeSettings(from, {"Images/a.png"}, [&](AssetSettings& to) { to = wanted; }));
        };
        const Project plain = set(project, {});
        QVERIFY(tablesOf(plain).startsWith(pattern));
        const AssetSettings withoutItsClip{.clips = {{"walk"}}};
        QVERIFY2(plain.problems.empty() && plain.assets.at(0).settings() == withoutItsClip, tablesOf(plain));
        QCOMPARE(tableGiving(plain.assets.at(0), "trim"), "a");
        const Project back = set(plain, given);
        QVERIFY(back.assets.at(0).settings() == given);
        QCOMPARE(tablesOf(back).trimmed(), pattern.trimmed());
    }

    void clipsAndPatternsAreWrittenKeyByKey() {
        const Scratch scratch;
        Project project = projectWithParts(scratch, {"a.png"}, "[a.clips.walk]\nframes = [0] # kept\nstyle = 'loop'\n");
        project = after(project, changeSettings(project, {"Images/a.png"}, [](AssetSettings& settings) {
                            settings.clips.at(0).style.reset();
                            settings.clips.push_back({"go on", {1, 2}, 50});
                            settings.trim = true;
                        }));
        project = after(project, changePattern(project, "*.png", [](AssetSettings& settings) { settings.shrink = 2; }));
        QVERIFY2(project.problems.empty() && tablesOf(project).contains("frames = [0] # kept"), tablesOf(project));
        const AssetSettings& settings = project.assets.at(0).settings();
        QVERIFY(settings.clips == (std::vector<ClipSettings>{{"walk", {0}}, {"go on", {1, 2}, 50}}));
        QVERIFY(settings.trim && settings.shrink == 2);
    }

    void aPatternWritesADefaultOnlyOverAnEarlierPattern() {
        const Scratch scratch;
        const QByteArray first = "['foes/b*']\ntrim = true\nshrink = 2\n";
        Project project = projectWithParts(scratch, {"a.png", "foes/bat.png", "foes/eel.png"}, first);
        const auto trim = [](bool on) { return [on](AssetSettings& settings) { settings.trim = on; }; };
        QVERIFY(changePattern(project, "*", trim(false)).empty());
        for (const bool on : {false, true, false}) {
            project = after(project, changePattern(project, "foes/*", trim(on)));
            QCOMPARE(project.findBySymbol("FOES_BAT")->settings().trim, on);
            QVERIFY2(tablesOf(project).startsWith(first) && tablesOf(project).count("shrink") == 1, tablesOf(project));
        }
        project = after(project, changePattern(project, "foes/b*", trim(false)));
        QCOMPARE(tablesOf(project).count("trim"), 1);
    }

    void aPatternsUnknownPaletteIsOneError() {
        const Scratch scratch;
        const Project project = projectWithParts(scratch, {"a.png", "b.png", "c.png"}, "['*']\npalette = 'NONE'\n");
        QCOMPARE(countOf(project.problems, Severity::Error), 1);
        QCOMPARE(project.problems.front().location.line, 2);
        QVERIFY(std::ranges::all_of(project.assets, &Asset::blocked));
    }

    void aMovedFolderTakesItsSourcesAndPatternsAlong() {
        const Scratch scratch;
        const Project project =
            projectWithParts(scratch, {"hero/run_1.png", "hero/run_2.png", "hero/items.png", "other.png"},
                             "[\"hero/*\"]\ntrim = true\n[run]\nsource = \"hero/run_*.png\"\n"
                             "[coin]\nsource = \"hero/items.png\"\n");
        const Edit edit = moveAssets(project, {{"Images/hero/run_1.png/run", "Images/a/knight/run_1.png"},
                                               {"Images/hero/items.png/coin", "Images/a/knight/items.png"}});
        const Project moved = afterEdit(project, edit);
        QCOMPARE(tablesOf(moved), tablesOf(project).replace("hero/", "a/knight/"));
        QVERIFY(moved.problems.empty() && moved.assets.size() == 3);
        QCOMPARE(moved.find(edit.renames.assets.at("Images/hero/run_1.png/run"))->inputs.size(), 2U);
    }

    void aRenamedFileKeepsItsPlaceAndItsSettings() {
        const Scratch scratch;
        const Project project = projectWithParts(scratch, {"run_1.png", "run_2.png", "foes/bat.png", "foes/eel.png"},
                                                 "[\"foes/*\"]\nshrink = 2\n[run]\nsource = \"run_*.png\"\n[run_2]\n");
        const Project moved =
            afterEdit(project, moveAssets(project, {{"Images/run_2.png", "Images/jump.png"},
                                                    {"Images/foes/bat.png", "Images/bat.png"},
                                                    {"Images/run_1.png/run", "Images/run_1.png/dash"}}));
        QVERIFY2(moved.problems.empty() && !moved.snapshot.contains("Images/run_2.png"), tablesOf(moved));
        QCOMPARE(moved.findBySymbol("DASH")->settings().sourceList, (QStringList{"run_1.png", "jump.png"}));
        QCOMPARE(moved.findBySymbol("BAT")->settings().shrink, 2);
        QCOMPARE(tableGiving(*moved.findBySymbol("FOES_EEL"), "shrink"), "foes/*");
    }

    void anAtlasTakesItsEntriesAlong() {
        const Scratch scratch;
        scratch.write("Images/ui.xml",
                      "<TextureAtlas><SubTexture name='ok' x='0' y='0' width='2' height='1'/></TextureAtlas>");
        const Project project = projectWithParts(scratch, {"ui.png"}, "[ui]\nkind = 'atlas'\n[ui_ok]\ntrim = true\n");
        const Edit edit = moveAssets(project, {{"Images/ui.png", "Images/hud.png"}});
        const Project moved = afterEdit(project, edit);
        QVERIFY(moved.problems.empty() && moved.snapshot.files.size() == project.snapshot.files.size());
        QVERIFY(moved.find(edit.renames.assets.at("Images/ui.png/ui_ok"))->settings().trim);

        const Project without = afterEdit(project, deleteAssets(project, {"Images/ui.png/ui_ok"}));
        QVERIFY(!without.findBySymbol("UI_OK")->isForTheGame());
        const Project none = afterEdit(project, deleteAssets(project, {"Images/ui.png"}));
        QVERIFY(none.assets.empty() && none.problems.empty() && !none.snapshot.contains("Images/ui.xml"));
    }

    void aFileStaysWhileAPartReadsIt() {
        const Scratch scratch;
        Project project = projectWithParts(scratch, {"items.png"},
                                           "[items]\n[coin]\nsource = 'items.png'\n[key]\nsource = 'items.png'\n");
        project = afterEdit(project, deleteAssets(project, {"Images/items.png", "Images/items.png/coin"}));
        QVERIFY(project.snapshot.contains("Images/items.png") && project.problems.empty());
        QCOMPARE(project.assets.size(), 1U);
        QCOMPARE(project.assets.front().symbol, "KEY");
    }
};

WOLF_TEST(PartEditsTest)
#include "part_edits_test.moc"
