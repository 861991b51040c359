#include "core/changes/drawing/drawing_edits.h"

#include "core/base/failure.h"
#include "core/changes/assets/new_sprite.h"
#include "core/changes/palettes/palette_files.h"
#include "core/edit/slot_ops.h"
#include "core/formats/png/png.h"
#include "core/formats/png/png_update.h"
#include "core/pipeline/build.h"
#include "tests/core/changes/changed_project.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/gif_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using test::drawing;

namespace {

const char* const hero = "Images/hero.png";
constexpr Ink yellow{{255, 255, 0, 255}};

/// A project in memory. In its palette, slots 1 and 4 are both red.
struct Files {
    Files(const QByteArray& png, const QByteArray& settings = {}) {
        const NamedColour colours[] = {{{255, 0, 0}}, {{0, 255, 0}}, {{0, 0, 255}}, {{255, 0, 0}}, {{250, 4, 4}}};
        Palette palette = makePalette("PALETTE_TEST", colours, {}, defaultTarget());
        palette.entries[4]->artRgb.reset();
        project.snapshot.paths = projectAt(folder.root());
        apply({{hero, png},
               {"Images/assets.toml", "# Ours\n[hero]\n" + settings},
               {"tools/palettes/test.toml", paletteText(palette)}});
    }
    Files(std::initializer_list<QString> rows, const QByteArray& settings = {})
        : Files(writePng(drawing(rows)), settings) {}

    void apply(const Edit& edit) { project = test::afterEdit(project, edit); }
    const Asset& asset(const QString& path = hero) const { return *project.find(path); }
    Strip strip() const { return loadDrawing(project, asset()).strip; }
    void save(const Strip& strip) { apply(saveDrawing(project, asset(), strip).changes); }
    void paint(Point point, Ink ink, int frame = 0) {
        save(withFrame(strip(), frame, painted(strip().frames[frame], {point}, ink)));
    }
    Picture sheet(const QString& path = hero) const { return readPng(project.snapshot.read(path)); }
    QByteArray toml() const { return project.snapshot.read("Images/assets.toml"); }
    ConvertedAsset exported(const QString& path = hero) const {
        const BuiltAsset built = buildAsset(project.snapshot, asset(path), project.paletteOf(asset(path)));
        if (!built.converted)
            throw Failure(built.problems.at(0));
        return *built.converted;
    }

    test::Scratch folder;
    Project project;
};

} // namespace

class DrawingEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aPixelExportsAsThePaintedSlot_data() {
        QTest::addColumn<QByteArray>("settings");
        for (const char* settings :
             {"", "distance = \"oklab\"", "dither = \"ordered\"", "dither = \"floyd-steinberg\""})
            QTest::newRow(settings) << QByteArray(settings);
    }

    void aPixelExportsAsThePaintedSlot() {
        QFETCH(QByteArray, settings);
        Files files(writePng(blankPicture({12, 2}, {120, 90, 60, 255})), "palette = \"PALETTE_TEST\"\n" + settings);
        for (int slot = 0; slot <= 5; ++slot)
            files.paint({2 * slot, 1}, colouringOf(files.project, files.asset()).inkOf({slot}));
        for (int pass = 0; pass < 2; ++pass) {
            for (int slot = 0; slot <= 5; ++slot)
                QCOMPARE(files.exported().frame(0)[12 + 2 * slot], slot);
            const PaletteFile& file = files.project.palettes.front();
            files.apply(writePalette(files.project, file.path, recolourSlot(file.palette, 4, {0, 255, 0})));
        }
    }

    void thePaletteChangesOnlyForASharedKey() {
        const Files files({".."}, "palette = \"PALETTE_TEST\"\n");
        const auto changesFor = [&](int slot) {
            const Ink ink = colouringOf(files.project, files.asset()).inkOf({slot});
            return saveDrawing(files.project, files.asset(), {{painted(drawing({".."}), {{0, 0}}, ink)}}).changes.files;
        };
        QCOMPARE(changesFor(1).size(), 1U);
        QVERIFY(changesFor(4).contains("tools/palettes/test.toml"));
    }

    void keptIndicesExportThePaintedSlot() {
        Picture picture = drawing({"yyww"});
        picture.indices = {2, 2, 0, 0};
        Files files(writeIndexedPng(picture), "palette = \"PALETTE_TEST\"\nkeep_indices = true\n");
        for (const auto& [x, slot] :
             {std::pair(0, 0), std::pair(2, 3), std::pair(3, 4), std::pair(1, 1), std::pair(2, 2)})
            files.paint({x, 0}, colouringOf(files.project, files.asset()).inkOf({slot}));
        QVERIFY(files.exported().frame(0) == SlotMap({0, 1, 2, 4}));
        QVERIFY(files.sheet().pixels[2] == yellow.colour); // The file's own colour for index 2.
    }

    void framesFollowInARowAColumnAndAGrid() {
        Files row({"rg"}, "frames = 2\n");
        row.save(duplicateFrame(row.strip(), 0));
        QVERIFY(row.sheet() == drawing({"rrg"}));
        QCOMPARE(row.toml(), "# Ours\n[hero]\nframes = 3\n");

        Files column({"r", "g"}, "frames = 2\n");
        column.save(addEmptyFrame(column.strip(), 1));
        QVERIFY(column.sheet() == drawing({"r", "g", "."}));

        Files grid({"rg", "by"}, "frames = 4\nsize = \"1x1\"\n");
        grid.save(deleteFrame(grid.strip(), 0));
        QVERIFY(grid.sheet() == drawing({"gb", "y."}));
        QCOMPARE(grid.exported().imageOfFrame.size(), 3U);
    }

    void tallFramesGetASize() {
        Files files({"r", "g", "b"}, "kind = \"sprite\"\n");
        files.save(duplicateFrame(files.strip(), 0));
        QVERIFY(files.exported().size == (Size{1, 3}));
        QCOMPARE(files.exported().clips.size(), 1U);
    }

    void trimmingWritesTheAnchorAndSize() {
        Files files({"rr..", "...."}, "size = \"4x2\"\n");
        files.save(trimCanvas(files.strip()));
        QVERIFY(files.exported().size == (Size{3, 2}));
        QVERIFY(files.exported().anchor == (Point{2, 1}));
    }

    void pixelsOutsideTheFramesStayOrAreALoss() {
        Files files({"rg", "bw"}, "frames = 3\nsize = \"1x1\"\n");
        files.paint({0, 0}, yellow, 2);
        QVERIFY(files.sheet() == drawing({"rg", "yw"}));
        QCOMPARE(saveDrawing(files.project, files.asset(), deleteFrame(files.strip(), 0)).losses.size(), 1U);
    }

    void anAnimFileKeepsItsLayout() {
        Files files({"rgb"});
        files.apply({{"Images/hero.anim", "2,0,1,1\n0,0,1,1\n2,0,1,1\n"}});
        files.paint({0, 0}, yellow);
        QVERIFY(files.sheet() == drawing({"rgy"}));
        files.save(addEmptyFrame(files.strip(), 0));
        QVERIFY(files.sheet() == drawing({"y.r"}));
        QCOMPARE(files.project.snapshot.read("Images/hero.anim"), "0,0,1,1\n1,0,1,1\n2,0,1,1\n0,0,1,1\n");
    }

    void otherSourcesAndBrokenSettingsAreRefused() {
        Files files({"r"});
        files.apply({{"Images/coin.gif", test::gifFile({1, 1}, {{drawing({"r"})}})}});
        QVERIFY_THROWS_EXCEPTION(Failure, saveDrawing(files.project, files.asset("Images/coin.gif"), files.strip()));
        files.apply({{"Images/assets.toml", "[hero"}});
        QVERIFY_THROWS_EXCEPTION(Failure, files.strip());
    }

    void namesAreChecked() {
        Files files({"r"});
        files.apply({{"Images/a-b.aseprite", test::asepriteFile({{drawing({"r"})}}, {{"run"}})}});
        const auto fault = [&](const char* name) {
            return newSpriteFault(files.project, spritePathFor(files.project, name));
        };
        for (const char* name :
             {"", "x/", "HERO", "hero.PNG", "a/b", "a_b_run", "../up", ".hidden", "a?", "nul", "eof"})
            QVERIFY2(!fault(name).isEmpty(), name);
        for (const char* name : {"enemies\\bat", "1up", "a_b_walk", "héros 2"})
            QCOMPARE(fault(name), "");
        QVERIFY_THROWS_EXCEPTION(Failure, createSprite(files.project, {hero, {1, 1}}));
        QVERIFY_THROWS_EXCEPTION(Failure, createSprite(files.project, {"Images/big.png", {97, 1}}));
    }

    void aNewSpriteFulfilsItsTask() {
        Files files(
            {"r"}, "[bat]\ntask = true\npalette = \"PALETTE_TEST\"\nkeep_indices = true\nsize = \"2x8\"\nframes = 3\n");
        const QByteArray before = files.toml();
        files.apply(createSprite(files.project, {"Images/bat.png", {2, 8}, 3}));
        QCOMPARE(files.toml(), before);
        QCOMPARE(files.exported("Images/bat.png").imageOfFrame.size(), 3U);
    }

    void aCopyKeepsThePivotAsItsAnchor() {
        Files files({"r"}, "[coin]\nanchor = \"pivot\"\n");
        const Slice slice{"all", {{0, {0, 0, 3, 1}, Point{2, 0}}}};
        files.apply({{"Images/coin.ase",
                      test::AsepriteWriter(3, 1).frame().layer().cel(drawing({"rgb"})).slice(slice).bytes()}});
        files.apply(copyAsStrip(files.project, files.asset("Images/coin.ase"), "Images/copy.png"));
        QCOMPARE(files.exported("Images/copy.png").anchor, (Point{2, 0}));
    }

    void aCopyExportsLikeItsSource() {
        Files files({"r"}, "[coin]\npalette = \"PALETTE_TEST\"\nkeep_indices = true\nanchor = [0, 0]\n");
        files.apply(
            {{"Images/coin.gif", test::gifFile({2, 1}, {{drawing({"r."}), 20}, {drawing({"gk"}), 20}}, false)}});
        files.apply(copyAsStrip(files.project, files.asset("Images/coin.gif"), "Images/copy.png"));
        ConvertedAsset copy = files.exported("Images/copy.png");
        copy.clips.at(0).symbol = "COIN";
        QVERIFY(copy == files.exported("Images/coin.gif"));
    }
};

WOLF_TEST(DrawingEditsTest)
#include "drawing_edits_test.moc"
