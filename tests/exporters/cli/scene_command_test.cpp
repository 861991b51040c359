#include "core/formats/gif/gif.h"
#include "core/formats/png/png.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

namespace {

/// A screen of 4x3, an arrow of 2x1 with its anchor on the left, and a lamp that blinks every three ticks.
struct TinyScene : test::Scratch {
    explicit TinyScene(const QByteArray& scenes, const QByteArray& engine = {}) {
        write("Images/arrow.png", test::drawing({"rg"}));
        write("Images/lamp.png", test::drawing({"yb"}));
        write("Images/assets.toml", "[arrow]\nanchor = [0, 0]\nmirror = true\neffects.hit.tint = \"#FFFFFF\"\n"
                                    "[lamp]\nframes = 2\n");
        write("wolfasset.toml", "[engine]\nscreen = \"4x3\"\n" + engine + "[scenes.a]\n" + scenes);
    }

    Picture screen(const QStringList& more = {}) const {
        exporter(QStringList{"preview", "--scene", "a", "--scale", "1", "--out", "a.png"} + more);
        return readPng(read("a.png"));
    }
};

} // namespace

class SceneCommandTest : public QObject {
    Q_OBJECT

private slots:
    void drawsAsTheEngineDoes_data() {
        QTest::addColumn<QByteArray>("item");
        QTest::addColumn<QString>("rows");
        const auto row = [](const char* name, const char* item, const char* rows) {
            QTest::newRow(name) << QByteArray(item) << QString(rows);
        };
        row("plain", "sprite = 'ARROW', at = [1, 1]", "kkkk krgk kkkk");
        row("as in code", "sprite = 'Assets::arrow', at = [1, 1]", "kkkk krgk kkkk");
        row("mirrored", "sprite = 'ARROW_MIRRORED', at = [1, 1]", "kkkk grkk kkkk");
        row("quarter", "sprite = 'ARROW', at = [1, 1], rotation = 90", "krkk kgkk kkkk");
        row("half", "sprite = 'ARROW', at = [1, 1], rotation = 180", "kkkk grkk kkkk");
        row("repeated", "sprite = 'ARROW', repeat = [2, 2], step = [2, 2]", "rgrg kkkk rgrg");
        row("flashed", "sprite = 'ARROW', effect = 'hit'", "wwkk kkkk kkkk");
        row("wrapped", "sprite = 'ARROW', at = [3, 0]", "kkkr gkkk kkkk");
        row("past the buffer", "sprite = 'ARROW', at = [3, 2]", "kkkk kkkk kkkr");
    }
    void drawsAsTheEngineDoes() {
        QFETCH(QByteArray, item);
        QFETCH(QString, rows);
        QCOMPARE(TinyScene("items = [{ " + item + " }]\n").screen(), test::drawing(rows.split(' ')));
    }

    void anEngineThatClipsNeitherWrapsNorWarns() {
        const QByteArray items = "items = [{ sprite = 'ARROW', at = [3, 0] }]\n";
        QVERIFY(TinyScene(items).exporter().err.contains("unsafe-scene"));
        const TinyScene clipping(items, "clips_sprites = true\n");
        QCOMPARE(clipping.screen(), test::drawing({"kkkr", "kkkk", "kkkk"}));
        QCOMPARE(clipping.exporter().err, "");
    }

    void theCommandsPastTheEnginesLimitAreDropped() {
        const TinyScene crowded("items = [{ sprite = 'ARROW', repeat = [128, 1], step = [0, 0] },\n"
                                "{ sprite = 'LAMP', at = [3, 2] }]\n");
        QCOMPARE(crowded.screen(), test::drawing({"rgkk", "kkkk", "kkkk"}));
        QVERIFY(crowded.exporter().err.contains("needs 129 draw commands"));
    }

    void playsByTheTick() {
        const TinyScene blinking("items = [{ sprite = 'LAMP' }]\n");
        QCOMPARE(blinking.screen({"--tick", "2"}).at({0, 0}), opaque({255, 255, 0}));
        QCOMPARE(blinking.screen({"--tick", "3"}).at({0, 0}), opaque({0, 0, 255}));
        QCOMPARE(blinking.exporter({"preview", "--scene", "a", "--out", "a.gif"}).status, 0);
        QCOMPARE(readGif(blinking.read("a.gif")).frames.size(), 2U);
    }

    void aBrokenSceneHasAMessageAtItsLineAndStopsNoExport_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) {
            QTest::newRow(text) << QByteArray(text) << QString(message);
        };
        row("items = [{ sprite = 'AROW' }]", "ARROW");
        row("items = [{ sprite = 'ARROW', effect = 'hot' }]", "hit");
        row("items = [{ sprite = 'ARROW', rotation = 45 }]", "0, 90, 180 or 270");
        row("items = [{ sprite = 'ARROW', tiles = ['1'] }]", "no tileset");
        row("items = [{ sprite = 'ARROW', at = [1] }]", "[x, y]");
        row("items = [{ sprite = ARROW }]", "no scene is shown");
        row("items = 3", "must be a list");
    }
    void aBrokenSceneHasAMessageAtItsLineAndStopsNoExport() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const TinyScene project(text + '\n');
        const test::Outcome exported = project.exporter({"--strict"});
        QCOMPARE(exported.status, 0);
        QVERIFY2(exported.err.contains("wolfasset.toml:4:") && exported.err.contains(message),
                 qPrintable(exported.err));
        QVERIFY(project.exists("src/GeneratedAssets/WE_Assets.hpp"));
        QCOMPARE(project.exporter({"preview", "--scene", "a", "--out", "a.png"}).status, 1);
    }

    void anAssetsOwnErrorIsShownToo() {
        const TinyScene project("items = [{ sprite = 'ARROW' }, { sprite = 'LAMP' }]\n");
        project.write("Images/arrow.png", QByteArray("no picture"));
        project.write("Images/assets.toml", "[lamp]\nframes = 'two'\n");
        const QString said = project.exporter({"preview", "--scene", "a", "--out", "a.png"}).err;
        QVERIFY2(said.contains("Images/arrow.png: error") && said.contains("Images/assets.toml:2:"), qPrintable(said));
    }

    void theSamplesScenesAreSound() {
        const test::Scratch project;
        for (const QString part : {"Images", "tools/palettes", "wolfasset.toml"})
            project.copy(test::sourcePath(part), part);
        const test::Outcome drawn = project.exporter({"preview", "--scene", "glade", "--out", "a.png"});
        QCOMPARE(drawn.err, "");
        QCOMPARE(drawn.status, 0);
    }
};

WOLF_TEST(SceneCommandTest)
#include "scene_command_test.moc"
