#include "core/base/files.h"
#include "core/formats/png/png.h"
#include "tests/exporters/c/c_game.h"
#include "tests/support/arduino.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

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

} // namespace

class ExampleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const Outcome made = m_home.exporter({"init", "--example", "my-game"});
        QCOMPARE(made.err, "");
        QVERIFY2(made.out.endsWith(" cmake -P my-game/play.cmake\n"), qPrintable(made.out));
        QStringList arguments{"-std=c++11", "-O1", "-I.", "-o", "../player", sourcePath("tests/example/player.cpp")};
        for (const QString& name : QDir(m_home.path("my-game/" + cFolder)).entryList({"*.c"}))
            arguments << cFolder + '/' + name;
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
        QCOMPARE(forEngine.status, 2);
        QVERIFY2(forEngine.err.contains("leave out --target"), qPrintable(forEngine.err));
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

private:
    /// tests/example/player.cpp lists the steps.
    Playthrough play(const QString& steps) const {
        const Scratch folder;
        Playthrough seen{run(m_home.path("player"), steps.split(' '), folder.root()).out.trimmed().split('\n')};
        for (const auto& [name, bytes] : folder.contents())
            seen.frames.push_back(frameFrom(bytes));
        return seen;
    }

    const QString start = "wait:20 a:1 wait:40 ";
    Scratch m_home;
};

WOLF_TEST(ExampleTest)
#include "example_test.moc"
