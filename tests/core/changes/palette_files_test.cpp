#include "core/base/failure.h"
#include "core/changes/check/check.h"
#include "core/changes/follow/follow.h"
#include "core/changes/palettes/import_export.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/palettes/slots_in_art.h"
#include "core/edit/slot_ops.h"
#include "core/formats/png/png_update.h"
#include "core/project/scan.h"
#include "tests/core/changes/changed_project.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

using namespace wolf;
using test::after;
using test::settingsFile;

namespace {

const QString seaPath = "tools/palettes/sea.toml";
const QByteArray seaTables =
    "\xEF\xBB\xBF# ours\r\n[meta]\r\nname='PALETTE_SEA'\r\nauthor = 'me'\r\n\r\n"
    "# deep\r\n[[color]]\r\nindex = 1\r\nname = 'Red'\r\nenum = 'S_Red'\r\nrgb = [ 254, 0,0 ] # hot\r\n\r\n"
    "[[color]]\r\nindex = 2\r\nname = 'Green'\r\nenum = 'S_Green'\r\nrgb = [0, 254, 0]";
const QByteArray seaInline = "meta.name = 'PALETTE_SEA' # ours\ncolor = [\n"
                             "  {index = 1, name = 'Red', enum = 'S_Red', rgb = [254, 0, 0]}, # hot\n"
                             "  {index = 2, name = 'Green', rgb = [0, 254, 0]} # deep\n]\n";

Project seaProject(const QByteArray& sea, const QByteArray& settings = "[hero]\npalette = 'PALETTE_SEA'\n",
                   const Picture& hero = test::drawing({"rg"})) {
    const test::Scratch scratch;
    scratch.addBuiltinPalettes();
    scratch.write(seaPath, sea);
    scratch.write(settingsFile, settings);
    scratch.write("Images/hero.png", hero);
    return resolveProject(scanProject(projectAt(scratch.root()), ScanDepth::Full));
}

Palette seaOf(const Project& project) {
    return paletteAt(project, seaPath)->palette;
}

Picture heroOf(const Project& project) {
    const Asset& hero = project.assets.front();
    return devicePicture(*buildAsset(project.snapshot, hero, project.paletteOf(hero)).converted, 0);
}

Palette randomlyEdited(const Palette& palette, std::mt19937& random) {
    const int slot = 1 + static_cast<int>(random() % 6);
    const int other = 1 + static_cast<int>(random() % 6);
    const Rgb colour = rgbFromHex(static_cast<std::uint32_t>(random()));
    switch (random() % 7) {
    case 0:
        return recolourSlot(palette, slot, colour);
    case 1:
        return rematchSlot(palette, slot, colour);
    case 2:
        return addSlot(palette, slot, {colour, {}}, {});
    case 3:
        return clearSlot(palette, slot);
    case 4:
        return renameSlot(palette, slot, "a \"b\"\\\n" + QString::number(other));
    case 5:
        return fillRamp(palette, slot, other, false, {});
    default:
        return moveSlot(palette, slot, other);
    }
}

} // namespace

class PaletteEditsTest : public QObject {
    Q_OBJECT
private slots:
    void recolouringChangesOnlyThatValue() {
        const Project project = seaProject(seaTables);
        const Palette sea = seaOf(project);
        QVERIFY(writePalette(project, seaPath, sea).empty());
        const Project changed = after(project, writePalette(project, seaPath, recolourSlot(sea, 1, {254, 9, 0})));
        QCOMPARE(changed.snapshot.read(seaPath),
                 QByteArray(seaTables).replace("0,0 ] # hot\r\n", "9,0 ] # hot\r\nart_rgb = [254, 0, 0]\r\n"));
        QCOMPARE(writePalette(changed, seaPath, sea).at(seaPath), seaTables);
    }

    void aMovedSlotKeepsItsTable() {
        const Project project = seaProject(seaTables);
        QCOMPARE(writePalette(project, seaPath, moveSlot(seaOf(project), 1, 9)).at(seaPath),
                 QByteArray(seaTables).replace("index = 1", "index = 9"));
    }

    void randomEditsAreReadBackAndKeepTheComments() {
        std::mt19937 random(565);
        for (int round = 0; round < 20; ++round) {
            Project project = seaProject(round % 2 ? seaTables : seaInline);
            for (int step = 0; step < 25; ++step) {
                const Palette wanted = randomlyEdited(seaOf(project), random);
                project = after(project, writePalette(project, seaPath, wanted));
                const QByteArray bytes = project.snapshot.read(seaPath);
                QVERIFY2(seaOf(project) == wanted, bytes);
                QVERIFY2(bytes.contains("# ours") && bytes.contains("# hot") && bytes.contains("# deep"), bytes);
                QCOMPARE(bytes.count("\r\n"), round % 2 ? bytes.count('\n') : 0);
            }
        }
    }

    void referencesFollowARename() {
        const Project project =
            seaProject(seaTables, "hero.palette = 'PALETTE_SEA' # x\ngone = {palette='PALETTE_SEA'}");
        const FileChanges changes = followed(project, renamePalette(project, seaPath, "PALETTE_LAKE")).files;
        QCOMPARE(changes.at(settingsFile), "hero.palette = \"PALETTE_LAKE\" # x\ngone = {palette=\"PALETTE_LAKE\"}");
        QCOMPARE(changes.at(seaPath), QByteArray(seaTables).replace("'PALETTE_SEA'", "\"PALETTE_LAKE\""));
    }

