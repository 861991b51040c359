#include "core/changes/assets/add_files.h"
#include "core/changes/check/check.h"
#include "core/formats/png/png.h"
#include "core/pipeline/build.h"
#include "core/project/scan.h"
#include "tests/exporters/maps/map_game.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

struct CaveProject : MapProject {
    explicit CaveProject(const QByteArray& tables = "[cave]\nkind = 'map'\n") : MapProject("wolfengine", tables) {
        write("Images/cave.tmx", mapXml(2, 1, layerXml(2, "1,2")));
    }

    /// The generated text of the maps, or else the problems.
    QByteArray exportedMaps() const {
        const Outcome outcome = exporter();
        return outcome.status == 0 ? read("src/GeneratedAssets/sprites/all-maps.cpp") : outcome.err.toUtf8();
    }

    Project project() const { return resolveProject(scanProject(projectAt(root()), ScanDepth::Full)); }
};

} // namespace

class MapCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aMapWithoutItsKindChangesNothing() {
        const CaveProject game("");
        QCOMPARE(game.exporter().err, "");
        QVERIFY(game.exists("src/GeneratedAssets/sprites/set.cpp"));
        QCOMPARE(game.contents("src/GeneratedAssets").size(), 2);
    }

    void filesForMapsGoWithTheLastMap() {
        const CaveProject game;
        QVERIFY(game.exportedMaps().contains(" CAVE "));
        QVERIFY(!game.exists("src/GeneratedAssets/sprites/set.cpp"));
        QCOMPARE(game.exporter({"outputs"}).out.count('\n'), std::ssize(game.contents("src/GeneratedAssets")));
        game.write("Images/assets.toml", QByteArray());
        QCOMPARE(game.exporter().status, 0);
        QCOMPARE(game.contents("src/GeneratedAssets").size(), 2);
    }

    void anEditOfAnyFileExportsAgain() {
        const CaveProject game;
        game.write("Images/cave.tmx",
                   mapXml(1, 1, layerXml(1, "1") + "<objectgroup><object type='bat'/></objectgroup>"));
        QByteArrayList seen{game.exportedMaps()};
        QCOMPARE(game.exportedMaps(), seen.front()); // from the cache
        const std::vector<std::pair<QString, QByteArray>> edits{
            {"Images/set.png", writePng(drawing({"yy", "yy"}))},
            {"Images/set.tsx", tilesetXml("set.png", "<tile id='0' type='wall'/>").toUtf8()},
            {"Images/game.tiled-project", "{\"propertyTypes\": [{\"type\": \"class\", \"name\": \"bat\", \"members\": "
                                          "[{\"name\": \"speed\", \"type\": \"int\", \"value\": 7}]}]}"}};
        for (const auto& [path, bytes] : edits) {
            game.write(path, bytes);
            QCOMPARE(game.exporter({"--check"}).status, 1);
            const QByteArray text = game.exportedMaps();
            QVERIFY2(text.contains(" CAVE ") && !seen.contains(text), qPrintable(path));
            seen << text;
        }
    }

    void movesKeepMapsTrue() {
        const CaveProject game("[cave]\nkind = 'map'\n[set]\n");
        game.write("Images/spare.tmx", mapXml(1, 1, ""));
        const QByteArray before = game.exportedMaps();
        for (const auto& [from, to] : {std::pair{"set.png", "art/rock & roll.png"},
                                       {"set.tsx", "sets/a.tsx"},
                                       {"cave.tmx", "deep/cave.tmx"},
                                       {"art", "deep/art"},
                                       {"deep", "far"}}) {
            const Outcome moved = game.exporter({"move", QString("Images/") + from, QString("Images/") + to});
            QVERIFY2(moved.status == 0 &&
                         !game.exists(QString("Images/") + from + (QString(from).contains('.') ? "" : "/cave.tmx")),
                     qPrintable(from + moved.err));
            QCOMPARE(game.exportedMaps().replace("DEEP_", "").replace("FAR_", ""), before);
        }
        QCOMPARE(game.read("Images/sets/a.tsx"), tilesetXml("../far/art/rock &amp; roll.png").toUtf8());
        QCOMPARE(game.read("Images/spare.tmx"), mapXml(1, 1, "").replace("set.tsx", "sets/a.tsx"));
    }

    void anLdtkProjectMovesWithItsLevels() {
        const CaveProject game("[world]\nkind = 'map'\n");
        game.write("Images/world.ldtk",
                   smallLdtk("{\"identifier\": \"Cave\", \"externalRelPath\": \"world/Cave.ldtkl\"}"));
        game.write("Images/world/Cave.ldtkl", smallLdtkLevel);
        const QByteArray before = game.exportedMaps();
        QCOMPARE(game.exporter({"move", "Images/set.png", "Images/art/set.png"}).status, 0);
        QCOMPARE(game.read("Images/world/Cave.ldtkl"), QByteArray(smallLdtkLevel).replace("set.png", "art/set.png"));
        QCOMPARE(game.exportedMaps(), before);
    }

    void suggestMakesAMapAndLeavesItsPicture() {
        const CaveProject game("");
        game.write("Images/cave.tmj", smallTiledJson);
        game.write("Images/den.json", smallTiledJson);
        game.write("Images/den.png", drawing({"r"}));
        game.write("Images/iso.tmx", mapXml(1, 1, "").replace("orthogonal", "isometric"));
        const Outcome outcome = game.exporter({"suggest", "--apply"});
        QVERIFY2(outcome.out.contains("this map is isometric"), qPrintable(outcome.out));
        QCOMPARE(game.read("Images/assets.toml").simplified(),
                 "[cave] kind = \"map\" source = \"cave.tmx\" [den_map] kind = \"map\" source = \"den.json\"");
        QVERIFY(game.exportedMaps().contains(" DEN_MAP "));
        QVERIFY(!game.exporter({"suggest"}).out.contains("cave"));
    }

    void aDroppedMapBringsItsFiles() {
        const CaveProject game("['new/*.tmx']\nkind = 'map'\n");
        const Scratch pack;
        pack.write("maps/cave.tmx", mapXml(1, 1, layerXml(1, "1")).replace("set.tsx", "../sets/set.tsx"));
        pack.write("sets/set.tsx", tilesetXml("art/set.png").toUtf8());
        pack.write("sets/art/set.png", drawing({"yy", "yy"}));
        game.write("Images/new/set.png", drawing({"b"}));
        const Project before = game.project();
        const FileChanges added = addFiles(before, "Images/new", {pack.path("maps/cave.tmx")});
        QCOMPARE(added.size(), 3);
        QVERIFY(!added.contains("Images/new/set.png"));
        const Project after = resolveProject(withChanges(before.snapshot, added));
        const BuiltAsset built = buildAsset(after.snapshot, *after.findBySymbol("NEW_CAVE"), nullptr);
        QVERIFY(built.product && built.product->thumbnail.pixels == drawing({"yy", "yy"}).pixels);
    }

    void editsOfMapsAreChecked() {
        const Project project = CaveProject("[cave]\nkind = 'map'\n[cave.effects.hit]\ntint = '#FFFFFF'\n").project();
        const auto unmeant = [&](const QString& path, const QByteArray& bytes, Aspects meant = {}) {
            const UnmeantChanges changes =
                unmeantChanges(project, FileChanges{{path, bytes}}, meansReadersOf({"Images/cave.tmx"}, meant));
            return changes.empty() ? QString() : changes.front().text;
        };
        QCOMPARE(unmeant("Images/set.png", writePng(drawing({"r.ggyy", "rrggyy"}))), "");
        QCOMPARE(unmeant("Images/set.png", writePng(drawing({"b.gg", "bbgg"}))), "CAVE would look different");
        QCOMPARE(unmeant("Images/set.png", writePng(drawing({"b.gg", "bbgg"})), Aspect::Colours), "");
        QCOMPARE(unmeant("Images/set.png", writePng(drawing({"ggr.", "ggrr"})), Aspect::Colours),
                 "CAVE would look different");
        QCOMPARE(unmeant("Images/set.tsx", tilesetXml("set.png", "<tile id='0' type='wall'/>").toUtf8()),
                 "CAVE would give the game other data");
        QCOMPARE(unmeant("Images/assets.toml", "[cave]\nkind = 'map'\n[cave.effects.hit]\ntint = '#FF0000'\n"),
                 "CAVE would give the game other data");
    }

    void previewShowsAnEffect() {
        const CaveProject game("[cave]\nkind = 'map'\n[cave.effects.out]\ntint = '#0000FF'\nsteps = 3\n");
        const auto shows = [&](const QStringList& options, Rgb colour) {
            game.exporter(QStringList{"preview", "--out", "sheet.png"} + options);
            return std::ranges::count(readPng(game.read("sheet.png")).pixels, opaque(colour)) > 0;
        };
        QVERIFY(shows({}, {0, 255, 0}));
        QVERIFY(shows({"--effect", "out"}, {0, 0, 255}) && !shows({"--effect", "out"}, {0, 255, 0}));
    }

    void theReportCountsSharedTilesOnce() {
        const CaveProject game("['*.tmx']\nkind = 'map'\n");
        const auto total = [&] {
            return QJsonDocument::fromJson(game.exporter({"report", "--json"}).out.toUtf8())["flash_bytes"].toInt();
        };
        const int alone = total();
        QVERIFY(game.exporter({"report"}).out.contains(QRegularExpression(QString("CAVE .* %1\\b").arg(alone))));
        game.write("Images/twin.tmx", game.read("Images/cave.tmx"));
        QVERIFY(total() > alone && total() < 2 * alone);
        game.write("src/game.cpp", QByteArray("view.setMap(&Assets::CAVE);"));
        const QString unused = game.exporter({"report", "--unused"}).out;
        QVERIFY2(unused.contains("TWIN") && !unused.contains("CAVE"), qPrintable(unused));
    }
};

WOLF_TEST(MapCommandsTest)
#include "map_commands_test.moc"
