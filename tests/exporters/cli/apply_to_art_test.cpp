#include "core/base/failure.h"
#include "core/changes/follow/follow.h"
#include "core/changes/palettes/apply_to_art.h"
#include "core/changes/palettes/palette_files.h"
#include "core/commit/commit.h"
#include "core/edit/slot_ops.h"
#include "core/formats/png/png.h"
#include "core/formats/png/png_update.h"
#include "core/project/scan.h"
#include "exporters/plan/export.h"
#include "tests/support/disk_state.h"
#include "tests/support/scratch.h"
#include "tests/support/sheet_writer.h"
#include "tests/support/suite.h"

#include <QTest>

#include <rapidcheck.h>

using namespace wolf;

namespace {

constexpr Rgb red{255, 0, 0};
constexpr Rgb green{0, 255, 0};
constexpr Rgb blue{0, 0, 255};
constexpr Rgb orange{255, 128, 0};

const QByteArray redGif =
    "GIF89a" + QByteArray::fromHex("0100 0100 800000 ff0000 000000 2c 00000000 01000100 00 02 024401 00 3b");
/// Indices 2, 1, 2 into black, red and green.
const QByteArray indexedPng = QByteArray::fromHex(
    "89504e470d0a1a0a0000000d49484452000000030000000108030000002c3ee48600000009504c5445000000ff000000"
    "ff00f483bf7e0000000c49444154789c636062640200000e00069e46aa450000000049454e44ae426082");
const QByteArray sixteenBitRedPng = QByteArray::fromHex(
    "89504e470d0a1a0a0000000d4948445200000001000000011002000000c0e78f9d0000000f49444154789c63f82fc460"
    "c2100600074d019c7dd7eca90000000049454e44ae426082");

/// Red, green and blue art, whose first two slots are recoloured.
struct Recoloured : test::Scratch {
    explicit Recoloured(Rgb first, Rgb second = green) {
        const std::vector<NamedColour> colours{{red, "A"}, {green, "B"}, {blue, "C"}};
        const Palette palette = makePalette("PALETTE_P", colours, {}, defaultTarget());
        write("tools/palettes/p.toml",
              "# mine\n" + paletteText(recolourSlot(recolourSlot(palette, 1, first), 2, second)));
    }

    template <class Content>
    void addUser(const QString& file, const Content& content, const QByteArray& settings = {}) const {
        write("Images/" + file, content);
        write("Images/assets.toml", read("Images/assets.toml") + '[' + file.section('.', 0, 0).toUtf8() +
                                        "]\npalette = \"PALETTE_P\"\n" + settings + '\n');
    }

    Project project() const { return resolveProject(scanProject(projectAt(root()), ScanDepth::Full)); }
    Slot slot(int number) const { return *project().palettes.front().palette.entries[number]; }
    Picture picture(const QString& file) const { return readPng(read("Images/" + file)); }

    /// Applies it, and says whether the export is what it was.
    bool apply() {
        const ExportReport before = exportProject(project());
        const auto files = contents("src");
        result = applyToArt(project(), "PALETTE_P");
        commitChanges(project().snapshot, followed(project(), result.changes).files);
        return !hasErrors(before.problems) && before.assets > 0 && !hasErrors(exportProject(project()).problems) &&
               contents("src") == files;
    }

    AppliedToArt result;
};

} // namespace

class ApplyToArtTest : public QObject {
    Q_OBJECT

private slots:
    void repaintsOnlyWhatWasRecoloured() {
        Recoloured art(orange);
        Picture picture = test::drawing({"rrgb."});
        picture.pixels[1].a = 200;
        picture.pixels[2].g = 250;
        picture.pixels[4] = {255, 0, 0, 100};
        art.addUser("hero.png", picture);
        art.addUser("grass.png", test::drawing({"g"}));
        art.write("Images/other.png", test::drawing({"r"}));
        QVERIFY(art.apply());

        picture.pixels[0] = opaque(orange);
        picture.pixels[1] = {255, 128, 0, 200};
        QVERIFY(art.picture("hero.png") == picture);
        QCOMPARE(art.result.repainted, std::vector<QString>{"Images/hero.png"});
        QCOMPARE(art.result.changes.size(), 2U);
        QVERIFY(art.read("tools/palettes/p.toml").startsWith("# mine\n"));
        QVERIFY(!art.read("tools/palettes/p.toml").contains("art_rgb"));
    }

