#include "core/changes/maps/terrain_brush.h"
#include "core/changes/maps/tileset_edits.h"
#include "core/formats/maps/editing/write_cells.h"
#include "tests/core/painting/painted_project.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTest>

#include <numeric>
#include <random>

using namespace wolf;
using namespace wolf::test;

namespace {

/// Its tiles are lettered from "a", row by row.
TerrainBrush brushOfBlock(Size size) {
    TileBlock block{size, std::vector<Gid>(size.area())};
    std::iota(block.cells.begin(), block.cells.end(), 1u);
    return {terrainOfBlock("Grass", block, 1)};
}

struct TerrainField {
    explicit TerrainField(Size size, Gid gid = 0)
        : level{.layers = {{.area = {0, 0, size.width, size.height}, .cells = std::vector(size.area(), gid)}}} {}

    void paint(const TerrainBrush& brush, const Points& places, bool erases = false) {
        putCells(level, 0, terrainOn(level, level.layers[0], brush, places, erases));
    }

    QStringList rows() const {
        const MapLayer& layer = level.layers[0];
        QStringList rows(layer.area.height, QString());
        for (const Point cell : rectanglePoints(layer.area, true))
            rows[cell.y] += gidAt(layer, cell) == 0 ? QChar('.') : QChar('a' + gidAt(layer, cell) - 1);
        return rows;
    }

