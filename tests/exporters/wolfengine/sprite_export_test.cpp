#include "core/base/symbols.h"
#include "core/base/text.h"
#include "tests/support/game.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

const QString generated = "src/GeneratedAssets";

constexpr auto inkPalette = R"([meta]
name = "PALETTE_INK"

[[color]]
index = 3
enum = "INK_Black"
rgb = [0, 0, 0]

[[color]]
index = 9
rgb = [250, 10, 10]
)";

/// Exports, and compiles and runs what was written.
Game play(const Scratch& project, int expectedStatus = 0) {
    const Outcome outcome = project.exporter();
    return outcome.status == expectedStatus ? buildGame(project.path(generated)) : Game{"export: " + outcome.err};
}

QString digestOf(const SlotMap& pixels) {
    const QByteArrayView bytes(pixels.data(), std::ssize(pixels));
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

class SpriteExportTest : public QObject {
    Q_OBJECT

private slots:
    void autoPaletteFollowsFirstAppearanceAndKeepsBlackVisible() {
        const Scratch project;
        Picture picture = drawing({".rk", "grr"});
        picture.at({1, 1}).a = 127;
        picture.at({2, 1}).a = 128;
        project.write("Images/enemies/blob.png", picture);
        const Game game = play(project);
        QCOMPARE(game.failure, "");
        const GameSprite& blob = game.sprites.at("ENEMIES_BLOB");
        QVERIFY(blob.pixels == (SlotMap{0, 1, 2, 3, 0, 1}));
        QVERIFY(blob.colours == (DeviceColours{{0, 0xF800, 0x0020, 0x07E0}}));
        QCOMPARE(blob.anchor, (Point{1, 1}));
        const QByteArray source = project.read(generated + "/sprites/enemies_blob.cpp");
        QVERIFY(source.startsWith("// AUTO-GENERATED — do not edit\n// Source: Images/enemies/blob.png\n"));
        QVERIFY(!source.contains("WE_Assets.hpp"));
        QVERIFY(!project.read(generated + "/WE_Assets.hpp").contains("WE_Animation"));
    }

    void managedPaletteCompilesAndOnlyDefinedSlotsMatch() {
        const Scratch project;
        project.write("tools/palettes/ink.toml", inkPalette);
        project.write("tools/palettes/light.toml",
                      "[meta]\nname = 'LIGHT'\n[[color]]\nindex = 7\nrgb = [255, 255, 255]");
        project.write("Images/assets.toml", "[a]\npalette = 'PALETTE_INK'\nanchor = [2, 0]\n[b]\npalette = 'LIGHT'");
        project.write("Images/a.png", drawing({"kr."}));
        project.write("Images/b.png", drawing({"k"}));
        const Game game = play(project);
        QCOMPARE(game.failure, "");
        QVERIFY(game.sprites.at("A").pixels == (SlotMap{3, 9, 0}));
        QCOMPARE(game.sprites.at("A").colours[3], 0x0020);
        QCOMPARE(game.sprites.at("A").anchor, (Point{2, 0}));
        QVERIFY(game.sprites.at("B").pixels == SlotMap{7});
        QVERIFY(project.read(generated + "/palettes/WE_Palette_Ink.hpp")
                    .contains("enum Ink : uint8_t {\n    INK_Black = 3,"));
    }

    void awkwardNamesCompileAndTheirKeysFindThem() {
        const Scratch project;
        for (const char* name : {"1up.png", "hero copy.png", "LOUD.PNG", "a/b-c.png", "cafe\u0301.png", "\u72FC.png",
                                 "palette_ink.png", "mock.png", ".hidden.png", ".git/x.png", "notes.txt"})
            project.write(QString("Images/") + name, drawing({"rg"}));
        project.write("tools/palettes/ink.toml", inkPalette);
        project.write("Images/assets.toml",
                      "1up.anchor = [0, 0]\n\"hero copy.png\".anchor = [0, 0]\nLoud.anchor = [0, 0]\n"
                      "\"a/b-c\".anchor = [0, 0]\n\"caf\u00E9\".anchor = [0, 0]\n\"\u72FC\".anchor = [0, 0]\n"
                      "palette_ink = {palette = 'PALETTE_INK', anchor = [0, 0]}\nmock.runtime = false");
        const Game game = play(project);
        QCOMPARE(game.failure, "");
        QStringList symbols;
        for (const auto& [symbol, sprite] : game.sprites) {
            symbols << symbol;
            QCOMPARE(sprite.anchor, (Point{0, 0}));
        }
        QCOMPARE(symbols.join(' '), "A_B_C CAF\u00C9 HERO_COPY LOUD PALETTE_INK _1UP \u72FC");
    }

    void usersTextStaysText() {
        const Scratch project;
        project.write("tools/palettes/p.toml",
                      "[meta]\nname = 'P'\ndescription = \"one\\n#error two\\r#error three */ \\u202E ?\?/\"\n"
                      "[[color]]\nindex = 1\nname = 'ends in \\'\nenum = 'pixels_A'\nrgb = [255, 0, 0]\n"
                      "[[color]]\nindex = 2\nname = \"\\\\ \\u0000\"\nrgb = [0, 255, 0]\n");
        project.write("Images/a.png", drawing({"rg"}));
        project.write("Images/assets.toml", "a.palette = 'P'");
        const Game game = play(project);
        QCOMPARE(game.failure, "");
        QVERIFY(game.sprites.at("A").colours == (DeviceColours{{0, 0xF800, 0x07E0}}));
    }

    void anAssetWithAnErrorIsSkippedAndTheRestCompile() {
        const Scratch project;
        project.write("Images/good.png", drawing({"r"}));
        project.write("Images/null.png", drawing({"r"}));
        project.write("Images/empty.png", QByteArray());
        const Game game = play(project, 1);
        QCOMPARE(game.failure, "");
        QCOMPARE(game.sprites.size(), 1U);
        QCOMPARE(project.contents(generated).size(), 2U);
    }

    void aTaskIsCheckeredUntilItsFileArrivesAndIsThenChecked() {
        const Scratch project;
        project.write("Images/assets.toml", "boss = {task = true, size = '12x8'}\nidea.task = true");
        const Game game = play(project);
        QCOMPARE(game.failure, "");
        QCOMPARE(game.sprites.size(), 1U);
        const GameSprite& boss = game.sprites.at("BOSS");
        QCOMPARE(boss.size, (Size{12, 8}));
        QVERIFY(boss.pixels[0] != boss.pixels[4] && boss.pixels[0] == boss.pixels[8]);
        project.write("Images/boss.png", drawing({"r"}));
        QVERIFY(project.exporter().err.contains("Images/boss.png is 1x1, but \"size\" is 12x8"));
    }

    void settingsAsPeopleSaveThemGiveTheSameBytes() {
        const Scratch project;
        project.write("Images/a.png", drawing({"kr"}));
        project.write("tools/palettes/ink.toml", inkPalette);
        project.write("Images/assets.toml", "[a]\npalette = \"PALETTE_INK\"\ndither = \"ordered\"\n");
        QCOMPARE(project.exporter().status, 0);
        project.remove("Images/assets.toml");
        for (const auto encoding : {TextEncoding::Utf8WithMark, TextEncoding::Utf16LeWithMark, TextEncoding::Utf16Be}) {
            project.write("tools/palettes/ink.toml",
                          encodeText({QString(inkPalette).replace("\n", " \r\n"), encoding}));
            project.write("Images/Assets.TOML",
                          encodeText({" [ A ]\r\n\tpalette=\"PALETTE_INK \"\r\ndither='Ordered'", encoding}));
            const Outcome outcome = project.exporter({"--check", "--strict"});
            QCOMPARE(outcome.err, "");
            QCOMPARE(outcome.status, 0);
        }
    }

    void corpus_data() {
        QTest::addColumn<QString>("palette");
        for (const char* name :
             {"auto", "PALETTE_WARM", "PALETTE_COOL", "PALETTE_GAMEBOY", "PALETTE_GRAYSCALE", "PALETTE_SUNSET"})
            QTest::newRow(name) << name;
    }

    void corpus() {
        SKIP_WITHOUT_CORPUS();
        QFETCH(QString, palette);
        const Scratch project;
        project.copy(corpusPath("sprites"), "Images");
        project.addBuiltinPalettes();
        const auto rows = readTable(corpusPath("sprites/expected.tsv"));
        QString settings;
        for (const auto& row : rows)
            settings += QString("[%1]\npalette = \"%2\"\n").arg(symbolFromPath(row.at("file")).toLower(), palette);
        project.write("Images/assets.toml", settings.toUtf8());
        const Game game = play(project);
        QCOMPARE(game.failure, "");
        QCOMPARE(game.sprites.size(), 270U);
        for (const auto& row : rows) {
            const GameSprite& sprite = game.sprites.at(symbolFromPath(row.at("file")));
            QVERIFY2(row.at(palette) == "-" || row.at(palette) == digestOf(sprite.pixels), qPrintable(row.at("file")));
            const auto isHole = [&](std::uint8_t slot) { return slot != 0 && sprite.colours[slot] == 0; };
            QVERIFY2(std::ranges::none_of(sprite.pixels, isHole), qPrintable(row.at("file")));
        }
    }
};

WOLF_TEST(SpriteExportTest)
#include "sprite_export_test.moc"
