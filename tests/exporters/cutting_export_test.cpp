#include "core/base/failure.h"
#include "core/changes/drawing/drawing_edits.h"
#include "core/pipeline/artwork.h"
#include "core/pipeline/build.h"
#include "core/sources/decode.h"
#include "tests/exporters/cut_project.h"
#include "tests/support/animator.h"
#include "tests/support/apng_writer.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/bmp_writer.h"
#include "tests/support/game.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

const QString cutOutput = "src/GeneratedAssets";

QString lettersOf(const GameSprite& sprite) {
    return test::lettersOf(sprite.size, sprite.pixels, sprite.colours);
}

/// Every pixel has a device colour of its own.
Picture rainbowOf(Size size) {
    Picture picture = blankPicture(size);
    for (std::size_t at = 0; at < picture.pixels.size(); ++at)
        picture.pixels[at] = opaque(expand(static_cast<Rgb565>(0x8000 + at)));
    return picture;
}

} // namespace

class CuttingExportTest : public QObject {
    Q_OBJECT

private slots:
    void stepsGiveTheseFrames_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("frames");
        QTest::addColumn<QPoint>("anchor");
        QTest::newRow("transparent") << "ryg"
                                     << "transparent = '#ffff00'"
                                     << "r.g" << QPoint(1, 0);
        QTest::newRow("rect") << "rgb/ywk"
                              << "rect = [1, 1, 2, 1]"
                              << "wk" << QPoint(1, 0);
        QTest::newRow("grid") << "kkkkk/krkgk/kkkkk/kbkyk"
                              << "size = '1x1'\nmargin = 1\nspacing = 1\nkind = 'animation'"
                              << "r g b y" << QPoint(0, 0);
        QTest::newRow("strip with gaps") << "rrkggkbb"
                                         << "frames = 3\nspacing = 1"
                                         << "rr gg bb" << QPoint(1, 0);
        QTest::newRow("grid in a rect") << "krgbk"
                                        << "rect = [1, 0, 3, 1]\nsize = '1x1'\nframes = 2"
                                        << "r g" << QPoint(0, 0);
        QTest::newRow("shrink") << "rggbyy/gg.byy"
                                << "shrink = 2\ntransparent = '#FFFF00'"
                                << "gb." << QPoint(1, 0);
        QTest::newRow("size counts the file's pixels") << "rrgg/rrgg"
                                                       << "shrink = 2\nsize = '2x2'\nframes = 2"
                                                       << "r g" << QPoint(0, 0);
        QTest::newRow("resize leaves no fringe") << "r.gg/rrgg"
                                                 << "resize = '2x2'"
                                                 << "rg" << QPoint(1, 0);
        QTest::newRow("resize never enlarges") << "rg"
                                               << "resize = '2x8'"
                                               << "rg" << QPoint(1, 0);
        QTest::newRow("trim") << "...../..rg./....."
                              << "trim = true"
                              << "rg" << QPoint(0, 0);
        QTest::newRow("trim keeps the anchor") << ".../.r./..."
                                               << "trim = true\nanchor = 'bottom'"
                                               << "r/." << QPoint(0, 1);
        QTest::newRow("trim of nothing") << ".../..."
                                         << "trim = true"
                                         << "." << QPoint(0, 0);
        QTest::newRow("top left") << "rg/by"
                                  << "anchor = 'Top_Left'"
                                  << "rg/by" << QPoint(0, 0);
    }

    void stepsGiveTheseFrames() {
        QFETCH(QString, rows);
        QFETCH(QString, settings);
        QFETCH(QPoint, anchor);
        const Scratch scratch;
        scratch.write("Images/art.png", drawing(rows.split('/')));
        scratch.write(cutSettings, ("[art]\n" + settings).toUtf8());
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "");
        QTEST(lettersOf(cut["ART"]), "frames");
        QCOMPARE(cut["ART"].anchor, (Point{anchor.x(), anchor.y()}));
    }

    void resizeAveragesLightAndAlphaHasItsThreshold() {
        const Scratch scratch;
        scratch.write("Images/grey.png", drawing({"kw"}));
        scratch.write("Images/fog.png", blankPicture({4, 4}, {255, 0, 0, 64}));
        scratch.write(cutSettings,
                      "[grey]\nresize = '1x1'\n[fog]\nalpha = 'dither'\n[at]\nsource = 'fog.png'\nalpha = 64\n"
                      "[over]\nsource = 'fog.png'\nalpha = 65\n");
        const CutProject cut(scratch);
        QCOMPARE(cut["GREY"].colours[1], pack({188, 188, 188}));
        QCOMPARE(lettersOf(cut["FOG"]), "r.r./..../r.r./....");
        QCOMPARE(lettersOf(cut["AT"]).count('r'), 16);
        QCOMPARE(lettersOf(cut["OVER"]).count('r'), 0);
    }

    void badInputCostsOnlyItsAsset_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("problems");
        QTest::newRow("rect outside") << "[art]\nrect = [3, 0, 2, 1]"
                                      << "invalid-value@2:8";
        QTest::newRow("empty rect") << "[art]\nrect = [0, 0, 0, 1]"
                                    << "invalid-value@2:8";
        QTest::newRow("no cell") << "[art]\nkind = 'tileset'\nsize = '8x8'"
                                 << "invalid-value@3:8";
        QTest::newRow("no size") << "[art]\nkind = 'tileset'"
                                 << "invalid-value@2:8";
        QTest::newRow("too few cells") << "[art]\nframes = 3\nsize = '1x1'\nspacing = 1"
                                       << "frame-count@2:10";
        QTest::newRow("shrink") << "[art]\nshrink = 3"
                                << "invalid-value@2:10";
        QTest::newRow("colour") << "[art]\ntransparent = 'pink'"
                                << "invalid-value@2:15";
        QTest::newRow("alpha") << "[art]\nalpha = 0"
                               << "invalid-value@2:9";
        QTest::newRow("no pivot") << "[art]\nanchor = 'pivot'"
                                  << "invalid-value@2:10";
        QTest::newRow("no xml") << "[art]\nkind = 'atlas'"
                                << "invalid-value@2:8";
        QTest::newRow("times") << "[art]\nframes = 4\nms_per_frame = [1, 2]"
                               << "invalid-value@3:16";
        QTest::newRow("clip frame") << "[art]\nframes = 4\n[art.clips.a]\nframes = [4]"
                                    << "invalid-value@4:10";
        QTest::newRow("clip times") << "[art.clips.a]\nframes = [0]\nms_per_frame = [1, 2]"
                                    << "invalid-value@3:16";
        QTest::newRow("in a pattern") << "[art]\n['a*']\nrect = [9, 9, 1, 1]"
                                      << "invalid-value@3:8";
        QTest::newRow("wrong pattern") << "['a*']\ntrim = 1"
                                       << "invalid-value@2:8";
        QTest::newRow("source in a pattern") << "['a*']\nsource = 'art.png'"
                                             << "invalid-value@2:10";
        QTest::newRow("no frames") << "[run]\nsource = ['art.png', 'run_*.png']"
                                   << "missing-file@2:10";
    }

    void badInputCostsOnlyItsAsset() {
        QFETCH(QString, settings);
        const Scratch scratch;
        scratch.write("Images/art.png", drawing({"rgby"}));
        scratch.write("Images/good.png", drawing({"w"}));
        scratch.write(cutSettings, settings.toUtf8());
        const CutProject cut(scratch);
        QTEST(cut.problems(), "problems");
        QCOMPARE(lettersOf(cut["GOOD"]), "w");
        QCOMPARE(std::ranges::count(cut.build.assets, nullptr, &BuiltAsset::converted),
                 std::ssize(cut.build.assets) - 1);
        if (const Asset* art = cut.project.findBySymbol("ART"))
            QCOMPARE(loadUncut(cut.project.snapshot, *art)->size(), (Size{4, 1}));
    }

    void laterPatternsAndOwnTablesWinKeyByKey() {
        const Scratch scratch;
        for (const char* name : {"top", "Foes/bat", "Foes/boss", "Foes/deep/eel"})
            scratch.write(QString("Images/%1.png").arg(name), drawing({"ry", "gb", "ww"}));
        scratch.write(cutSettings, "[foes_boss]\ntransparent = 'none'\n['**/*.PNG']\nanchor = 'top-left'\n"
                                   "transparent = '#FFFF00'\n['foes/*']\nanchor = 'bottom'\n['*.gif']\ntrim = true\n");
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "orphan-key@8:2");
        QCOMPARE(cut["TOP"].anchor, (Point{0, 0}));
        QCOMPARE(cut["FOES_DEEP_EEL"].anchor, (Point{0, 0}));
        QCOMPARE(cut["FOES_BOSS"].anchor, (Point{1, 2}));
        QCOMPARE(lettersOf(cut["FOES_BAT"]), "r./gb/ww");
        QCOMPARE(lettersOf(cut["FOES_BOSS"]), "ry/gb/ww");
    }

    void sourcesAndClipsPlayInTheGame() {
        const Scratch scratch;
        scratch.write("Images/run_10.png", drawing({"bbb"}));
        scratch.write("Images/run_2.png", drawing({"g"}));
        scratch.write("Images/run_1.png", drawing({"rrr"}));
        scratch.write("Images/knight.png", drawing({"rg", "by"}));
        scratch.write("Images/hero.aseprite",
                      asepriteFile({{drawing({"r"})}, {drawing({"g"})}}, {{"Idle", 0, 0}, {"Walk", 0, 1}}));
        scratch.write("wolfasset.toml", "[engine]\ntick_us = 50000\n");
        scratch.write(cutSettings,
                      "[run]\nsource = 'run_*.png'\nms_per_frame = [50, 100, 150]\n[run_2]\n"
                      "[back]\nsource = ['run_10.png', 'run_1.png']\n[knight]\nsize = '1x1'\n"
                      "[knight.clips.walk]\nframes = [3, 0, 3]\nms_per_frame = [100, 50, 200]\nstyle = 'one_shot'\n"
                      "[hero.clips.walk]\nframes = [1, 0]\n");
        const Outcome outcome = scratch.exporter({"--strict", "--json"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err + outcome.out));
        const Playback playback = playAnimations(scratch.path(cutOutput));
        QCOMPARE(playback.failure, "");
        QCOMPARE(playback.animations.size(), 5U);
        QCOMPARE(playback.animations.at("RUN").timed, "rrr*1 .g.*2 bbb*3 loops");
        QCOMPARE(playback.animations.at("BACK").steps, "bbb rrr");
        QVERIFY(playback.animations.at("KNIGHT_WALK").timed.startsWith("y*2 r*1 y*4"));
        QVERIFY(!playback.animations.at("KNIGHT_WALK").timed.endsWith("loops"));
        QCOMPARE(playback.animations.at("HERO_WALK").steps, "g r");
        QCOMPARE(playback.animations.at("HERO_IDLE").steps, "r");
        QVERIFY(scratch.exists(cutOutput + "/sprites/run_2.cpp") && !scratch.exists(cutOutput + "/sprites/run_1.cpp"));
        QJsonArray sources;
        for (const QJsonValue asset : QJsonDocument::fromJson(outcome.out.toUtf8())["assets"].toArray())
            sources = asset["symbol"] == "RUN" ? asset["sources"].toArray() : sources;
        QCOMPARE(sources, (QJsonArray{"Images/run_1.png", "Images/run_2.png", "Images/run_10.png"}));
    }

    void backgroundsTilesetsAndAtlasesCompile() {
        const Scratch scratch;
        scratch.write("Images/title.png", blankPicture({240, 135}, {255, 0, 0, 255}));
        scratch.write("Images/tiles.png", drawing({"rg..rg", "bbyyww"}));
        scratch.write("Images/rich.png", rainbowOf({20, 2}));
        scratch.write("Images/ui.png", drawing({"rgb", "yw."}));
        scratch.write("Images/ui.xml",
                      "<TextureAtlas>\n<SubTexture name='1 ok.png' x='0' y='0' width='2' height='1'/>\n"
                      "<SubTexture name='far' x='2' y='0' width='9' height='1'/>\n"
                      "<SubTexture name='no' x='0' y='1' width='1' height='1' frameX='-1' frameY='0' "
                      "frameWidth='2' frameHeight='1'/>\n</TextureAtlas>");
        scratch.write("wolfasset.toml", "[engine]\nscreen = '240x135'\n");
        scratch.write(cutSettings,
                      "[title]\nkind = 'background'\n[tiles]\nkind = 'tileset'\nsize = '2x1'\n"
                      "[rich]\nkind = 'tileset'\nsize = '10x2'\n[ui]\nkind = 'atlas'\n[ui_no]\nanchor = [0, 0]\n"
                      "[later]\ntask = true\nkind = 'tileset'\nsize = '2x2'\nframes = 3\n");
        const Outcome outcome = scratch.exporter();
        QVERIFY2(outcome.status == 1 && outcome.err.contains("ui.xml:3") && outcome.err.count("error:") == 1,
                 qPrintable(outcome.err));
        const Game game = buildGame(scratch.path(cutOutput));
        QCOMPARE(game.failure, "");
        QCOMPARE(game.sprites.size(), 1U + 6 + 2 + 2 + 3);
        QCOMPARE(game.sprites.at("TITLE").size, (Size{240, 135}));
        QCOMPARE(game.sprites.at("TITLE").anchor, (Point{120, 67}));
        QCOMPARE(lettersOf(game.sprites.at("TILES[1]")), "..");
        QCOMPARE(lettersOf(game.sprites.at("TILES[2]")), "rg");
        QCOMPARE(lettersOf(game.sprites.at("TILES[4]")), "yy");
        const GameSprite& second = game.sprites.at("RICH[1]");
        QCOMPARE(second.colours[second.pixels.back()], 0x8000 + 39);
        QCOMPARE(lettersOf(game.sprites.at("UI_1_OK")), "rg");
        QCOMPARE(lettersOf(game.sprites.at("UI_NO")), ".y");
        QCOMPARE(game.sprites.at("UI_NO").anchor, (Point{0, 0}));
        QVERIFY(game.sprites.at("UI_NO").colours == game.sprites.at("UI_1_OK").colours);

        const CutProject cut(scratch);
        QCOMPARE(defaultTarget().flashBytes(cut["TILES"]), 5 * 2 + 6 * 12 + 64);
        QCOMPARE(defaultTarget().flashBytes(cut["RICH"]), 20 + 2 * 12 + 2 * 64);
        QCOMPARE(sharedColourBytes(cut.build), 64);
        QVERIFY(areasInFile(cut.project.snapshot, *cut.project.findBySymbol("TILES"))[4] == (Rect{2, 1, 2, 1}));
        const QString outputs = scratch.exporter({"outputs"}).out;
        QVERIFY(outputs.contains("sprites/ui_no.cpp") && !outputs.contains("sprites/ui.cpp"));

        scratch.remove("wolfasset.toml");
        QVERIFY(CutProject(scratch).problems().contains("too-large"));
    }

    void clipsChooseThePaletteFromTheCellsThatTheyShow() {
        const Scratch scratch;
        scratch.write("Images/sheet.png", rainbowOf({20, 4}));
        scratch.write(cutSettings, "[sheet]\nsize = '20x1'\nclips.one.frames = [2]\n");
        QVERIFY(devicePicture(CutProject(scratch)["SHEET"], 2) == cropped(rainbowOf({20, 4}), {0, 2, 20, 1}));
    }

    void aSheetIsDecodedOnce() {
        const Scratch scratch;
        scratch.write("Images/once.png", rainbowOf({40, 1}));
        QString tables;
        for (int part = 0; part < 40; ++part)
            tables += QString("[part%1]\nsource = 'once.png'\nrect = [%1, 0, 1, 1]\n").arg(part);
        scratch.write(cutSettings, tables.toUtf8());
        const std::int64_t before = decodeCount();
        const CutProject cut(scratch);
        QCOMPARE(decodeCount() - before, 1);
        QCOMPARE(cut["PART39"].colours[1], 0x8000 + 39);
        QVERIFY(cut.project.find("Images/once.png/part0") && !cut.project.find("Images/once.png"));

        scratch.write("Images/once.png", blankPicture({40, 1}, {0, 0, 255, 255}));
        QCOMPARE(lettersOf(CutProject(scratch)["PART39"]), "b");
    }

    void picturesThatArePassedOverAreNoted() {
        const Scratch scratch;
        const QByteArray redPixel = bmpFile(drawing({"r"}));
        for (const char* name : {"loose", "named", "twin", "pack/matched"})
            scratch.write(QString("Images/%1.bmp").arg(name), redPixel);
        scratch.write("Images/twin.png", drawing({"g"}));
        scratch.write("Images/photo.JPG", QByteArray("photo"));
        scratch.write("Images/strip.png", blankPicture({100, 1}));
        scratch.write("Images/strip.aseprite", asepriteFile({{drawing({"r"})}}));
        scratch.write(cutSettings, "[named]\n[twin]\n['pack/*']\n");
        const CutProject cut(scratch);
        QCOMPARE(lettersOf(cut["NAMED"]) + lettersOf(cut["PACK_MATCHED"]) + lettersOf(cut["TWIN"]), "rrg");
        QStringList unused;
        for (const auto& [path, why] : cut.project.unused)
            unused << path.section('/', 1);
        QCOMPARE(unused.join(' '), "loose.bmp photo.JPG strip.aseprite twin.bmp");
        QCOMPARE(cut.problems(Severity::Note).count("unused-file"), 3);
        QVERIFY(std::ranges::find(cut.build.problems, Code::TooLarge, &Diagnostic::code)
                    ->message.contains("hides Images/strip.aseprite"));
    }

    void anAnimatedPngPlaysWhenAskedTo() {
        const Scratch scratch;
        for (const char* name : {"Images/still.png", "Images/plays.png"})
            scratch.write(name, joinPng(apngChunks({{drawing({"r"})}, {drawing({"g"})}})));
        scratch.write(cutSettings, "[plays]\nkind = 'animation'\n");
        const CutProject cut(scratch);
        QCOMPARE(lettersOf(cut["PLAYS"]), "r g");
        QCOMPARE(lettersOf(cut["STILL"]), "r");
        QCOMPARE(cut.problems(Severity::Note), "unused-file@0:0");
    }

    void scaledArtKeepsItsIndicesButHasNoPlaceToDrawOn() {
        const Scratch scratch;
        scratch.addBuiltinPalettes();
        const QByteArray row("\1\1\2\2\3\3\0\0", 8);
        scratch.write("Images/big.bmp", bmpFile({{6, 2}, 8}, row + row));
        scratch.write("Images/large.png", drawing({"rr", "rr"}));
        scratch.write(cutSettings, "['*']\nshrink = 2\n[big]\npalette = 'PALETTE_WARM'\nkeep_indices = true\n"
                                   "transparent = '#00FF00'\n");
        const CutProject cut(scratch);
        QVERIFY(cut["BIG"].frame(0) == (SlotMap{1, 0, 3}));
        const Asset& large = *cut.project.findBySymbol("LARGE");
        QVERIFY_THROWS_EXCEPTION(Failure, areasInFile(cut.project.snapshot, large));
        QVERIFY_THROWS_EXCEPTION(Failure, loadDrawing(cut.project, large));
    }

    void aWrongEngineFileStopsTheExport() {
        const Scratch scratch;
        scratch.write("wolfasset.toml", "[engine]\nscreen = '320x240'\ntick = 5\n");
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "invalid-value@2:10 unknown-key@3:1");
        QVERIFY(!cut.project.exportable);
    }

    void roguelikeTwinsGiveTheSameTiles() {
        SKIP_WITHOUT_CORPUS();
        const Scratch scratch;
        scratch.copy(corpusPath("packs/roguelike"), "Images");
        scratch.write(cutSettings,
                      "['*']\nkind = 'tileset'\nsize = '16x16'\nspacing = 1\n['*magenta*']\ntransparent = '#FF00FF'\n");
        const CutProject cut(scratch);
        QCOMPARE(cut["ROGUELIKESHEET_MAGENTA"].imageOfFrame.size(), 57U * 31);
        QVERIFY(cut["ROGUELIKESHEET_MAGENTA"] == cut["ROGUELIKESHEET_TRANSPARENT"]);
    }

    void pixelCarsEqualTheirLooseFiles() {
        SKIP_WITHOUT_CORPUS();
        const Scratch scratch;
        scratch.copy(corpusPath("packs/pixel-cars"), "Images");
        scratch.write(cutSettings, "['spritesheet/*']\nkind = 'atlas'\n");
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "");
        int entries = 0;
        for (const Asset& loose : cut.project.assets) {
            if (!loose.path.contains("/PNG/"))
                continue;
            const QString name = loose.symbol.section('_', 2);
            for (const QString& atlas : {loose.symbol.section('_', 1, 1), QString("COMPLETE")}) {
                const ConvertedAsset& entry = cut["SPRITESHEET_SPRITESHEET_" + atlas + '_' + name];
                QVERIFY2(devicePicture(entry, 0) == devicePicture(cut[loose.symbol], 0), qPrintable(name));
                ++entries;
            }
        }
        QCOMPARE(entries, 150);
    }

    void ninjaSlicesAndJsonAtlasesComeOutAsDescribed() {
        SKIP_WITHOUT_CORPUS();
        const Scratch scratch;
        scratch.copy(corpusPath("packs/ninja"), "Images");
        scratch.copy(corpusPath("packs/aseprite-slices/pivot_data/pivot.ase"), "Images/pivot.ase");
        scratch.copy(corpusPath("packs/bombermine-json"), "Images/mine");
        scratch.write(cutSettings, "['characters/*']\nsize = '16x16'\nclips.down.frames = [0, 4, 8, 12]\n"
                                   "['monsters/*']\nsize = '16x16'\nkind = 'animation'\n"
                                   "[characters_dog]\nkind = 'animation'\nclips.down.frames = []\n"
                                   "['fx/*.png']\nsize = '32x32'\nkind = 'animation'\n"
                                   "[fx_1]\nsource = 'fx/1.png'\n"
                                   "[fx_2]\nsource = 'fx/2.gif'\n"
                                   "[items_coin_2]\nframes = 4\n"
                                   "[items_big_treasure_chest]\nframes = 2\n"
                                   "[background_elements_tileset]\nkind = 'tileset'\nsize = '16x16'\n"
                                   "[font8x8]\nkind = 'tileset'\nsize = '8x8'\n"
                                   "['mine/*.json']\nkind = 'atlas'\n"
                                   "[pivot]\nkind = 'atlas'\n"
                                   "[whole]\nsource = 'pivot.ase'\nanchor = 'pivot'\n");
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "");
        QCOMPARE(cut["CHARACTERS_1"].clips.at(0).symbol, "CHARACTERS_1_DOWN");
        QCOMPARE(cut["CHARACTERS_DOG"].clips.at(0).steps.size(), 2U);
        QCOMPARE(cut["CHARACTERS_FACESET_1"].kind, AssetKind::Sprite);
        QCOMPARE(cut["ITEMS_COIN_2"].size, (Size{10, 10}));
        QCOMPARE(cut["ITEMS_BIG_TREASURE_CHEST"].size, (Size{16, 14}));
        QCOMPARE(cut["FX_1"].size, (Size{32, 32}));
        QCOMPARE(cut["MINE_ITEMS_MINI_TEXTURE_PACKER_1_2"].size, (Size{16, 16}));
        const Asset& slice = *std::ranges::find(cut.project.assets, "Images/pivot.ase", &Asset::atlas);
        const SliceKey key = loadUncut(cut.project.snapshot, slice)->slices.at(0).keys.at(0);
        QCOMPARE(cut[slice.symbol].anchor, key.pivot.value());
        // Its pivot moves, so the frames have grown. The first lies around the anchor as it did around its pivot.
        const Picture first = loadUncut(cut.project.snapshot, slice)->frames.front().picture;
        const Point anchor = cut["WHOLE"].anchor;
        QVERIFY(cropped(loadArtwork(cut.project.snapshot, *cut.project.findBySymbol("WHOLE")).frames.front().picture,
                        {anchor.x - key.bounds.x - key.pivot->x, anchor.y - key.bounds.y - key.pivot->y,
                         first.size.width, first.size.height}) == first);
        QCOMPARE(scratch.exporter({"--strict"}).status, 0);
        QCOMPARE(buildGame(scratch.path(cutOutput)).failure, "");
    }
};

WOLF_TEST(CuttingExportTest)
#include "cutting_export_test.moc"
