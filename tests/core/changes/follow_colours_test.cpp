#include "core/base/failure.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/check/check.h"
#include "core/changes/effects/effect_edits.h"
#include "core/changes/follow/follow.h"
#include "core/changes/palettes/import_export.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/palettes/palette_groups.h"
#include "core/changes/palettes/slots_in_art.h"
#include "core/edit/slot_ops.h"
#include "core/formats/png/png.h"
#include "core/pipeline/effects_of_assets.h"
#include "core/project/scan.h"
#include "tests/core/changes/changed_project.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

namespace {

using Steps = std::vector<Picture>;

const QString gemId = "Images/gem.png";
const QString jewelsPath = "tools/palettes/jewels.toml";

QByteArray paletteOfLetters(const QString& name, const QString& letters, const QByteArray& effects = {}) {
    std::vector<NamedColour> colours;
    for (const Rgba pixel : test::drawing({letters}).pixels)
        colours.push_back({pixel.rgb(), {}});
    return paletteText(makePalette(name, colours, {}, defaultTarget())) + effects;
}

/// A project that takes edits as the editor does.
struct Followed {
    explicit Followed(const test::Scratch& folder)
        : project(resolveProject(scanProject(projectAt(folder.root()), ScanDepth::Full))) {}
    explicit Followed(const QByteArray& settings, const QByteArray& effectsOfJewels = {}) {
        const test::Scratch folder;
        folder.write(test::settingsFile, settings);
        folder.write(gemId, test::drawing({"rrgb"}));
        folder.write("Images/orb.png", test::drawing({"rgby"}));
        folder.write(jewelsPath, paletteOfLetters("PALETTE_JEWELS", "bgry", effectsOfJewels));
        folder.write("tools/palettes/other.toml", paletteOfLetters("PALETTE_OTHER", "wyrgb"));
        folder.write("tools/palettes/dull.toml", paletteOfLetters("PALETTE_DULL", "kwy"));
        project = Followed(folder).project;
    }

    void apply(const Edit& edit) { project = test::after(project, followed(project, edit).files); }
    void paint(const QString& row) { apply({{gemId, writePng(test::drawing({row}))}}); }
    void share(const QString& name, int count = 0, const SharingRules& rules = {}) {
        std::vector<QString> ids;
        ids.reserve(project.assets.size());
        for (const Asset& asset : project.assets)
            ids.push_back(asset.id);
        const std::vector<LoadedSprite> loadedSprites = loadSelectedSprites(project, ids);
        groups = count > 0 ? groupedPalettes(project, name, loadedSprites, count, rules)
                           : PaletteGroups{oneGroup(project, name, loadedSprites, rules)};
        apply(storeGroups(project, groups, true));
    }

    const Asset& asset(const QString& symbol) const { return *project.findBySymbol(symbol); }
    ConvertedAsset built(const QString& symbol) const {
        return *buildAsset(project.snapshot, asset(symbol), project.paletteOf(asset(symbol))).converted;
    }
    /// Each step, with the frames one below the other.
    Steps under(const QString& effect, const QString& symbol = "GEM") const {
        const ConvertedAsset converted = built(symbol);
        const Palette* palette = project.paletteOf(asset(symbol));
        Steps steps;
        for (const DeviceColours& colours :
             effectNamed(effect, converted, palette, defaultDevice()).value_or(EffectColours()).steps) {
            Picture& all = steps.emplace_back(Picture{{converted.size.width, 0}});
            for (int frame = 0; frame < std::ssize(converted.imageOfFrame); ++frame) {
                std::ranges::copy(devicePicture(converted, frame, colours).pixels, std::back_inserter(all.pixels));
                all.size.height += converted.size.height;
            }
        }
        return steps;
    }
    /// For each pixel, whether the effect's second step differs from its first, or its only one from the plain colours.
    std::vector<bool> touchedBy(const QString& effect, const QString& symbol = "GEM") const {
        const Steps steps = under(effect, symbol);
        const Picture plain = steps.size() > 1 ? steps.front() : devicePicture(built(symbol), 0);
        std::vector<bool> touched(plain.pixels.size());
        for (std::size_t at = 0; at < touched.size(); ++at)
            touched[at] = plain.pixels[at] != steps.at(steps.size() > 1 ? 1 : 0).pixels[at];
        return touched;
    }
    QString problems() const {
        QString text;
        for (const Diagnostic& problem : buildProject(project).problems)
            text += problem.severity == Severity::Note ? QString() : formatDiagnostic(problem) + '\n';
        return text;
    }
    QByteArray toml() const { return project.snapshot.read(test::settingsFile); }

