#include "core/model/exported_symbols.h"
#include "core/model/renderer.h"
#include "exporters/runtime/packed_image.h"
#include "tests/exporters/c/c_game.h"
#include "tests/exporters/pond.h"
#include "tests/exporters/runtime/plain_drawing.h"
#include "tests/support/sample_art.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// What digest() of cPreamble prints for a picture whose anchor is at 0, 0.
QString expectedDigest(const Picture& picture, Point anchor, Rect canvas, unsigned flags) {
    std::vector<Rgb565> pixels(canvas.size().area(), 0x1234);
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            const Point at = movedByFlags({x - anchor.x, y - anchor.y}, flags);
            if (picture.at({x, y}).visible() && canvas.contains(at))
                pixels[canvas.size().offsetOf({at.x - canvas.x, at.y - canvas.y})] = pack(picture.at({x, y}).rgb());
        }
    }
    std::uint32_t sum = 0;
    for (const Rgb565 pixel : pixels)
        sum = sum * 31 + pixel;
    return QString::number(sum) + '\n';
}

/// A program that draws every picture of every symbol, and what the preview says that it will print.
struct Drawings {
    QString body;
    QString expected;
    Dice dice;

    void add(const QString& image, const Picture& preview, Point anchor) {
        const int reach = std::max(preview.size.width, preview.size.height);
        for (int round = 0; round < 3; ++round) {
            const auto flags = static_cast<unsigned>(dice.between(0, 7));
            const Rect canvas = round == 0 ? Rect{-reach, -reach, 2 * reach, 2 * reach}
                                           : Rect{dice.between(-reach, 0), dice.between(-reach, 0),
                                                  dice.between(1, reach + 3), dice.between(1, reach + 3)};
            body += "digest(" + image +
                    QString::asprintf(", %d, %d, %d, %d, %u, NULL);\n", canvas.x, canvas.y, canvas.width, canvas.height,
                                      flags);
            expected += expectedDigest(preview, anchor, canvas, flags);
        }
    }

    void add(const ExportedSymbol& symbol, const ConvertedAsset& art) {
        const auto addFrame = [&](const QString& image, int frame) {
            const int variant = symbol.rendition.variant;
            add(image,
                devicePicture(art, frame, variant < 0 ? art.coloursOf(frame) : art.variants[variant].steps.front()),
                art.anchor);
        };
        const QString name = "&ASSET_" + symbol.name;
        if (symbol.type == ExportedSymbol::Type::Sprite)
            addFrame(name, 0);
        for (int tile = 0; symbol.type == ExportedSymbol::Type::Tiles && tile < std::ssize(art.imageOfFrame); ++tile)
            addFrame(name + QString("[%1]").arg(tile), tile);
        for (int moment = 0; symbol.type == ExportedSymbol::Type::Animation && moment < 6; ++moment) {
            const Clip& clip = art.clips[symbol.clip];
            const int ms = dice.between(0, static_cast<int>(clip.timedSteps.size()) * clip.ticksPerStep - 1);
            addFrame("wa_clip_image(" + name + QString(", %1)").arg(ms), clip.timedSteps[ms / clip.ticksPerStep]);
        }
    }
};

Picture randomPicture(Dice& dice, Size size, int colours) {
    const PlainImage image = randomImage(dice, size, std::min(colours, maxColours), dice.between(1, 30));
    const std::vector<std::uint16_t> palette = dice.colours(static_cast<std::size_t>(colours) + 1);
    Picture picture = blankPicture(size);
    for (std::size_t at = 0; at < size.area(); ++at) {
        if (image.slotMap[at] != 0)
            picture.pixels[at] =
                opaque(expand(palette[colours > maxColours ? dice.between(1, colours) : image.slotMap[at]]));
    }
    return picture;
}

} // namespace

