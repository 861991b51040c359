#include "core/base/limits.h"
#include "core/formats/aseprite/aseprite.h"
#include "tests/core/formats/reader_checks.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/little_endian.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

using Writer = AsepriteWriter;
using Indices = std::vector<std::uint8_t>;

constexpr AseLayer group{.type = AseLayer::Group};
constexpr AseLayer tilemapLayer{.type = AseLayer::Tilemap};

Artwork drawn(const Writer& file) {
    return readAseprite(file.bytes());
}
QString shown(const Writer& file) {
    return sketch(drawn(file));
}
QString problemOfBytes(const QByteArray& bytes) {
    return refusal(readAseprite, bytes, QStringList());
}
QString problem(const Writer& file) {
    return problemOfBytes(file.bytes());
}
Rgba firstPixel(const Writer& file) {
    return drawn(file).frames[0].picture.pixels[0];
}
Picture dot(Rgba colour) {
    return blankPicture({1, 1}, colour);
}
Picture row(const QString& inks) {
    return drawing({inks});
}

/// An empty tile, then a tile whose four pixels differ.
Writer tiled(Size canvas) {
    return Writer(canvas.width, canvas.height)
        .tileset({2, 2}, 2, rgbaBytes(drawing({"..", "..", "rg", "by"})))
        .layer(tilemapLayer);
}

} // namespace

class AsepriteTest : public QObject {
    Q_OBJECT

private slots:
    void slicesHaveTheirKeysAndPivots() {
        const std::vector<Slice> slices = {{"hit", {{0, {-1, 2, 3, 4}}, {1, {}}}},
                                           {"föot", {{0, {0, 0, 1, 1}, Point{-2, 5}}}}};
        const Artwork artwork = drawn(Writer(1, 1).slice(slices[0]).chunk(0x2022, dwords({9})).slice(slices[1]));
        QCOMPARE(artwork.slices, slices);
        VERIFY_HOLDS(formatDiagnostic(artwork.problems.at(0)), "note: slice 2 is left out");
    }

    void framesKeepTheirTimingAndTags() {
        const std::vector<Tag> tags = {{"Gå", 0, 1, Direction::PingPongReverse, 3}, {"far", 5, 9, Direction::Reverse}};
        const Artwork artwork = readAseprite(asepriteFile({{row("r."), 40}, {row(".g"), 0}}, tags));
        QCOMPARE(artwork, (Artwork{{{row("r."), 40}, {row(".g"), defaultFrameMs}}, tags, AssetKind::Animation, true}));
    }

    void celsAreClippedToTheCanvas() {
        Writer file(2, 2);
        file.layer().cel(drawing({"rg", "by"}), {.position = {-1, 1}});
        file.frame().cel({2, 1}, rgbaBytes(row("wk")), {.position = {1, 0}}, false);
        file.frame().cel(row("w"), {.position = {-30000, 30000}}).frame();
        QCOMPARE(shown(file), "../g. .w/.. ../.. ../..");
    }

    void visibleLayerInsideHiddenGroupIsNotDrawn() {
        for (const int flags : {1, 3}) {
            Writer file(3, 1, {.flags = flags});
            file.layer({.flags = 0, .type = AseLayer::Group}).layer({.type = AseLayer::Group, .level = 1});
            file.layer({.level = 2}).layer({.level = 1}).layer(group).layer({.level = 1});
            file.cel(row("r.."), {2}).cel(row(".g."), {3}).cel(row("..b"), {5});
            QCOMPARE(shown(file), "..b");
        }
    }

    void hiddenAndReferenceLayersAreNotDrawn() {
        Writer file(2, 1);
        file.layer().layer({.flags = 0}).layer({.flags = AseLayer::Visible | AseLayer::Reference});
        QCOMPARE(shown(file.cel(row("r.")).cel(row("gg"), {1}).cel(row("bb"), {2})), "r.");
    }

    void layerAndCelOpacityMultiply() {
        const auto alpha = [](int flags) {
            return firstPixel(Writer(1, 1, {.flags = flags}).layer({.opacity = 128}).cel(row("r"), {.opacity = 100})).a;
        };
        QCOMPARE(alpha(1), 50);
        QCOMPARE(alpha(0), 100); // In the oldest files a layer's opacity means nothing.
    }

