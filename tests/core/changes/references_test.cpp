#include "core/base/failure.h"
#include "core/changes/animation/clip_edits.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/cut_edits.h"
#include "core/changes/assets/duplicate_sprite.h"
#include "core/changes/assets/new_sprite.h"
#include "core/changes/drawing/drawing_edits.h"
#include "core/formats/png/png.h"
#include "core/scenes/scene_problems.h"
#include "core/sources/decode.h"
#include "tests/core/changes/changed_project.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

namespace {

/// A project in memory, which is judged by what it builds. Pictures are written as in test::drawing(), with / between
/// rows.
struct ReferringGame {
    ReferringGame(const std::map<QString, QString>& pictures, const QByteArray& settings,
                  const QByteArray& items = {}) {
        project.snapshot.paths = projectAt(folder.root());
        FileChanges files{{test::settingsFile, settings}};
        for (const auto& [name, rows] : pictures)
            files["Images/" + name] = name.endsWith(".png") ? writePng(test::drawing(rows.split('/'))) : rows.toUtf8();
        if (!items.isEmpty())
            files["wolfasset.toml"] = "[scenes.s]\nitems = [\n" + items + "\n]\n";
        project = test::after(project, files);
    }

    void apply(const Edit& edit) { project = test::afterEdit(project, edit); }
    void move(const QString& from, const QString& to) {
        apply(movePaths(project, {{"Images/" + from, "Images/" + to}}));
    }
    void set(const QString& symbol, const SettingsEdit& edit) {
        apply(changeSettings(project, {asset(symbol).id}, edit));
    }
    template <class... Arguments>
    void redraw(const QString& symbol, const auto& change, Arguments... arguments) {
        apply(saveDrawing(project, asset(symbol), change(loadDrawing(project, asset(symbol)).strip, arguments...))
                  .changes);
    }

    const Asset& asset(const QString& symbol) const {
        if (const Asset* found = project.findBySymbol(symbol))
            return *found;
        throw Failure("there is no " + symbol);
    }
    /// Without the symbols, which a rename changes.
    ConvertedAsset art(const QString& symbol) const {
        const BuiltAsset built = buildAsset(project.snapshot, asset(symbol), nullptr);
        if (!built.converted)
            throw Failure(built.problems.empty() ? project.problems.at(0) : built.problems.at(0));
        ConvertedAsset converted = *built.converted;
        for (Clip& clip : converted.clips)
            clip.symbol.remove(0, symbol.size());
        for (auto* effects : {&converted.effects, &converted.variants, &converted.variantEffects}) {
            for (EffectColours& effect : *effects)
                effect.symbol.clear();
        }
        std::ranges::sort(converted.clips, {}, &Clip::symbol);
        std::ranges::sort(converted.boxes, {}, &HitBox::name);
        return converted;
    }
    /// Frames have spaces between them.
    bool shows(const QString& symbol, const QString& frames) const {
        const ConvertedAsset converted = art(symbol);
        const QStringList wanted = frames.split(' ');
        bool same = std::ssize(converted.imageOfFrame) == wanted.size();
        for (int frame = 0; same && frame < wanted.size(); ++frame)
            same = devicePicture(converted, frame).pixels == test::drawing(wanted[frame].split('/')).pixels;
        return same;
    }
    Scene scene() const { return readScenes(project.snapshot).scenes.at(0).scene; }
    auto screen() const { return renderStage(stageScene(scene(), SceneArt(project), true), 0).pixels; }
    QString problems() const {
        const ProjectBuild build = buildProject(project);
        Diagnostics all = build.problems;
        append(all, checkScenes(project, build));
        QStringList lines;
        for (const Diagnostic& problem : all) {
            if (problem.severity != Severity::Note)
                lines << problem.message;
        }
        return lines.join('\n');
    }

    test::Scratch folder;
    Project project;
};

const QByteArray tileset = "[tiles]\nkind = 'tileset'\nsize = '1x1'\n";
const QByteArray tiledScene = "{ sprite = 'TILES', at = [9, 9], tiles = ['0 0 1', '2 3 .'] },\n"
                              "{ sprite = 'TILES', at = [20, 9], tile = 1 },";

} // namespace

class ReferencesTest : public QObject {
    Q_OBJECT

private slots:
    void aSpriteKeepsWhatItsPatternGave() {
        ReferringGame game({{"foes/bat.png", "rgby"}, {"foes/rat.png", "rgby"}},
                           "['**'.effects.hit]\ntint = '#FFFFFF'\n['**'.effects.ice]\ntint = '#0000FF'\n"
                           "['foes/*']\nsize = '1x1'\nvariants = ['ice']\nclips.walk.frames = [0, 1]\n"
                           "boxes.body = [0, 0, 1, 1]\neffects.ice.hue = 180\n"
                           "[foes_bat]\nclips.bite.frames = [2, 3]\nboxes.teeth = [0, 0, 2, 2]\n");
        const ConvertedAsset before = game.art("FOES_BAT");
        game.move("foes/bat.png", "boss/bat.png");
        QCOMPARE(game.problems(), "");
        QVERIFY(game.art("BOSS_BAT") == before);
    }