    Project project;
    PaletteGroups groups;
};

Steps stepsOfRows(const QStringList& rows) {
    Steps steps;
    for (const QString& row : rows) {
        steps.push_back(test::drawing({row}));
        for (Rgba& pixel : steps.back().pixels)
            pixel = pixel.visible() ? opaque(expand(packVisible(pixel.rgb()))) : pixel;
    }
    return steps;
}

const QByteArray whiteGem = "[gem]\nvariants = ['w']\neffects.w = { slots = [1], tint = '#FFFFFF' } # mine\n";

} // namespace

class FollowColoursTest : public QObject {
    Q_OBJECT

private slots:
    void theEffectsOfATaskFollowThePalettesColours() {
        Followed game("[owl]\ntask = true\nsize = '4x4'\npalette = 'PALETTE_JEWELS'\n"
                      "effects.glow = { slots = [1, 2, 3], cycle = true }\n");
        const QString owl = game.asset("OWL").id;
        const auto assign = [&](const char* palette) {
            return followed(game.project, changeSettings(game.project, {owl}, [palette](AssetSettings& settings) {
                                assignPalette(settings, palette);
                            }));
        };
        const Intent intent = meansAssets({owl}, Aspect::Colours);
        const UnmeantChanges broken = unmeantChanges(game.project, assign("PALETTE_DULL"), intent);
        QVERIFY(broken.size() == 1 && broken.front().text.startsWith("OWL would get a warning"));

        const Edit edit = assign("PALETTE_OTHER");
        QVERIFY(unmeantChanges(game.project, edit, intent).empty());
        game.project = test::after(game.project, edit.files);
        QVERIFY2(game.toml().contains("slots = [5, 4, 3]") && !game.toml().contains("map"), game.toml());
        QCOMPARE(game.problems(), "");
    }

    void aMeantChangeOfColourIsNotAskedAbout() {
        const test::Scratch folder;
        folder.write(gemId, test::drawing({"kkr"}));
        folder.write(test::settingsFile, "[owl]\ntask = true\nsize = '4x4'\npalette = 'PALETTE_JEWELS'\n");
        folder.write(jewelsPath, paletteOfLetters("PALETTE_JEWELS", "bgry"));
        folder.write("wolfasset.toml", "[engine]\ntarget = 'c'\n[scenes.cave]\n"
                                       "items = [{ sprite = 'GEM', at = [9, 9] }, { sprite = 'OWL', at = [20, 9] }]\n");
        const Project project = Followed(folder).project;
        // The gem's black, which this target draws, gets a colour. The owl's placeholder gets other colours.
        FileChanges changes = changeSettings(
            project, {gemId}, [](AssetSettings& settings) { assignPalette(settings, "PALETTE_JEWELS"); });
        changes[jewelsPath] = paletteOfLetters("PALETTE_JEWELS", "wgy");
        QStringList texts;
        for (const UnmeantChange& change : unmeantChanges(project, changes, meansAssets({gemId}, Aspect::Colours)))
            texts << change.text;
        QCOMPARE(texts, QStringList());
    }

