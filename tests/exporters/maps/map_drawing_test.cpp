#include "core/kinds/map/convert_map.h"
#include "core/kinds/map/map_picture.h"
#include "core/kinds/map/map_product.h"
#include "exporters/runtime/packed_maps.h"
#include "tests/support/map_flags.h"
#include "tests/support/suite.h"

#include <QTest>

#include <random>

using namespace wolf;

namespace {

class MapDice {
public:
    int between(int least, int most) {
        return least + static_cast<int>(m_engine() % static_cast<unsigned>(most - least + 1));
    }
    bool oneIn(int count) { return between(1, count) == 1; }

private:
    std::mt19937 m_engine{565};
};

/// A map with all that flattening and packing deal with, on one picture of eight tiles.
struct RandomMap {
    TileMap map;
    std::shared_ptr<Picture> sheet;

    RandomMap(MapDice& dice, bool hasPartialAlpha) {
        const Size grid{dice.between(1, 9), dice.between(1, 9)};
        const Size tile = dice.oneIn(2) ? grid : Size{dice.between(1, 12), dice.between(1, 12)};
        sheet = std::make_shared<Picture>(blankPicture({tile.width * 8, tile.height}));
        const int shades = dice.oneIn(3) ? 200 : 4;
        for (std::size_t at = 0; at < sheet->pixels.size(); ++at) {
            const bool isSolid = static_cast<int>(at) % sheet->size.width < tile.width * 3 || dice.oneIn(2);
            const int alpha = isSolid ? 255 : hasPartialAlpha && dice.oneIn(2) ? dice.between(1, 254) : 0;
            sheet->pixels[at] = opaque(expand(static_cast<Rgb565>(dice.between(1, shades) * 321)));
            sheet->pixels[at].a = static_cast<std::uint8_t>(alpha);
        }
        MapTileset& tileset = map.tilesets.emplace_back(MapTileset{.tile = tile, .image = {"sheet"}});
        tileset.offset = dice.oneIn(2) ? Point{} : Point{dice.between(-5, 5), dice.between(-5, 5)};
        tileset.tiles[1].className = "solid";
        tileset.tiles[2].animation = {{0, 100}, {5, 50}};
        tileset.tiles[6].animation = {{4, 70}, {7, 70}, {1, 70}};
        MapLevel& level = map.levels.emplace_back(
            MapLevel{.grid = grid, .drawsLeftwards = dice.oneIn(2), .drawsUpwards = dice.oneIn(2)});
        for (int left = dice.between(1, 4); left > 0; --left) {
            MapLayer& layer =
                level.layers.emplace_back(MapLayer{.grid = grid, .area = {dice.between(-3, 0), -1, 7, 6}});
            layer.offset = dice.oneIn(2) ? Point{} : Point{dice.between(-9, 9), dice.between(-9, 9)};
            layer.parallax = dice.oneIn(2) ? layer.parallax : Point{dice.between(-100, 400), 128};
            layer.properties = {{"front", MapProperty::Type::Bool, {{dice.oneIn(4) ? 1.0 : 0.0}}}};
            if (dice.oneIn(6)) {
                layer.kind = MapLayer::Kind::Image;
                layer.image = {"sheet"};
                layer.repeatsX = dice.oneIn(2);
                layer.repeatsY = dice.oneIn(2);
                continue;
            }
            for (std::size_t cell = 0; cell < layer.area.size().area(); ++cell)
                layer.cells.push_back(dice.between(0, 8) |
                                      (dice.oneIn(3) ? static_cast<Gid>(dice.between(0, 15)) << 28 : 0));
        }
    }

    ConvertedMap converted(const MapOptions& options = {}) const {
        return convertMap(
            map, [&](const MapImage&) { return sheet; }, {{}, {}, 0}, options);
    }

    /// One tile after the other, as Tiled draws them. It knows nothing of partial alpha.
    Picture drawnPlainly(Rect area, std::uint32_t ms) const {
        Picture picture = blankPicture(area.size());
        const MapLevel& level = map.levels[0];
        for (const MapLayer& layer : level.layers) {
            for (std::size_t at = 0; at < picture.pixels.size() && layer.kind == MapLayer::Kind::Image; ++at) {
                const auto wrapped = [](int place, int length, bool repeats) {
                    return repeats ? (place % length + length) % length : place;
                };
                const Point from{
                    wrapped(area.x + int(at) % area.width - layer.offset.x, sheet->size.width, layer.repeatsX),
                    wrapped(area.y + int(at) / area.width - layer.offset.y, sheet->size.height, layer.repeatsY)};
                if (sheet->size.contains(from) && sheet->at(from).visible())
                    picture.pixels[at] = sheet->at(from);
            }
            for (int at = 0; at < std::ssize(layer.cells); ++at) {
                const Point cell{level.drawsLeftwards ? 6 - at % 7 : at % 7, level.drawsUpwards ? 5 - at / 7 : at / 7};
                drawTile(picture, layer.cells[layer.area.size().offsetOf(cell)], ms,
                         {(cell.x + layer.area.x) * layer.grid.width + layer.offset.x - area.x,
                          (cell.y + layer.area.y + 1) * layer.grid.height + layer.offset.y - area.y});
            }
        }
        return picture;
    }

