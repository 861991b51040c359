#include "core/changes/animation/box_edits.h"
#include "core/changes/animation/clip_edits.h"
#include "core/changes/check/check.h"
#include "core/changes/drawing/drawing_intent.h"
#include "core/changes/layers/to_layers.h"
#include "core/changes/palettes/palette_files.h"
#include "core/edit/slot_ops.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/png/png.h"
#include "core/formats/png/png_update.h"
#include "core/layers/frame_ops.h"
#include "core/layers/layer_ops.h"
#include "core/pipeline/artwork.h"
#include "tests/core/changes/changed_project.h"
#include "tests/core/formats/reader_checks.h"
#include "tests/support/bmp_writer.h"
#include "tests/support/gif_writer.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;
using aseprite::Sprite;

namespace {

const QString knight = "Images/knight.aseprite";
const QString armed = knight + "/armed";
const QByteArray twoKnights =
    "[knight]\n[armed] # with it\nsource = \"knight.aseprite\"\nlayers = [\"Body\", \"Sword\"]\n";

/// Three frames of a body, and a hidden sword above it.
QByteArray knightFile() {
    Sprite sprite = aseprite::spriteOfFrames({{drawing({"r.."})}, {drawing({"g.."})}, {drawing({"b.."})}});
    renameLayer(sprite, 0, "Body");
    addLayer(sprite, 0, "Sword");
    for (int frame = 0; frame < 3; ++frame)
        paintCel(sprite, 1, frame, drawing({"..w"}));
    sprite.layers[1].set(aseprite::Layer::Visible, false);
    putTag(sprite, {"walk", 0, 1});
    putTag(sprite, {"rest", 2, 2});
    return write(sprite);
}

struct LayeredProject {
    explicit LayeredProject(const QByteArray& settings, FileChanges files = {{knight, knightFile()}}) {
        project.snapshot.paths = projectAt(folder.root());
        const NamedColour colours[] = {{{255, 0, 0}}, {{0, 255, 0}}, {{0, 0, 255}}};
        files["tools/palettes/test.toml"] = paletteText(makePalette("PALETTE_TEST", colours, {}, defaultTarget()));
        files[settingsFile] = settings;
        project = after(project, files);
    }

    /// Returns how many changes the edit made that it did not mean.
    std::size_t apply(const Edit& edit, const Intent& intent = {}) {
        const Edit whole = followed(project, edit);
        const UnmeantChanges unmeant = unmeantChanges(project, whole, intent);
        project = after(project, whole.files);
        return unmeant.empty() ? 0 : 1;
    }
    std::size_t draw(const std::function<Strip(const Strip&)>& change, const QString& id = knight) {
        const Strip before = loadDrawing(project, asset(id)).strip;
        const Strip strip = change(before);
        return apply(saveDrawing(project, asset(id), strip).changes, intentOfDrawing(asset(id), before, strip));
    }
    const Asset& asset(const QString& id = knight) const { return *project.find(id); }
    Artwork artwork(const QString& id = knight) const { return loadArtwork(project.snapshot, asset(id)); }
    Sprite sprite() const { return openLayers(project, asset()); }
    QString toml() const { return project.snapshot.read(settingsFile); }
    QString problems(const QString& id) const {
        QString text;
        for (const Diagnostic& problem : buildAsset(project.snapshot, asset(id), project.paletteOf(asset(id))).problems)
            text += formatDiagnostic(problem);
        return text;
    }

    Scratch folder;
    Project project;
};

} // namespace

class LayeredEditsTest : public QObject {
    Q_OBJECT

private slots:
    void oneFileGivesASpriteWithAndWithoutALayer() {
        const LayeredProject files(twoKnights);
        QCOMPARE(sketch(files.artwork()), "r.. g.. b..");
        QCOMPARE(sketch(files.artwork(armed)), "r.w g.w b.w");
        const QString problem = LayeredProject("[knight]\n\nlayers = \"Swords\"\n").problems(knight);
        VERIFY_HOLDS(problem, "assets.toml:3");
        VERIFY_HOLDS(problem, "did you mean \"Sword\"");
        const LayeredProject flat("[a]\nlayers = [\"Body\"]\n", {{"Images/a.png", writePng(drawing({"r"}))}});
        VERIFY_HOLDS(flat.problems("Images/a.png"), "only an Aseprite file has layers");
    }