    void aSpriteTakesNoHarmFromANewPattern() {
        ReferringGame game({{"pack/a.png", "rrgg/rrgg"}, {"gem.png", "rgb"}},
                           "['pack/*']\nsize = '2x2'\nshrink = 2\nanchor = 'top-left'\nclips.walk.frames = [0, 1]\n"
                           "boxes.sword = { 1 = [0, 0, 1, 1] }\n");
        const ConvertedAsset before = game.art("GEM");
        game.move("gem.png", "pack/gem.png");
        game.apply(createSprite(game.project, {"Images/pack/fresh.png", {3, 3}}));
        QCOMPARE(game.problems(), "");
        ConvertedAsset moved = game.art("PACK_GEM");
        moved.boxes.clear();
        QVERIFY(moved == before);
        QVERIFY(game.shows("PACK_FRESH", ".../.../...") && game.art("PACK_FRESH").kind == AssetKind::Sprite);
        QVERIFY(game.art("PACK_FRESH").anchor == Point{});
        QCOMPARE(loadDrawing(game.project, game.asset("PACK_FRESH")).strip.count(), 1);
    }

    void aSourceTakesInNoStranger() {
        const std::map<QString, std::function<Edit(const ReferringGame&)>> arrivals{
            {"RUN_ICON",
             [](const auto& game) {
                 return movePaths(game.project, {{"Images/gem.png", "Images/run_icon.png"}});
             }},
            {"RUN_0",
             [](const auto& game) {
                 return movePaths(game.project, {{"Images/gem.png", "Images/run_0.png"}});
             }},
            {"RUN_3",
             [](const auto& game) {
                 return createSprite(game.project, {"Images/run_3.png", {1, 1}});
             }},
            {"RUN_4", [](const auto& game) { return duplicateSprite(game.project, game.asset("GEM"), "run_4"); }},
            {"RUN_5",
             [](const auto& game) { return copyAsStrip(game.project, game.asset("GEM"), "Images/run_5.png"); }},
            {"RUN_DUST", [](const auto&) {
                 return Edit{{"Images/run_dust.png", writePng(test::drawing({"w"}))}};
             }}};
        for (const auto& [symbol, arrive] : arrivals) {
            ReferringGame game({{"run_1.png", "r"}, {"run_2.png", "g"}, {"gem.png", "b"}},
                               "[run]\nsource = 'run_*.png'\n");
            game.apply(arrive(game));
            QVERIFY2(game.shows("RUN", "r g") && game.art(symbol).imageOfFrame.size() == 1, qPrintable(symbol));
        }
    }

    void theNextNumberedFileJoinsItsSequence() {
        ReferringGame game({{"run_1.png", "r"}, {"run_2.png", "g"}}, "[run]\nsource = 'run_*.png'\n");
        game.apply({{"Images/run_3.png", writePng(test::drawing({"b"}))}});
        game.move("run_2.png", "old/step.png");
        QVERIFY(game.shows("RUN", "r g b") && game.project.snapshot.contains("Images/old/step.png"));
    }

    void partsKeepTheirArtWhenFramesMove() {
        ReferringGame game({{"hero.png", "rgby"}},
                           "[hero]\nframes = 4\n[icon]\nsource = 'hero.png'\nrect = [0, 0, 1, 1]\n"
                           "[pair]\nsource = 'hero.png'\nrect = [2, 0, 2, 1]\n"
                           "[twin]\nsource = 'hero.png'\nframes = 4\nclips.blink.frames = [0]\n");
        const auto partsAreWhole = [&] {
            const ConvertedAsset twin = game.art("TWIN");
            return game.shows("ICON", "r") && game.shows("PAIR", "by") &&
                   devicePicture(twin, twin.clips.at(0).steps.at(0)).pixels == test::drawing({"r"}).pixels;
        };
        game.redraw("HERO", moveFrame, 0, 1);
        QVERIFY(game.shows("HERO", "g r b y") && partsAreWhole());
        game.redraw("HERO", duplicateFrame, 0);
        QVERIFY(game.shows("HERO", "g g r b y") && partsAreWhole());
        QCOMPARE(game.asset("PAIR").path, "Images/hero.png");
        game.redraw("HERO", deleteFrame, 3);
        QVERIFY(game.shows("HERO", "g g r y") && partsAreWhole());
        QCOMPARE(game.asset("PAIR").path, "Images/hero_before.png");
        QCOMPARE(game.problems(), "");
    }