    void blendModes() {
        // 200, 100, 50 under 60, 180, 120, by the W3C's formulas in floating point.
        const std::vector<Rgb> expected = {
            {60, 180, 120},  {47, 71, 24},    {213, 209, 146}, {171, 141, 47},  {60, 100, 50},
            {200, 180, 120}, {255, 255, 94},  {21, 35, 0},     {94, 164, 47},   {177, 125, 48},
            {140, 80, 70},   {166, 139, 123}, {28, 178, 103},  {185, 105, 65},  {47, 167, 107},
            {213, 113, 63},  {255, 255, 170}, {140, 0, 0},     {255, 142, 106},
        };
        for (int mode = 0; mode < std::ssize(expected); ++mode) {
            Writer file(1, 1);
            file.layer().layer({.blendMode = mode}).cel(dot({60, 180, 120, 255}), {1});
            QCOMPARE(firstPixel(file), (Rgba{60, 180, 120, 255})); // With nothing under it, every mode is normal.
            const Rgb found = firstPixel(file.cel(dot({200, 100, 50, 255}))).rgb();
            QVERIFY2(squaredDistance(found, expected[mode]) <= 3, qPrintable(QString::number(mode)));
        }
    }

    void saturationTintsGreyAsAsepriteLongDid() {
        Writer file(1, 1);
        file.layer().layer({.blendMode = 13}).cel(dot({100, 100, 100, 255})).cel(row("b"), {1});
        QVERIFY(squaredDistance(firstPixel(file).rgb(), {170, 70, 70}) <= 3);
    }

    void groupOpacityCountsOnlyWhenGroupsAreComposed() {
        const auto pixel = [](int flags) {
            Writer file(1, 1, {.flags = flags});
            file.layer({.type = AseLayer::Group, .opacity = 128}).layer({.level = 1}).layer({.level = 1});
            return firstPixel(file.cel(row("r"), {1}).cel(row("b"), {2}));
        };
        QCOMPARE(pixel(1), (Rgba{0, 0, 255, 255}));
        QCOMPARE(pixel(3), (Rgba{0, 0, 255, 128}));
    }

    void composedGroupKeepsItsBlendModesInside() {
        const auto multiplied = [](int flags) {
            Writer file(1, 1, {.flags = flags});
            file.layer().layer(group).layer({.level = 1, .blendMode = 1});
            return shown(file.cel(row("r")).cel(row("b"), {2}));
        };
        QCOMPARE(multiplied(1), "k");
        QCOMPARE(multiplied(3), "b");
    }

    void zIndexCountsHiddenLayersAndWinsTies() {
        const auto top = [](int lowerZ, int upperZ, int lowerFlags = AseLayer::Visible) {
            Writer file(1, 1);
            file.layer({.flags = lowerFlags}).layer({.flags = 0}).layer();
            return shown(file.cel(row("r"), {.zIndex = lowerZ}).cel(row("g"), {.layer = 2, .zIndex = upperZ}));
        };
        QCOMPARE(top(1, 0) + top(2, 0) + top(0, -1) + top(0, -2), "grgr");
        QCOMPARE(top(9, 0, AseLayer::Visible | AseLayer::Background), "g");
    }

    void linkedCelHasItsOwnPlace() {
        Writer file(2, 1);
        file.layer().cel(row("r")).frame().link(0, {.position = {1, 0}}).frame().link(1);
        QCOMPARE(shown(file), "r. .r r.");
    }

    void greyHasValueAndAlpha() {
        QCOMPARE(firstPixel(Writer(1, 1, {16}).layer().cel({1, 1}, octets({90, 200}))), (Rgba{90, 90, 90, 200}));
    }

    void oldPaletteChunkAloneGivesTheColours() {
        const auto indexed = [](Writer file) { return shown(file.layer().cel({3, 1}, octets({0, 1, 2}))); };
        const Writer blank(3, 1, {8});
        QCOMPARE(indexed(Writer(blank).oldPalette(row("krg").pixels)), ".rg");
        QCOMPARE(indexed(Writer(blank).oldPalette({{}, {63, 0, 0}, {63, 63, 63}}, 0x0011)), ".rw");
        QCOMPARE(indexed(Writer(blank).palette(row("kby").pixels).oldPalette(row("krg").pixels)), ".by");
    }

