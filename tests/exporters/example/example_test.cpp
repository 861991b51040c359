#include "core/base/files.h"
#include "core/formats/png/png.h"
#include "tests/exporters/c/c_game.h"
#include "tests/support/arduino.h"
#include "tests/support/desktop_checkout.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

#include <numeric>

using namespace wolf;
using namespace wolf::test;

namespace {

constexpr Size gameScreen{128, 160};

struct Playthrough {
    QStringList states;
    std::vector<Picture> frames;
};

/// The player's frames are PPM files, which end with their pixels.
Picture frameFrom(const QByteArray& file) {
    Picture frame = blankPicture(gameScreen);
    const auto* byte = reinterpret_cast<const std::uint8_t*>(file.constEnd()) - 3 * frame.pixels.size();
    for (Rgba& pixel : frame.pixels) {
        pixel = {byte[0], byte[1], byte[2], 255};
        byte += 3;
    }
    return frame;
}

std::vector<Rgb565> coloursIn(const Picture& picture, Rect area) {
    std::vector<Rgb565> colours;
    for (const Rgba pixel : cropped(picture, area).pixels)
        colours.push_back(pack({pixel.r, pixel.g, pixel.b}));
    return colours;
}

int brightnessOf(const Picture& frame) {
    int sum = 0;
    for (const Rgba pixel : frame.pixels)
        sum += pixel.r + pixel.g + pixel.b;
    return sum;
}

/// The numbers that a program printed as <1>.
QStringList markedNumbers(const Outcome& outcome) {
    QStringList numbers;
    for (const QRegularExpressionMatch& match : QRegularExpression("<(\\d+)>").globalMatch(outcome.out + outcome.err))
        numbers << match.captured(1);
    return numbers;
}

const QByteArray stockMain = "#include \"WolfEngine/WolfEngine.hpp\"\n\nextern \"C\" void app_main() {\n"
                             "Engine().StartEngine();\n\nEngine().StartGame();\n}";

void addStockCheckout(const Scratch& folder) {
    addDesktopCheckout(folder);
    const QString headers = "WolfEngine/Graphics/ColorPalettes/";
    for (const QFileInfo& header : QDir(sourcePath("tests/engine/" + headers)).entryInfoList(QDir::Files))
        folder.write("src/" + headers + header.fileName(), readFile(header.filePath()));
    folder.write("src/main.cpp", stockMain);
    folder.write("Images/assets.toml", QByteArray("# The engine's has no line end here."));
}

/// The engine's black is one step greener than C's, and so is a fade towards it.
int differingPixels(const Picture& one, const Picture& other) {
    const auto differ = [](Rgba a, Rgba b) { return a.r != b.r || std::abs(a.g - b.g) > 5 || a.b != b.b; };
    return std::inner_product(one.pixels.begin(), one.pixels.end(), other.pixels.begin(), 0, std::plus(), differ);
}

} // namespace

class ExampleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const Outcome made = m_home.exporter({"init", "--example", "my-game"});
        QCOMPARE(made.err, "");
        QVERIFY2(made.out.endsWith(" cmake -P my-game/play.cmake\n"), qPrintable(made.out));
        QStringList arguments{"-std=c++11",
                              "-O1",
                              "-I.",
                              "-o",
                              "../player",
                              "drawing.cpp",
                              sourcePath("tests/example/player.cpp"),
                              sourcePath("tests/example/c_front_end.cpp")};
        for (const QString& name : QDir(m_home.path("my-game/" + cFolder)).entryList({"*.c"}))
            arguments << "-xc++" << cFolder + '/' + name;
        QCOMPARE(run(cxxCompiler(), arguments + QStringList{"-Wall", "-Wextra"}, m_home.path("my-game")).err, "");
    }

    void itHasAllOfTheSampleAndAFreshExport() {
        const Scratch sample;
        addSampleArt(sample);
        QVERIFY(m_home.contents("my-game/Images") == sample.contents("Images"));
        QVERIFY(m_home.contents("my-game/tools") == sample.contents("tools"));
        const Outcome checked = m_home.exporter({"--project", "my-game", "--check", "--strict"});
        QVERIFY2(checked.status == 0, qPrintable(checked.err));
    }

    void itNeverMixesWithOtherFiles() {
        const Scratch folder;
        folder.write("mine/game.cpp", QByteArray("// mine"));
        const auto before = folder.contents();
        for (const QString taken : {"mine", "mine/game.cpp"}) {
            const Outcome refused = folder.exporter({"init", "--example", taken});
            QCOMPARE(refused.status, 1);
            QVERIFY2(refused.err.contains("new or empty folder"), qPrintable(refused.err));
        }
        const Outcome forEngine = folder.exporter({"init", "--example", "--target", "wolfengine"});
        QCOMPARE(forEngine.status, 1);
        QVERIFY2(forEngine.err.contains("no checkout of WolfEngine"), qPrintable(forEngine.err));
        QCOMPARE(folder.exporter({"init", "--example", "--images", "art"}).status, 2);
        QVERIFY(folder.contents() == before);

        QVERIFY(folder.exporter({"init", "--example"}).out.endsWith(" cmake -P wolf-trail/play.cmake\n"));
        QVERIFY(folder.exists("wolf-trail/wolf-trail.ino"));
    }

    void anEmptyFolderBecomesTheGame() {
        const Scratch folder;
        QVERIFY(QDir(folder.root()).rmdir("Images"));
        folder.write(".gitignore", QByteArray("mine"));
        QVERIFY(folder.exporter({"init", "--example", "--target", "c"}).out.endsWith(" cmake -P play.cmake\n"));
        QVERIFY(folder.exists("game.cpp"));
        QCOMPARE(folder.read(".gitignore"), "mine");
    }

    void theTitleShowsItsPictureAndBlinkingText() {
        const Playthrough title = play("wait:30 look wait:20 look");
        const Picture art = readPng(readFile(sourcePath("Images/title.png")));
        QVERIFY(coloursIn(title.frames.at(1), {0, 0, 128, 160}) == coloursIn(art, {0, 0, 128, 160}));
        QVERIFY(coloursIn(title.frames.at(0), {0, 0, 128, 144}) == coloursIn(art, {0, 0, 128, 144}));
        QVERIFY(coloursIn(title.frames.at(0), {0, 144, 128, 16}) != coloursIn(art, {0, 144, 128, 16}));
    }

    void theTitleFadesOutAndTheLevelFadesIn() {
        const Playthrough fade = play("wait:20 a:1 look wait:8 look wait:9 look wait:8 look wait:9 look");
        QVERIFY(fade.states.at(1).startsWith("title") && fade.states.at(3).startsWith("playing"));
        std::vector<int> light;
        std::ranges::transform(fade.frames, std::back_inserter(light), brightnessOf);
        QVERIFY(light[0] > light[1] && light[1] > 0);
        QCOMPARE(light[2], 0);
        QVERIFY(light[3] > 0 && light[4] > light[3]);
    }

    void aWallStopsTheHero() {
        QCOMPARE(play(start + "look left:50 look left:20 look").states,
                 (QStringList{"playing at 56,96 hearts 3 score 0", "playing at 20,96 hearts 3 score 0",
                              "playing at 20,96 hearts 3 score 0"}));
    }

    void theLevelScrollsAndACoinRaisesTheScore() {
        const Playthrough walk = play(start + "right:10 look right:25 look");
        QCOMPARE(walk.states, (QStringList{"playing at 66,96 hearts 3 score 0", "playing at 91,96 hearts 3 score 10"}));
        const Picture& before = walk.frames.at(0);
        const Picture& after = walk.frames.at(1);
        QVERIFY(coloursIn(before, {25, 84, 40, 40}) == coloursIn(after, {0, 84, 40, 40}));
        QVERIFY(coloursIn(before, {0, 84, 40, 40}) != coloursIn(after, {0, 84, 40, 40}));
    }

    void aSlimeHurtsUnlessTheHeroLandsOnIt() {
        const QString meeting = "wait:60 a:1 wait:34 right:66 down:22 right:30 wait:15 ";
        QCOMPARE(play(meeting + "wait:51 look").states.at(0), "playing at 152,118 hearts 2 score 20");
        QCOMPARE(play(meeting + "a:1 wait:50 look").states.at(0), "playing at 152,118 hearts 3 score 80");
    }

    void itCanBeWonAndLostAndPlayedAgain() {
        const QString again = "wait:20 a:1 wait:20 " + start;
        const QStringList states = play(start + "win:5000 look " + again + "look lose:5000 look").states;
        QVERIFY2(states.at(0).startsWith("won"), qPrintable(states.at(0)));
        QCOMPARE(states.at(1), "playing at 56,96 hearts 3 score 0");
        QVERIFY2(states.at(2).startsWith("lost") && states.at(2).contains("hearts 0"), qPrintable(states.at(2)));
    }

    void oneCommandPlaysItInAWindow() {
        if (QStandardPaths::findExecutable("sdl2-config").isEmpty())
            QSKIP("SDL 2 is not installed");
        const QByteArray manual = readFile(sourcePath("docs/example.md"));
        QVERIFY(manual.contains("```sh\nwolfasset-export init --example my-game\ncmake -P my-game/play.cmake\n```"));
        const Outcome played = run("env",
                                   {"SDL_VIDEODRIVER=dummy", "SDL_RENDER_VSYNC=0",
                                    "CXXFLAGS=-include '" + sourcePath("tests/example/sdl_player.h") + '\'', "cmake",
                                    "-P", "my-game/play.cmake"},
                                   m_home.root());
        QVERIFY2(played.status == 0, qPrintable(played.out + played.err));
        QStringList corners;
        for (const Picture& frame : play("wait:20 look " + start + "look").frames)
            corners << QString::number(coloursIn(frame, {0, 0, 1, 1}).front());
        QVERIFY(corners.at(0) != corners.at(1));
        QCOMPARE(markedNumbers(played), corners);

        const Outcome unseen = run("env", {"SDL_VIDEODRIVER=offscreen", m_home.path("my-game/build/wolf-trail")});
        QVERIFY2(unseen.status == 1 && unseen.err.contains("cannot open its window"), qPrintable(unseen.err));
    }

    void theSketchDrawsTheSameFramesOnAvr() {
        if (QStandardPaths::findExecutable("arduino-builder").isEmpty() ||
            QStandardPaths::findExecutable("simavr").isEmpty())
            QSKIP("arduino-builder or simavr is not installed");
        m_home.copy(sourcePath("tests/example/Adafruit_ST7735.h"), "libraries/display/Adafruit_ST7735.h");
        const Outcome built = buildSketch(m_home.path("my-game/my-game.ino"), m_home.path("built"),
                                          "mega:cpu=atmega2560", m_home.path("libraries"));
        QVERIFY2(built.status == 0, qPrintable(built.out + built.err));

        QStringList digests;
        for (const Picture& frame : play("look wait:16 look wait:16 look a:16 look wait:16 look wait:16 look").frames) {
            std::uint32_t digest = 0;
            for (const Rgb565 colour : coloursIn(frame, {0, 0, 128, 160}))
                digest = digest * 31 + colour;
            digests << QString::number(digest);
        }
        QCOMPARE(
            markedNumbers(run("simavr", {"-m", "atmega2560", "-f", "16000000", m_home.path("built/my-game.ino.elf")})),
            digests);
    }

    void onTheEngineItPlaysAndLooksAsInC() {
        const Scratch engine;
        addStockCheckout(engine);
        QCOMPARE(engine.exporter({"switch", "--desktop"}).status, 0);
        const Outcome made = engine.exporter({"init", "--example"});
        QCOMPARE(made.err, "");
        const QString commands = "cmake -S desktop -B desktop/build\ncmake --build desktop/build\n"
                                 "desktop/build/WolfEngine_Desktop\n";
        QVERIFY2(QString(made.out).remove("    ").contains("run:\n\n" + commands), qPrintable(made.out));
        QVERIFY(readFile(sourcePath("docs/example.md")).contains("init --example\n" + commands.toUtf8()));
        QCOMPARE(engine.exporter({"--strict"}).status, 0);

        // One unit compiles in a fraction of the time.
        QByteArray unit;
        for (const QString& name : QDir(engine.path("src/GeneratedAssets/sprites")).entryList({"*.cpp"}))
            unit += "#include \"GeneratedAssets/sprites/" + name.toUtf8() + "\"\n";
        engine.write("art.cpp", unit);
        QCOMPARE(
            run(cxxCompiler(),
                {"-std=c++20", "-O1", "-Wall", "-Wextra", "-Isrc", "-Isrc/GameCode", "-I" + sourcePath("tests/engine"),
                 "-o", m_home.path("engine-player"), "art.cpp", "src/main.cpp", "src/GameCode/drawing.cpp",
                 sourcePath("tests/example/player.cpp"), sourcePath("tests/example/engine_front_end.cpp")},
                engine.root())
                .err,
            "");

        const QString steps =
            "film:23 " + start + "look win:5000 wait:20 look a:1 wait:20 " + start + "lose:5000 wait:20 look";
        const Playthrough inC = play(steps);
        const Playthrough onEngine = play(steps, "engine-player");
        QCOMPARE(onEngine.states, inC.states);
        QVERIFY(onEngine.states.at(1).startsWith("won") && onEngine.states.at(2).startsWith("lost"));
        QCOMPARE(onEngine.frames.size(), inC.frames.size());
        // The engine's animator counts its own ticks, so the cub, of 20x20 pixels, may be at another step.
        for (size_t at = 0; at < inC.frames.size(); ++at)
            QVERIFY2(differingPixels(onEngine.frames[at], inC.frames[at]) < 20 * 20, qPrintable(QString::number(at)));
        QCOMPARE(differingPixels(onEngine.frames.front(), inC.frames.front()), 0);
        QCOMPARE(differingPixels(onEngine.frames.back(), inC.frames.back()), 0);
    }

    void aCheckoutKeepsWhatIsTheUsers() {
        const Scratch engine;
        addStockCheckout(engine);
        const QByteArray settings = "[ninja]\r\nanchor = 'bottom'\r\n";
        engine.write("Images/assets.toml", settings);
        engine.write("Images/ninja.png", drawing({"r"}));
        engine.write("wolfasset.toml", QByteArray("[engine]\ntick_us = 20000\n"));
        engine.write("tools/palettes/warmData.toml", "# mine\n" + readFile(sourcePath("tools/palettes/warmData.toml")));
        engine.write("src/main.cpp", QByteArray(stockMain).replace("\n\nEngine", "\ncreateGame();\nEngine"));
        const QByteArray desktop =
            "\xEF\xBB\xBF" + QByteArray(stockMain).replace("\n\nEngine", "\n// \xE9\nEngine").replace('\n', "\r\n");
        engine.write("desktop/main_desktop.cpp", desktop);
        const auto before = engine.contents();

        const Outcome made = engine.exporter({"init", "--example", "--target", "wolfengine"});
        QVERIFY2(made.out.contains("src/main.cpp has code of yours") && made.out.contains(" switch --desktop\n"),
                 qPrintable(made.out + made.err));
        QStringList changed;
        for (const auto& [path, bytes] : before) {
            if (engine.read(path) != bytes)
                changed << path;
        }
        QCOMPARE(changed, (QStringList{"Images/assets.toml", "desktop/main_desktop.cpp"}));
        QCOMPARE(engine.read("Images/assets.toml"),
                 settings + "\r\n" + readFile(sourcePath("Images/assets.toml")).replace('\n', "\r\n"));
        QCOMPARE(engine.read("desktop/main_desktop.cpp"),
                 QByteArray(desktop)
                     .replace(".hpp\"\r\n", ".hpp\"\r\n#include \"GameCode/drawing.h\"\r\n")
                     .replace("// ", "startWolfTrail();\r\n// "));
    }

    void aClashInACheckoutWritesNothing_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const QByteArray picture = readFile(sourcePath("Images/ui/heart.png"));
        QTest::newRow("code") << "src/GameCode/game.cpp" << QByteArray("// mine") << "a file of this name";
        QTest::newRow("code in another letter case")
            << "src/GameCode/Game.cpp" << QByteArray("// mine") << "a file of this name";
        QTest::newRow("picture") << "Images/title.png" << picture << "a file of this name";
        QTest::newRow("symbol") << "Images/ui_heart.png" << picture << "UI_HEART";
        QTest::newRow("hidden source") << "Images/title.aseprite" << QByteArray("mine") << "an asset TITLE";
        QTest::newRow("table") << "Images/assets.toml" << QByteArray("[title]\ntask = true\n") << "clashes";
        QTest::newRow("broken settings") << "Images/assets.toml" << QByteArray("[") << "has an error";
        QTest::newRow("target") << "wolfasset.toml" << QByteArray("[engine]\ntarget = 'c'\n") << "this project is for";
    }

    void aClashInACheckoutWritesNothing() {
        QFETCH(QString, path);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        const Scratch engine;
        addStockCheckout(engine);
        engine.write(path, bytes);
        const auto before = engine.contents();
        const Outcome refused = engine.exporter({"init", "--example"});
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.startsWith(path) && refused.err.contains(reason), qPrintable(refused.err));
        QVERIFY(engine.contents() == before);
    }

private:
    /// tests/example/player.cpp lists the steps.
    Playthrough play(const QString& steps, const QString& player = "player") const {
        const Scratch folder;
        Playthrough seen{run(m_home.path(player), steps.split(' '), folder.root()).out.trimmed().split('\n')};
        for (const auto& [name, bytes] : folder.contents())
            seen.frames.push_back(frameFrom(bytes));
        return seen;
    }

    const QString start = "wait:20 a:1 wait:40 ";
    Scratch m_home;
};

WOLF_TEST(ExampleTest)
#include "example_test.moc"
