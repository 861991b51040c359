#include "core/base/files.h"
#include "tests/exporters/runtime/plain_drawing.h"
#include "tests/support/arduino.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

constexpr int sketchSide = 12;

constexpr const char* displayUser =
    "#include \"wa_display.hpp\"\n#include \"stand_in_displays.h\"\n"
    "template <class Display> void use(Display& display, const wa_image* image) {\n"
    "    wa::drawImage(display, image, 1, 2, WA_FLIP_X | WA_TURN);\n"
    "    wa::drawScreen(display, [](const wa_canvas* band) { wa_tint(band, 0, 9); });\n}\n"
    "template void use(stand_in::AdafruitGfx&, const wa_image*);\n"
    "template void use(stand_in::ArduinoGfx&, const wa_image*);\n"
    "template void use(stand_in::TftEspi&, const wa_image*);\n"
    "template void use(stand_in::LovyanGfx&, const wa_image*);\n";

/// Writes the files that are compiled into the exporter, and returns the paths of the C files among them.
QStringList writeEmbedded(const Scratch& folder, const QString& resource, const QString& prefix = {}) {
    QStringList sources;
    for (const QFileInfo& file : QDir(resource).entryInfoList(QDir::Files)) {
        folder.write(prefix + file.fileName(), readFile(file.filePath()));
        if (file.suffix() == "c")
            sources << prefix + file.fileName();
    }
    return sources;
}

QByteArray besideThisTest(const QString& name) {
    return readFile(sourcePath("tests/exporters/runtime/" + name));
}

/// What a tool printed to stderr, and its status unless that is 0.
QString complaintsOf(const Outcome& outcome) {
    return outcome.err + (outcome.status == 0 ? QString() : QString("status %1").arg(outcome.status));
}

template <class Number>
QString arrayInFlash(const QString& declaration, const std::vector<Number>& numbers) {
    QString text = "const " + declaration + "[] WA_FLASH = {";
    for (const Number number : numbers)
        text += QString::number(number) + ',';
    return text + "};\n";
}

QString digestOfPixels(const std::vector<std::uint16_t>& pixels) {
    std::uint32_t digest = 0;
    for (const std::uint16_t pixel : pixels)
        digest = digest * 31 + pixel;
    return QString::number(digest);
}

struct SketchCases {
    QString header;
    QStringList expected;
};

SketchCases sketchCases() {
    Dice dice;
    // The long ones have more bits or pixels than a 16-bit int counts.
    const std::vector<PlainImage> images = {randomImage(dice, {9, 20}, 31, 5), randomImage(dice, {13, 5}, 6, 1),
                                            randomImage(dice, {2048, 33}, 3, 200), randomImage(dice, {2048, 33}, 1, 1),
                                            randomImage(dice, {9, 600}, 15, 60)};
    const std::vector<std::uint16_t> other = dice.colours(WA_SLOTS);
    SketchCases sketch{QString("const int SIDE = %1;\n").arg(sketchSide) +
                       arrayInFlash("uint16_t OTHER_PALETTE", other)};
    QString cases;
    for (int number = 0; number < std::ssize(images); ++number) {
        const PlainImage& image = images[number];
        const wa_image view = image.view();
        sketch.header +=
            arrayInFlash(QString("uint8_t DATA%1").arg(number), image.packed.bytes) +
            arrayInFlash(QString("uint16_t PALETTE%1").arg(number), image.palette) +
            QString::asprintf("const wa_image IMAGE%d WA_FLASH = {DATA%d, PALETTE%d, %d, %d, %d, %d};\n", number,
                              number, number, view.width, view.height, view.anchor_x, view.anchor_y);
        for (unsigned round = 0; round < 16; ++round) {
            // The first eight show the image's last pixels. The rest are at the ends of a 16-bit int.
            const unsigned flags = round % 8;
            const Point last = movedByFlags({view.width - 1 - view.anchor_x, view.height - 1 - view.anchor_y}, flags);
            const int corner = round < 8 ? 0 : round % 2 == 0 ? INT16_MIN : INT16_MAX - 5;
            const int extreme = round % 3 == 0 ? INT16_MIN : INT16_MAX;
            const Point at =
                round < 8 ? Point{dice.between(2, 9) - last.x, dice.between(2, 9) - last.y} : Point{extreme, extreme};
            const int palette = dice.between(0, 2);
            cases += QString::asprintf("{&IMAGE%d, %d, %d, %d, %u, %d},\n", number, corner, at.x, at.y, flags, palette);
            const auto drawnFrom = [&](int origin, std::uint8_t tint) {
                std::vector<std::uint16_t> pixels(sketchSide * sketchSide);
                const wa_canvas canvas{pixels.data(), origin, origin, sketchSide, sketchSide, false};
                drawPlainly(canvas, image, at, flags, palette == 0 ? nullptr : other.data());
                wa_tint(&canvas, 0xFD20, tint);
                return digestOfPixels(pixels);
            };
            sketch.expected << drawnFrom(corner, 0) << drawnFrom(0, 0) << drawnFrom(0, 200);
        }
    }
    sketch.header += "struct Case { const wa_image* image; int corner, x, y; uint8_t flags, palette; };\n"
                     "const Case CASES[] WA_FLASH = {\n" +
                     cases + "};\n";
    sketch.expected << "1";
    return sketch;
}

} // namespace

