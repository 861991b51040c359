#include "app/workspace/project_patch.h"
#include "core/changes/assets/asset_edits.h"
#include "core/project/scan.h"
#include "core/settings/settings_table.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// Patterns before and after the tables, parts, numbered frames, an atlas, and a picture with an XML that is none yet.
Project projectOfAllKinds(const Scratch& game) {
    for (const char* name : {"foes", "foes/bat", "foes/rat", "items", "run_1", "run_2", "cars", "boats"})
        game.write(QString("Images/%1.png").arg(name), drawing({"rgby", "ybgr"}));
    for (const char* name : {"cars", "boats"}) {
        game.write(QString("Images/%1.xml").arg(name),
                   "<TextureAtlas><SubTexture name='red' x='0' y='0' width='2' height='2'/>"
                   "<SubTexture name='blue' x='2' y='0' width='2' height='2'/></TextureAtlas>");
    }
    game.write("wolfasset.toml", "[engine]\ntick_us = 40000\n");
    game.write("Images/assets.toml", "['**']\nalpha = 64\n[foes]\ntrim = true\n[items]\ntrim = true\n"
                                     "[coin]\nsource = 'items.png'\nrect = [0, 0, 2, 2]\n[run]\nsource = 'run_*.png'\n"
                                     "[cars]\nkind = 'atlas'\n[cars_red]\ntrim = true\n['foes/*']\ntrim = true\n"
                                     "['foes*']\nshrink = 2\n[run.clips.go]\nframes = [1, 0]\n");
    return resolveProject(scanProject(projectAt(game.root()), ScanDepth::Full));
}

} // namespace

class SettingsPatchTest : public QObject {
    Q_OBJECT

private slots:
    void givesWhatResolvingGives() {
        const Scratch game;
        const Project first = projectOfAllKinds(game);
        QVERIFY(!hasErrors(first.problems));
        const std::vector<std::pair<QString, QString>> values{
            {"trim", "Tight"},     {"trim", "None"},     {"alpha", "128"},        {"kind", "Atlas"},
            {"kind", "Automatic"}, {"runtime", "false"}, {"source", "items.png"}, {"source", "run_1.png"},
            {"clips", "a: 0"},     {"clips", ""}};
        int patched = 0;
        for (const auto& [key, value] : values) {
            const auto edit = [&, field = findSetting(key), text = value](AssetSettings& settings) {
                QVERIFY(field->parse(settings, text));
            };
            std::map<QString, FileChanges> edits;
            for (const Asset& asset : first.assets)
                edits[asset.id] = changeSettings(first, {asset.id}, edit);
            for (const char* pattern : {"**", "foes/*", "foes*", "run*", "cars*"})
                edits[pattern] = changePattern(first, pattern, edit);
            for (const auto& [subject, changes] : edits) {
                const std::optional<Patch> patch = patchFor(first, changes);
                if (changes.empty() || !patch)
                    continue;
                Project project = first;
                applyPatch(project, *patch);
                ++patched;
                const Project resolved = resolveProject(project.snapshot);
                QVERIFY2(project.assets == resolved.assets && project.patterns == resolved.patterns &&
                             project.unused == resolved.unused,
                         qPrintable(subject + ": " + key + " = " + value));
            }
        }
        QVERIFY2(patched >= 20, qPrintable(QString::number(patched)));
    }
};

WOLF_TEST(SettingsPatchTest)
#include "settings_patch_test.moc"