    void transparentIndexNeedNotBeZero() {
        Writer file(4, 1, {8, 2});
        file.palette(row("rgb").pixels).layer().layer();
        file.cel({3, 1}, octets({1, 1, 2})).cel({3, 1}, octets({0, 2, 2}), {1});
        QCOMPARE(shown(file), "rg..");
        QCOMPARE(drawn(file).frames[0].picture.indices, (Indices{0, 1, 2, 2}));
    }

    void transparentIndexIsAColourOnTheBackground() {
        Writer file(2, 1, {8});
        file.palette(row("rg").pixels).layer({.flags = AseLayer::Visible | AseLayer::Background});
        QCOMPARE(shown(file.cel({2, 1}, octets({0, 1}))), "rg");
    }

    void paletteCanChangeBetweenFrames() {
        Writer file(3, 1, {8});
        file.palette(row("krg").pixels).layer().cel({3, 1}, octets({1, 2, 200}));
        QCOMPARE(shown(file.frame().palette(row("b").pixels, 2).link(0).frame().link(0)), "rg. rb. rb.");
    }

    void tilesFlip() {
        constexpr auto x = Writer::flipX, y = Writer::flipY, diagonal = Writer::flipDiagonal;
        QCOMPARE(shown(tiled({14, 2}).tilemap({7, 1}, {1, 1 | x, 1 | y, 1 | diagonal, 1 | diagonal | x, 0, 99})),
                 "rggrbyrbbr..../byybrggyyg....");
        QCOMPARE(shown(tiled({2, 2}).tilemap({2, 1}, {1, 1}, {.position = {-1, 1}}).frame().link(0)), "../gr rg/by");
    }

    void tileZeroIsDrawnInEarlyTilesets() {
        Writer file(2, 1);
        file.tileset({1, 1}, 1, rgbaBytes(row("r")), 2).layer(tilemapLayer);
        QCOMPARE(shown(file.tilemap({2, 1}, {0, 0xFFFFFFFF})), "r.");
    }

    void unknownChunksAreSkipped() { QCOMPARE(shown(Writer(1, 1).chunk(0x7777, "new").layer().cel(row("r"))), "r"); }

    void otherFormatsAreNamed() {
        QVERIFY(isAdobeSwatches("ASEF" + words({256, 0})));
        QVERIFY(!isAdobeSwatches(asepriteFile({{row("r")}})));
        VERIFY_HOLDS(problemOfBytes(QByteArray("GIF89a")), "this is a GIF, not an Aseprite file");
    }

    void everyTruncationIsAnError() {
        const QByteArray whole = tiled({2, 2}).tags({{"a"}}).tilemap({1, 1}, {1}).frame().link(0).frame().bytes();
        QCOMPARE(readAseprite(whole).frames.size(), 3U);
        for (qsizetype length = 0; length < whole.size(); ++length)
            VERIFY_HOLDS(problemOfBytes(whole.left(length)), "[unreadable]");
    }

    void damageIsNamed() {
        const Writer one = Writer(1, 1).layer();
        VERIFY_HOLDS(problem(Writer(1, 1)), "no frames");
        VERIFY_HOLDS(problem(Writer(0, 1).frame()), "no pixels");
        VERIFY_HOLDS(problem(Writer(1, 1, {24}).frame()), "colour depth 24");
        VERIFY_HOLDS(problem(Writer(1, 1, {8}).frame()), "no palette");
        VERIFY_HOLDS(problem(Writer(one).layer({.blendMode = 19})), "blend mode 19");
        VERIFY_HOLDS(problem(Writer(one).layer({.type = 3})), "layer type 3");
        VERIFY_HOLDS(problem(Writer(one).layer({.level = 1})), "a group that is not there");
        VERIFY_HOLDS(problem(Writer(one).cel(row("r"), {1})), "a layer that is not there");
        VERIFY_HOLDS(problem(Writer(one).link(0)), "linked to one that is not there");
        VERIFY_HOLDS(problem(Writer(one).link(7)), "linked to one that is not there");
        VERIFY_HOLDS(problem(Writer(one).cel({2, 1}, "rgba")), "cannot be unpacked");
        VERIFY_HOLDS(problem(Writer(one).cel({1, 1}, QByteArray(1 << 20, 'x'))), "cannot be unpacked");
        VERIFY_HOLDS(problem(Writer(one).cel({2, 1}, "rgba", {}, false)), "pixels are missing");
        VERIFY_HOLDS(problem(Writer(one).cel({4000, 4000}, "rgba")), "pixels are missing");
        VERIFY_HOLDS(problem(Writer(one).tilemap({1, 1}, {1})), "another kind than its layer");
        VERIFY_HOLDS(problem(Writer(one).layer(tilemapLayer)), "tileset is missing");
        VERIFY_HOLDS(problem(Writer(one).tileset({1, 1}, 1, {}, 1).layer(tilemapLayer)), "kept in another file");
    }