    void paintingKeepsAnEffectOnItsPixels_data() {
        QTest::addColumn<QStringList>("strokes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a new first colour") << QStringList{"krgb"} << "kwgb";
        QTest::newRow("flipped") << QStringList{"bgrr"} << "bgww";
        QTest::newRow("another size") << QStringList{"ygrrbk"} << "ygwwbk";
        QTest::newRow("replaced") << QStringList{"kkgb"} << "wwgb";
        QTest::newRow("replaced twice") << QStringList{"krgb", "kygb", "krgb"} << "kwgb";
        QTest::newRow("more of it") << QStringList{"grgr"} << "gwgw";
    }
    void paintingKeepsAnEffectOnItsPixels() {
        QFETCH(QStringList, strokes);
        QFETCH(QString, expected);
        Followed game(whiteGem);
        for (const QString& row : strokes)
            game.paint(row);
        QCOMPARE(game.problems(), "");
        QVERIFY2(game.under("w") == stepsOfRows({expected}), game.toml());
        QCOMPARE(game.built("GEM").variants.size(), 1U);
        QVERIFY(game.toml().contains("# mine"));
    }

    void aColourThatIsPaintedAwayBreaksNothing() {
        Followed two("[gem.effects.w]\nslots = ['#FF0000', '#00FF00']\ntint = '#FFFFFF'\n");
        two.paint("bbgb");
        QCOMPARE(two.problems(), "");
        QVERIFY(two.under("w") == stepsOfRows({"bbwb"}));
        two.paint("bbgy");
        two.paint("rbgy");
        QVERIFY(two.under("w") == stepsOfRows({"wbwy"}));
        QVERIFY(!two.toml().contains("painted_away"));

        Followed cut("[gem.effects.w]\nset = { 1 = '#FFFFFF', 2 = '#FFFF00' }\n");
        cut.paint("..gb");
        QCOMPARE(cut.problems(), "");
        cut.paint("gbrr");
        QVERIFY(cut.under("w") == stepsOfRows({"ybww"}));

        Followed last(whiteGem);
        last.paint("gggb");
        QCOMPARE(last.problems(), "");
        QVERIFY(last.under("w") == stepsOfRows({"gggb"}));
        last.paint("ggrb");
        QVERIFY(last.under("w") == stepsOfRows({"ggwb"}));

        Followed ring("[gem.effects.c]\nslots = [1, 2, 3]\ncycle = true\n");
        ring.paint("rrrb");
        QVERIFY(ring.under("c") == stepsOfRows({"rrrb", "bbbg", "gggr"}));
    }

    void aSettingThatRenumbersSlotsIsFollowed() {
        Followed game("[gem.effects.w]\nslots = [2]\ntint = '#FFFFFF'\n");
        game.apply(changeSettings(game.project, {gemId}, [](AssetSettings& gem) { gem.transparent = Rgb{255, 0, 0}; }));
        QVERIFY(game.under("w") == stepsOfRows({"..wb"}));
    }

    void aSharedEffectSplitsOnlyWhenItMust() {
        Followed game("['*'.effects.w]\nslots = [1]\ntint = '#FFFFFF'\n");
        game.apply(changePattern(game.project, "*", [](AssetSettings& all) { all.palette = "PALETTE_JEWELS"; }));
        QCOMPARE(game.toml().count("effects.w"), 1);
        QVERIFY(game.under("w") == stepsOfRows({"wwgb"}));
        game.apply(assignPaletteTo(game.project, {gemId}, {}));
        game.apply(
            writePalette(game.project, jewelsPath, moveSlot(paletteAt(game.project, jewelsPath)->palette, 3, 9)));
        QCOMPARE(game.problems(), "");
        QVERIFY(game.under("w") == stepsOfRows({"wwgb"}));
        QVERIFY(game.under("w", "ORB") == stepsOfRows({"wgby"}));
    }