    void theSettingFollowsItsLayers() {
        LayeredProject files(twoKnights);
        const auto edit = [&](const QString& id, const SpriteChange& change) {
            return files.apply(editLayers(files.project, files.asset(id), change));
        };
        QCOMPARE(edit(knight, [](Sprite& sprite) { renameLayer(sprite, 1, "Axe"); }), 0U);
        VERIFY_HOLDS(files.toml(), "# with it\nsource = \"knight.aseprite\"\nlayers = [\"Body\", \"Axe\"]");
        QCOMPARE(edit(armed, [](Sprite& sprite) { addLayer(sprite, 1, "Hat"); }), 0U);
        QCOMPARE(edit(knight, [](Sprite& sprite) { renameLayer(sprite, groupLayer(sprite, 1, "G"), "Gear"); }), 0U);
        QCOMPARE(edit(knight, [](Sprite& sprite) { addLayer(sprite, 0, "Axe"); }), 0U);
        QCOMPARE(files.asset(armed).settings().layers, (QStringList{"Body", "Gear/Axe", "Hat"}));
        QCOMPARE(edit(knight, [](Sprite& sprite) { deleteLayer(sprite, 2); }), 1U);
        QCOMPARE(files.asset(armed).settings().layers, (QStringList{"Body", "Hat"}));
    }

    void aStrokeChangesOneCelAndKeepsTheOtherFrames() {
        LayeredProject files(twoKnights);
        Drawing art = loadDrawing(files.project, files.asset());
        const auto composed = art.layered->composed;
        QCOMPARE(art.layered->layer, 0);
        QCOMPARE(files.apply(*paintFrame(files.project, files.asset(), art, 1, drawing({"gyy"})),
                             intentOfPainting(files.asset())),
                 0U);
        QCOMPARE(sketch(files.artwork(armed)), "r.w gyw b.w");
        QVERIFY(art.shown(1) == drawing({"gyy"}) && art.layered->composed[0] == composed[0]);

        Drawing hidden = loadDrawing(files.project, files.asset(), 1);
        VERIFY_HOLDS(refusal([&] { paintFrame(files.project, files.asset(), hidden, 0, drawing({"k.."})); }),
                     "is hidden");
        QCOMPARE(loadDrawing(files.project, files.asset(armed), 0).shownWith(0, drawing({"kkk"})), drawing({"kkw"}));
    }

    void framesAndCanvasTakeEveryLayerAndReaderAlong() {
        LayeredProject files(
            twoKnights +
            "frames = 3\nanchor = [2, 0]\nms_per_frame = [10, 20, 30]\n[armed.boxes]\ntip = [2, 0, 1, 1]\n");
        QCOMPARE(files.draw([](const Strip& strip) { return duplicateFrame(strip, 1); }), 0U);
        QCOMPARE(files.draw([](const Strip& strip) { return resizeCanvas(strip, {-1, 0, 4, 1}); }), 0U);
        QCOMPARE(files.draw([](const Strip& strip) { return moveFrame(strip, 3, 0); }), 0U);
        QCOMPARE(sketch(files.artwork(armed)), ".b.w .r.w .g.w .g.w");
        const AssetSettings settings = files.asset(armed).settings();
        QVERIFY(settings.declared.frames == 4 && settings.anchor == (Point{3, 0}) && settings.boxes[0].fixed.x == 3);
        QCOMPARE(settings.frameMs, (std::vector{30, 10, 20, 20}));
        QCOMPARE(files.artwork().tags, (std::vector<Tag>{{"rest", 0, 0}, {"walk", 1, 3}}));
        QCOMPARE(files.draw([](const Strip& strip) { return rotateCanvas(strip, Turn::Clockwise); }), 0U);
        QCOMPARE(sketch(files.artwork(armed)).left(7), "./b/./w");

        const Drawing art = loadDrawing(files.project, files.asset(armed), 0);
        QCOMPARE(trimmedStrip(art).size(), (Size{1, 3}));
        QCOMPARE(files.draw([](const Strip& strip) { return deleteFrame(strip, 0); }), 1U); // A clip goes with it.
    }

