#include "core/formats/aseprite/aseprite.h"
#include "core/formats/aseprite/aseprite_render.h"
#include "core/layers/canvas_ops.h"
#include "core/layers/cel_ops.h"
#include "core/layers/frame_ops.h"
#include "core/layers/layer_ops.h"
#include "core/layers/locks.h"
#include "tests/core/formats/reader_checks.h"
#include "tests/core/layers/layered_files.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::aseprite;
using namespace wolf::test;

namespace {

Picture inks(const QString& row) {
    return drawing({row});
}

Sprite spriteOfRows(const QStringList& rows) {
    std::vector<Frame> frames(rows.size());
    std::ranges::transform(rows, frames.begin(), [](const QString& row) { return Frame{inks(row)}; });
    return spriteOfFrames(frames);
}

/// As its file is exported.
QString saved(const Sprite& sprite, const QStringList& layers = {}) {
    return sketch(readAseprite(write(sprite), layers));
}

QString layerTree(const Sprite& sprite) {
    const Sprite read = parse(write(sprite));
    QStringList paths;
    for (int layer = 0; layer < read.layerCount(); ++layer)
        paths << pathOf(read, layer);
    return paths.join(' ');
}

QString tagRanges(const Sprite& sprite) {
    QStringList parts;
    for (const Tag& tag : tagsOf(parse(write(sprite))))
        parts << QString("%1%2-%3").arg(tag.name).arg(tag.from).arg(tag.to);
    return parts.join(' ');
}

} // namespace

class LayerOpsTest : public QObject {
    Q_OBJECT

private slots:
    void anUneditedFileIsWrittenAsItWas() {
        for (const int depth : {8, 16, 32})
            QCOMPARE(write(parse(richAsepriteFile(depth) + "tail")), richAsepriteFile(depth) + "tail");
        const QByteArray inTurns =
            AsepriteWriter(1, 1).layer().cel(inks("r")).layer().layer().cel(inks("g"), {2}).cel(inks("b"), {1}).bytes();
        Sprite sprite = openAseprite(inTurns);
        moveLayer(sprite, 0, Beside::Above, 2);
        QCOMPARE(saved(sprite), "r");
    }

    void aFileThatWouldNotComeBackIsLocked() {
        const QByteArray lateLayer = AsepriteWriter(1, 1).layer().frame().layer().cel(inks("r"), {1}).bytes();
        QCOMPARE(sketch(readAseprite(lateLayer)), ". r");
        VERIFY_HOLDS(refusal(openAseprite, lateLayer), "unusual order");
    }

    void paintingKeepsPixelsBeyondTheCanvas() {
        Sprite sprite = parse(AsepriteWriter(2, 1).layer().cel(inks("rgby"), {.position = {-1, 0}}).bytes());
        paintCel(sprite, 0, 0, inks(".w"));
        setCanvas(sprite, {-1, 0, 4, 1});
        QCOMPARE(saved(sprite), "r.wy");
    }

    void linkedCelsArePaintedTogetherAndOutliveTheirFirst() {
        Sprite sprite = parse(AsepriteWriter(2, 1)
                                  .layer({editableLayer})
                                  .cel(inks("r"))
                                  .chunk(userDataChunk, noteData("mine"))
                                  .frame()
                                  .link(0)
                                  .frame()
                                  .link(0)
                                  .bytes());
        paintCel(sprite, 0, 1, inks(".g"));
        QCOMPARE(saved(sprite), ".g .g .g");
        clearCel(sprite, {0, 0});
        sprite = parse(write(sprite));
        QVERIFY(isLinked(sprite, {0, 2}) && sprite.layers[0].cels.at(1).image->userData.endsWith("mine"));
        unlinkCel(sprite, {0, 2});
        paintCel(sprite, 0, 2, inks("b."));
        QCOMPARE(saved(sprite), ".. .g b.");
    }

    void celsAreMovedCopiedAndLinked() {
        Sprite sprite = spriteOfRows({"r.", "..", ".."});
        addLayer(sprite, 0, "Top");
        copyCel(sprite, {0, 0}, {1, 1});
        linkCels(sprite, 0, {1, 0});
        moveCel(sprite, {0, 0}, {0, 2});
        paintCel(sprite, 0, 2, inks(".g"));
        QCOMPARE(saved(sprite), ".. rg .g");
        VERIFY_HOLDS(refusal([&] { linkCel(sprite, {0, 1}, {1, 0}); }), "of one layer");
    }

