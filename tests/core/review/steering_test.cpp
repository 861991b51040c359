#include "core/changes/follow/follow.h"
#include "core/changes/palettes/apply_to_art.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/palettes/slots_in_art.h"
#include "core/edit/slot_ops.h"
#include "core/project/scan.h"
#include "core/review/cures.h"
#include "core/review/shades.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

namespace {

constexpr Rgb gold{255, 215, 0};
constexpr Rgb oldGold{235, 180, 0};

/// Both golds of the coin are nearest to slot 2.
struct Mint : test::Scratch {
    explicit Mint(const QByteArray& table = {}, const QByteArray& header = "[coin]") {
        Picture coin = blankPicture({8, 8}, opaque(gold));
        for (std::size_t at = 1; at < coin.pixels.size(); at += 2)
            coin.pixels[at] = opaque(oldGold);
        write("Images/coin.png", coin);
        const std::array<NamedColour, 4> colours{{{{200, 140, 0}}, {{250, 200, 0}}, {{255, 255, 160}}, {{0, 0, 255}}}};
        write(palettePath, paletteText(makePalette("PALETTE_GOLD", colours, {}, defaultTarget())));
        write("Images/assets.toml", header + "\npalette = 'PALETTE_GOLD'\n" + table);
        project = resolveProject(scanProject(projectAt(root()), ScanDepth::Full));
    }
    void apply(const Edit& edit) {
        project = resolveProject(withChanges(project.snapshot, followed(project, edit).files));
    }
    Palette palette() const { return project.palettes.front().palette; }
    LoadedSprite coin() const { return loadSelectedSprites(project, {"Images/coin.png"}).front(); }
    QString toml() const { return project.snapshot.read("Images/assets.toml"); }
    /// The distinct slots of the two golds, or the first problem.
    QString outcome() const {
        const ProjectBuild build = buildProject(project);
        for (const Diagnostic& problem : build.problems) {
            if (problem.severity != Severity::Note)
                return QString("%1:%2 %3 %4")
                    .arg(problem.location.line)
                    .arg(problem.location.column)
                    .arg(codeName(problem.code), problem.message);
        }
        const SlotMap& image = build.assets.front().converted->frame(0);
        std::array<QString, 2> seen;
        for (std::size_t at = 0; at < image.size(); ++at) {
            if (const QString slot = QString::number(image[at]); !seen[at % 2].contains(slot))
                seen[at % 2] += slot;
        }
        return seen[0] + ' ' + seen[1];
    }

    const QString palettePath = "tools/palettes/goldData.toml";
    Project project;
};

} // namespace

class SteeringTest : public QObject {
    Q_OBJECT

private slots:
    void aMappedColourGoesToItsSlot() {
        QCOMPARE(Mint().outcome(), "2 2");
        QCOMPARE(Mint("map = { '#ffD700' = 4 }").outcome(), "4 2");
        QCOMPARE(Mint("[coin.map]\n'#FFD700' = 4").outcome(), "4 2");
        QCOMPARE(Mint("map = { '#FFD700' = 4 }", "['*.png']").outcome(), "4 2");
        for (const QByteArray dither : {"ordered", "floyd-steinberg"}) {
            const QString outcome = Mint("map = { '#FFD700' = 4 }\ndither = '" + dither + "'").outcome();
            QVERIFY2(outcome.startsWith("4 ") && outcome.count('4') == 1, qPrintable(outcome));
        }
    }

    void badMapsAreRefusedInPlace() {
        for (const QByteArray value :
             {"5", "{ gold = 1 }", "{ '#FFD700' = 0 }", "{ '#FFD700' = 32 }", "{ '#FFD700' = '1' }",
              "{ '#FFD700' = 9 }", "{ '#FFD700' = 1, '#ffd700' = 2 }"}) {
            const QString outcome = Mint("map = " + value).outcome();
            QVERIFY2(outcome.startsWith("3:") && outcome.contains("invalid-value"), qPrintable(value + outcome));
        }
        Mint mint;
        mint.apply({{"Images/assets.toml", "[coin]\nmap = { '#FFD700' = 1 }"}});
        QVERIFY2(mint.outcome().startsWith("2:7 invalid-value"), qPrintable(mint.outcome()));
    }