    void cellsAndSlicesArePaintedWhereTheyLie() {
        LayeredProject tiles("[knight]\nkind = \"tileset\"\nsize = \"1x1\"\n");
        QCOMPARE(tiles.draw([](const Strip& strip) { return withFrame(strip, 4, drawing({"y"})); }), 0U);
        QCOMPARE(sketch(readAseprite(tiles.project.snapshot.read(knight))), "r.. gy. b..");
        VERIFY_HOLDS(refusal([&] { tiles.draw([](const Strip& strip) { return deleteFrame(strip, 0); }); }),
                     "settings cut");

        Sprite sliced = openAseprite(knightFile());
        sliced.slices.push_back({"tip", {{{1, {1, 0, 2, 1}}}}});
        LayeredProject atlas("[knight]\nkind = \"atlas\"\n", {{knight, write(sliced)}});
        atlas.draw([](const Strip& strip) { return withFrame(strip, 0, drawing({".y"})); }, knight + "/knight_tip");
        QCOMPARE(sketch(readAseprite(atlas.project.snapshot.read(knight))), "r.. g.y b..");
    }

    void tagsAndDurationsAreEditedInTheFile() {
        LayeredProject files("# Ours\n");
        files.apply(renameClip(files.project, files.asset(), "walk", "run"));
        files.apply(setClipCues(files.project, files.asset(), "run", {{0, 100}, {1, 40}}));
        files.apply(setClipStyle(files.project, files.asset(), "run", PlayStyle::OneShot));
        files.apply(deleteClip(files.project, files.asset(), "rest"));
        files.apply(addClip(files.project, files.asset(), "back", {{2, 100}, {1, 40}}, PlayStyle::Loop));
        files.apply(setFrameDurations(files.project, files.asset(), {70, 40, 100}));
        QCOMPARE(files.toml(), "# Ours\n");
        QCOMPARE(tagsOf(files.sprite()),
                 (std::vector<Tag>{{"run", 0, 1, Direction::Forward, 1}, {"back", 1, 2, Direction::Reverse}}));
        QCOMPARE(frameDurations(files.artwork(), {}), (std::vector{70, 40, 100}));

        const QByteArray file = files.project.snapshot.read(knight);
        files.apply(setClipCues(files.project, files.asset(), "run", {{0, 70}, {2, 100}}));
        files.apply(setClipStyle(files.project, files.asset(), "run", PlayStyle::Loop));
        VERIFY_HOLDS(files.toml(), "frames = [0, 2]");
        QCOMPARE(files.project.snapshot.read(knight), file);
    }

    void settingsThatOverrideGoOnDoingSo() {
        LayeredProject files("[knight]\nms_per_frame = 50\nstyle = \"loop\"\n");
        files.apply(setFrameDurations(files.project, files.asset(), {60, 60, 60}));
        files.apply(setClipStyle(files.project, files.asset(), "rest", PlayStyle::OneShot));
        VERIFY_HOLDS(files.toml(), "ms_per_frame = 60");
        QCOMPARE(files.project.snapshot.read(knight), knightFile());
    }

    void aBoxMakesMovesAndRenamesItsSlice() {
        LayeredProject files("[knight.boxes]\nhit = [0, 0, 2, 1]\n");
        const auto box = [&] { return files.asset().settings().boxes.at(0); };
        QCOMPARE(files.apply(followSlice(files.project, files.asset(), files.artwork(), box())), 0U);
        files.apply(placeBox(files.project, files.asset(), files.artwork(), box(), 1, {}));
        files.apply(placeBox(files.project, files.asset(), files.artwork(), box(), 2, {1, 0, 2, 1}));
        files.apply(renameBox(files.project, files.asset(), "hit", "hurt"));
        QCOMPARE(files.toml(), "[knight.boxes]\nhurt = \"slice\"\n");
        QCOMPARE(slicesOf(files.sprite()),
                 (std::vector<Slice>{{"hurt", {{0, {0, 0, 2, 1}}, {1, {}}, {2, {1, 0, 2, 1}}}}}));
    }