    void damagedCountsGiveNoShorterAnimation() {
        const QByteArray whole = asepriteFile({{row("r")}, {row("g")}});
        constexpr int frameCountAt = 6;
        constexpr int chunkCountAt = 128 + 6;
        VERIFY_HOLDS(problemOfBytes(QByteArray(whole).replace(frameCountAt, 2, words({1}))), "more frames");
        VERIFY_HOLDS(problemOfBytes(QByteArray(whole).replace(chunkCountAt, 2, words({2}))), "more chunks");
    }

    void countsAreLimited() {
        const auto repeated = [](int count, auto add) {
            Writer file(1, 1);
            for (int number = 0; number < count; ++number)
                add(file, number);
            return problem(file);
        };
        const auto addFrame = [](Writer& file, int) { file.frame(); };
        const auto addLayer = [](Writer& file, int) { file.layer(); };
        const auto nest = [](Writer& file, int level) { file.layer({.type = AseLayer::Group, .level = level}); };
        QCOMPARE(repeated(limits::frames, addFrame), "accepted");
        VERIFY_HOLDS(repeated(limits::frames + 1, addFrame), "over 4096 frames");
        QCOMPARE(repeated(limits::layers, addLayer), "accepted");
        VERIFY_HOLDS(repeated(limits::layers + 1, addLayer), "over 1024 layers");
        QCOMPARE(repeated(limits::nesting, nest), "accepted");
        VERIFY_HOLDS(repeated(limits::nesting + 1, nest), "over 64 groups");
        VERIFY_HOLDS(problem(Writer(1, 1).tags(std::vector<Tag>(limits::tags + 1))), "over 1024 tags");
    }

    void sizesAreLimitedBeforeAnythingIsUnpacked() {
        VERIFY_HOLDS(problem(Writer(60000, 60000).frame()), "[too-large]");
        VERIFY_HOLDS(problem(Writer(4096, 4096).frame().frame()), "2 frames of 4096x4096");
        VERIFY_HOLDS(problem(Writer(1, 1).layer().cel({65535, 65535}, "x")), "a cel has over");
        VERIFY_HOLDS(problem(Writer(1, 1).tileset({65535, 65535}, -1, "x").layer(tilemapLayer)), "the tilesets have");
        Writer nested(4096, 4096, {.flags = 3});
        VERIFY_HOLDS(problem(nested.layer(group).layer({.type = AseLayer::Group, .level = 1})), "the nested groups");
        QCOMPARE(problem(Writer(1, 1).layer({.flags = 0}).cel({65535, 65535}, "x")), "accepted");
    }

    void drawingWorkIsLimited() {
        Writer linked(1, 1);
        linked.layer().cel({4096, 4096}, "x");
        Writer tilemaps = tiled({4096, 4096});
        for (int number = 1; number <= 17; ++number) {
            linked.frame().link(0);
            tilemaps.layer(tilemapLayer).tilemap({1, 1}, {1}, {number});
        }
        VERIFY_HOLDS(problem(linked), "the visible layers of all frames");
        VERIFY_HOLDS(problem(tilemaps), "the visible layers of all frames");
    }
};

WOLF_TEST(AsepriteTest)
#include "aseprite_test.moc"
