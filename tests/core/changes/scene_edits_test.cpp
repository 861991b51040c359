#include "core/changes/animation/clip_edits.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/effects/effect_edits.h"
#include "core/changes/follow/follow.h"
#include "core/changes/scenes/scene_edits.h"
#include "core/project/scan.h"
#include "core/scenes/scenes_toml.h"
#include "tests/core/changes/changed_project.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

namespace {

const QByteArray handWrittenScenes = "# mine\r\n[scenes.a]\r\nitems = [\r\n"
                                     "    # the hero\r\n    { sprite = \"HERO_WALK_RED_MIRRORED\", at = [9, 9] },\r\n"
                                     "    { sprite = \"HERO_WALK\", at = [20, 9], effect = \"red\" }, # twin\r\n]\r\n";

Project projectWithScenes(const test::Scratch& folder, const QByteArray& scenes = handWrittenScenes) {
    folder.write("Images/hero.png", test::drawing({"gb"}));
    folder.write("Images/assets.toml", "[hero]\nframes = 2\nmirror = true\nvariants = [\"red\"]\n"
                                       "[hero.effects.red]\nhue = 90\n[hero.clips.walk]\nframes = [0, 1]\n");
    folder.write("wolfasset.toml", scenes);
    return resolveProject(scanProject(projectAt(folder.root()), ScanDepth::Full));
}

QByteArray scenesAfter(const Project& project, const Edit& edit) {
    return test::afterEdit(project, edit).snapshot.read("wolfasset.toml");
}

} // namespace

class SceneEditsTest : public QObject {
    Q_OBJECT

private slots:
    void anEditKeepsCommentsAndLineEnds() {
        const test::Scratch folder;
        const Project project = projectWithScenes(folder);
        Scene scene = readScenes(project.snapshot).scenes.front().scene;
        scene.items[1].at.x = 21;
        QCOMPARE(scenesAfter(project, changeScene(project, scene)), QByteArray(handWrittenScenes).replace("20", "21"));
        QCOMPARE(scenesAfter(project, reorderItem(project, "a", 0, 1)),
                 "# mine\r\n[scenes.a]\r\nitems = [\r\n"
                 "    { sprite = \"HERO_WALK\", at = [20, 9], effect = \"red\" }, # twin\r\n"
                 "    # the hero\r\n    { sprite = \"HERO_WALK_RED_MIRRORED\", at = [9, 9] },\r\n]\r\n");
    }

    void everySpellingOfItemsCanBeEdited_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("lines") << handWrittenScenes;
        QTest::newRow("one line") << QByteArray("[scenes]\na = { items = [{sprite='X'},{sprite='Y'}] }");
        QTest::newRow("tables") << QByteArray("[[scenes.a.items]]\nsprite='X'\n[[scenes.a.items]]\nsprite='Y'");
    }
    void everySpellingOfItemsCanBeEdited() {
        QFETCH(QByteArray, text);
        const test::Scratch folder;
        Project project = projectWithScenes(folder, text);
        const auto items = [&project] { return readScenes(project.snapshot).scenes.at(0).scene.items; };
        std::vector<SceneItem> expected = items();
        const SceneItem floor{.sprite = "Z", .at = {-3, 4}, .floor = Floor{{2, 2}, {1, Floor::noTile, 300, 0}}};
        project = test::after(project, insertItems(project, "a", 1, {floor}));
        expected.insert(expected.begin() + 1, floor);
        QVERIFY(items() == expected);
        project = test::after(project, reorderItem(project, "a", 2, 0));
        std::ranges::rotate(expected, expected.begin() + 2);
        while (!expected.empty()) {
            QVERIFY(items() == expected);
            project = test::after(project, removeItem(project, "a", 0));
            expected.erase(expected.begin());
        }
        QVERIFY(items().empty());
    }

    void scenesFollowEveryKindOfRename() {
        const test::Scratch folder;
        const Project project = projectWithScenes(folder);
        const Asset& hero = project.assets.front();
        QCOMPARE(scenesAfter(project, moveAssets(project, {{hero.id, "Images/folk/knight.png"}})),
                 QByteArray(handWrittenScenes).replace("HERO", "FOLK_KNIGHT"));
        QCOMPARE(scenesAfter(project, renameClip(project, hero, "walk", "run fast")),
                 QByteArray(handWrittenScenes).replace("WALK", "RUN_FAST"));
        const PlacedEffect red = placedEffectsOf(project, hero).front();
        PlacedEffect angry = red;
        angry.effect.name = "angry";
        QCOMPARE(scenesAfter(project, replaceEffect(project, red, angry)),
                 QByteArray(handWrittenScenes).replace("_RED", "_ANGRY").replace("red", "angry"));
    }
};

WOLF_TEST(SceneEditsTest)
#include "scene_edits_test.moc"