    void greyAndIndexedSpritesTakeNewColours() {
        Sprite grey = parse(AsepriteWriter(1, 1, {16}).layer().bytes());
        paintCel(grey, 0, 0, inks("g"));
        QCOMPARE(readAseprite(write(grey)).frames[0].picture.pixels[0], (Rgba{182, 182, 182, 255}));

        Sprite indexed = parse(AsepriteWriter(3, 1, {8}).oldPalette(inks("kr").pixels).layer().bytes());
        paintCel(indexed, 0, 0, inks("rkb"));
        QCOMPARE(saved(indexed), "rkb");
        QCOMPARE(readAseprite(write(indexed)).frames[0].picture.indices, (std::vector<std::uint8_t>{1, 2, 3}));

        Sprite full = parse(AsepriteWriter(1, 1, {8}).palette(std::vector(256, inks("r").pixels[0])).layer().bytes());
        VERIFY_HOLDS(refusal([&] { paintCel(full, 0, 0, inks("b")); }), "256 colours are all taken");
    }

    void aBackgroundWithAHoleBecomesAnOrdinaryLayer() {
        AsepriteWriter file(3, 1, {8});
        Sprite sprite = parse(file.palette(inks("rg").pixels)
                                  .layer({editableLayer | AseLayer::Background})
                                  .cel({3, 1}, octets({0, 1, 0}))
                                  .bytes());
        paintCel(sprite, 0, 0, inks("rrg"));
        QVERIFY(sprite.layers[0].isBackground() && !sprite.paletteEdited);
        paintCel(sprite, 0, 0, inks("r.g"));
        QVERIFY(!sprite.layers[0].isBackground());
        QCOMPARE(saved(sprite), "r.g");
    }

    void layersAreGroupedMovedAndDeleted() {
        Sprite sprite = spriteOfRows({"r"});
        renameLayer(sprite, 0, "a");
        addLayer(sprite, groupLayer(sprite, addLayer(sprite, 0, "b"), "G"), "c");
        QCOMPARE(layerTree(sprite), "a G G/b G/c");
        QCOMPARE(moveLayer(sprite, 0, Beside::Below, 3), 2);
        QCOMPARE(layerTree(sprite), "G G/b G/a G/c");
        VERIFY_HOLDS(refusal([&] { renameLayer(sprite, 1, "c"); }), "already");
        VERIFY_HOLDS(refusal([&] { moveLayer(sprite, 0, Beside::Above, 1); }), "into itself");
        duplicateLayer(sprite, 0);
        deleteLayer(sprite, 0);
        QCOMPARE(layerTree(sprite), "G Copy 1 G Copy 1/b G Copy 1/a G Copy 1/c");
        QCOMPARE(saved(sprite), "r");
        VERIFY_HOLDS(refusal([&] { deleteLayer(sprite, 0); }), "needs one layer");
    }

    void mergingKeepsTheLookAndTheLinks() {
        Sprite sprite = spriteOfRows({"yr.", "...", "bbb"});
        linkCel(sprite, {0, 0}, {0, 1});
        paintCel(sprite, addLayer(sprite, 0, "Top"), 0, inks("g.gw"));
        linkCel(sprite, {1, 0}, {1, 1});
        setBlending(sprite, 1, BlendMode::Multiply, 200);
        setBlending(sprite, 0, BlendMode::Normal, 180);
        Sprite merged = sprite;
        mergeDown(merged, 1);
        QVERIFY(merged.layerCount() == 1 && isLinked(merged, {0, 1}));
        for (Sprite* one : {&sprite, &merged})
            setCanvas(*one, {0, 0, 4, 1});
        QCOMPARE(readAseprite(write(merged)).frames, readAseprite(write(sprite)).frames);
    }