    void partsKeepTheirArtWhenTheCanvasChanges() {
        ReferringGame game(
            {{"sheet.png", "..../.rgb/.ywy"}},
            "[sheet]\nruntime = false\n[left]\nsource = 'sheet.png'\nrect = [1, 1, 2, 1]\n"
            "anchor = [0, 0]\nboxes.tip = [1, 0, 1, 1]\n[dot]\nsource = 'sheet.png'\nrect = [3, 1, 1, 1]\n");
        game.redraw("SHEET", trimCanvas);
        QVERIFY(game.shows("LEFT", "rg") && game.shows("DOT", "b"));
        game.redraw("SHEET", resizeCanvas, Rect{-2, -3, 5, 5});
        QVERIFY(game.shows("LEFT", "rg") && game.shows("DOT", "b"));
        game.redraw("SHEET", rotateCanvas, Turn::Anticlockwise);
        QVERIFY(game.shows("LEFT", "g/r") && game.shows("DOT", "b"));
        QVERIFY(game.art("LEFT").anchor == (Point{0, 1}) && game.art("LEFT").boxes.at(0).at(0) == (Rect{0, -1, 1, 1}));
        QCOMPARE(game.asset("LEFT").path, "Images/sheet.png");
    }

    void anAtlasIsNotScrambled() {
        ReferringGame game(
            {{"ui.png", "rg/by"},
             {"ui.xml", "<TextureAtlas><SubTexture name='ok' x='0' y='0' width='1' height='1'/></TextureAtlas>"}},
            "[ui]\nkind = 'atlas'\n");
        QVERIFY_THROWS_EXCEPTION(Failure, game.redraw("UI", rotateCanvas, Turn::Clockwise));
        QVERIFY(game.shows("UI_OK", "r"));
    }

    void repeatedFramesMoveInTheirList() {
        ReferringGame game(
            {{"eye.png", "rgb"},
             {"eye.anim", "0,0,1,1\r\n1,0,1,1\r\n0,0,1,1\r\n2,0,1,1\r\n"},
             {"a.png", "r"},
             {"b.png", "g"},
             {"c.png", "b"}},
            "[run]\nsource = ['a.png', 'b.png', 'a.png', 'c.png']\nms_per_frame = [400, 100, 100, 100]\n");
        for (const char* symbol : {"EYE", "RUN"}) {
            game.redraw(symbol, moveFrame, 0, 1);
            QVERIFY2(game.shows(symbol, "g r r b"), symbol);
        }
        QCOMPARE(game.art("RUN").frameMs.at(1), 400);
        game.redraw("EYE", resizeCanvas, Rect{0, 0, 2, 1});
        QVERIFY(game.shows("EYE", "g. r. r. b."));
        QCOMPARE(game.project.snapshot.read("Images/eye.anim").count("\r\n"), 4);
    }

    void scenesKeepTheirTiles() {
        ReferringGame game({{"tiles.png", "rgby"}}, tileset, tiledScene);
        const auto before = game.screen();
        game.redraw("TILES", moveFrame, 0, 1);
        QVERIFY(game.shows("TILES", "g r b y") && game.screen() == before);
        game.redraw("TILES", duplicateFrame, 0);
        game.redraw("TILES", addEmptyFrame, 2);
        game.redraw("TILES", deleteFrame, 1);
        QVERIFY(game.shows("TILES", "g r . b y") && game.screen() == before);
        game.redraw("TILES", deleteFrame, 0);
        QVERIFY(game.screen() == ReferringGame({{"tiles.png", "r.by"}}, tileset, tiledScene).screen());
        QCOMPARE(game.problems(), "");
    }

    void floorsAndRepeatsKeepTheirStep() {
        const QByteArray items = "{ sprite = 'TILES', at = [9, 9], tiles = ['0 1', '1 0'] },\n"
                                 "{ sprite = 'TILES', at = [30, 9], repeat = [3, 2] },";
        const QByteArray cells = "[tiles]\nkind = 'tileset'\nsize = '2x2'\nanchor = 'top-left'\n";
        const auto trim = [](AssetSettings& settings) { settings.trim = true; };
        const std::function<void(ReferringGame&)> shrinkings[] = {
            [&](auto& game) { game.set("TILES", trim); },
            [&](auto& game) { game.apply(changePattern(game.project, "*", trim)); },
            [](auto& game) { game.redraw("TILES", trimCanvas); }};
        for (const auto& shrink : shrinkings) {
            ReferringGame game({{"tiles.png", "r.g./...."}}, cells, items);
            const auto before = game.screen();
            shrink(game);
            QVERIFY(game.shows("TILES", "r g") && game.screen() == before);
        }
        ReferringGame painted({{"tiles.png", "r.g./.w.."}}, cells + "trim = true\n", items);
        painted.redraw("TILES", withFrame, 0, test::drawing({"r.", ".."}));
        QVERIFY(painted.screen() == ReferringGame({{"tiles.png", "r.g./...."}}, cells, items).screen());
    }

