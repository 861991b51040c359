#include "core/changes/assets/asset_edits.h"
#include "core/changes/check/check.h"
#include "core/changes/maps/new_map.h"
#include "core/scenes/scene_problems.h"
#include "tests/core/painting/painted_project.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

Picture screenOfScene(const PaintedProject& project, std::int64_t tick = 0) {
    const Project now = project.project();
    return screenPicture(
        renderStage(stageScene(readScenes(now.snapshot).scenes.at(0).scene, SceneArt(now), true), tick));
}

Diagnostics problemsOfScenes(const PaintedProject& project) {
    const Project now = project.project();
    return checkScenes(now, buildProject(now, {}));
}

} // namespace

class SceneMapsTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneShowsItsMapFromItsCamera() {
        const SmallPaintedMap project;
        project.write("Images/dot.png", drawing({"r"}));
        project.write(
            "wolfasset.toml",
            "[scenes.cave]\nmap = \"cave\"\ncamera = [4, -8]\nitems = [{ sprite = \"DOT\", at = [3, 11] }]\n");
        const Picture map = project.picture();
        QVERIFY(problemsOfScenes(project).empty());
        QVERIFY(cropped(screenOfScene(project), {4, 8, 4, 8}) == cropped(map, {8, 0, 4, 8}));
        QVERIFY(screenOfScene(project).at({3, 11}) == opaque({255, 0, 0}));
        project.edit(putLayerInFront, 0u, true);
        QVERIFY(screenOfScene(project).at({3, 11}) == map.at({7, 3}));
    }

    void itsTilesPlayAndItTakesEffects() {
        const SmallPaintedMap project;
        project.write("Images/assets.toml", project.read("Images/assets.toml") + "effects.white.tint = \"#FFFFFF\"\n");
        project.write("wolfasset.toml", "[scenes.cave]\nmap = \"CAVE\"\n");
        QVERIFY(screenOfScene(project, 2) == screenOfScene(project) &&
                screenOfScene(project, 4) != screenOfScene(project));
        const Project now = project.project();
        QCOMPARE(stageScene(readScenes(now.snapshot).scenes[0].scene, SceneArt(now), true).playLength().ticks(), 6);
        for (const QByteArray key : {"effect", "map_effect"}) {
            project.write("wolfasset.toml", "[scenes.cave]\nmap = \"CAVE\"\n" + key + " = \"white\"\n");
            QVERIFY(problemsOfScenes(project).empty());
            QVERIFY(screenOfScene(project).at({3, 3}) == opaque({255, 255, 255}));
        }
    }

    void aWrongMapIsAWarningAtItsLine() {
        const SmallPaintedMap project;
        for (const auto& [keys, words] : {std::pair<QByteArray, QString>{"map = \"CAVES\"", "did you mean \"CAVE\""},
                                          {"map = \"TILES\"", "is no map"},
                                          {"map = \"CAVE\"\nmap_effect = \"dusk\"", "has no effect \"dusk\""}}) {
            project.write("wolfasset.toml", "[scenes.cave]\n\n" + keys);
            const Diagnostics problems = problemsOfScenes(project);
            QCOMPARE(problems.size(), 1u);
            QVERIFY2(problems[0].message.contains(words) && problems[0].location.line == 3,
                     qPrintable(problems[0].message));
        }
    }

    void aSceneFollowsItsMap() {
        const SmallPaintedMap project;
        project.write("wolfasset.toml", "[scenes.cave]\nmap = \"CAVE\" # ours\n");
        const Project before = project.project();
        const UnmeantChanges asked = unmeantChanges(before, followed(before, deleteAssets(before, {project.mapPath})),
                                                    meansAssets({project.mapPath}, Aspect::Symbols));
        QCOMPARE(asked.size(), 1u);
        QCOMPARE(asked[0].text, "CAVE in the scene \"cave\" would be missing");
        const Edit move = moveAssets(before, {{project.mapPath, "Images/levels/deep.tmx"}});
        QVERIFY(unmeantChanges(before, followed(before, move), meansNothing()).empty());
        project.save(move);
        QCOMPARE(project.read("wolfasset.toml"), "[scenes.cave]\nmap = \"LEVELS_DEEP\" # ours\n");
    }

    void aSceneKeepsItsViewWhenItsMapGrows() {
        const SmallPaintedMap project;
        project.write("wolfasset.toml", "[scenes.cave]\nmap = \"CAVE\"\n");
        const Picture before = screenOfScene(project);
        project.edit(resizeMap, Rect{-2, -1, 12, 12});
        QVERIFY(project.read("wolfasset.toml").contains("camera = [8, 4]"));
        QVERIFY(screenOfScene(project) == before);
    }

    void floorsBecomeAMapThatLooksTheSame_data() {
        QTest::addColumn<QByteArray>("items");
        const QByteArray floor = "{ sprite = \"TILES\", at = [10, 6], tiles = [\"0 1 .\", \"15 . 4\"]";
        const QByteArray dot = "{ sprite = \"DOT\", at = [13, 9] }";
        QTest::newRow("plain") << QByteArray(floor + " }, " + dot);
        QTest::newRow("over a sprite") << QByteArray(dot + ", " + floor + " }");
        QTest::newRow("turned") << QByteArray(floor + ", rotation = 90 }");
        QTest::newRow("spread") << QByteArray(floor + ", step = [6, 5] }");
        QTest::newRow("with an effect") << QByteArray(floor + ", effect = \"dim\" }");
        QTest::newRow("two") << QByteArray(
            floor + " }, { sprite = \"TILES_MIRRORED\", at = [9, 1], tiles = [\"2 3\", \"5 6\"] }");
    }
    void floorsBecomeAMapThatLooksTheSame() {
        QFETCH(QByteArray, items);
        PaintedProject project;
        project.write("Images/dot.png", drawing({"r"}));
        project.write("Images/assets.toml", project.read("Images/assets.toml") +
                                                "mirror = true\neffects.dim = { tint = \"#000040\", amount = 50 }\n");
        project.write("wolfasset.toml", "[scenes.yard]\nitems = [" + items + "]\n");
        const Picture before = screenOfScene(project);
        project.save(mapFromFloors(project.project(), "yard", "levels/yard"));
        QVERIFY(!project.read("wolfasset.toml").contains("tiles") && problemsOfScenes(project).empty());
        QVERIFY(screenOfScene(project) == before);
    }
};

WOLF_TEST(SceneMapsTest)
#include "scene_maps_test.moc"
