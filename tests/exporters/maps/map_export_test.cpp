#include "core/base/files.h"
#include "core/formats/png/png.h"
#include "core/model/target.h"
#include "tests/exporters/maps/map_game.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

class MapExportTest : public QObject {
    Q_OBJECT

private slots:
    void aGameSeesTilesFlagsAndEffects_data() { addRowsOfTargets(); }

    void aGameSeesTilesFlagsAndEffects() {
        QFETCH(QString, target);
        MapProject game(target, "[cave]\nkind = 'map'\nfront = ['top']\n[cave.effects.swap]\nslots = ['#FF0000', "
                                "'#0000FF']\ncycle = true\nms_per_frame = 100\n");
        game.write(
            "Images/set.tsx",
            tilesetXml("set.png", "<tile id='1' type='Hot lava'><animation><frame tileid='1' duration='50'/><frame "
                                  "tileid='2' duration='50'/></animation></tile><tile id='2'>" +
                                      propertyXml("unused", "bool", "false") + "</tile>")
                .toUtf8());
        game.write("Images/cave.tmx",
                   mapXml(3, 1,
                          layerXml(3, "1,2,2147483649") + layerXml(3, "0,0,3", "name='Top'") +
                              layerXml(3, "1,0,0", "visible='0'", propertyXml("solid", "bool", "true"))));
        QCOMPARE(game.played("show(&ASSET(CAVE), 0, WA_BACK, NULL); show(&ASSET(CAVE), 50, WA_BACK | WA_FRONT, NULL);\n"
                             "show(&ASSET(CAVE), 0, WA_BACK, wa_map_colours(&EFFECT(CAVE_SWAP), 100));\n"
                             "printf(\"%d%d%d%d\", wa_map_flags(&ASSET(CAVE), 1, 1) == MAP_FLAG_SOLID, "
                             "wa_map_touches(&ASSET(CAVE), 1, 1, 2, 1, MAP_FLAG_HOT_LAVA), "
                             "wa_map_touches(&ASSET(CAVE), -9, 0, 11, 1, MAP_FLAG_HOT_LAVA), MAP_FLAG_UNUSED != 0);"),
                 "r.gg.r/rrggrr r.bbbb/rrbbbb b.gg.b/bbggbb 1100");
    }

    void objectsHaveTypedFieldsAndTheirTextStaysText_data() { addRowsOfTargets(); }

    void objectsHaveTypedFieldsAndTheirTextStaysText() {
        QFETCH(QString, target);
        MapProject game(target, "['*.tmx']\nkind = 'map'\n[world]\nkind = 'map'\n");
        const auto enemy = [](const QString& properties) {
            return "<objectgroup><object id='3' name='&quot;);\\?\?/&#10;é' type='big enemy' x='1' y='2'><properties>" +
                   properties + "</properties><polyline points='0,0 3,4'/></object></objectgroup>";
        };
        game.write("Images/a.tmx",
                   mapXml(1, 1,
                          propertyXml("Next level", "string", "b") +
                              enemy("<property name='speed' type='int' value='2'/><property name='int' "
                                    "type='bool' value='true'/><property name='1 */' type='color' "
                                    "value='#ff0000ff'/><property name='int32_t' type='int' value='-2147483648'/>")));
        game.write("Images/b.tmx", mapXml(1, 1, enemy("<property name='speed' type='float' value='0.5'/>")));
        game.write("Images/world.ldtk", smallLdtk());
        QCOMPARE(
            game.played(
                "wa_object one, other, chest;\nwa_map_find(&ASSET(A), MAP_CLASS_BIG_ENEMY, &one);\n"
                "wa_map_object(&ASSET(B), 0, &other); wa_map_find(&ASSET(WORLD_CAVE), MAP_CLASS_CHEST, &chest);\n"
                "const map_fields_big_enemy a = map_as_big_enemy(&one), b = map_as_big_enemy(&other);\n"
                "const map_fields_chest c = map_as_chest(&chest);\n"
                "printf(\"%s %g %g %d%d %x %d %d,%d \", one.name, (double)a.speed, (double)b.speed, a.int_, b.int_, "
                "a.field_1___, a.int32_t_, (int)a.points_count, a.points[1].y);\n"
                "printf(\"%s%s %d%d%d %d %d \", map_properties_of(&ASSET(A)).next_level, "
                "map_properties_of(&ASSET(B)).next_level, c.holds == MAP_ENUM_ITEM_KEY, c.opens == chest.id, "
                "wa_map_flags(&ASSET(WORLD_CAVE), 2, 0) == MAP_FLAG_WALL, c.code[2], "
                "(int)map_as_chest(&one).code_count);\n"
                "show(&ASSET(WORLD_CAVE), 0, WA_BACK, NULL);"),
            "\");\\?\?/\né 2 0.5 10 1f -2147483648 2,6 b 111 6 0 ...r../..rr.. ");
        QVERIFY(game.played("wa_object one; wa_map_object(&ASSET(A), 0, &one); (void)map_as_big_enemy(&one).sped;")
                    .contains("sped"));
    }