    MapLevel level;
};

/// Paints each "#", one cell at a time or all at once.
QStringList terrainPainted(const TerrainBrush& brush, const QStringList& shape, bool atOnce) {
    TerrainField field({static_cast<int>(shape.front().size()), static_cast<int>(shape.size())});
    Points places = rectanglePoints(field.level.layers[0].area, true);
    std::erase_if(places, [&](Point cell) { return shape[cell.y][cell.x] != '#'; });
    std::ranges::shuffle(places, std::mt19937(565));
    for (const Point place : atOnce ? Points() : places)
        field.paint(brush, {place});
    if (atOnce)
        field.paint(brush, places);
    return field.rows();
}

/// The first corner at which two tiles of the set disagree, if any.
QString seamIn(const MapLayer& layer, const TerrainBrush& brush) {
    const auto marksOf = [&](Point cell) {
        const auto tile = std::ranges::find(brush.set.tiles, static_cast<int>(gidAt(layer, cell) - brush.firstGid),
                                            &TerrainTile::tile);
        return tile == brush.set.tiles.end() ? TerrainMarks{} : tile->marks;
    };
    for (const auto [x, y] : rectanglePoints({1, 1, layer.area.width - 1, layer.area.height - 1}, true)) {
        const int terrain = marksOf({x, y})[7];
        if (marksOf({x - 1, y})[1] != terrain || marksOf({x - 1, y - 1})[3] != terrain ||
            marksOf({x, y - 1})[5] != terrain)
            return QString("%1,%2").arg(x).arg(y);
    }
    return {};
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkedBlockGivesEdges_data() {
        QTest::addColumn<QSize>("block");
        QTest::addColumn<QStringList>("shape");
        QTest::addColumn<QStringList>("tiles");
        QTest::newRow("3x3") << QSize(3, 3) << QStringList{"......", ".####.", ".####.", ".####.", "......"}
                             << QStringList{"......", ".abbc.", ".deef.", ".ghhi.", "......"};
        QTest::newRow("a ledge keeps its surface")
            << QSize(3, 3) << QStringList{".....", ".###.", "....."} << QStringList{".....", ".abc.", "....."};
        QTest::newRow("ground goes on past the edge")
            << QSize(3, 3) << QStringList{"....", "###.", "###."} << QStringList{"....", "bbc.", "eef."};
        QTest::newRow("4x4") << QSize(4, 4) << QStringList{".......", ".#.###.", ".#.....", ".#..#..", "......."}
                             << QStringList{".......", ".d.mno.", ".h.....", ".l..p..", "......."};
        QTest::newRow("a strip") << QSize(3, 1) << QStringList{"......", ".####.", "......"}
                                 << QStringList{"......", ".abbc.", "......"};
        QTest::newRow("5x3") << QSize(5, 3)
                             << QStringList{".......", ".#####.", ".#####.", ".##.##.", ".#####.", ".#####.", "......."}
                             << QStringList{".......", ".abbbc.", ".fdleh.", ".fh.fh.",
                                            ".fibjh.", ".klllm.", "......."};
    }
    void aMarkedBlockGivesEdges() {
        QFETCH(QSize, block);
        QFETCH(QStringList, shape);
        QFETCH(QStringList, tiles);
        for (const bool atOnce : {true, false})
            QCOMPARE(terrainPainted(brushOfBlock({block.width(), block.height()}), shape, atOnce), tiles);
    }

    void erasingMendsTheEdgesAndSparesOtherTiles() {
        TerrainField field({7, 4});
        putCells(field.level, 0, {{{6, 1}, 26}});
        field.paint(brushOfBlock({3, 3}), rectanglePoints({1, 1, 5, 2}, true));
        field.paint(brushOfBlock({3, 3}), {{3, 1}, {3, 2}, {6, 1}}, true);
        QCOMPARE(field.rows(), (QStringList{".......", ".ac.acz", ".gi.gi.", "......."}));
    }

    void aMarkedBlockIsSavedAsATerrainSetOfTiled() {
        for (const bool isJson : {false, true}) {
            const SmallPaintedMap project(isJson);
            const TerrainSet set = brushOfBlock({4, 4}).set;
            project.edit(addTerrains, 0u, set);
            QVERIFY(project.map().terrains.at(0) == std::vector{set});
            SKIP_WITHOUT_TILED();
            // Tiled saves only what it has understood.
            const QString file = isJson ? "Images/cave.tmj" : "Images/cave.tmx";
            QCOMPARE(
                run("tiled", {"--embed-tilesets", "--export-map", "tmx", file, "again.tmx"}, project.root()).status, 0);
            TiledText again(project.read("again.tmx"));
            QVERIFY(readTerrainSets(again.root().list(TiledList::Tilesets).at(0)) == std::vector{set});
        }
    }

    void cornersAlwaysMeet() {
        TerrainBrush brush{{"Pond", TerrainSet::Marked::Corners, {{"Water"}}}, 10};
        for (int tile = 1; tile < 16; ++tile) {
            const auto has = [tile](int bit) { return static_cast<std::uint8_t>(tile >> bit & 1); };
            brush.set.tiles.push_back({tile, {0, has(0), 0, has(1), 0, has(2), 0, has(3)}});
        }
        TerrainField field({8, 8});
        field.paint(brush, {{3, 3}});
        QCOMPARE(std::ranges::count(field.level.layers[0].cells, 0u), 60);
        field.paint(brush, {{3, 3}}, true);
        QCOMPARE(std::ranges::count(field.level.layers[0].cells, 0u), 64);
        std::mt19937 random(565);
        for (int stroke = 0; stroke < 200; ++stroke) {
            field.paint(brush, {{static_cast<int>(random() % 9), static_cast<int>(random() % 9)}}, random() % 3 == 0);
            QCOMPARE(seamIn(field.level.layers[0], brush), QString());
        }
    }

    // Its dark dirt has tiles towards dirt and grass, and its water only towards grass.
    void theTerrainsOfTiledsOwnExampleMeet() {
        SKIP_WITHOUT_CORPUS();
        QFile file(corpusPath("maps/tiled/orthogonal-outside/orthogonal-outside.tmx"));
        QVERIFY(file.open(QFile::ReadOnly));
        TiledText text(file.readAll());
        TerrainBrush brush{readTerrainSets(text.root().list(TiledList::Tilesets).at(0)).back()};
        QCOMPARE(brush.set.terrains.size(), 4u);
        TerrainField field({16, 16}, 151);
        for (const auto& [terrain, area] :
             {std::pair{2, Rect{2, 2, 9, 9}}, {3, Rect{4, 4, 3, 2}}, {4, Rect{13, 13, 2, 2}}}) {
            brush.terrain = terrain;
            field.paint(brush, rectanglePoints(area, true));
            QCOMPARE(seamIn(field.level.layers[0], brush), QString());
            const auto middle =
                std::ranges::find(brush.set.tiles, static_cast<int>(gidAt(field.level.layers[0], {area.x, area.y})) - 1,
                                  &TerrainTile::tile);
            QCOMPARE(std::ranges::count(middle->marks, terrain), 4);
        }
    }
};

WOLF_TEST(TerrainTest)
#include "terrain_test.moc"
