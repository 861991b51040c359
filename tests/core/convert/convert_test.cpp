#include "core/convert/fidelity.h"
#include "core/convert/matcher.h"
#include "tests/core/convert/samples.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

constexpr Rgb black{0, 0, 0};
constexpr Rgb white{255, 255, 255};
constexpr Rgb red{255, 0, 0};

Conversion converted(const Picture& picture, const AssetSettings& settings = {}, const Palette* palette = nullptr) {
    return convert(still(picture), "ART", settings, palette);
}

Picture rowOf(const std::vector<Rgba>& pixels) {
    return {{static_cast<int>(pixels.size()), 1}, pixels};
}

} // namespace

class ConvertTest : public QObject {
    Q_OBJECT

private slots:
    void autoSlotsFollowFirstAppearanceAndBlackStaysVisible() {
        const Conversion result = converted(drawing({".wk", "rkw"}));
        QCOMPARE(codesOf(result), QStringList());
        QCOMPARE(result.asset->frame(0), (SlotMap{0, 1, 2, 3, 2, 1}));
        QCOMPARE(result.asset->colours, (DeviceColours{{0, 0xFFFF, 0x0020, 0xF800}}));
        QCOMPARE(result.asset->anchor, (Point{1, 1}));
        QVERIFY(result.asset->clips.empty());
    }

    void alphaSplitsAt128WithANote() {
        const Conversion result = converted(rowOf({opaque(red), {9, 9, 9, 127}, {9, 9, 9, 128}, {1, 2, 3, 0}}));
        QCOMPARE(result.asset->frame(0), (SlotMap{1, 0, 2, 0}));
        QCOMPARE(codesOf(result), QStringList{"partial-alpha"});
        QVERIFY(result.problems[0].message.contains("2 pixels, first at (1, 0)"));
    }

    void coloursEqualOnTheDeviceKeepTheirSlots() {
        const Conversion result = converted(rowOf({{200, 0, 0, 255}, {201, 0, 0, 255}}));
        QCOMPARE(result.asset->frame(0), (SlotMap{1, 2}));
        QCOMPARE(codesOf(result), QStringList{"colours-merged"});
    }

    void artThatFitsOncePackedLosesNothingMore() {
        std::vector<Rgba> pixels(93);
        for (int at = 0; at < 93; ++at)
            pixels[at] = opaque(rgbOf(at / 3 * 8 + at % 3 * 3, 0, 0));
        const Conversion result = converted(rowOf(pixels), {.dither = Dither::FloydSteinberg});
        QCOMPARE(codesOf(result), QStringList{"colours-merged"});
        for (int at = 0; at < 93; ++at)
            QCOMPARE(result.asset->colours[result.asset->frame(0)[at]], packVisible(pixels[at].rgb()));
    }

    void manyColoursAreReducedWithANote() {
        const Picture picture = painting({48, 48}, 1);
        const Conversion result = converted(picture);
        QCOMPARE(codesOf(result), QStringList{"colours-lost"});
        QCOMPARE(deviceColourCount(*result.asset), maxColours);
    }

    void anEmptySpriteIsExportedWithANote() {
        const Conversion result = converted(drawing({".."}));
        QCOMPARE(codesOf(result), QStringList{"empty-sprite"});
        QCOMPARE(result.asset->frame(0), (SlotMap{0, 0}));
    }

    void onlyDefinedSlotsMatchAndTiesGoLow() {
        Palette palette{"PALETTE_GAPS"};
        palette.entries[0] = Slot{{}, {}, black};
        palette.entries[4] = Slot{{}, {}, rgbOf(120, 0, 0)};
        palette.entries[9] = Slot{{}, {}, rgbOf(100, 0, 0)};
        const Conversion result = converted(rowOf({opaque(black), {110, 0, 0, 255}, {}}), {}, &palette);
        QCOMPARE(result.asset->frame(0), (SlotMap{9, 4, 0}));
        QCOMPARE(result.asset->palette, "PALETTE_GAPS");
        QCOMPARE(result.asset->colours, deviceColours(palette));
    }

    void recolouringMovesNoPixel() {
        Palette palette = paletteOf({white, red});
        palette.entries[1] = Slot{{}, {}, red, white};
        palette.entries[2] = Slot{{}, {}, white, red};
        const Conversion result = converted(drawing({"wr"}), {}, &palette);
        QCOMPARE(result.asset->frame(0), (SlotMap{1, 2}));
        QCOMPARE(result.asset->colours[1], pack(red));
    }