    void effectsReachAnyNumberOfColours() {
        MapProject game("wolfengine", "[cave]\nkind = 'map'\n[cave.effects.out]\ntint = '#00FF00'\nsteps = 2\n"
                                      "[cave.effects.late]\nover = 'out'\nset = {'#FF0000' = '#0000FF'}\n");
        Picture picture = blankPicture({40, 2});
        for (int at = 0; at < 80; ++at)
            picture.pixels[at] = opaque(rgbOf(255 - at % 20 * 8, at / 20 * 40, 0));
        game.write("Images/set.png", picture);
        game.write("Images/cave.tmx", mapXml(20, 1, "<imagelayer><image source='set.png'/></imagelayer>"));
        QCOMPARE(
            game.played("const wa_map_effect* late = &EFFECT(CAVE_LATE); int same = 0, green = 0;\n"
                        "for (unsigned at = 0; at < late->colour_count; ++at) { same += wa_map_colours(late, 0)[at] == "
                        "ASSET(CAVE).colours[at]; green += wa_map_colours(late, 9999)[at] == 0x07E0; }\n"
                        "printf(\"%d %d %d\", (int)late->colour_count, same, green);"),
            "80 79 79");
    }

    void aBadMapCostsOnlyItself() {
        MapProject game("wolfengine", "['*.tmx']\nkind = 'map'\n");
        game.write("Images/bad.tmx", mapXml(2, 1, layerXml(2, "1,4")));
        game.write("Images/lost.tmx", mapXml(1, 1, "<imagelayer>\n<image source='gone.png'/></imagelayer>"));
        game.write("Images/good.tmx", mapXml(1, 1, layerXml(1, "2")));
        const Outcome outcome = game.exporter();
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.err.contains(
                     "Images/bad.tmx:3:1: error: cell 1,0 shows tile 3, but the tileset \"set\" has only 3 tiles") &&
                     outcome.err.contains("Images/lost.tmx:4:15: error: the picture \"Images/gone.png\" is missing"),
                 qPrintable(outcome.err));
        const QByteArray header = game.read("src/GeneratedAssets/WE_Assets.hpp");
        QVERIFY(header.contains(" GOOD;") && !header.contains(" BAD;"));
    }

    void allMapsTogetherHaveFewFlags() {
        MapProject game("wolfengine", "['*.tmx']\nkind = 'map'\n");
        for (const QString name : {"a", "b"}) {
            QString layers;
            for (int flag = 0; flag < 40; ++flag)
                layers += layerXml(1, "1", QString("class='%1%2'").arg(name).arg(flag));
            game.write("Images/" + name + ".tmx", mapXml(1, 1, layers));
        }
        QVERIFY(
            game.exporter().err.contains("b.tmx: error: with this one, the maps have more than 64 different flags"));
        game.write("Images/assets.toml", QByteArray("['*.tmx']\nkind = 'map'\n[b]\nflags = ['b39']\n"));
        QCOMPARE(game.played("printf(\"%d%d\", wa_map_flags(&ASSET(B), 0, 0) == MAP_FLAG_B39, "
                             "wa_map_touches(&ASSET(A), 0, 0, 1, 1, MAP_FLAG_A9));"),
                 "11");
    }

    void aHeroWalksThroughTheSampleLevel() {
        const Scratch game;
        game.copy(sourcePath("Images"), "Images");
        game.copy(sourcePath("tools/palettes"), "tools/palettes");
        QCOMPARE(game.exporter().status, 0);
        QStringList sources{"src/GeneratedAssets/sprites/wolf_cub.cpp"};
        for (const auto& [path, bytes] : game.contents("src/GeneratedAssets/sprites")) {
            if (path.startsWith("wa-") || path == u"all-maps.cpp")
                sources << "src/GeneratedAssets/sprites/" + path;
        }
        const Outcome compiled =
            run(cxxCompiler(),
                QStringList{"-std=c++20", "-Wall", "-Wextra", "-pthread", "-Isrc", "-I" + sourcePath("tests/engine"),
                            sourcePath("tests/engine/meadow_game.cpp"), "-o", "game"} +
                    sources,
                game.root());
        QCOMPARE(compiled.err, "");
        for (const QStringList& arguments : {QStringList{}, QStringList{"swapped"}}) {
            QCOMPARE(run(game.path("game"), arguments).out,
                     "slime:1 slime:1 bat:2 slime:2 slime:2 slime:3 slime:3 20,96 20,19 20,75 124,75 124,120 "
                     "364,120 | all frames, 0 wrong, 0 gaps; 1 draw command\n");
        }
    }

    void everyCorpusMapMatchesItsRendering_data() { addRowsOfTargets(); }

    void everyCorpusMapMatchesItsRendering() {
        SKIP_WITHOUT_CORPUS();
        QFETCH(QString, target);
        MapProject game(target, {});
        game.copy(corpusPath("maps"), "Images");
        const auto cases = readTable(corpusPath("maps/cases.tsv"));
        QStringList maps;
        QString tables = "['**']\nruntime = false\n";
        QString program;
        for (const auto& row : cases) {
            if (!maps.contains(row.at("map"))) {
                tables += QString("[map%1]\nkind = 'map'\nruntime = true\nsource = '%2'\n")
                              .arg(maps.size())
                              .arg(row.at("map"));
                maps << row.at("map");
            }
            const QString level = row.at("level").isEmpty() ? QString() : '_' + row.at("level").toUpper();
            program += QString("dump(&ASSET(MAP%1%2), -%3, -%4, %5, %6);\n")
                           .arg(QString::number(maps.indexOf(row.at("map"))), level, row.at("origin_x"),
                                row.at("origin_y"), row.at("width"), row.at("height"));
        }
        game.write("Images/assets.toml", tables.toUtf8());
        const QStringList layerCounts = game.played(program).split(' ', Qt::SkipEmptyParts);
        QVERIFY2(layerCounts.size() == std::ssize(cases), qPrintable(layerCounts.join(' ')));

        const QByteArray bytes = game.read("pixels");
        const auto* drawn = reinterpret_cast<const Rgb565*>(bytes.data());
        QStringList wrong;
        for (std::size_t at = 0; at < cases.size(); ++at) {
            const Picture expected = readPng(readFile(corpusPath("maps/" + cases[at].at("rendering"))));
            // Layers that stay apart are mixed on the device, from colours that RGB565 has rounded already.
            const int tolerance = cases[at].at("tolerance").toInt();
            const int faults = countWrongPixels(drawn, expected, tolerance, layerCounts[at] != u"1",
                                                target == u"c" ? 0 : visibleBlack);
            if (faults > 0)
                wrong << QString("%1: %2 pixels").arg(cases[at].at("rendering")).arg(faults);
            drawn += expected.pixels.size();
        }
        QCOMPARE(wrong.join('\n'), "");
    }

