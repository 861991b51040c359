#include "core/pipeline/build_cache.h"
#include "core/pipeline/build_record.h"
#include "core/project/scan.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

const QByteArray settings = "[hero]\npalette = \"PALETTE_OWN\"\n[walk]\nms_per_frame = 50\n";

QByteArray paletteWith(const QByteArray& rgb) {
    return "[meta]\nname = \"PALETTE_OWN\"\n[[color]]\nindex = 1\nrgb = " + rgb + '\n';
}

/// Three assets that convert, one of them with a note, and one that does not.
void fill(const Scratch& scratch) {
    scratch.write("Images/hero.png", drawing({"rg", "b."}));
    scratch.write("Images/empty.png", drawing({".."}));
    scratch.write("Images/walk.png", drawing({"rgb"}));
    scratch.write("Images/walk.anim", QByteArray("0,0,1,1\n1,0,1,1\n"));
    scratch.write("Images/broken.png", QByteArray("no picture"));
    scratch.write("Images/assets.toml", settings);
    scratch.write("tools/palettes/own.toml", paletteWith("[200, 0, 0]"));
}

Project projectOf(const Scratch& scratch) {
    return resolveProject(scanProject(projectAt(scratch.root()), ScanDepth::Settings));
}

/// How many assets came from the cache; -1 when one differs from a build without it.
int hitsOf(const Scratch& scratch, const QString& folder = {}) {
    const Project project = projectOf(scratch);
    BuildCache cache(project, folder.isEmpty() ? scratch.path("cache") : folder);
    for (std::size_t position = 0; position < project.assets.size(); ++position) {
        const Asset& asset = project.assets[position];
        const BuiltAsset cached = cache.build(position);
        const BuiltAsset fresh = buildAsset(project.snapshot, asset, project.paletteOf(asset));
        if (cached.problems != fresh.problems || !cached.converted != !fresh.converted ||
            (fresh.converted && *cached.converted != *fresh.converted))
            return -1;
    }
    cache.save();
    return cache.hits();
}

} // namespace

class BuildCacheTest : public QObject {
    Q_OBJECT

private slots:
    void convertsOnlyWhatChanged() {
        const Scratch scratch;
        fill(scratch);
        QCOMPARE(hitsOf(scratch), 0);
        QCOMPARE(hitsOf(scratch), 3);
        scratch.write("Images/hero.png", drawing({"r.", "bg"}));
        QCOMPARE(hitsOf(scratch), 2);
        scratch.write("Images/walk.anim", QByteArray("0,0,1,1\n2,0,1,1\n"));
        QCOMPARE(hitsOf(scratch), 2);
        scratch.write("Images/renamed.png", scratch.read("Images/empty.png"));
        scratch.remove("Images/empty.png");
        QCOMPARE(hitsOf(scratch), 2);
        scratch.write("Images/assets.toml", settings + "anchor = [0, 0]\nstyle = \"one_shot\"\n");
        QCOMPARE(hitsOf(scratch), 2);
        scratch.write("tools/palettes/own.toml", paletteWith("[0, 200, 0]"));
        QCOMPARE(hitsOf(scratch), 2);
        QCOMPARE(hitsOf(scratch), 3);
    }

    void otherColoursAndOtherLinesTakeNoConversion() {
        const Scratch scratch;
        fill(scratch);
        const QByteArray task = "[owl]\ntask = true\nsize = \"2x2\"\n"; // its note names its line
        scratch.write("Images/assets.toml", settings + task);
        QCOMPARE(hitsOf(scratch), 0);
        scratch.write("Images/assets.toml", "# moved\n\n" + settings + task);
        QCOMPARE(hitsOf(scratch), 4);
        scratch.write("tools/palettes/own.toml", paletteWith("[0, 0, 90]\nart_rgb = [200, 0, 0]"));
        QCOMPARE(hitsOf(scratch), 4);
    }

    void aDamagedFileIsReplaced() {
        const Scratch scratch;
        fill(scratch);
        hitsOf(scratch);
        const auto [name, bytes] = *scratch.contents("cache").begin();
        for (qsizetype at = 0; at < bytes.size(); at += 41) {
            QByteArray flipped = bytes;
            flipped[at] = static_cast<char>(flipped[at] ^ 1);
            for (const QByteArray& damaged : {flipped, bytes.left(at)}) {
                scratch.write("cache/" + name, damaged);
                QCOMPARE(hitsOf(scratch), 0);
                QCOMPARE(scratch.read("cache/" + name), bytes);
            }
        }
    }

    void aRecordThatIsCutShortIsRefused() {
        const Scratch scratch;
        fill(scratch);
        const Project project = projectOf(scratch);
        const QByteArray record = encodeBuilt(buildAsset(project.snapshot, *project.findBySymbol("WALK"), nullptr));
        QVERIFY(decodeBuilt(record));
        for (qsizetype length = 0; length < record.size(); ++length)
            QVERIFY(!decodeBuilt(record.left(length)));
    }

    void aFolderThatCannotBeWrittenDoesNoHarm() {
        const Scratch scratch;
        fill(scratch);
        scratch.write("cache", QByteArray("a file"));
        QCOMPARE(hitsOf(scratch), 0);
        QCOMPARE(hitsOf(scratch), 0);
    }

    void keepsAFewProjectsAndLeavesOtherFiles() {
        const Scratch home;
        home.write("cache/other", QByteArray("not ours"));
        for (int number = 0; number < BuildCache::mostProjects + 2; ++number) {
            const Scratch scratch;
            scratch.write("Images/hero.png", drawing({"r"}));
            QCOMPARE(hitsOf(scratch, home.path("cache")), 0);
        }
        QCOMPARE(std::ssize(home.contents("cache")), BuildCache::mostProjects + 1);
        QVERIFY(home.exists("cache/other"));
    }
};

WOLF_TEST(BuildCacheTest)
#include "build_cache_test.moc"