    void anImpliedEnumIsWrittenWhenOnlyTheNameChanges() {
        const Project project = seaProject(seaTables);
        Palette palette = seaOf(project);
        palette.name = "PALETTE_LAKE";
        palette.description = "Two\nlines";
        palette.managed = false;
        QCOMPARE(seaOf(after(project, writePalette(project, seaPath, palette))), palette);
    }

    void refusesNamesThatWouldNotCompile() {
        const Project project = seaProject(seaTables);
        const auto isRefused = [&](QString Palette::*field, const QString& value) {
            Palette palette = seaOf(project);
            palette.*field = value;
            return checkPalette(project, seaPath, palette).size() == 1;
        };
        for (const char* name : {"", "2x", "a b", "class", "PALETTE_WARM", "PL_WM_Transparent", "S_Red"}) {
            QVERIFY2(isRefused(&Palette::name, name), name);
            QVERIFY2(isRefused(&Palette::enumType, name), name);
        }
        for (const char* header : {"", "a/b.hpp", "a.cpp", "a\".hpp", "we_palette_warm.hpp"})
            QVERIFY2(isRefused(&Palette::header, header), header);
        QVERIFY(checkPalette(project, seaPath, seaOf(project)).empty());
        QVERIFY_THROWS_EXCEPTION(Failure, writePalette(project, seaPath, withEnumerator(seaOf(project), 2, "S_Red")));
    }

    void newPalettesAvoidTheEnginesTypes() {
        const Project project = seaProject(seaTables);
        for (const QString type : {"Camera", "Timer", "Button", "Controller"}) {
            const QString name = paletteNameFrom(project, type);
            for (const FileChanges& changes :
                 {storePalette(project, emptyPalette(project, name)).files, duplicatePalette(project, seaPath, name),
                  renamePalette(project, seaPath, name).files}) {
                const Project made = after(project, changes);
                const PaletteFile& file = requirePalette(made, name);
                QCOMPARE(file.palette.enumType, type + '2');
                const Project renamed = after(made, renamePalette(made, file.path, "PALETTE_LAKE").files);
                QCOMPARE(requirePalette(renamed, "PALETTE_LAKE").palette.enumType, "Lake");
                QCOMPARE(requirePalette(renamed, "PALETTE_LAKE").palette.header, "WE_Palette_Lake.hpp");
            }
        }
    }

    void leavesBrokenFilesAlone() {
        QVERIFY_THROWS_EXCEPTION(Failure,
                                 writePalette(seaProject("[meta"), seaPath, makePalette("P", {}, {}, defaultTarget())));
        const Project broken = seaProject(seaTables, "[hero");
        QVERIFY_THROWS_EXCEPTION(Failure, followed(broken, renamePalette(broken, seaPath, "PALETTE_LAKE")));
    }

    void aDuplicateIsManagedAndConflictsWithNothing() {
        Project project = seaProject(seaTables);
        const PaletteFile warm = *project.findPalette("PALETTE_WARM");
        const QString name = freePaletteName(project, "warm");
        QCOMPARE(name, "PALETTE_WARM_2");
        project = after(project, duplicatePalette(project, warm.path, name, {"Images/hero.png"}));
        QVERIFY(!hasErrors(project.problems));
        const Palette* copy = project.paletteOf(project.assets.front());
        QVERIFY(copy && copy->managed && copy->name == name);
        QCOMPARE(deviceColours(*copy), deviceColours(warm.palette));
    }

    void usersOfADeletedPaletteGoBackToAuto() {
        const Project project = seaProject(seaTables);
        const FileChanges changes = followed(project, deletePalette(project, seaPath)).files;
        QCOMPARE(changes, (FileChanges{{settingsFile, QByteArray()}, {seaPath, std::nullopt}}));
    }

    void aMoveIsCheckedForTiesAndKeptIndices() {
        const auto changesOfMove = [](const Project& project, int from, int to) {
            const Edit move = followed(project, writePalette(project, seaPath, moveSlot(seaOf(project), from, to)));
            return unmeantChanges(project, move, meansNothing());
        };
        const QByteArray settings = "[hero]\npalette = 'PALETTE_SEA'\n";
        QVERIFY(changesOfMove(seaProject(seaTables), 1, 2).empty());
        const Project tied = seaProject(seaTables, settings, test::drawing({"ry"}));
        QCOMPARE(changesOfMove(tied, 1, 2).at(0).text, "HERO would have other colours");
        QVERIFY(changesOfMove(tied, 2, 9).empty());

        Picture indexed = test::drawing({"rg"});
        indexed.indices = {1, 2};
        const Project kept = after(seaProject(seaTables, settings + "keep_indices = true\n"),
                                   {{"Images/hero.png", writeIndexedPng(indexed)}});
        QCOMPARE(changesOfMove(kept, 1, 2).at(0).text, "HERO would have other colours");
    }

    void namingAnAutoPaletteKeepsThePicture() {
        Picture hero = test::drawing({"k.wrg", "bbyrg"});
        hero.at({3, 1}) = {247, 7, 7, 255};
        const Project project = seaProject(seaTables, "", hero);
        const Project named = after(project, nameAutoPalette(project, "Images/hero.png", "PALETTE_HERO"));
        QCOMPARE(named.assets.front().settings().palette, "PALETTE_HERO");
        QCOMPARE(heroOf(named), heroOf(project));
    }
};

WOLF_TEST(PaletteEditsTest)
#include "palette_files_test.moc"