    void aPictureGainsALayerAndExportsAsBefore_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<int>("frames");
        QTest::addColumn<int>("tags");
        const auto row = [](const char* title, const char* name, const char* settings, int frames, int tags = 0) {
            QTest::newRow(title) << name << QByteArray(settings) << frames << tags;
        };
        row("still", "a.png", "", 1);
        row("strip", "a.png",
            "[a]\nframes = 4\nms_per_frame = [10, 20, 30, 40]\nstyle = \"one_shot\"\nanchor = \"bottom\"\n"
            "[a.boxes.hit]\n1 = [0, 0, 1, 1]\n",
            4);
        row("clips", "a.png",
            "[a]\nsize = \"1x2\"\n[a.clips.walk]\nframes = [0, 1]\n[a.clips.zap]\nframes = [2, 3]\nstyle = "
            "\"one_shot\"\n",
            4, 2);
        row("odd clips", "a.png", "[a]\nsize = \"1x2\"\n[a.clips.walk]\nframes = [0, 1, 0]\nms_per_frame = 30\n", 4);
        row("pattern", "a.png", "[\"*.png\"]\nframes = 2\npalette = \"PALETTE_TEST\"\nms_per_frame = 40\n", 2);
        row("wide pattern", "a.png", "[\"*\"]\nframes = 2\nms_per_frame = 40\ntransparent = \"#FF0000\"\n", 2);
        row("clips of a pattern", "a.png",
            "[\"*\"]\nsize = \"1x2\"\nclips.walk.frames = [0, 1]\n[a]\nclips.zap.frames = [3]\n", 4);
        row("tileset", "a.png", "[a]\nkind = \"tileset\"\nsize = \"2x1\"\n", 1);
        row("cropped", "a.png", "[a]\nrect = [1, 0, 2, 2]\n", 1);
        row("shrunk", "a.png", "[a]\nframes = 2\nshrink = 2\n", 1);
        row("parts", "a.png", "[a]\nframes = 2\n[b]\nsource = \"a.png\"\nrect = [0, 0, 1, 1]\n", 1);
        row("twins", "a.png", "[a]\nframes = 2\n[b]\nsource = \"a.png\"\nframes = 2\nms_per_frame = 30\n", 2);
        row("listed", "listed.png", "", 3);
        row("indexed", "indexed.png", "[indexed]\npalette = \"PALETTE_TEST\"\nkeep_indices = true\n", 1);
        row("gif", "a.gif", "", 2);
        row("bmp", "a.bmp", "[a]\nsource = \"a.bmp\"\nframes = 2\n", 2);
    }
    void aPictureGainsALayerAndExportsAsBefore() {
        QFETCH(QString, name);
        QFETCH(QByteArray, settings);
        const Picture art = drawing({"rgb.", "y.kw"});
        Picture indexed = drawing({"w.y"});
        indexed.indices = {3, 0, 1};
        const std::map<QString, QByteArray> contents{
            {"a.png", writePng(art)},
            {"listed.png", writePng(art)},
            {"indexed.png", writeIndexedPng(indexed)},
            {"a.gif", gifFile(art.size, {{art, 4}, {flipped(art, Flip::LeftRight), 7}}, false)},
            {"a.bmp", bmpFile(art)}};
        const QString path = "Images/" + name;
        FileChanges start{{path, contents.at(name)}};
        if (name == "listed.png")
            start["Images/listed.anim"] = "0,0,2,2\n2,0,2,2\n0,0,2,2\n";
        LayeredProject files(settings, start);
        const QString newPath = layeredPathOf(files.asset(path));
        const std::size_t assets = files.project.assets.size();
        QCOMPARE(files.problems(path).contains("error"), false);
        const DrawingSave save =
            convertToLayers(files.project, files.asset(path), [](Sprite& sprite) { addLayer(sprite, 0, "Line"); });
        QVERIFY2(files.apply(save.changes) == 0, qPrintable(files.toml()));
        QVERIFY(save.losses.empty() && !files.project.snapshot.contains(path) && files.project.assets.size() == assets);
        QVERIFY2(
            files.project.problems.empty(),
            qPrintable(formatDiagnostic(files.project.problems.empty() ? Diagnostic() : files.project.problems[0])));
        const Sprite sprite = openLayers(files.project, files.asset(newPath));
        QCOMPARE(sprite.layerCount(), 2);
        QTEST(sprite.frameCount(), "frames");
        QTEST(static_cast<int>(sprite.tags.size()), "tags");
    }

    void aFileThatCannotGainLayersSaysWhy() {
        const QByteArray png = writePng(drawing({"r"}));
        const LayeredProject twins("", {{"Images/knight.png", png}, {knight, knightFile()}});
        VERIFY_HOLDS(whyNoLayers(twins.project, twins.asset("Images/knight.png")), "exists already");
        const LayeredProject run("[run]\nsource = \"run_*.png\"\n",
                                 {{"Images/run_1.png", png}, {"Images/run_2.png", png}});
        VERIFY_HOLDS(whyNoLayers(run.project, run.project.assets.at(0)), "copy the sprite as a PNG strip");
    }
};

WOLF_TEST(LayeredEditsTest)
#include "layered_edits_test.moc"