    void oklabMatchesByEye() {
        const Palette palette = paletteOf({black, white});
        const Picture grey = rowOf({{110, 110, 110, 255}});
        QCOMPARE(converted(grey, {}, &palette).asset->frame(0), SlotMap{1});
        QCOMPARE(converted(grey, {.distance = Distance::Oklab}, &palette).asset->frame(0), SlotMap{2});
    }

    void keysThatDifferByOneStayApartInOklab() {
        for (int level = 0; level < 255; ++level) {
            const Matcher matcher(paletteOf({rgbOf(level, 255, 255), rgbOf(level + 1, 255, 255)}), Distance::Oklab);
            QCOMPARE(matcher.nearest(rgbOf(level + 1, 255, 255)), 2);
        }
    }

    void keepsIndicesWhateverTheirColours() {
        const Palette palette = paletteOf({white, red});
        Picture picture = drawing({"wr.k"});
        picture.indices = {2, 1, 200, 0};
        QCOMPARE(converted(picture, {.keepIndices = true}, &palette).asset->frame(0), (SlotMap{2, 1, 0, 0}));
    }

    void refusesSettingsThatCannotHold() {
        const Palette palette = paletteOf({white, red});
        const Palette empty = paletteOf({});
        const auto indexed = [](std::uint8_t index) { return Picture{{1, 1}, {opaque(red)}, {index}}; };
        const AssetSettings keep{.keepIndices = true};
        const std::vector<std::tuple<Conversion, QString, QString>> cases{
            {converted(indexed(1), keep), "keep_indices", "named palette"},
            {converted(drawing({"r"}), keep, &palette), "keep_indices", "indexed source"},
            {converted(indexed(3), keep, &palette), "keep_indices", "index 3, which PALETTE_TEST does not define"},
            {converted(indexed(32), keep, &palette), "keep_indices", "last slot is 31"},
            {converted(drawing({"rr"}), {.anchor = Point{2, 0}}), "anchor", "outside the 2x1 sprite"},
            {converted(drawing({"rr"}), {.anchor = Point{0, -1}}), "anchor", "[0, -1]"},
            {converted(drawing({"r"}), {}, &empty), "palette", "has no colours"}};
        for (const auto& [result, key, words] : cases) {
            QVERIFY(!result.asset);
            QCOMPARE(codesOf(result), QStringList{"invalid-value"});
            QCOMPARE(result.problems.front().location.setting, key);
            QVERIFY2(result.problems[0].message.contains(words), qPrintable(result.problems[0].message));
        }
        QCOMPARE(converted(drawing({"rr"}), {.anchor = Point{0, 0}}).asset->anchor, (Point{0, 0}));
    }

    void aFrameIsAtMost96PixelsASide() {
        QVERIFY(converted(blankPicture({96, 96})).asset);
        for (const Size size : {Size{97, 1}, Size{1, 97}}) {
            const Conversion result = converted(blankPicture(size));
            QVERIFY(!result.asset);
            QCOMPARE(codesOf(result), QStringList{"too-large"});
            QVERIFY(result.problems[0].message.contains(sizeText(size)));
        }
    }

    void framesShareAPaletteAndEqualOnesAreStoredOnce() {
        const Artwork artwork{
            {{drawing({"r."})}, {drawing({"wr"})}, {rowOf({opaque(red), {7, 7, 7, 0}})}}, {}, AssetKind::Animation};
        const ConvertedAsset asset = *convert(artwork, "ART", {}, nullptr).asset;
        QCOMPARE(asset.images, (std::vector<SlotMap>{{1, 0}, {2, 1}}));
        QCOMPARE(asset.imageOfFrame, (std::vector{0, 1, 0}));
    }

    void blackOutlinesCountAsUnchanged() {
        Picture picture = painting({48, 48}, 1);
        overwrite(picture, blankPicture({48, 4}, opaque(black)), {});
        for (const Picture& art : {picture, drawing({"k"})})
            QCOMPARE(colourError(black, devicePicture(*converted(art).asset, 0).at({}).rgb()), 0.0);
    }

    void coloursAreCountedWhereVisible() {
        const Palette palette = paletteOf({white});
        const Picture picture = rowOf({opaque(white), opaque(black), {}});
        QCOMPARE(sourceColourCount(still(picture)), 2);
        QCOMPARE(deviceColourCount(*converted(picture, {}, &palette).asset), 1);
    }
};

WOLF_TEST(ConvertTest)
#include "convert_test.moc"
