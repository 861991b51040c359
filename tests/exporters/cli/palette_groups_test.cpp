#include "core/changes/palettes/palette_groups.h"
#include "core/project/scan.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

namespace {

/// Two pairs of sprites, each pair with three colours.
struct Troupe : test::Scratch {
    Troupe() {
        write("Images/a.png", test::drawing({"rrk"}));
        write("Images/b.png", test::drawing({"ggb"}));
        write("Images/c.png", test::drawing({"ryk"}));
        write("Images/d.png", test::drawing({"gwb"}));
        write("Images/e.png", test::drawing({"."}));
    }
    test::Outcome build(const QString& words) const {
        return exporter(("palette build Images --name PALETTE_X --colours 3 " + words).split(' '));
    }
    Project project() const { return resolveProject(scanProject(projectAt(root()), ScanDepth::Settings)); }
};

} // namespace

class PaletteGroupsTest : public QObject {
    Q_OBJECT

private slots:
    void writesAndAssignsEachPalette() {
        const Troupe troupe;
        const auto before = troupe.contents();
        QVERIFY(troupe.build("--count 2 --assign --dry-run").out.simplified().contains("D PALETTE_X_2 0.0"));
        QVERIFY(troupe.contents() == before);

        QCOMPARE(troupe.build("--count 2 --assign").err, "");
        QString numbers;
        for (const Asset& asset : troupe.project().assets)
            numbers += asset.settings().palette.back();
        QCOMPARE(numbers, "12121");
        QCOMPARE(troupe.exporter({"--strict"}).err, "");

        const auto written = troupe.contents();
        QVERIFY(troupe.build("--count 2").err.contains("[palette-exists]"));
        QCOMPARE(troupe.build("--count 2 --assign --replace").status, 0);
        QVERIFY(troupe.contents() == written);
    }

    void refusesTooManyPalettes() {
        const Troupe troupe;
        QVERIFY(troupe.build("--count 5").err.contains("4 sprites with visible pixels cannot fill 5 palettes"));
        QCOMPARE(troupe.build("--count 0").status, 2);
        QCOMPARE(troupe.build("--count 99999999999").status, 2);
        QVERIFY(troupe.project().palettes.empty());
    }

    void givesTheDamageForEachCount() {
        const Troupe troupe;
        const Project project = troupe.project();
        const auto loadedSprites = loadSelectedSprites(project, {"Images/a.png", "Images/b.png", "Images/e.png"});
        const auto damageWith = [&](int count) {
            return damageOfGroups(groupedPalettes(project, "PALETTE_X", loadedSprites, count, {.colours = 2}));
        };
        QVERIFY(damageWith(1).mean > noticeableDamage);
        QCOMPARE(damageWith(2).worst, 0.0);
    }
};

WOLF_TEST(PaletteGroupsTest)
#include "palette_groups_test.moc"