    void swapsTwoColours() {
        Recoloured art(green, red);
        art.addUser("hero.png", test::drawing({"rgb"}));
        QVERIFY(art.apply());
        QVERIFY(art.picture("hero.png") == test::drawing({"grb"}));
        QVERIFY(art.result.notes.empty());
    }

    void recoloursAnIndexedFileInPlace() {
        Recoloured art(orange);
        art.addUser("matched.png", indexedPng);
        art.addUser("kept.png", indexedPng, "keep_indices = true");
        QVERIFY(art.apply());
        for (const char* file : {"matched.png", "kept.png"}) {
            QCOMPARE(art.picture(file).indices, readPng(indexedPng).indices);
            QVERIFY(pngPalette(art.read(QString("Images/") + file)) ==
                    (std::vector{opaque({}), opaque(orange), opaque(green)}));
        }
    }

    void keepsTheKeyOfASlotThatEqualsAnother() {
        Recoloured art(blue, orange);
        art.addUser("hero.png", test::drawing({"rgb"}));
        QVERIFY(art.apply());
        QVERIFY(art.slot(1).artRgb == red);
        QVERIFY(!art.slot(2).artRgb);
        QCOMPARE(art.result.notes.at(0), "Slot 1 keeps its art_rgb: the art could not tell it from slot 3.");
    }

    void keepsTheKeysOfArtThatIsNeverRewritten() {
        for (const auto& [file, bytes] : {std::pair{"fire.gif", redGif}, {"deep.png", sixteenBitRedPng}}) {
            Recoloured art(orange, {0, 128, 128});
            art.addUser(file, bytes);
            art.addUser("hero.png", test::drawing({"rg"}));
            QVERIFY(art.apply());
            QCOMPARE(art.result.repainted, std::vector<QString>{"Images/hero.png"});
            QVERIFY(art.slot(1).artRgb == red);
            QVERIFY(!art.slot(2).artRgb);
            QVERIFY(art.result.notes.at(0).contains(file));
        }
    }

    void refusesWhileAUserIsDamaged() {
        const Recoloured art(orange);
        art.addUser("hero.png", indexedPng.left(40));
        QVERIFY_THROWS_EXCEPTION(Failure, applyToArt(art.project(), "PALETTE_P"));
    }

    void repaintsOnlyTheCellsThatAnAnimFileNames() {
        for (const char* rows : {"2,0,2,1\n", "2,0,2,1\n4,0,2,1\n2,0,2,1\n4,0,2,1\n", "2,0,2,1\n3,0,2,1\n"}) {
            Recoloured art(orange);
            art.addUser("fire.png", test::drawing({"ywrrrr"}), "dither = 'ordered'");
            art.write("Images/fire.anim", rows);
            QVERIFY(art.apply());
            QVERIFY(cropped(art.picture("fire.png"), {0, 0, 2, 1}) == test::drawing({"yw"}));
            QVERIFY(art.picture("fire.png").at({2, 0}) == opaque(orange));
        }
    }

    void refusesFramesThatDitherOnePixelInTwoWays() {
        Recoloured art(orange);
        art.addUser("fire.png", blankPicture({9, 8}, opaque({128, 0, 128})), "dither = 'ordered'");
        art.write("Images/fire.anim", "0,0,8,8\n1,0,8,8\n");
        QVERIFY_THROWS_EXCEPTION(Failure, art.apply());
    }

#ifdef Q_OS_UNIX
    void aFileWithTwoNamesIsRepaintedForBothOrNeither() {
        for (const auto link : {test::makeLink, test::makeHardLink}) {
            Recoloured art(orange);
            art.addUser("hero.png", test::drawing({"rg"}));
            link(art.path("Images/hero.png"), art.path("Images/twin.png"));
            QVERIFY_THROWS_EXCEPTION(Failure, art.apply());
            art.addUser("twin.png", test::drawing({"rg"}));
            QVERIFY(art.apply());
            QVERIFY(art.picture("twin.png").at({0, 0}) == opaque(orange));
        }
    }
#endif

    void refusesAPictureThatASheetReadsToo() {
        Recoloured art(orange);
        art.addUser("hero.png", test::drawing({"rg"}), "source = 'hero.png'");
        art.write("Images/run.json", test::sheetJson(test::stripSheet("hero.png", {1, 1}, 2)));
        QVERIFY_THROWS_EXCEPTION(Failure, art.apply());
    }