    void effectsComeAlongToAnyPalette_data() {
        QTest::addColumn<QString>("way");
        for (const char* way :
             {"other", "auto", "delete", "duplicate", "new", "several", "rebuilt", "import", "pattern"})
            QTest::newRow(way) << way;
    }
    void effectsComeAlongToAnyPalette() {
        QFETCH(QString, way);
        Followed game("['*']\npalette = 'PALETTE_JEWELS'\n[gem]\nvariants = ['night', 'own', 'gold']\n"
                      "effects.own = { slots = [1], hue = 140 }\n",
                      "[effects.night]\nlightness = -40\n[effects.gold]\nset = { 2 = '#FFD700' }\n"
                      "[effects.flow]\nslots = [3, 1, 2]\ncycle = true\n");
        const auto looks = [&] {
            return std::vector{game.under("night"), game.under("own"), game.under("gold"), game.under("flow"),
                               game.under("flow", "ORB")};
        };
        const std::vector<Steps> before = looks();
        const Project project = game.project;
        if (way == "other" || way == "auto") {
            game.apply(assignPaletteTo(project, {gemId}, way == "auto" ? "" : "PALETTE_OTHER"));
        } else if (way == "delete") {
            game.apply(deletePalette(project, jewelsPath));
        } else if (way == "duplicate") {
            game.apply(duplicatePalette(project, jewelsPath, "PALETTE_NEW", {gemId}));
        } else if (way == "import") {
            std::vector<Swatch> swatches =
                exportedSwatches(paletteAt(project, jewelsPath)->palette, {}, false).swatches;
            std::ranges::reverse(swatches);
            game.apply(storePalette(project, importedPalette(project, "PALETTE_JEWELS", swatches)));
        } else if (way == "pattern") {
            game.apply(changePattern(project, "*", [](AssetSettings& all) { all.palette = "PALETTE_OTHER"; }));
        } else {
            game.share(way == "rebuilt" ? "PALETTE_JEWELS" : "PALETTE_NEW", way == "several" ? 2 : 0);
        }
        QCOMPARE(game.problems(), "");
        QVERIFY2(looks() == before, game.toml());
        QCOMPARE(game.built("GEM").variants.size(), 3U);
        const bool intoAPalette = QStringList{"duplicate", "new", "several", "rebuilt", "import"}.contains(way);
        QCOMPARE(game.asset("GEM").settings().effects.size(), intoAPalette ? 1U : 4U);
    }

    void coloursThatAnEffectTellsApartStayApart() {
        const QByteArray settings = "[gem.effects.t]\nslots = [2]\ntint = '#FF00FF'\n";
        const std::vector<bool> green{false, false, true, false};
        Followed assigned(settings);
        const Palette& dull = assigned.project.findPalette("PALETTE_DULL")->palette;
        const Trial trial = trialOf(loadSelectedSprites(assigned.project, {gemId}).front(), &dull);
        assigned.apply(assignPaletteTo(assigned.project, {gemId}, "PALETTE_DULL"));
        QCOMPARE(assigned.problems(), "");
        QVERIFY(assigned.touchedBy("t") == green);
        QVERIFY(assigned.built("GEM").images == trial.converted->images);

        Followed built(settings);
        built.share("PALETTE_TWO", 0, {.colours = 2});
        QVERIFY(built.touchedBy("t") == green);
        QVERIFY(built.built("GEM").images == built.groups.front().trials.front().converted->images);
    }

    void theSampleKeepsItsPondAndItsNight() {
        const test::Scratch folder;
        folder.copy(test::sourcePath("Images"), "Images");
        folder.copy(test::sourcePath("tools/palettes"), "tools/palettes");
        Followed game(folder);
        const Steps water = game.under("water", "WORLD_TILES");
        const std::vector<bool> moving = game.touchedBy("water", "WORLD_TILES");
        const std::vector<bool> red = game.touchedBy("red", "ENEMIES_SLIME");
        game.share("PALETTE_ALL");
        QCOMPARE(game.problems(), "");
        QVERIFY(game.touchedBy("red", "ENEMIES_SLIME") == red);
        QVERIFY(game.touchedBy("water", "WORLD_TILES") == moving);
        const Steps now = game.under("water", "WORLD_TILES");
        QCOMPARE(now.size(), water.size());
        for (std::size_t step = 0; step < now.size(); ++step) {
            for (std::size_t at = 0; at < moving.size(); ++at)
                QVERIFY(!moving[at] || now[step].pixels[at] == water[step].pixels[at]);
        }
        QVERIFY(findEffect(game.project.findPalette("PALETTE_ALL")->palette.effects, "night"));
    }