class CTargetTest : public QObject {
    Q_OBJECT

private slots:
    void aProgramDrawsWhatThePreviewShows() {
        const Scratch game;
        chooseC(game);
        addSampleArt(game);
        Drawings drawings;
        Dice& dice = drawings.dice;
        for (int number = 0; number < 30; ++number) {
            game.write(QString("Images/random%1.png").arg(number),
                       randomPicture(dice, {dice.between(1, 130), dice.between(1, 70)}, dice.between(1, 40)));
        }
        game.write("Images/rich.png", randomPicture(dice, {16, 8}, 90));
        game.write("Images/parts.png", drawing({"rgk", "kbw"}));
        game.write("Images/parts.xml",
                   "<TextureAtlas imagePath='parts.png'><SubTexture name='a' x='0' y='0' width='1' height='2'/>"
                   "<SubTexture name='b' x='1' y='0' width='2' height='2'/></TextureAtlas>");
        game.write("Images/assets.toml", game.read("Images/assets.toml") +
                                             "[rich]\nkind = 'tileset'\nsize = '4x4'\n[parts]\nkind = 'atlas'\n");
        const Project project = projectOf(game);
        const ProjectBuild build = buildProject(project);
        for (std::size_t at = 0; at < build.assets.size(); ++at) {
            const auto& art = build.assets[at].converted;
            QVERIFY2(build.assets[at].isExported() || project.assets[at].isAtlas(), qPrintable(project.assets[at].id));
            for (const ExportedSymbol& symbol :
                 art ? symbolsOf(project.assets[at].symbol, *art) : std::vector<ExportedSymbol>()) {
                if (!symbol.rendition.mirrored)
                    drawings.add(symbol, *art);
            }
        }
        QVERIFY(drawings.body.contains("ASSET_PARTS_B") && drawings.body.contains("ASSET_ENEMIES_OWL"));
#ifdef Q_OS_WIN
        const QStringList sanitizers;
#else
        const QStringList sanitizers{"-fsanitize=address,undefined", "-fno-sanitize-recover=all"};
#endif
        QCOMPARE(runC(game, drawings.body, sanitizers), drawings.expected);
    }

    void blackIsDrawnAndStaysApartFromTheDarkestGreen() {
        const Scratch game;
        chooseC(game);
        Picture dark = drawing({"kk"});
        dark.pixels[1] = opaque({0, 4, 0});
        game.write("Images/dark.png", dark);
        game.write("Images/named.png", drawing({"k"}));
        game.write("Images/white.png", drawing({"w"}));
        Picture photo = painting({40, 40});
        std::fill_n(photo.pixels.begin(), 400, opaque({0, 0, 0}));
        game.write("Images/photo.png", photo);
        game.write("tools/palettes/ink.toml",
                   "[meta]\nname = 'INK'\nmanaged = false\n[[color]]\nindex = 3\nenum = 'SOOT'\nrgb = [0, 0, 0]\n");
        game.write("Images/assets.toml",
                   "['*']\nanchor = [0, 0]\n[named]\npalette = 'INK'\n[white.effects.out]\ntint = '#000000'\n"
                   "[dark.effects.lit]\ntint = '#FFFFFF'\n");
        QCOMPARE(runC(game, "printf(\"%x %x %x %x %x %x %d\", pixel(&ASSET_DARK, NULL), ASSET_DARK.palette[2], "
                            "pixel(&ASSET_NAMED, NULL), "
                            "pixel(&ASSET_PHOTO, NULL), pixel(&ASSET_WHITE, EFFECT_WHITE_OUT), pixel(&ASSET_DARK, "
                            "EFFECT_DARK_LIT), SOOT);"),
                 "0 20 0 0 0 ffff 3");
        for (const BuiltAsset& built : buildProject(projectOf(game)).assets)
            QVERIFY(devicePicture(*built.converted, 0).pixels.front().visible());
    }