    void scenesFollowClipsAndKinds() {
        ReferringGame game({{"hero.png", "rgby"}}, "[hero]\nframes = 4\nmirror = true\n",
                           "{ sprite = 'HERO_MIRRORED', at = [9, 9] },");
        const auto shown = [&] { return game.scene().items.at(0).sprite + game.problems(); };
        game.set("HERO", [](AssetSettings& settings) { assignClip(settings, "walk", {0, 1}); });
        QCOMPARE(shown(), "HERO_WALK_MIRRORED");
        game.apply(addClip(game.project, game.asset("HERO"), "idle", {{0}, {1}}, PlayStyle::Loop));
        game.apply(renameClip(game.project, game.asset("HERO"), "walk", "run"));
        QCOMPARE(shown(), "HERO_RUN_MIRRORED");
        game.apply(deleteClip(game.project, game.asset("HERO"), "idle"));
        game.apply(deleteClip(game.project, game.asset("HERO"), "run"));
        QCOMPARE(shown(), "HERO_MIRRORED");
        game.set("HERO", [](AssetSettings& settings) { assignClip(settings, "walk", {0, 1}); });
        game.set("HERO", [](AssetSettings& settings) {
            settings.clips.clear();
            settings.kind = AssetKind::Tileset;
        });
        QCOMPARE(shown(), "HERO_MIRRORED");
    }

    void partsTakeTheirSheetsPlaceInAScene() {
        ReferringGame game(
            {{"items.png", "rg..b/y...w"}}, "[items]\nmirror = true\n",
            "{ sprite = 'ITEMS', at = [9, 9] },\n{ sprite = 'ITEMS_MIRRORED', at = [30, 30], rotation = 90 },");
        const auto before = game.screen();
        game.apply(cutSprites(game.project, game.asset("ITEMS"), {{"key", {0, 0, 2, 2}}, {"rod", {4, 0, 1, 2}}}));
        QCOMPARE(game.problems(), "");
        QVERIFY(game.screen() == before);
    }

    void strokesAndDragsConvertNothing() {
        ReferringGame game({{"tiles.png", "rgby"}}, tileset, tiledScene);
        const Edit stroke{{"Images/tiles.png", writePng(test::drawing({"wgby"}))}};
        const Edit drag = changeSettings(game.project, {"Images/tiles.png"}, [](AssetSettings& settings) {
            settings.anchor = Point{};
            settings.boxes = {{"body", BoxSetting::Kind::Auto}};
        });
        const std::int64_t decoded = decodeCount();
        QVERIFY(followed(game.project, stroke).files == stroke.files &&
                followed(game.project, drag).files == drag.files);
        QCOMPARE(decodeCount(), decoded);
    }

    void aStripIsTheSameAsset() {
        ReferringGame game({{"hero.png", "rgby"}, {"sky.png", "rrgg/rrgg"}, {"tiles.png", "rgby"}},
                           tileset +
                               "[hero]\nrect = [0, 0, 3, 1]\nsize = '1x1'\nframes = 3\nms_per_frame = [400, 50, 50]\n"
                               "boxes = { body = [0, 0, 1, 1], sword = { 1 = [1, 1, 4, 4] } }\n"
                               "[sky]\nkind = 'background'\nresize = '2x1'\nanchor = 'top-left'\n");
        game.apply({{"Images/coin.ase",
                     test::asepriteFile({{test::drawing({"r"}), 40},
                                         {test::drawing({"g"}), 200},
                                         {test::drawing({"b"}), 40},
                                         {test::drawing({"w"}), 70}},
                                        {{"spin", 0, 2, Direction::PingPong}, {"pop", 2, 3, Direction::Reverse, 1}})}});
        for (const QString symbol : {"HERO", "SKY", "TILES", "COIN"}) {
            game.apply(copyAsStrip(game.project, game.asset(symbol), "Images/new_" + symbol + ".png"));
            QVERIFY2(game.art("NEW_" + symbol) == game.art(symbol), game.project.snapshot.read(test::settingsFile));
        }
        QVERIFY(game.asset("NEW_SKY").settings().kind == AssetKind::Background);
    }
};

WOLF_TEST(ReferencesTest)
#include "references_test.moc"