    void followsItsPalette_data() {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("inline") << QByteArray("[coin]") << QByteArray("map = { '#ffd700' = 4 } # mine\n");
        QTest::newRow("table") << QByteArray("[coin]") << QByteArray("[coin.map] # mine\n'#FFD700' = 4\n");
        QTest::newRow("pattern") << QByteArray("[coin]") << QByteArray("['*.png']\nmap = { '#FFD700' = 4 } # mine\n");
        QTest::newRow("under one") << QByteArray("['*.png']") << QByteArray("[coin]\nmap = { '#FFD700' = 4 } # mine\n");
    }
    void followsItsPalette() {
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, table);
        Mint mint(table, header);
        mint.apply(writePalette(mint.project, mint.palettePath, moveSlot(mint.palette(), 4, 1)));
        QCOMPARE(mint.outcome(), "1 3");
        mint.apply(renamePalette(mint.project, mint.palettePath, "PALETTE_COINS"));
        QCOMPARE(mint.outcome(), "1 3");
        mint.apply(writePalette(mint.project, mint.palettePath,
                                recolourSlot(recolourSlot(mint.palette(), 1, {0, 99, 0}), 3, gold)));
        mint.apply(applyToArt(mint.project, "PALETTE_COINS").changes);
        QCOMPARE(mint.outcome(), "1 3");
        mint.apply(writePalette(mint.project, mint.palettePath, clearSlot(mint.palette(), 1)));
        QVERIFY(mint.coin().asset.settings().map.empty());
        QVERIFY(mint.toml().contains("# mine"));
    }

    void goesWithItsPalette() {
        Mint mint("map = { '#FFD700' = 4 }");
        Mint other = Mint("map = { '#FFD700' = 4 }");
        mint.apply(deletePalette(mint.project, mint.palettePath));
        QCOMPARE(mint.outcome(), "1 2");
        other.apply(assignPaletteTo(other.project, {"Images/coin.png"}, {}));
        QCOMPARE(other.outcome(), "1 2");
    }

    void shadesAreKeptApartInOrder() {
        Mint mint;
        QVERIFY(mapKeepingShadesApart(mint.coin(), mint.palette()) == (std::map<Rgb, int>{{gold, 2}, {oldGold, 1}}));
        const Mint pinned("map = { '#EBB400' = 2 }");
        QVERIFY(mapKeepingShadesApart(pinned.coin(), pinned.palette()) ==
                (std::map<Rgb, int>{{gold, 3}, {oldGold, 2}}));
    }

    void eachCureGivesItsFigure() {
        Mint mint;
        mint.write("Images/mist.png", blankPicture({8, 8}, {200, 200, 255, 100}));
        const Project project = resolveProject(scanProject(projectAt(mint.root()), ScanDepth::Full));
        QStringList keys;
        for (const LoadedSprite& sprite : loadSelectedSprites(project, {"Images/coin.png", "Images/mist.png"})) {
            for (const Cure& cure : curesFor(project, sprite)) {
                const Project cured = resolveProject(
                    withChanges(project.snapshot, changeSettings(project, {sprite.asset.id}, cure.edit)));
                const LoadedSprite after = loadSelectedSprites(cured, {sprite.asset.id}).front();
                QCOMPARE(trialOf(after, cured.paletteOf(after.asset)).damage.figure, cure.trial.damage.figure);
                QVERIFY(cure.trial.damage.figure < trialOf(sprite, project.paletteOf(sprite.asset)).damage.figure);
                keys << cure.key;
            }
        }
        QVERIFY2(keys.front() == "palette" && keys.contains("map") && keys.back() == "alpha",
                 qPrintable(keys.join(' ')));
    }
};

WOLF_TEST(SteeringTest)
#include "steering_test.moc"