    void aMapStaysWithACopyOfItsPalette() {
        const QByteArray settings = "[gem]\npalette = 'PALETTE_JEWELS'\nmap = { '#FF0000' = 4 } # mine\n";
        Followed game(settings);
        game.apply(duplicatePalette(game.project, jewelsPath, "PALETTE_COPY", {gemId}));
        QCOMPARE(game.toml(), QByteArray(settings).replace("'PALETTE_JEWELS'", "\"PALETTE_COPY\""));
        game.apply(assignPaletteTo(game.project, {gemId}, "PALETTE_JEWELS"));
        QCOMPARE(devicePicture(game.built("GEM"), 0), test::drawing({"yygb"}));
    }

    void aMapOfTwoPalettesFollowsEach() {
        Followed game(
            "['*']\nmap = { '#FF0000' = 4 }\n[gem]\npalette = 'PALETTE_JEWELS'\n[orb]\npalette = 'PALETTE_OTHER'\n");
        game.apply(
            writePalette(game.project, jewelsPath, moveSlot(paletteAt(game.project, jewelsPath)->palette, 4, 1)));
        QCOMPARE(devicePicture(game.built("GEM"), 0), test::drawing({"yygb"}));
        game.apply(deletePalette(game.project, jewelsPath));
        QCOMPARE(game.problems(), "");
        QCOMPARE(devicePicture(game.built("ORB"), 0), test::drawing({"ggby"}));
    }

    void aDeletedPaletteGivesAutoUnderAPattern() {
        for (const QByteArray table : {"[gem]", "['g*']"}) {
            Followed game("['*']\npalette = 'PALETTE_DULL'\n" + table + "\npalette = 'PALETTE_JEWELS'\n");
            game.apply(deletePalette(game.project, jewelsPath));
            QCOMPARE(devicePicture(game.built("GEM"), 0), test::drawing({"rrgb"}));
            QCOMPARE(game.built("ORB").palette, "PALETTE_DULL");
        }
    }

    void variantsFollowTheirEffect() {
        Followed game("['*'.effects.red]\nhue = 40\n[gem]\nvariants = ['red']\n"
                      "[orb]\nvariants = ['red', 'blue']\neffects.blue = { hue = 200 }\n");
        const auto rename = [&](const QString& symbol, const QString& to) {
            const PlacedEffect before = placedEffectsOf(game.project, game.asset(symbol)).back();
            PlacedEffect after = before;
            after.effect.name = to;
            game.apply(replaceEffect(game.project, before, after));
        };
        QVERIFY_THROWS_EXCEPTION(Failure, rename("GEM", "Blue"));
        QVERIFY_THROWS_EXCEPTION(Failure, rename("ORB", "red"));
        rename("GEM", "hot");
        QCOMPARE(game.built("ORB").variants.at(0).symbol, "ORB_HOT");
        game.apply(
            changeSettings(game.project, {"Images/orb.png"}, [](AssetSettings& orb) { orb.effects.pop_back(); }));
        QCOMPARE(game.problems(), "");
        QCOMPARE(game.built("ORB").variants.size(), 1U);
    }

    void layersAndScenesFollowTheirEffect_data() {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QByteArray>("effectsOfJewels");
        const QByteArray base = "[effects.base]\nhue = 90\n";
        const QByteArray mid = "[effects.mid]\nover = 'base'\nlightness = -40\n";
        const QByteArray top = "[effects.top]\nover = 'mid'\nsaturation = -50\n";
        const auto in = [](const QByteArray& table, QByteArray effects) {
            return effects.replace("[", '[' + table + '.');
        };
        const QByteArray gem = "[gem]\npalette = 'PALETTE_JEWELS'\nvariants = ['mid', 'top']\n";
        QTest::newRow("own") << gem + in("gem", base + mid + top) << QByteArray();
        QTest::newRow("pattern") << gem + in("'*'", base + mid + top) << QByteArray();
        QTest::newRow("palette") << gem << base + mid + top;
        QTest::newRow("own over the palette's") << gem + in("gem", top) << base + mid;
    }