    void clipsEffectsAndBoxesCountMilliseconds() {
        const Pond pond;
        chooseC(pond);
        QCOMPARE(runC(pond,
                      "printf(\"%u %u %u %u \", (unsigned)wa_clip_ms(&ASSET_FROG), wa_clip_step(&ASSET_FROG, 32), "
                      "wa_clip_step(&ASSET_FROG_GOLD, 33), wa_clip_step(&ASSET_FROG, 100));"
                      "box(wa_clip_box(&ASSET_FROG, BOX_FROG_TONGUE, 32, 0));"
                      "box(wa_clip_box(&ASSET_FROG, BOX_FROG_TONGUE, 33, 0));"
                      "box(wa_clip_box(&ASSET_FROG, BOX_FROG_TONGUE, 33, WA_FLIP_X));"
                      "printf(\" %x %x %u\", wa_effect_palette(&EFFECT_POND_FLOW, 199)[2], "
                      "wa_effect_palette(&EFFECT_POND_FLOW, 200)[2], "
                      "(unsigned)wa_effect_ms(&EFFECT_POND_FLOW));"),
                 "100 0 1 0 [0 0 0 0][1 0 3 1][-3 0 3 1] 7e0 f800 600");
        QVERIFY(!pond.read(cFolder + "/assets.h").contains("MIRRORED"));
    }

    void anyNameOfAFileCompiles() {
        const Scratch game;
        chooseC(game);
        for (const QString name : {"null", "wa_flash", "b\u00E4r", "a%1x", "3"})
            game.write("Images/" + name + ".png", drawing({"r"}));
        QCOMPARE(runC(game, "printf(\"%x\", pixel(&ASSET_NULL, NULL) & pixel(&ASSET_WA_FLASH, NULL) & "
                            "pixel(&ASSET_B\\u00C4R, NULL));"),
                 "f800");
        game.write("tools/palettes/p.toml", "[meta]\nname = 'WA_SLOTS'\n");
        QVERIFY(game.exporter().err.contains("WA_SLOTS is taken"));
    }

