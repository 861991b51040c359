#include "core/formats/png/png.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtEndian>

using namespace wolf;
using namespace wolf::test;

namespace {

const QString toml = "Images/assets.toml";
const QString palette = "tools/palettes/x.toml";

QByteArray paletteWith(const QByteArray& meta, const QByteArray& colours = "index = 1\nrgb = [9, 9, 9]\n") {
    return "[meta]\nname = \"PALETTE_X\"\n" + meta + "\n[[color]]\n" + colours;
}

QByteArray pngClaiming(quint32 side) {
    QByteArray png = writePng(drawing({"r"}));
    qToBigEndian(side, png.data() + 16);
    qToBigEndian(side, png.data() + 20);
    return png;
}

/// One file is added to a good project. `line` is the whole report, with `*` for any text.
void row(const char* name, const QString& path, const QByteArray& content, const QString& line) {
    QTest::newRow(name) << path << content << line;
}

void fillProject(const Scratch& project) {
    project.addBuiltinPalettes();
    project.write("Images/hero.png", drawing({"rg", "bk"}));
}

bool matches(const QString& text, const QString& pattern) {
    qsizetype at = 0;
    for (const QString& part : pattern.split('*')) {
        at = text.indexOf(part, at);
        if (at < 0)
            return false;
        at += part.size();
    }
    return text.startsWith(pattern.section('*', 0, 0));
}

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void reports_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("line");
        const QByteArray png = writePng(drawing({"r"}));
        const QByteArray gif =
            QByteArray::fromHex("474946383961 01000100800000 ff0000000000 2c000000000100010000 0202440100 3b");
        row("too large", "Images/big.png", writePng(blankPicture({97, 3})),
            "Images/big.png: error: *97x3*frames*runtime = false*[too-large]");
        row("huge", "Images/big.png", pngClaiming(16000), "Images/big.png: error: *16000x16000*[too-large]");
        row("unknown palette", toml, "[hero]\npalette = \"PALETTE_WRAM\"",
            "Images/assets.toml:2:11: error: no palette is named \"PALETTE_WRAM\"; did you mean \"PALETTE_WARM\"? "
            "[unknown-palette]");
        row("two files", "Images/hero.gif", gif,
            "Images/hero.png: error: Images/hero.gif and Images/hero.png*HERO*[symbol-conflict]");
#ifdef Q_OS_LINUX
        row("letter case", "Images/Hero.png", png, "Images/hero.png: error: Images/Hero.png and*[symbol-conflict]");
#endif
        row("two tables", toml, "[hero]\n[HERO]", "Images/assets.toml:2:2: error: *[symbol-conflict]");
        row("palette's enum", palette, paletteWith("enum = 'Warm'\nheader = 'x.hpp'"),
            palette + ":3:8: error: *warmData.toml*[symbol-conflict]");
        row("palette's header", palette, paletteWith("header = 'we_palette_warm.hpp'"),
            palette + ":3:10: error: *[symbol-conflict]");
        row("palette's name", palette, "[meta]\nname = 'PALETTE_WARM'\nenum = 'X'\nheader = 'x.h'",
            palette + ":2:8: error: *[symbol-conflict]");
        row("enumerator", palette, paletteWith("", "index = 1\nenum = 'PL_WM_Rust'\nrgb = [1, 2, 3]"),
            palette + ":6:8: error: *[symbol-conflict]");
        row("C macro", "Images/eof.png", png, "Images/eof.png: error: EOF*[reserved-symbol]");
        row("SDK macro", "Images/high.png", png, "Images/high.png: warning: HIGH*[reserved-symbol]");
        row("engine macro", "Images/display/st7735.png", png,
            "Images/display/st7735.png: error: DISPLAY_ST7735*[reserved-symbol]");
        row("desktop macro", "Images/clock/realtime.png", png,
            "Images/clock/realtime.png: warning: *[reserved-symbol]");
        row("built-in, managed", "tools/palettes/warmData.toml", "[meta]\nname = 'PALETTE_WARM'\nmanaged = true",
            "tools/palettes/warmData.toml:2:8: warning: *WolfEngine.hpp*managed = false*[reserved-symbol]");
        row("keyword", palette, paletteWith("enum = 'class'"), palette + ":3:8: error: *[reserved-symbol]");
        row("no identifier", palette, paletteWith("enum = 'a; b'"), palette + ":3:8: error: *[invalid-value]");
        row("empty", "Images/a.png", "", "Images/a.png: error: *empty*[unreadable]");
        row("cut", "Images/a.png", png.left(45), "Images/a.png: error: *[unreadable]");
        row("WebP", "Images/a.png", "RIFF....WEBPVP8", "Images/a.png: error: this is a WebP*[unreadable]");
        row("syntax", toml, "\n[", "Images/assets.toml:2:*: error: *[invalid-toml]");
        row("curly quotes", toml, "[hero]\npalette = \u201Cx\u201D", "Images/assets.toml:2:*curly*[invalid-toml]");
        row("long key", toml, QByteArray("a.").repeated(100'000) + "a = 1",
            "Images/assets.toml:1:*nested*[invalid-toml]");
        row("deep value", toml, "a = " + QByteArray(200'000, '['), "Images/assets.toml:1:*nested*[invalid-toml]");
        row("channel", palette, paletteWith("", "index = 1\nrgb = [300, 0, 0]"),
            palette + ":6:7: error: *0 to 255 [invalid-value]");
        row("index twice", palette,
            paletteWith("", "index = 1\nrgb = [1, 1, 1]\n[[color]]\nindex = 1\nrgb = [2, 2, 2]"),
            palette + ":8:9: error: *[invalid-value]");
        row("index true", palette, paletteWith("", "index = true\nrgb = [1, 1, 1]"),
            palette + ":5:9: error: *[invalid-value]");
        row("header's folder", palette, paletteWith("header = '../x.hpp'"), palette + ":3:10: error: *[invalid-value]");
        row("anchor", toml, "[hero]\nanchor = [2, 0]", "Images/assets.toml:2:10: error: *[invalid-value]");
        row("choice", toml, "[hero]\ndither = 'orderd'",
            "Images/assets.toml:2:10: error: *did you mean \"ordered\"? [invalid-value]");
        row("no indices", toml, "[hero]\nkeep_indices = true\npalette = 'PALETTE_WARM'",
            "Images/assets.toml:2:16: error: *[invalid-value]");
        row("no source", toml, "[ghost]\nsize = '8x8'", "Images/assets.toml:1:2: error: *task = true*[missing-file]");
        row("orphan", toml, "[heor]",
            "Images/assets.toml:1:2: warning: *is now Images/hero.png, rename the table to [hero] [orphan-key]");
        row("unknown key", toml, "[hero]\npallete = 'x'",
            "Images/assets.toml:2:1: warning: *did you mean \"palette\"? [unknown-key]");
        row("drift", "src/WolfEngine/Graphics/ColorPalettes/WE_Palette_Warm.hpp",
            "constexpr uint16_t PALETTE_WARM[32] = {0, // \xA9 }\n 0x2000, /* 1, */ 0x3001};",
            "tools/palettes/warmData.toml:*: warning: *slot 2 is 0x3000 here and 0x3001 there*[unmanaged-drift]");
        row("the user's file", "src/GeneratedAssets/sprites/hero.cpp", "// mine",
            "src/GeneratedAssets/sprites/hero.cpp: error: *[foreign-file]");
    }

    void reports() {
        QFETCH(QString, path);
        QFETCH(QByteArray, content);
        QFETCH(QString, line);
        const Scratch project;
        fillProject(project);
        project.write(path, content);
        const Outcome outcome = project.exporter();
        QVERIFY2(matches(outcome.err, line) && outcome.err.count('\n') == 1, qPrintable(outcome.err));
        QCOMPARE(outcome.status, line.contains("warning") ? 0 : 1);
        QCOMPARE(project.exporter({"--strict"}).status, 1);
        QCOMPARE(project.read(path), content);
    }

    void anUnmanagedPaletteNeedsItsHeaderOnceItIsUsed() {
        const QString folder = "src/WolfEngine/Graphics/ColorPalettes/";
        const Scratch project;
        fillProject(project);
        project.write(palette, paletteWith("managed = false\nheader = 'x.hpp'"));
        project.write(folder + "WE_Palettes.hpp", QByteArray());
        QCOMPARE(project.exporter({"--strict"}).err, "");
        project.write(toml, QByteArray("hero.palette = 'PALETTE_X'"));
        const QString report = project.exporter().err;
        QVERIFY2(matches(report, palette + ":4:10: error: *" + folder + "x.hpp*[missing-file]"), qPrintable(report));
        QVERIFY(!project.exists("src/GeneratedAssets/sprites/hero.cpp"));
        project.write(folder + "x.hpp", QByteArray("constexpr uint16_t PALETTE_X[32] = {0, 0x0841};"));
        QCOMPARE(project.exporter({"--strict"}).err, "");

        project.write(palette, paletteWith("header = 'x.hpp'"));
        QCOMPARE(project.exporter({"--strict"}).err, "");
        project.write(folder + "WE_Palettes.hpp", QByteArray("#include \"x.hpp\""));
        QVERIFY(project.exporter().err.contains("PALETTE_X is declared by the engine too"));
    }

    void anEnumThatIsATypeOfTheEngineGetsANote() {
        const Scratch project;
        fillProject(project);
        project.write("Images/ui.png", drawing({"r"}));
        project.write(palette, QByteArray("[meta]\nname = 'PALETTE_CAMERA'"));
        const Outcome outcome = project.exporter({"--strict", "--verbose"});
        QCOMPARE(outcome.status, 0);
        QVERIFY2(matches(outcome.err, "*note: Camera is declared by the engine*CameraSlot*[reserved-symbol]"),
                 qPrintable(outcome.err));
        QVERIFY(project.read("src/GeneratedAssets/palettes/WE_Palette_Camera.hpp").contains("enum Camera "));
    }

    void allProblemsComeInOneRun() {
        const Scratch project;
        fillProject(project);
        project.write("Images/a.png", QByteArray("x"));
        project.write(toml, "[hero]\npalette = 'NOPE'\nanchor = [5, 5]\nfoo = 1\n[gone]");
        const QString report = project.exporter().err;
        QVERIFY2(matches(report, "*[unreadable]*[unknown-palette]*[invalid-value]*[unknown-key]*[orphan-key]"),
                 qPrintable(report));
    }

    void unparsableSettingsChangeNothing() {
        for (const QString& broken : {toml, palette}) {
            const Scratch project;
            fillProject(project);
            QCOMPARE(project.exporter().status, 0);
            const auto before = project.contents("src");
            project.remove("Images/hero.png");
            project.write(broken, "[oops");
            QCOMPARE(project.exporter().status, 1);
            QVERIFY(project.contents("src") == before);
        }
    }

    void notesNeedVerbose() {
        const Scratch project;
        fillProject(project);
        Picture picture = drawing({"rrr"});
        picture.at({1, 0}) = {254, 0, 0, 200};
        project.write("Images/soft.png", picture);
        project.write("Images/blank.png", drawing({"."}));
        QVERIFY(!project.exporter({"--verbose"}).err.contains("[unmanaged-palette]"));
        project.write("tools/palettes/mine.toml", "[meta]\nname = 'PALETTE_MINE'\nmanaged = false\n");
        QCOMPARE(project.exporter({"--strict"}).err, "");
        const QString notes = project.exporter({"--verbose"}).err;
        for (const char* code : {"[partial-alpha]", "[colours-merged]", "[empty-sprite]", "[unmanaged-palette]"})
            QVERIFY2(notes.contains(code), code);
    }
};

WOLF_TEST(ProblemsTest)
#include "problems_test.moc"