    void layersAndScenesFollowTheirEffect() {
        QFETCH(QByteArray, settings);
        QFETCH(QByteArray, effectsOfJewels);
        Followed game(settings, effectsOfJewels);
        game.apply({{"wolfasset.toml", "[scenes.s]\neffect = 'mid'\nitems = [{ sprite = 'GEM_MID', at = [9, 9] },\n"
                                       "{ sprite = 'GEM', at = [20, 9], effect = 'mid' }]\n"}});
        const auto placed = [&](const QString& name) {
            const std::vector<PlacedEffect> all = placedEffectsOf(game.project, game.asset("GEM"));
            return *std::ranges::find(all, name, [](const PlacedEffect& one) { return one.effect.name; });
        };
        const auto change = [&](const QString& name, const std::function<void(Effect&)>& edit) {
            PlacedEffect after = placed(name);
            edit(after.effect);
            game.apply(replaceEffect(game.project, placed(name), after));
        };
        const Steps top = game.under("top");
        change("mid", [](Effect& effect) { effect.name = "dusk"; });
        QCOMPARE(game.problems(), "");
        QVERIFY(game.under("top") == top);

        game.apply(replaceEffect(game.project, placed("dusk"), std::nullopt));
        QCOMPARE(game.problems(), "");
        QCOMPARE(placed("top").effect.over, "base");
        QVERIFY(!game.project.snapshot.read("wolfasset.toml").toLower().contains("dusk"));

        change("base", [](Effect& effect) { effect.steps = 3; });
        QCOMPARE(game.problems(), "");
        QVERIFY(game.built("GEM").variants.empty());
    }

    void aTilesetsNamedPaletteIsForAllCells() {
        Picture tiles = blankPicture({8, 8});
        for (int at = 0; at < 64; ++at)
            tiles.pixels[at] = opaque(at < 32 ? rgbOf(255 - at % 20 * 8, 0, 0) : rgbOf(0, 0, 255 - at % 20 * 8));
        const test::Scratch folder;
        folder.write(gemId, tiles);
        folder.write(test::settingsFile, "[gem]\nkind = 'tileset'\nsize = '8x4'\n");
        Followed game(folder);
        game.apply(nameAutoPalette(game.project, gemId, "PALETTE_GEM"));
        const Picture second = devicePicture(game.built("GEM"), 1);
        for (int at = 0; at < 32; ++at)
            QVERIFY(squaredDistance(second.pixels[at].rgb(), tiles.pixels[32 + at].rgb()) < 400);
    }

    void anAtlasSharesAsItsEntries() {
        const test::Scratch folder;
        folder.write("Images/u.png", test::drawing({"rgby"}));
        folder.write("Images/u.xml",
                     "<TextureAtlas imagePath='u.png'><SubTexture name='a' x='0' y='0' width='2' height='1'/>"
                     "<SubTexture name='b' x='2' y='0' width='2' height='1'/></TextureAtlas>");
        folder.write(test::settingsFile, "[u]\nkind = 'atlas'\neffects.w = { slots = [1, 3], tint = '#FFFFFF' }\n");
        Followed game(folder);
        QCOMPARE(loadSelectedSprites(game.project, {game.asset("U").id}).size(), 2U);
        game.share("PALETTE_U", 2);
        QVERIFY(game.built("U_A").palette != game.built("U_B").palette);
        QCOMPARE(game.problems(), "");
        QVERIFY(game.under("w", "U_A") == stepsOfRows({"wg"}) && game.under("w", "U_B") == stepsOfRows({"wy"}));
    }
};

WOLF_TEST(FollowColoursTest)
#include "follow_colours_test.moc"
