#include "core/formats/png/png.h"
#include "core/model/renderer.h"
#include "core/pipeline/build.h"
#include "core/project/scan.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace wolf;

namespace {

struct Reviewed : test::Scratch {
    Reviewed() {
        addBuiltinPalettes();
        write("Images/coin.png", test::drawing({"....", ".yy.", "...."}));
        write("Images/ghost.png", blankPicture({2, 1}, {255, 255, 255, 90}));
        write("Images/hero.png", test::drawing({"rgb", "rgb"}));
        write("Images/assets.toml", "[hero]\npalette = 'PALETTE_GAMEBOY'\n");
    }
    QString listed(const QString& options, const QString& key = "symbol") const {
        QStringList values;
        const QString json = exporter(("report --json " + options).simplified().split(' ')).out;
        for (const auto& asset : QJsonDocument::fromJson(json.toUtf8())["assets"].toArray())
            values << asset.toObject()[key].toVariant().toString();
        return values.join(' ');
    }
    int total(const QString& key) const {
        return QJsonDocument::fromJson(exporter({"report", "--json"}).out.toUtf8())[key].toInt(-1);
    }
};

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void sortsByEachColumn() {
        const Reviewed game;
        QCOMPARE(game.listed(""), "COIN GHOST HERO");
        QCOMPARE(game.listed("--sort damage"), "GHOST HERO COIN");
        QCOMPARE(game.listed("--sort Flash"), "COIN HERO GHOST");
        QCOMPARE(game.listed("--sort palette"), "HERO COIN GHOST");
        QCOMPARE(game.listed("--sort name"), "COIN GHOST HERO");
        QVERIFY(game.listed("", "damage").startsWith("0 100 "));
        QVERIFY(game.exporter({"report", "--sort", "damage"})
                    .out.section('\n', 1, 1)
                    .endsWith("all of it is too faint to draw"));
        QCOMPARE(game.exporter({"report", "--sort", "size"}).status, 2);
    }

    void theSavingOfTrimComesTrue() {
        const Reviewed game;
        const int promised = game.total("flash_bytes") - game.total("trim_saves_bytes");
        QVERIFY(game.listed("", "trim_saves_bytes").startsWith("10 "));
        const QString damage = game.listed("", "damage");
        QVERIFY(game.exporter({"report"}).out.contains("trim = \"even\" would save"));
        game.write("Images/assets.toml", game.read("Images/assets.toml") + "['**']\ntrim = 'even'\n");
        QCOMPARE(game.total("flash_bytes"), promised);
        QCOMPARE(game.total("trim_saves_bytes"), 0);
        QCOMPARE(game.listed("", "damage"), damage);
    }

    void theOfferedTrimMovesNothingAtAnyRotation() {
        const test::Scratch game;
        game.write("Images/a.png", test::drawing({"........", "..rg....", "..b.....", "........", "........"}));
        const auto screens = [&](const QByteArray& trim) {
            game.write("Images/assets.toml", "[a]\nanchor = [3, 2]\ntrim = " + trim);
            const Project project = resolveProject(scanProject(projectAt(game.root()), ScanDepth::Full));
            const ConvertedAsset art = *buildAsset(project.snapshot, project.assets.front(), nullptr).converted;
            std::vector<std::vector<Rgb565>> drawn;
            for (const Rotation rotation : {Rotation::R0, Rotation::R90, Rotation::R180, Rotation::R270}) {
                for (const bool mirrored : {false, true}) {
                    FrameBuffer screen({24, 24});
                    project.target().renderer(true).draw(screen, {art, {0, 0}, rotation, mirrored}, 0, art.colours);
                    drawn.push_back(screen.pixels);
                }
            }
            return std::pair(art.size, drawn);
        };
        const auto whole = screens("false");
        QVERIFY(game.exporter({"report"}).out.contains("would save 28 bytes"));
        QVERIFY(screens("'even'") == std::pair(Size{4, 3}, whole.second));
        const auto tight = screens("true");
        QVERIFY(tight.first == (Size{2, 2}) && tight.second != whole.second);
    }

    void unusedGoesByWholeWordsInTheGamesOwnFiles() {
        const Reviewed game;
        QCOMPARE(game.listed("--unused"), "COIN GHOST HERO");
        QCOMPARE(game.exporter().status, 0);
        QCOMPARE(game.exporter({"--out", "src/elsewhere"}).status, 0);
        game.write("src/deep/main.cpp", "draw(Assets::HERO);\r\nint COINS, MY_GHOST, ghost; // \xE9");
        QCOMPARE(game.listed("--unused"), "COIN GHOST");
        game.write("src/wide.h", QByteArray("\xFF\xFE"
                                            "C\0O\0I\0N\0",
                                            10));
        QCOMPARE(game.listed("--unused"), "GHOST");
        QVERIFY(!game.exporter({"report", "--unused"}).out.contains("HERO"));
    }

    void aLargeContactSheetHasTheShapeOfAScreen() {
        const test::Scratch game;
        for (int number = 0; number < 100; ++number)
            game.write(QString("Images/a_sprite_with_a_long_name_%1.png").arg(number), test::drawing({"rg"}));
        QCOMPARE(game.exporter({"preview", "--out", "sheet.png"}).err, "");
        const Size size = pngSize(game.read("sheet.png"));
        QVERIFY(size.width > size.height && size.width < 2 * size.height);
    }

    void aClipNamesItsAsset() {
        const Reviewed game;
        game.write("Images/assets.toml", "[coin]\nframes = 2\n[coin.clips.spin]\nframes = [1, 0]\n");
        game.write("src/main.cpp", "Assets::Timed::COIN_SPIN");
        QCOMPARE(game.listed("--unused"), "GHOST HERO");
    }
};

WOLF_TEST(ReportTest)
#include "report_test.moc"
