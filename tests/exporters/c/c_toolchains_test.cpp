#include "core/scenes/scenes_toml.h"
#include "core/scenes/stage.h"
#include "tests/exporters/c/c_game.h"
#include "tests/support/arduino.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

bool isInstalled(const QString& program) {
    return !QStandardPaths::findExecutable(program).isEmpty();
}

} // namespace

class CToolchainsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        chooseC(m_sample, cSketchScenes);
        addSampleArt(m_sample);
        m_sample.write("Images/assets.toml", m_sample.read("Images/assets.toml").replace("kind = \"background\"", ""));
        const Outcome exported = m_sample.exporter({"--strict"});
        QVERIFY2(exported.status == 0, qPrintable(exported.err));
    }

    void anExportCompilesWithoutWarningsAsC99AndCpp11_data() {
        QTest::addColumn<QString>("compiler");
        QTest::addColumn<QStringList>("more");
        QTest::newRow("GCC") << "gcc" << QStringList();
        QTest::newRow("Clang") << "clang-16" << QStringList();
        QTest::newRow("MinGW") << "x86_64-w64-mingw32-gcc-posix" << QStringList();
        QTest::newRow("AVR") << "avr-gcc" << QStringList("-mmcu=atmega2560");
        QTest::newRow("Xtensa") << crossTool("gcc") << QStringList("-ffreestanding");
    }

    void anExportCompilesWithoutWarningsAsC99AndCpp11() {
        QFETCH(QString, compiler);
        QFETCH(QStringList, more);
        if (!isInstalled(compiler))
            QSKIP("this compiler is not installed");
        for (const QStringList& language : {QStringList{"-std=c99"}, QStringList{"-std=c++11", "-xc++"}}) {
            const Outcome compiled = run(
                compiler, language + allWarnings + more + QStringList{"-c", cFolder + "/assets.c"}, m_sample.root());
            QCOMPARE(compiled.err, "");
            QCOMPARE(compiled.status, 0);
        }
    }

    void theFlashThatWeReportIsWhatA32BitCompilerLaysOut() {
        if (!isInstalled(crossTool("gcc")))
            QSKIP("the Xtensa compiler is not installed");
        QCOMPARE(run(crossTool("gcc"), {"-ffreestanding", "-c", cFolder + "/assets.c"}, m_sample.root()).status, 0);
        std::int64_t bytes = 0;
        for (const QString& line : run(crossTool("nm"), {"-S", "assets.o"}, m_sample.root()).out.split('\n')) {
            // The sample's sprites use only these two of its palettes.
            if (!line.contains(" PALETTE_") || line.endsWith("_WARM") || line.endsWith("_FOREST"))
                bytes += line.section(' ', 1, 1).toInt(nullptr, 16);
        }
        QCOMPARE(flashBytes(buildProject(projectOf(m_sample))), bytes);
    }

    void aSketchDrawsAnExportOnAvr() {
        if (!isInstalled("arduino-builder") || !isInstalled("simavr"))
            QSKIP("arduino-builder or simavr is not installed");
        const Scratch folder;
        folder.copy(m_sample.path("src"), "sketch/src");
        folder.write("sketch/sketch.ino", cSketch);
        folder.copy(sourcePath("tests/exporters/runtime/stand_in_displays.h"), "sketch/stand_in_displays.h");
        const Outcome built = buildSketch(folder.path("sketch/sketch.ino"), folder.path("built"), "uno");
        QVERIFY2(built.status == 0, qPrintable(built.out + built.err));
        const QString symbols = run("avr-nm", {folder.path("built/sketch.ino.elf")}).out;
        QVERIFY(symbols.contains("_WORLD_TILES") && !symbols.contains("_TITLE"));

        const Outcome ran = run("simavr", {"-m", "atmega328p", "-f", "16000000", folder.path("built/sketch.ino.elf")});
        QStringList printed;
        for (const QRegularExpressionMatch& match : QRegularExpression("<(\\d+)>").globalMatch(ran.out + ran.err))
            printed << match.captured(1);

        const Project project = projectOf(m_sample);
        const Stage stage = stageScene(readScenes(project.snapshot).scenes.front().scene, SceneArt(project), false);
        FrameBuffer screen(project.device.screen);
        QStringList expected;
        for (const Actor& actor : stage.actors) {
            const int frame = actor.frameAt({}, 300);
            stage.renderer->draw(screen, actor.placedSpriteAt({}), frame, actor.coloursAt(frame, 450));
            std::uint32_t digest = 0;
            for (const Rgb565 pixel : screen.pixels)
                digest = digest * 31 + pixel;
            expected << QString::number(digest);
        }
        QCOMPARE(printed, expected);
    }

    void anImageThatAvrCannotHoldIsNamed() {
        if (!isInstalled("avr-gcc"))
            QSKIP("avr-gcc is not installed");
        const Scratch game;
        chooseC(game);
        const Picture stripes = drawing({"rgbwyk"});
        Picture wide = blankPicture({1202, 80});
        for (std::size_t at = 0; at < wide.pixels.size(); ++at)
            wide.pixels[at] = stripes.pixels[at % stripes.pixels.size()];
        game.write("Images/wide.png", wide);
        QCOMPARE(runC(game, "printf(\"%d\", ASSET_WIDE.width);"), "1202");
        const QString said = run("avr-gcc", {"-mmcu=atmega2560", "-c", cFolder + "/assets.c"}, game.root()).err;
        QVERIFY2(said.contains("ASSET_WIDE has an image of 36,061 bytes, and AVR holds at most 32,767"),
                 qPrintable(said));
    }

private:
    Scratch m_sample;
};

WOLF_TEST(CToolchainsTest)
#include "c_toolchains_test.moc"
