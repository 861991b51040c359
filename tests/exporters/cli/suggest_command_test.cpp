#include "core/formats/png/png.h"
#include "tests/support/apng_writer.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/gif_writer.h"
#include "tests/support/jpeg_samples.h"
#include "tests/support/paths.h"
#include "tests/support/sample_art.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

using Shapes = QMap<QString, QString>;

Picture walkerStrip(Size frame, int count, int kind = 0) {
    return sheetOf(walkerPoses(frame, count, kind), count);
}

/// Gives "animation 4 16x16" by symbol.
Shapes exportedShapes(const Scratch& project) {
    const Outcome exported = project.exporter({"--json"});
    Shapes shapes;
    if (exported.status != 0)
        shapes["export failed"] = exported.err;
    for (const QJsonValue asset : QJsonDocument::fromJson(exported.out.toUtf8())["assets"].toArray()) {
        shapes[asset["symbol"].toString()] = QString("%1 %2 %3x%4")
                                                 .arg(asset["kind"].toString())
                                                 .arg(asset["frames"].toInt())
                                                 .arg(asset["width"].toInt())
                                                 .arg(asset["height"].toInt());
    }
    return shapes;
}

/// Applies, checks that a second run changes nothing, and exports.
Shapes shapesAfterSuggesting(const Scratch& project, const QStringList& paths = {}) {
    const QStringList apply = QStringList{"suggest", "--apply"} + paths;
    if (const Outcome first = project.exporter(apply); first.status != 0)
        return {{"suggest failed", first.err}};
    const QByteArray written = project.read("Images/assets.toml");
    if (project.exporter(apply).status != 0 || project.read("Images/assets.toml") != written)
        return {{"the second run changed it", project.read("Images/assets.toml")}};
    return exportedShapes(project);
}

QJsonArray suggestionsOf(const Scratch& project) {
    return QJsonDocument::fromJson(project.exporter({"suggest", "--json"}).out.toUtf8())["suggestions"].toArray();
}

QByteArray tilesetFile(const QString& picture, int side, const QString& attributes = {}) {
    return QString("<tileset tilewidth='%1' tileheight='%1'><image source='%2' %3/></tileset>")
        .arg(QString::number(side), picture, attributes)
        .toUtf8();
}

/// Of 24 bits, for a width that needs no padding.
QByteArray plainBmp(const Picture& picture) {
    QByteArray bytes = "BM";
    const int size = static_cast<int>(picture.size.area()) * 3;
    for (const int field :
         {54 + size, 0, 54, 40, picture.size.width, -picture.size.height, 24 << 16 | 1, 0, size, 0, 0, 0, 0})
        for (int shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>(field >> shift);
    for (const Rgba pixel : picture.pixels)
        bytes.append(static_cast<char>(pixel.b)).append(static_cast<char>(pixel.g)).append(static_cast<char>(pixel.r));
    return bytes;
}

} // namespace

class SuggestCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aJpegIsTakenOnlyByItsNameAndIsNotPassedOverInSilence() {
        const Scratch project;
        project.write("Images/pack/sky.jpg", greyJpeg());
        project.write("Images/sketch.jpg", greyJpeg());
        QVERIFY(project.exporter({"suggest", "--apply"}).out.contains("sky.jpg and 1 more JPEG or .apng file were"));
        QVERIFY(project.exporter({"suggest", "pack"}).out.contains("Images/pack/sky.jpg was passed over"));
        QCOMPARE(exportedShapes(project), Shapes());
        QVERIFY(!project.exporter({"suggest", "pack/sky.jpg"}).out.contains("passed over"));
        QCOMPARE(shapesAfterSuggesting(project, {"pack/sky.jpg"}).keys(), QStringList{"PACK_SKY"});
    }

    void saysWhatAndWhyAndWritesNothingUnasked() {
        const Scratch project;
        project.write("Images/Run (32x32).png", walkerStrip({32, 32}, 8));
        project.write("Images/hero.png", walker({32, 32}, 0));
        const auto before = project.contents();
        const Outcome said = project.exporter({"suggest"});
        QCOMPARE(said.status, 0);
        QVERIFY2(said.out.startsWith("Images/Run (32x32).png: 8 frames of 32x32 (its name says 32x32)\n"),
                 qPrintable(said.out));
        QVERIFY(!said.out.contains("hero"));
        const QJsonValue first = suggestionsOf(project).at(0);
        QCOMPARE(first["sure"].toBool(), true);
        QCOMPARE(first["guesses"][0]["settings"].toObject(), (QJsonObject{{"frames", 8}, {"size", "32x32"}}));
        QVERIFY(project.contents() == before);
    }

    void keepsWhatTheUserWrote() {
        const Scratch project;
        project.write("Images/walk.png", walkerStrip({16, 16}, 8));
        project.write("Images/mine.png", walkerStrip({16, 16}, 8));
        const QByteArray mine = "# Mine.\r\n[mine]\r\nframes = 2\r\n\r\n[Walk]\r\nanchor = [1, 2] # feet\r\n";
        project.write("Images/assets.toml", mine);
        QCOMPARE(shapesAfterSuggesting(project),
                 (Shapes{{"MINE", "animation 2 64x16"}, {"WALK", "animation 8 16x16"}}));
        QVERIFY(project.read("Images/assets.toml").startsWith(mine));
    }

    void leavesFilesThatComeLaterAlone() {
        const Scratch project;
        for (const int count : {4, 5, 7}) {
            project.write(QString("Images/foes/%1.png").arg(count),
                          onBackdrop(enlargedBy(walkerStrip({16, 16}, count), 2), {255, 0, 255}));
        }
        for (const int number : {1, 2, 3})
            project.write(QString("Images/run_%1.png").arg(number), walker({16, 24}, number));
        QCOMPARE(shapesAfterSuggesting(project)["FOES_5"], "animation 5 16x16");

        project.write("Images/foes/boss.png", walkerStrip({24, 24}, 4));
        for (const QString name : {"run_4", "run_shadow", "run_left_1", "run_1_old"})
            project.write("Images/" + name + ".png", walker({16, 24}, 4));
        const Shapes shapes = exportedShapes(project);
        QCOMPARE(shapes["FOES_BOSS"], "sprite 1 96x24");
        QCOMPARE(shapes["RUN"], "animation 4 16x24");
        for (const char* symbol : {"RUN_SHADOW", "RUN_LEFT_1", "RUN_1_OLD"})
            QCOMPARE(shapes[symbol], "sprite 1 16x24");
        QCOMPARE(shapesAfterSuggesting(project)["FOES_BOSS"], "animation 4 24x24");
    }

    void writesNoKeyThatTheCellsLack() {
        const Scratch project;
        std::vector<Picture> tiles(48);
        std::ranges::generate(tiles, [seed = 0]() mutable { return groundTile(16, seed++); });
        project.write("Images/lined.png", onBackdrop(sheetOf(tiles, 8, 1, 1), {255, 0, 255}));
        project.write("Images/told.png", sheetOf(tiles, 8));
        project.write("Images/told.tsx", tilesetFile("told.png", 16, "trans='123456'"));
        QCOMPARE(shapesAfterSuggesting(project), (Shapes{{"LINED", "tileset 48 16x16"}, {"TOLD", "tileset 48 16x16"}}));
        QVERIFY(!project.read("Images/assets.toml").contains("transparent"));
    }

    void takesTilesFromTheMapsBesideAPicture() {
        const Scratch project;
        const Picture art = sheetOf({groundTile(32, 1), groundTile(32, 2)}, 2);
        for (const QString name : {"tiled", "json", "ldtk", "moved", "packed", "disputed", "uneven"})
            project.write("Images/art/" + name + ".png", art);
        project.write("Images/art/keyed.png", onBackdrop(walker({64, 32}, 0), {1, 2, 3}));
        const Outcome before = project.exporter({"--json"});
        project.write("Images/maps/a.TSX", tilesetFile("..\\art\\Tiled.png", 8));
        project.write("Images/maps/b.tmx", "<map>" + tilesetFile("../art/keyed.png", 16, "trans='010203'") +
                                               tilesetFile("../lost/moved.png", 16, "width='64' height='32'") +
                                               tilesetFile("../art/disputed.png", 8) +
                                               tilesetFile("../art/disputed.png", 16) +
                                               tilesetFile("../art/uneven.png", 10) + "</map>");
        project.write("Images/c.json", R"({"tilesets": [{"image": "art/json.png", "tilewidth": 4, "tileheight": 8}]})");
        project.write("Images/d.ldtk", R"({"defs": {"tilesets": [{"relPath": "art/ldtk.png", "tileGridSize": 16}]}})");
        project.write("Images/art/e.xml", "<TextureAtlas imagePath='packed.png'>"
                                          "<SubTexture name='a' x='0' y='0' width='8' height='16'/>"
                                          "<SubTexture name='b' x='8' y='16' width='8' height='16'/></TextureAtlas>");
        project.write("Images/torn.tmx", "<map tilewidth='");
        QCOMPARE(before.status, 0);
        QCOMPARE(project.exporter({"--check"}).status, 0);
        QCOMPARE(shapesAfterSuggesting(project), (Shapes{{"ART_TILED", "tileset 32 8x8"},
                                                         {"ART_KEYED", "tileset 8 16x16"},
                                                         {"ART_MOVED", "tileset 8 16x16"},
                                                         {"ART_JSON", "tileset 64 4x8"},
                                                         {"ART_LDTK", "tileset 8 16x16"},
                                                         {"ART_PACKED", "tileset 16 8x16"},
                                                         {"ART_UNEVEN", "tileset 18 10x10"},
                                                         {"ART_DISPUTED", "sprite 1 64x32"}}));
        const QByteArray toml = project.read("Images/assets.toml");
        QVERIFY2(toml.contains("010203") && toml.contains("rect = [0, 0, 60, 30]"), toml.constData());
        QVERIFY(project.exporter({"suggest"}).out.contains("b.tmx cuts it in another way"));
    }

    void isNeverSureOfAGuessThatDrawsNothing() {
        const Scratch project;
        Picture lines = blankPicture({600, 480});
        const Picture colours = painting(lines.size);
        for (const int y : {31, 170, 402})
            overwrite(lines, cropped(colours, {0, y, 600, 1}), {0, y});
        project.write("Images/bg.png", lines);
        Picture haze = blankPicture({120, 120});
        overwrite(haze, blankPicture({30, 31}, {255, 0, 0, 90}), {45, 45});
        project.write("Images/faint/haze.png", haze);
        const QJsonArray found = suggestionsOf(project);
        QCOMPARE(found.size(), 2);
        for (const QJsonValue suggestion : found)
            QCOMPARE(suggestion["sure"].toBool(true), false);
        QVERIFY(found.at(1)["guesses"][0]["reason"].toString().contains("nothing of it would be drawn"));
        // The lines cover under a quarter of a pixel, and the choice keeps those.
        const int alpha = found.at(0)["guesses"][0]["settings"]["alpha"].toInt();
        QVERIFY(alpha > 0 && alpha < 27);
    }

    void givesThePartsOfAFigureOneScale() {
        const Scratch project;
        const auto limb = [](Size size) {
            Picture picture = painting(size);
            overwrite(picture, blankPicture({9, 7}), {0, 0});
            return picture;
        };
        project.write("Images/back.png", limb({118, 70}));
        project.write("Images/front.png", limb({192, 78}));
        project.write("Images/alone/statue.png", limb({192, 78}));
        QStringList said;
        for (const QJsonValue suggestion : suggestionsOf(project))
            said << suggestion["guesses"][0]["settings"]["resize"].toString() +
                        (suggestion["sure"].toBool() ? "" : "?");
        QCOMPARE(said, (QStringList{"96x96", "59x35?", "96x96?"}));
    }

    void tellsAnAtlasFromAnAnimationByItsNames() {
        const auto shapesOf = [](const QString& first, const QString& second) {
            const Scratch project;
            Picture cell = blankPicture({100, 100});
            overwrite(cell, walker({20, 20}, 0), {40, 40});
            project.write("Images/a.png", sheetOf({cell, cell}, 2));
            const QString entry = R"({"filename": "%1", "frame": {"x": %2, "y": 0, "w": 100, "h": 100}})";
            project.write("Images/a.json", QString(R"({"frames": [%1, %2], "meta": {"image": "a.png"}})")
                                               .arg(entry.arg(first).arg(0), entry.arg(second).arg(100))
                                               .toUtf8());
            return shapesAfterSuggesting(project);
        };
        QCOMPARE(shapesOf("360_up", "360_down").keys(), (QStringList{"A_360_DOWN", "A_360_UP"}));
        QCOMPARE(shapesOf("icon1", "icon2").keys(), (QStringList{"A_ICON1", "A_ICON2"}));
        QCOMPARE(shapesOf("run_1", "run_2").keys(), QStringList{"A"});
    }

    void aTooLargeErrorPromisesOnlyWhatApplyDoes() {
        const Scratch project;
        Picture corner = blankPicture({340, 310});
        overwrite(corner, walker({40, 41}, 0), {10, 5});
        project.write("Images/hand.png", corner);
        QVERIFY(project.exporter().err.contains("--apply` sets that"));
        QVERIFY(shapesAfterSuggesting(project)["HAND"].startsWith("sprite 1 "));

        for (const QByteArray own : {"[hand]\nanchor = 'bottom'\n", "[hand]\npalette = 'PALETTE_NONE'\n"}) {
            project.write("Images/assets.toml", own);
            const QString said = project.exporter().err;
            QVERIFY2(said.contains("lists the choices") && !said.contains("sets that"), qPrintable(said));
            QCOMPARE(project.exporter({"suggest", "--apply"}).status, 0);
            QCOMPARE(project.read("Images/assets.toml"), own);
        }
    }

    void joinsNumberedFramesButNotPortraits() {
        const Scratch project;
        for (int number = 1; number <= 6; ++number) {
            project.write(QString("Images/hero/run_%1.png").arg(number + 6), walker({16, 24}, number));
            project.write(QString("Images/people/%1.png").arg(number),
                          onBackdrop(walker({32, 32}, 0, number), {9, 9, 60}));
        }
        // It takes the animation's name.
        project.write("Images/hero/run.png", walker({16, 24}, 0));
        project.write("Images/hero/run_shadow.png", walker({16, 24}, 0));
        const Shapes shapes = shapesAfterSuggesting(project);
        QCOMPARE(shapes["HERO_RUN_ANIM"], "animation 6 16x24");
        QCOMPARE(shapes["PEOPLE_6"], "sprite 1 32x32");
        QCOMPARE(shapes.size(), 9);
    }

    void leavesAPairOfPosesAsAChoice() {
        const Scratch project;
        for (const int number : {0, 1}) {
            for (const char* name : {"jump", "walk", "animations/hit"})
                project.write(QString("Images/%1%2.png").arg(name).arg(number), walker({16, 24}, number));
        }
        QCOMPARE(shapesAfterSuggesting(project).keys(),
                 (QStringList{"ANIMATIONS_HIT0", "ANIMATIONS_HIT1", "JUMP0", "JUMP1", "WALK"}));
        QVERIFY(project.exporter({"suggest"}).out.contains("jump0.png to jump1.png may be"));
    }

    void usesTheFilesBesideAPicture() {
        const Scratch project;
        const Picture blank = blankPicture({30, 10}, {255, 0, 0, 255});
        const Picture frame = cropped(blank, {0, 0, 10, 10});
        project.write("Images/ui.png", blank);
        project.write("Images/ui.xml",
                      R"(<TextureAtlas><SubTexture name="ok.png" x="0" y="0" width="7" height="5"/></TextureAtlas>)");
        project.write("Images/lava.png", blank);
        project.write("Images/lava.aseprite", asepriteFile({{frame, 50}, {frame, 50}, {frame, 200}}, {{"glow", 1, 2}}));
        project.write("Images/fire.png", blank);
        project.write("Images/fire.gif", gifFile({10, 10}, {{frame}, {frame}, {frame}}));
        QCOMPARE(shapesAfterSuggesting(project),
                 (Shapes{{"UI_OK", "sprite 1 7x5"}, {"LAVA", "animation 3 10x10"}, {"FIRE", "animation 3 10x10"}}));
        QVERIFY(project.read("src/GeneratedAssets/WE_Assets.hpp").contains("LAVA_GLOW"));
    }

    void namesBmps() {
        const Scratch project;
        project.write("Images/walk.bmp", plainBmp(onBackdrop(enlargedBy(walkerStrip({16, 16}, 4), 2), {255, 0, 255})));
        project.write("Images/floor.bmp", plainBmp(groundTile(16, 1)));
        QCOMPARE(shapesAfterSuggesting(project), (Shapes{{"WALK", "animation 4 16x16"}, {"FLOOR", "sprite 1 16x16"}}));
    }

    void findsAtlasesInJsonAndShrinksAGif() {
        const Scratch project;
        project.write("Images/things.png", groundTile(16, 1));
        project.write("Images/things.json", R"({"frames": {"key": {"frame": {"x": 0, "y": 0, "w": 4, "h": 8}},
            "door": {"frame": {"x": 4, "y": 0, "w": 9, "h": 16}}}, "meta": {"image": "things.png"}})");
        const Picture large =
            enlargedBy(drawing({"rgrgrgr", "grgrgrg", "rgrgrgr", "grgrgrg", "rgrgrgr", "grgrgrg"}), 20);
        project.write("Images/spin.gif", gifFile(large.size, {{large}, {large}}));
        QCOMPARE(
            shapesAfterSuggesting(project),
            (Shapes{{"THINGS_KEY", "sprite 1 4x8"}, {"THINGS_DOOR", "sprite 1 9x16"}, {"SPIN", "animation 2 7x6"}}));
    }

    void playsAnAnimatedPng() {
        const Scratch project;
        project.write("Images/hero.png", joinPng(apngChunks({{walker({16, 16}, 0)}, {walker({16, 16}, 1)}})));
        QCOMPARE(shapesAfterSuggesting(project), (Shapes{{"HERO", "animation 2 16x16"}}));
    }

    void leavesWhatWouldNotExportAsAChoice() {
        const Scratch project;
        project.write("Images/ui.png", groundTile(16, 1));
        project.write("Images/ui.xml",
                      R"(<TextureAtlas><SubTexture name="ok" x="90" y="0" width="7" height="5"/></TextureAtlas>)");
        project.write("Images/broken.png", "no picture");
        const Outcome said = project.exporter({"suggest", "--apply"});
        QCOMPARE(said.status, 0);
        QVERIFY2(said.out.contains("would not export") && said.out.contains("kind = \"atlas\""), qPrintable(said.out));
        QVERIFY(!project.exists("Images/assets.toml"));
    }

    void keepsToTheNamedPaths() {
        const Scratch project;
        for (const QString name : {"a/one", "a/two", "ab/three"})
            project.write("Images/" + name + ".png", walkerStrip({16, 16}, 4));
        QCOMPARE(shapesAfterSuggesting(project, {"Images/a/one.png"})["A_TWO"], "sprite 1 64x16");
        const Shapes shapes = shapesAfterSuggesting(project, {"a/"});
        QCOMPARE(shapes["A_TWO"], "animation 4 16x16");
        QCOMPARE(shapes["AB_THREE"], "sprite 1 64x16");
        const Outcome missing = project.exporter({"suggest", "nowhere"});
        QCOMPARE(missing.status, 1);
        QVERIFY(missing.err.contains("nowhere"));
    }

    void refusesBrokenToml() {
        const Scratch project;
        project.write("Images/walk.png", walkerStrip({16, 16}, 8));
        project.write("Images/assets.toml", "[walk");
        QCOMPARE(project.exporter({"suggest", "--apply"}).status, 1);
        QCOMPARE(project.read("Images/assets.toml"), "[walk");
    }

    void aTooLargeErrorCarriesTheSuggestion() {
        const Scratch project;
        project.write("Images/walk.png", walkerStrip({32, 32}, 8));
        const QString said = project.exporter().err;
        QVERIFY2(said.contains("looks like 8 frames of 32x32") && said.contains("[too-large]"), qPrintable(said));
    }

    void readsTheCorpusPacksAsTheyAreDescribed() {
        SKIP_WITHOUT_CORPUS();
        const Scratch project;
        project.copy(corpusPath("packs/ninja"), "Images");
        project.copy(corpusPath("packs/tiny-dungeon"), "Images/tiny");
        const Shapes shapes = shapesAfterSuggesting(project);
        QCOMPARE(shapes.value("export failed"), "");
        const Shapes described{{"CHARACTERS_1", "animation 28 16x16"},
                               {"CHARACTERS_DOG", "animation 2 16x16"},
                               {"CHARACTERS_FACESET_3", "sprite 1 38x38"},
                               {"MONSTERS_2", "animation 16 16x16"},
                               {"ITEMS_JAR", "animation 2 16x16"},
                               {"ITEMS_BIG_TREASURE_CHEST", "animation 2 16x14"},
                               {"ITEMS_COIN_2", "animation 4 10x10"},
                               {"ITEMS_KUNAI", "sprite 1 14x5"},
                               {"FX_1", "animation 5 32x32"},
                               {"FX_3", "animation 7 32x32"},
                               {"FONT8X8", "font 0 0x0"},
                               {"BACKGROUND_ELEMENTS_TILESET", "tileset 1120 16x16"},
                               {"TINY_TILEMAP", "tileset 132 16x16"}};
        QVERIFY(!project.read("Images/assets.toml").contains(".clips.row"));
        for (const auto& [symbol, shape] : described.asKeyValueRange())
            QCOMPARE(symbol + ' ' + shapes.value(symbol), symbol + ' ' + shape);
    }
};

WOLF_TEST(SuggestCommandTest)
#include "suggest_command_test.moc"