    void drawTile(Picture& picture, Gid gid, std::uint32_t ms, Point foot) const {
        const MapTileset& tileset = map.tilesets[0];
        int number = static_cast<int>(gid & gidNumber) - 1;
        number = number == 2 ? (ms % 150 < 100 ? 0 : 5) : number == 6 ? std::array{4, 7, 1}[ms % 210 / 70] : number;
        const Size size = gid & gidFlipDiagonal ? Size{tileset.tile.height, tileset.tile.width} : tileset.tile;
        for (int y = 0; y < tileset.tile.height && number >= 0; ++y) {
            for (int x = 0; x < tileset.tile.width; ++x) {
                Point to = gid & gidFlipDiagonal ? Point{y, x} : Point{x, y};
                to = {foot.x + tileset.offset.x + (gid & gidFlipX ? size.width - 1 - to.x : to.x),
                      foot.y + tileset.offset.y - size.height + (gid & gidFlipY ? size.height - 1 - to.y : to.y)};
                if (const Rgba pixel = sheet->at({number * tileset.tile.width + x, y});
                    pixel.visible() && picture.size.contains(to))
                    picture.at(to) = pixel;
            }
        }
    }
};

/// The last level of a packing, as the generated code would have it.
struct MapInMemory {
    std::vector<wa_tile> tiles;
    std::vector<wa_layer> layers;
    std::vector<wa_grid> flagGrids;
    wa_map map{};

    MapInMemory(const PackedMaps& packed, const ConvertedMap& source) {
        const PackedLevel& level = packed.levels.back();
        const auto gridOf = [](const PackedGrid& grid) {
            const CellGrid& cells = *grid.source;
            return wa_grid{grid.numbers.data(),         cells.corner.x,     cells.corner.y,
                           cells.count.width,           cells.count.height, uint16_t(cells.cell.width),
                           uint16_t(cells.cell.height), uint8_t(grid.bits)};
        };
        for (const PackedTile& tile : level.tiles)
            tiles.push_back({tile.image < 0 ? nullptr : packed.images[tile.image].bytes.data(), tile.details});
        for (const FlatLayer& layer : level.source->layers) {
            layers.push_back({gridOf(level.layers[layers.size()]), int16_t(layer.parallax.x), int16_t(layer.parallax.y),
                              uint16_t(layer.repeat.width), uint16_t(layer.repeat.height),
                              uint8_t(layer.inFront ? WA_FRONT : WA_BACK)});
        }
        std::ranges::transform(level.flagGrids, std::back_inserter(flagGrids), gridOf);
        map = {.colours = source.colours.data(),
               .inks = level.inks.data(),
               .tiles = tiles.data(),
               .steps = level.steps.data(),
               .layers = layers.data(),
               .flag_grids = flagGrids.data(),
               .flag_sets = level.source->flagSets.data(),
               .layer_count = uint16_t(layers.size()),
               .flag_grid_count = uint16_t(flagGrids.size()),
               .ink_bits = uint8_t(level.inkBits)};
    }
};

} // namespace

class MapDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void flatteningChangesNoPixel() {
        MapDice dice;
        for (int round = 0; round < 100; ++round) {
            const RandomMap random(dice, false);
            const MapView view{.area = {dice.between(-40, 20), dice.between(-30, 10), 50, 40},
                               .ms = uint32_t(dice.between(0, 2000))};
            const Picture expected = random.drawnPlainly(view.area, view.ms);
            for (const ConvertedMap& map : {random.converted(), random.converted({.within = view.area})})
                QVERIFY2(mapPicture(map.levels[0], map.colours, view) == expected, qPrintable(QString::number(round)));
        }
    }

    void theDrawingCodeDrawsWhatThePreviewShows() {
        MapDice dice;
        for (int round = 0; round < 100; ++round) {
            // The first map lends its tiles to the second, which shows some of them flipped.
            RandomMap random(dice, true);
            const ConvertedMap lender = random.converted();
            for (MapLayer& layer : random.map.levels[0].layers)
                std::ranges::reverse(layer.cells);
            const ConvertedMap map = random.converted();
            const PackedMaps packed = packMaps(std::array{&lender, &map});
            const MapInMemory exported(packed, map);

            const Point camera{dice.between(-30, 20), dice.between(-20, 10)};
            const Rect band{dice.between(-9, 9), dice.between(-9, 9), dice.between(1, 60), dice.between(1, 50)};
            const int sides = dice.between(1, 3);
            const MapView view{.area = {camera.x + band.x, camera.y + band.y, band.width, band.height},
                               .camera = camera,
                               .ms = uint32_t(dice.between(0, 2000)),
                               .showsBack = (sides & WA_BACK) != 0,
                               .showsFront = (sides & WA_FRONT) != 0};
            // On a ground of one colour, the preview mixes as the device does.
            ConvertedLevel grounded = map.levels[0];
            grounded.tiles.push_back({{1, 1}, {{{0, {{{1}, {uint16_t(map.colours.size())}}}}}}});
            grounded.layers.insert(
                grounded.layers.begin(),
                {{{}, {1, 1}, {1, 1}, {uint16_t(grounded.tiles.size())}}, {}, {1, 1}, sides == WA_FRONT});
            std::vector<Rgb565> colours = map.colours;
            colours.push_back(0x1234);
            const Picture expected = mapPicture(grounded, colours, view);

            std::vector<std::uint16_t> pixels(band.size().area());
            const wa_canvas canvas{pixels.data(), band.x, band.y, band.width, band.height, dice.oneIn(2)};
            wa_fill(&canvas, 0x1234);
            wa_draw_map_layers(&canvas, &exported.map, camera.x, camera.y, view.ms, sides, nullptr);
            const auto same = [&](std::uint16_t drawn, Rgba shown) {
                return (canvas.swap_bytes ? wa_swap_bytes(drawn) : drawn) == pack(shown.rgb());
            };
            QVERIFY2(std::ranges::equal(pixels, expected.pixels, same), qPrintable(QString::number(round)));

            const Rect box{camera.x, camera.y, dice.between(0, 9), dice.between(0, 9)};
            bool touches = false;
            for (int at = 0; at < box.width * box.height; ++at)
                touches =
                    touches || test::flagsAt(map.levels[0], {box.x + at % box.width, box.y + at / box.width}) != 0;
            QCOMPARE(wa_map_touches(&exported.map, box.x, box.y, box.width, box.height, 1), touches);
            QCOMPARE(wa_map_flags(&exported.map, box.x, box.y), test::flagsAt(map.levels[0], camera));

            for (const int far : {INT_MIN, INT_MAX}) {
                const wa_canvas farAway{pixels.data(), far, far, band.width, band.height, false};
                wa_draw_map(&farAway, &exported.map, far, dice.oneIn(2) ? far : 0, UINT32_MAX);
                QVERIFY(!wa_map_touches(&exported.map, far, far, 5, INT_MAX, 1));
            }
        }
    }

    void flippedTilesAreStoredOnce() {
        MapDice dice;
        RandomMap random(dice, false);
        random.map.tilesets[0].tile = random.map.levels[0].grid = {3, 3};
        random.map.tilesets[0].offset = {};
        *random.sheet = blankPicture({3, 3}, {9, 9, 9, 255});
        random.sheet->pixels[1] = random.sheet->pixels[2] = {255, 0, 0, 255};
        MapLayer layer{.grid = {3, 3}, .area = {0, 0, 8, 1}};
        for (Gid flips = 0; flips < 8; ++flips)
            layer.cells.push_back(1 | flips << 29);
        random.map.levels[0].layers = {layer};
        const ConvertedMap map = random.converted();
        QCOMPARE(map.levels[0].tiles.size(), 8);
        QCOMPARE(packMaps(std::array{&map, &map}).images.size(), 1);
    }

    void theCacheKeepsAllOfAMap() {
        MapDice dice;
        MapProduct product;
        product.map = RandomMap(dice, true).converted();
        product.map.levels[0].background = 7;
        product.map.levels[0].objects = {
            {1, "a", "b", {1, 2, 3, 4}, {{"c", MapProperty::Type::Enum, {{1, "d", {5, 6}}}, true, "e"}}}};
        product.map.vocabulary.enums["e"] = {"d"};
        product.map.effects = {{"_F", {product.map.colours}, 5, true}};
        product.cost = costOfMap(product.map);
        const QByteArray bytes = encodeMapProduct(product);
        const auto again = std::static_pointer_cast<MapProduct>(decodeMapProduct(bytes));
        QVERIFY(again && again->map == product.map && again->cost == product.cost);
        for (qsizetype length = 0; length < bytes.size(); length += bytes.size() / 50 + 1)
            QVERIFY(!decodeMapProduct(bytes.left(length)));
    }
};

WOLF_TEST(MapDrawingTest)
#include "map_drawing_test.moc"