private:
    static void addRowsOfTargets() {
        QTest::addColumn<QString>("target");
        for (const Target* target : allTargets())
            QTest::newRow(qPrintable(target->name())) << target->name();
    }

    /// Where the rendering is half transparent, the device may show the pixel, the ground or a mix.
    static int countWrongPixels(const Rgb565* drawn, const Picture& expected, int tolerance, bool mixes, Rgb565 black) {
        int faults = 0;
        for (const Rgba pixel : expected.pixels) {
            const Rgb565 colour = *drawn++;
            const auto fits = [&](int shown, int wanted, int shift) {
                return shown >= (std::max(wanted - tolerance, 0) >> shift) - mixes &&
                       shown <= ((wanted + tolerance) >> shift) + mixes;
            };
            const auto matches = [&](int shown) {
                return fits(shown >> 11, pixel.r, 3) && fits(shown >> 5 & 63, pixel.g, 2) &&
                       fits(shown & 31, pixel.b, 3);
            };
            if (pixel.a == 255)
                faults += matches(colour) || (colour == black && matches(0)) ? 0 : 1;
            else if (pixel.a == 0)
                faults += colour == MapProject::ground ? 0 : 1;
            else if (!mixes && std::abs(pixel.a - 128) > tolerance)
                faults += (colour != MapProject::ground) == pixel.visible() ? 0 : 1;
        }
        return faults;
    }
};

WOLF_TEST(MapExportTest)
#include "map_export_test.moc"