    void aReferenceIsFittedAndNeverDrawn() {
        Sprite sprite = spriteOfRows({"r...", "...g"});
        addReferenceLayer(sprite, 0, "Photo", blankPicture({40, 20}, {1, 2, 3, 255}));
        rearrangeFrames(sprite, {{0}, {1}, {1, FrameOrigin::Kind::Empty}});
        QCOMPARE(saved(sprite), "r... ...g ....");
        QCOMPARE(preciseBounds(parse(write(sprite)).layers[1].cels.at(2)), QRectF(1, 0, 2, 1));
        VERIFY_HOLDS(whyNotPaintable(sprite, 1), "reference layer");
        VERIFY_HOLDS(refusal(saved, sprite, QStringList{"Photo"}), "never exported");
    }

    void namedLayersAreDrawnHiddenOrNot() {
        Sprite sprite = spriteOfRows({"r.."});
        paintCel(sprite, addLayer(sprite, 0, "Sword"), 0, inks(".g."));
        paintCel(sprite, addLayer(sprite, groupLayer(sprite, 1, "Gear"), "Hat"), 0, inks("..b"));
        sprite.layers[1].set(Layer::Visible, false);
        sprite.layers[3].set(Layer::Visible, false);
        QCOMPARE(saved(sprite) + saved(sprite, {"Gear"}) + saved(sprite, {"Gear/Hat", "Layer 1"}), "r...g.r.b");
        VERIFY_HOLDS(refusal(saved, sprite, QStringList{"Swrod"}), "did you mean \"Sword\"");
        VERIFY_HOLDS(refusal(saved, sprite, QStringList{"Sword, Hat"}), "semicolon");
    }

    void tagsAndSlicesStayWithTheirFrames() {
        Sprite sprite = spriteOfRows({"r", "g", "b", "y", "w"});
        putTag(sprite, {"b", 2, 3});
        putTag(sprite, {"a", 0, 1});
        putTag(sprite, {"c", 4, 4});
        sprite.slices.push_back({"hit"});
        placeSlice(sprite, 0, {{0, 0, 1, 1}, {}, {}, {}, {}});
        const auto after = [&](const std::vector<FrameOrigin>& origins) {
            Sprite copy = sprite;
            rearrangeFrames(copy, origins);
            return tagRanges(copy) + " hit:" + QString::number(copy.slices[0].keys[0].key.frame);
        };
        QCOMPARE(after({{0}, {1}, {1, FrameOrigin::Kind::Copy}, {2}, {3}}), "a0-2 b3-4 hit:0");
        QCOMPARE(after({{2}, {3}, {0}, {1}, {4}}), "b0-1 a2-3 c4-4 hit:2");
        QCOMPARE(after({{1}, {2}, {3}, {4}, {0}}), "a0-0 b1-2 c3-3 hit:4");
        QCOMPARE(after({{1}, {0}, {2}, {3}, {4}}), "a0-1 b2-3 c4-4 hit:1");
    }

    void userDataStaysWithItsTag() {
        Sprite sprite = parse(richAsepriteFile(32));
        putTag(sprite, {"all", 0, 2});
        sprite = parse(write(sprite));
        QVERIFY(sprite.tags[0].tag.name == "all" && sprite.tags[1].userData.endsWith("walk") &&
                sprite.tags[2].userData.endsWith("rest"));
    }

    void whatCannotBeEditedSaysWhy() {
        Sprite sprite = parse(richAsepriteFile(32));
        VERIFY_HOLDS(whyNotPaintable(sprite, 1), "is a group");
        VERIFY_HOLDS(whyNotPaintable(sprite, 4), "is a tilemap");
        VERIFY_HOLDS(refusal([&] { turnCanvas(sprite, Turn::Clockwise); }), "is a tilemap");
        QCOMPARE(whyNotPaintable(sprite, 2), "");
        sprite.layers[1].set(Layer::Editable, false);
        VERIFY_HOLDS(whyNotPaintable(sprite, 2), "is locked");
        VERIFY_HOLDS(whyNoBlending(parse(richAsepriteFile(16)), 1), "no opacity");
        const QByteArray cycling = AsepriteWriter(1, 1, {8}).palette({{}}).layer().frame().palette({{}}).bytes();
        VERIFY_HOLDS(whyFramesAreLocked(parse(cycling)), "palette changes");
        setCanvas(sprite, {40000, 0, 4, 4});
        VERIFY_HOLDS(refusal(saved, sprite, QStringList()), "[too-large]");
    }
};

WOLF_TEST(LayerOpsTest)
#include "layer_ops_test.moc"