    void repaintsTilesPartsEntriesAndNumberedFrames() {
        Recoloured art(green, red);
        art.addUser("tiles.png", test::drawing({"rrwgr"}), "kind = 'tileset'\nsize = '2x1'\nspacing = 1");
        art.addUser("keyed.png", test::drawing({"rwg"}), "transparent = '#FFFFFF'\ntrim = true");
        art.write("Images/ui.xml",
                  "<TextureAtlas><SubTexture name='ok' x='0' y='0' width='2' height='1'/></TextureAtlas>");
        art.addUser("ui.png", test::drawing({"rg"}), "kind = 'atlas'");
        art.write("Images/items.png", test::drawing({"rgrr"}));
        art.write("Images/run_1.png", test::drawing({"r"}));
        art.write("Images/run_2.png", test::drawing({"grb"}));
        art.write("Images/assets.toml", art.read("Images/assets.toml") +
                                            "[coin]\nsource = 'items.png'\nrect = [0, 0, 2, 1]\npalette = 'PALETTE_P'\n"
                                            "[gem]\nsource = 'items.png'\nrect = [1, 0, 2, 1]\npalette = 'PALETTE_P'\n"
                                            "[run]\nsource = 'run_*.png'\npalette = 'PALETTE_P'\n");
        QVERIFY(art.apply());
        QCOMPARE(art.result.notes, std::vector<QString>());
        for (const auto& [file, row] : {std::pair{"tiles.png", "ggwrg"},
                                        {"keyed.png", "gwr"},
                                        {"ui.png", "gr"},
                                        {"items.png", "grgr"},
                                        {"run_1.png", "g"},
                                        {"run_2.png", "rgb"}})
            QVERIFY2(art.picture(file) == test::drawing({row}), file);
    }

    void saysWhyACutAssetIsNotRepainted() {
        for (const auto& [settings, why] : {std::pair{"shrink = 2", "is scaled"},
                                            {"rect = [0, 0, 1, 1]\ndither = 'ordered'", "cut and dithered"},
                                            {"transparent = '#FF8000'", "transparent one of HERO"},
                                            {"rect = [0, 0, 1, 1]\n[coin]\nsource = 'hero.png'", "with COIN"}}) {
            Recoloured art(orange);
            art.addUser("hero.png", test::drawing({"rr", "rr"}), settings);
            QVERIFY2(art.apply() && art.result.changes.empty(), settings);
            QVERIFY2(art.result.notes.at(0).contains(why), qPrintable(art.result.notes.at(0)));
        }
    }

    void neverChangesTheExport() {
        QVERIFY(rc::check([] {
            const auto channel = rc::gen::element(0, 0, 90, 128, 250, 255, 255);
            const auto anyColour = [&] { return rgbOf(*channel, *channel, *channel); };
            const Rgb first = anyColour();
            Recoloured art(first, anyColour());
            Picture grid = blankPicture({8, 6});
            for (Rgba& pixel : grid.pixels)
                pixel = *rc::gen::inRange(0, 6) == 1 ? Rgba{} : opaque(anyColour());
            const std::string dither = *rc::gen::element<std::string>("none", "ordered", "floyd-steinberg");
            const std::string distance = *rc::gen::element<std::string>("rgb", "oklab");
            art.addUser("hero.png", grid,
                        QByteArray::fromStdString("frames = 4\nsize = '4x3'\ndither = '" + dither + "'\ndistance = '" +
                                                  distance + "'"));
            if (*rc::gen::arbitrary<bool>())
                art.addUser("tiles.png", grid, "kind = 'tileset'\nsize = '3x2'\nspacing = 1\ntransparent = '#000000'");
            if (*rc::gen::arbitrary<bool>())
                art.addUser("fire.gif", redGif);
            if (*rc::gen::inRange(0, 4) == 1)
                art.write("Images/assets.toml",
                          art.read("Images/assets.toml") + "[owl]\ntask = true\nsize = '8x8'\npalette = 'PALETTE_P'\n");
            RC_ASSERT(art.apply());
        }));
    }
};

WOLF_TEST(ApplyToArtTest)
#include "apply_to_art_test.moc"