    void anImageMayHave2048PixelsASide() {
        const Scratch game;
        chooseC(game, "screen = '2048x2048'\n");
        game.write("Images/long.png", blankPicture({2048, 2}, opaque({255, 0, 0})));
        QCOMPARE(runC(game, "printf(\"%d\", ASSET_LONG.width);"), "2048");
        game.write("Images/long.png", blankPicture({2049, 2}, opaque({255, 0, 0})));
        const Outcome refused = game.exporter();
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("the C target draws at most 2048x2048"), qPrintable(refused.err));
        chooseC(game, "screen = '2049x10'\n");
        QVERIFY(game.exporter().err.contains("at most 2048"));
    }

    void suggestShrinksNothingThatFitsTheScreen() {
        const Scratch game;
        game.write("Images/giant_200x200.png", sheetOf(walkerPoses({200, 200}, 4), 4));
        QVERIFY(game.exporter({"suggest"}).out.contains("4 frames of 200x200, resized"));
        chooseC(game);
        const QString said = game.exporter({"suggest"}).out;
        QVERIFY2(said.contains("4 frames of 200x200 (its name says 200x200)"), qPrintable(said));
    }

    void theFilesKeepTheirNamesAndFollowTheTarget() {
        const Scratch game;
        QCOMPARE(game.exporter({"init", "--target", "z"}).status, 2);
        QCOMPARE(game.exporter({"init", "--target", "c"}).status, 0);
        QCOMPARE(game.exporter({"init"}).status, 0);
        QCOMPARE(game.exporter({"init", "--target", "wolfengine"}).status, 1);
        const QString listed = game.exporter({"outputs"}).out;
        game.write("Images/a.png", drawing({"k"}));
        QCOMPARE(game.exporter({"outputs"}).out, listed);
        QCOMPARE(game.exporter({"--check"}).status, 1);
        QCOMPARE(game.exporter({"--strict"}).status, 0);
        QCOMPARE(game.exporter({"--check"}).status, 0);
        const auto written = game.contents(cFolder);
        QCOMPARE(std::ssize(written), listed.count('\n'));
        QVERIFY(game.exporter({"--json"}).out.contains("\"assets.c\""));

        // The cache must not hand one target's black to the other.
        const QByteArray settings = game.read("wolfasset.toml");
        game.write("wolfasset.toml", "[engine]\ntick_us = 1000\nscreen = '128x160'\n");
        QCOMPARE(game.exporter().status, 0);
        QCOMPARE(game.contents(cFolder).size(), 2);
        QVERIFY(game.read(cFolder + "/sprites/a.cpp").contains("0x0020"));
        chooseC(game, "screen = '128x160'\n");
        QCOMPARE(game.exporter().status, 0);
        QVERIFY(game.contents(cFolder) == written);

        game.write("wolfasset.toml", settings + "tick_us = 40000\n");
        QVERIFY(game.exporter().err.contains("\"tick_us\" has no effect"));
        game.write("wolfasset.toml", "[engine]\ntarget = 'd'\n");
        QCOMPARE(game.exporter().status, 1);
        QVERIFY(game.contents(cFolder) == written);
    }

    void aFileOfTheUsersIsNeverOverwritten() {
        const Scratch game;
        chooseC(game);
        game.write(cFolder + "/assets.h", "mine");
        QVERIFY(game.exporter().err.contains("foreign-file"));
        game.remove("wolfasset.toml");
        QCOMPARE(game.exporter().status, 0);
        QCOMPARE(game.read(cFolder + "/assets.h"), "mine");
    }

    void unusedAssetsAreFoundByTheirNamesInC() {
        const Scratch game;
        chooseC(game);
        for (const QString name : {"hero", "ghost"})
            game.write("Images/" + name + ".png", drawing({"r"}));
        game.write("src/main.c", "ASSET_HERO; GHOST;");
        const QString listed = game.exporter({"report", "--unused"}).out;
        QVERIFY2(listed.contains("GHOST") && !listed.contains("HERO"), qPrintable(listed));
    }

    void scenesKeepTheAnchorOnItsPlaceAtEveryTurn() {
        Dice dice;
        const Scratch game;
        chooseC(game);
        game.write("Images/a.png", randomPicture(dice, {7, 4}, 9));
        game.write("Images/assets.toml", "[a]\nanchor = [1, 3]\n");
        const Project project = projectOf(game);
        const ConvertedAsset art = *buildProject(project).assets.front().converted;
        const Renderer& renderer = project.target().renderer(false);
        for (const Rotation rotation : {Rotation::R0, Rotation::R90, Rotation::R180, Rotation::R270}) {
            for (const bool isMirrored : {false, true}) {
                const ConvertedAsset facing = isMirrored ? mirrored(art) : art;
                const PlacedSprite sprite{art, {10, 10}, rotation, isMirrored};
                const Point anchor = drawnPixel(facing.anchor, art.size, rotation);
                const Rect area = renderer.areaOf(sprite);
                QCOMPARE((Point{area.x + anchor.x, area.y + anchor.y}), sprite.position);
                Picture expected = blankPicture({20, 20});
                overwrite(expected, rotatedAsDrawn(devicePicture(facing, 0), rotation), {area.x, area.y});
                QCOMPARE(renderer.drawnAlone({20, 20}, sprite, 0, art.colours), expected);
            }
        }
    }

    void onlyWolfEnginesOwnRendererSpendsCommandsOffTheScreen() {
        const Scratch game;
        game.write("Images/a.png", drawing({"rr", "rr"}));
        const QByteArray scene = "[scenes.s]\nitems = [{ sprite = 'A', at = [1, 1], repeat = [100, 2] }]\n";
        game.write("wolfasset.toml", scene);
        QVERIFY(game.exporter().err.contains("needs 200 draw commands"));
        QVERIFY(!game.exists(cFolder + "/wa_wolfengine.hpp"));
        game.write("wolfasset.toml", "[engine]\nclips_sprites = true\n" + scene);
        QCOMPARE(game.exporter({"--strict"}).status, 0);
        QVERIFY(game.exists(cFolder + "/wa_wolfengine.hpp"));
        QVERIFY(game.exporter({"preview", "--scene", "s", "--out", "s.png"}).out.contains("128 of 128 draw commands"));
        chooseC(game, scene);
        QCOMPARE(game.exporter({"--strict"}).status, 0);
    }
};

WOLF_TEST(CTargetTest)
#include "c_target_test.moc"