class ToolchainsTest : public QObject {
    Q_OBJECT

private slots:
    void noWarningsAsC99OrCpp11_data() {
        QTest::addColumn<QString>("compiler");
        QTest::newRow("GCC") << "gcc";
        QTest::newRow("Clang") << "clang-16";
        QTest::newRow("MinGW") << "x86_64-w64-mingw32-gcc-posix";
        QTest::newRow("AVR") << "avr-gcc";
        QTest::newRow("Xtensa") << crossTool("gcc");
    }

    void noWarningsAsC99OrCpp11() {
        QFETCH(QString, compiler);
        if (QStandardPaths::findExecutable(compiler).isEmpty())
            QSKIP("this compiler is not installed");
        const Scratch folder;
        const QStringList sources = writeEmbedded(folder, ":/runtime");
        QVERIFY(!sources.isEmpty());
        folder.write("stand_in_displays.h", besideThisTest("stand_in_displays.h"));
        folder.write("user.cpp", QByteArray(displayUser));
        QStringList options = {"-c", "-Os", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wundef"};
        if (compiler == "avr-gcc")
            options << "-mmcu=atmega328p";
        if (compiler == crossTool("gcc"))
            options << "-ffreestanding";
        QCOMPARE(complaintsOf(run(compiler, options + QStringList{"-std=c99"} + sources, folder.root())), "");
        options << "-std=c++11"
                << "-xc++"
                << "user.cpp";
        QCOMPARE(complaintsOf(run(compiler, options + sources, folder.root())), "");
    }

    void aSketchDrawsOnAvr() {
        if (QStandardPaths::findExecutable("arduino-builder").isEmpty() ||
            QStandardPaths::findExecutable("simavr").isEmpty())
            QSKIP("arduino-builder or simavr is not installed");
        const Scratch folder;
        const SketchCases cases = sketchCases();
        writeEmbedded(folder, ":/runtime", "sketch/src/");
        folder.write("sketch/cases.h", cases.header.toUtf8());
        for (const QString name : {"sketch.ino", "stand_in_displays.h"})
            folder.write("sketch/" + name, besideThisTest(name));
        const Outcome built = buildSketch(folder.path("sketch/sketch.ino"), folder.path("built"), "uno");
        QVERIFY2(built.status == 0, qPrintable(built.out + built.err));

        const Outcome ran = run("simavr", {"-m", "atmega328p", "-f", "16000000", folder.path("built/sketch.ino.elf")});
        QStringList printed;
        for (const QRegularExpressionMatch& match : QRegularExpression("<(\\d+)>").globalMatch(ran.out + ran.err))
            printed << match.captured(1);
        QCOMPARE(printed, cases.expected);
    }

    void aWolfEngineGameScrollsAndFades() {
        const Scratch folder;
        folder.write("wolfasset.toml", "[engine]\ndrawing_code = true\n");
        QCOMPARE(folder.exporter({"--out", "art"}).status, 0);
        for (const auto& [name, text] : folder.contents("art/sprites")) {
            QCOMPARE(complaintsOf(run(cxxCompiler(), {"-std=c++20", "-Wall", "-Wextra", "-c", "art/sprites/" + name},
                                      folder.root())),
                     "");
        }
        const Outcome compiled = run(cxxCompiler(),
                                     {"-std=c++20", "-O1", "-Wall", "-Wextra", "-pedantic", "-pthread", "-Iart",
                                      "-I" + sourcePath("tests/engine"), sourcePath("tests/engine/scrolling_game.cpp"),
                                      "wa-canvas.o", "-o", "game"},
                                     folder.root());
        QCOMPARE(complaintsOf(compiled), "");
        for (const QStringList& arguments : {QStringList{}, QStringList{"swapped"}}) {
            QCOMPARE(run(folder.path("game"), arguments).out,
                     "500 frames; wrong: 0 frames, 0 counts of commands, 0 UI palettes\n");
        }
    }
};

WOLF_TEST(ToolchainsTest)
#include "toolchains_test.moc"
