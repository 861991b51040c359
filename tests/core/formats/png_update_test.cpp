#include "core/formats/png/png.h"
#include "core/formats/png/png_chunks.h"
#include "core/formats/png/png_draft.h"
#include "core/formats/png/png_update.h"

#include "core/base/files.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <algorithm>

using namespace wolf;

namespace {

constexpr Rgba red{255, 0, 0, 255};
constexpr Rgba blue{0, 0, 255, 255};
constexpr Rgba novel{1, 130, 77, 255};

enum ColourType { Grey = 0, Colour = 2, Indexed = 3, GreyAlpha = 4, ColourAlpha = 6 };

/// One row of `width` pixels, with its samples and the other chunks' data in hex.
QByteArray rowPng(char width, char depth, ColourType type, const char* samples, std::vector<PngChunk> chunks = {}) {
    for (PngChunk& chunk : chunks)
        chunk.data = QByteArray::fromHex(chunk.data);
    const char header[] = {0, 0, 0, width, 0, 0, 0, 1, depth, static_cast<char>(type), 0, 0, 0};
    chunks.insert(chunks.begin(), {"IHDR", {header, sizeof header}});
    chunks.push_back({"IDAT", qCompress('\0' + QByteArray::fromHex(samples)).mid(4)});
    return joinPng({chunks});
}

QByteArray samplesOf(const QByteArray& png) {
    return qUncompress(QByteArray::fromHex("00001000") + png.mid(png.indexOf("IDAT") + 4)).mid(1).toHex();
}

int depthOf(const QByteArray& png) {
    return png[24];
}

int typeOf(const QByteArray& png) {
    return png[25];
}

QByteArray chunkOf(const QByteArray& png, const char* type) {
    const PngChunks file = splitPng(png);
    return file.find(type) ? file.find(type)->toHex() : "none";
}

QByteArrayList chunkTypes(const QByteArray& png) {
    QByteArrayList types;
    for (const PngChunk& chunk : splitPng(png).chunks)
        types << chunk.type;
    return types;
}

PngUpdate withFirstPixel(const QByteArray& png, Rgba colour) {
    Picture picture = readPng(png);
    picture.pixels.front() = colour;
    return updatePng(png, picture);
}

QByteArray fullPalette(bool padded) {
    QByteArray hex;
    for (int index = 0; index < 256; ++index)
        hex += QByteArray(3, static_cast<char>(padded && index > 2 ? 0 : index)).toHex();
    return hex;
}

} // namespace

class PngUpdateTest : public QObject {
    Q_OBJECT

private slots:
    void anUnknownChunkThatIsUnsafeToCopyGoesWithTheOldPixels() {
        const QByteArray png = rowPng(1, 8, Colour, "000000", {{"prVW", "01"}, {"prVt", "02"}, {"sRGB", "00"}});
        Picture picture = readPng(png);
        QCOMPARE(updatePng(png, picture).bytes, png);
        const QByteArray updated = updatePng(png, blankPicture({1, 1}, red)).bytes;
        const QByteArray patched = patchPng(draftPng(png), picture, blankPicture({1, 1}, red), {}, IndexUse::Hint);
        for (const QByteArray& saved : {updated, packedPng(patched)})
            QCOMPARE(chunkTypes(saved), QByteArrayList({"IHDR", "prVt", "sRGB", "IDAT"}));
    }

    void aPatchedDraftPacksToTheBytesOfAWholeUpdate() {
        const QByteArray kinds[] = {
            rowPng(2, 1, Grey, "40"),
            rowPng(2, 8, Colour, "010203 090807", {{"tRNS", "0001 0002 0003"}, {"prVt", "0102"}}),
            rowPng(2, 2, Indexed, "10", {{"PLTE", "ff0000 0000ff"}}), rowPng(2, 8, ColourAlpha, "01020304 090807ff")};
        int patches = 0;
        for (const QByteArray& kind : kinds) {
            const Picture two = readPng(kind);
            Picture large = blankPicture({301, 130}, two.pixels[0]);
            large.at({300, 129}) = two.pixels[1];
            QByteArray whole = updatePng(kind, large).bytes;
            QByteArray draft = draftPng(whole);
            QCOMPARE(packedPng(whole), whole);
            QCOMPARE(packedPng(draft), whole);
            Picture picture = readPng(whole);
            for (const Rgba colour : {two.pixels[1], Rgba{}, novel}) {
                Picture part = cropped(picture, {3, 1, 298, 129});
                for (std::size_t at = 5; at < part.pixels.size(); at += 7)
                    part.pixels[at] = colour;
                Picture wanted = picture;
                overwrite(wanted, part, {3, 1});
                const QByteArray updated = updatePng(whole, wanted).bytes;
                const QByteArray patched = patchPng(draft, picture, part, {3, 1}, IndexUse::Hint);
                QCOMPARE(patched.isEmpty(), typeOf(updated) != typeOf(whole));
                if (!patched.isEmpty()) {
                    draft = patched;
                    whole = updated;
                    ++patches;
                }
                QVERIFY(readPng(draft) == picture);
                QCOMPARE(packedPng(draft), whole);
            }
        }
        QCOMPARE(patches, 10);
    }

    void anUnchangedPictureGivesTheSameBytes() {
        const QByteArray png = rowPng(2, 16, Grey, "1234 abcd");
        QCOMPARE(updatePng(png, readPng(png)).bytes, png);
    }

    void otherPixelsKeepColourAndAlpha() {
        const QByteArray png = rowPng(3, 8, ColourAlpha, "00000000 10203000 4050607f");
        QCOMPARE(samplesOf(withFirstPixel(png, red).bytes), "ff0000ff102030004050607f");
    }

    void chunksStayInOrderAndSoDoesATrailer() {
        PngChunks file = splitPng(rowPng(1, 8, Colour, "000000", {{"gAMA", "0000b18f"}, {"prVt", "0102"}}));
        file.set("IDAT", qCompress(QByteArray(4, 0)).mid(4));
        file.chunks.push_back({"tEXt", QByteArray("Title\0Hero", 10)});
        file.trailer = "extra";
        const QByteArray saved = withFirstPixel(joinPng(file), red).bytes;
        QCOMPARE(chunkTypes(saved), QByteArrayList({"IHDR", "gAMA", "prVt", "IDAT", "tEXt"}));
        QCOMPARE(chunkOf(saved, "prVt"), "0102");
        QVERIFY(saved.endsWith("extra"));
        QCOMPARE(typeOf(saved), Colour);
    }

    void equalEntriesKeepTheirPixels() {
        const QByteArray png = rowPng(3, 8, Indexed, "00 02 01", {{"PLTE", "0000ff ff0000 ff0000"}});
        const QByteArray saved = withFirstPixel(png, red).bytes;
        QCOMPARE(samplesOf(saved), "010201");
        QCOMPARE(chunkOf(saved, "PLTE"), "0000ffff0000ff0000");
    }

    void aNewColourJoinsTheEndAndDeepensTheFile() {
        const QByteArray png = rowPng(2, 1, Indexed, "40", {{"PLTE", "0000ff ff0000"}, {"hIST", "0001 0001"}});
        const PngUpdate update = withFirstPixel(png, novel);
        QVERIFY(update.losses.empty());
        QVERIFY(pngPalette(update.bytes) == std::vector({blue, red, novel}));
        QCOMPARE(depthOf(update.bytes), 2);
        QCOMPARE(chunkOf(update.bytes, "hIST"), "000100010000");
        QVERIFY(readPng(update.bytes).pixels == std::vector({novel, red}));
    }

    void erasingUsesTheFilesOwnTransparency() {
        const QByteArray indexed = rowPng(1, 8, Indexed, "00", {{"PLTE", "0000ff ff00ff"}, {"tRNS", "ff00"}});
        QCOMPARE(samplesOf(withFirstPixel(indexed, {}).bytes), "01");
        const QByteArray keyed = rowPng(1, 8, Colour, "000000", {{"tRNS", "00ff 0000 00ff"}});
        QCOMPARE(samplesOf(withFirstPixel(keyed, {}).bytes), "ff00ff");
    }

    void paintingTheTransparentColourAddsAlpha() {
        const QByteArray keyed = rowPng(2, 8, Colour, "000000 ff0000", {{"tRNS", "00ff 0000 0000"}});
        const QByteArray saved = withFirstPixel(keyed, red).bytes;
        QCOMPARE(samplesOf(saved), "ff0000ffff000000");
        QCOMPARE(chunkOf(saved, "tRNS"), "none");
    }

    void paddingMakesRoomButAnUnusedColourIsALoss() {
        const PngUpdate padded = withFirstPixel(rowPng(2, 8, Indexed, "0001", {{"PLTE", fullPalette(true)}}), red);
        QVERIFY(padded.losses.empty());
        QCOMPARE(samplesOf(padded.bytes), "0301");
        const PngUpdate full = withFirstPixel(rowPng(2, 8, Indexed, "0001", {{"PLTE", fullPalette(false)}}), red);
        QCOMPARE(full.losses.size(), 1U);
        QCOMPARE(samplesOf(full.bytes), "ff01");
    }

    void over256ColoursIsALoss() {
        Picture picture = blankPicture({300, 1});
        for (int x = 0; x < 300; ++x)
            picture.pixels[x] = opaque(rgbOf(x % 256, x / 256, 9));
        const PngUpdate update = updatePng(rowPng(1, 8, Indexed, "00", {{"PLTE", "0000ff"}, {"bKGD", "00"}}), picture);
        QVERIFY(update.losses.at(0).contains("no longer indexed"));
        QVERIFY(readPng(update.bytes) == picture);
        QCOMPARE(chunkOf(update.bytes, "bKGD"), "0000000000ff");
    }

    void greyWidensOnlyAsFarAsNeeded() {
        const QByteArray png = rowPng(2, 1, Grey, "40", {{"bKGD", "0001"}, {"sBIT", "01"}});
        QCOMPARE(depthOf(withFirstPixel(png, {255, 255, 255, 255}).bytes), 1);
        QCOMPARE(depthOf(withFirstPixel(png, {85, 85, 85, 255}).bytes), 2);
        QCOMPARE(typeOf(withFirstPixel(png, {}).bytes), GreyAlpha);
        const QByteArray coloured = withFirstPixel(png, red).bytes;
        QCOMPARE(samplesOf(coloured), "ff0000ffffff");
        QCOMPARE(chunkOf(coloured, "bKGD"), "00ff00ff00ff");
        QCOMPARE(chunkOf(coloured, "sBIT"), "010101");
    }

    void aGreyProfileAndOtherFramesAreLosses() {
        const QByteArray png = rowPng(1, 8, Grey, "40", {{"iCCP", "610000"}, {"acTL", "00000001 00000000"}});
        QVERIFY(withFirstPixel(png, {9, 9, 9, 255}).losses.empty());
        const PngUpdate update = withFirstPixel(png, red);
        QCOMPARE(update.losses.size(), 2U);
        QCOMPARE(chunkTypes(update.bytes), QByteArrayList({"IHDR", "IDAT"}));
    }

    void sixteenBitsSurviveOrAreReported() {
        const QByteArray png = rowPng(4, 16, Grey, "0001 1234 12ff abcd");
        const PngUpdate painted = withFirstPixel(png, {7, 7, 7, 255});
        QCOMPARE(samplesOf(painted.bytes), "0707123412ffabcd");
        QVERIFY(painted.losses.empty());
        QCOMPARE(samplesOf(withFirstPixel(png, {0xab, 0xab, 0xab, 255}).bytes), "abcd123412ffabcd");
        QVERIFY(withFirstPixel(png, {0x12, 0x12, 0x12, 255}).losses.at(0).contains("16 bits"));
    }

    void exactIndicesDisplaceATransparentEntry() {
        const QByteArray png = rowPng(3, 8, Indexed, "00 01 01", {{"PLTE", "0000ff 112233"}, {"tRNS", "ff00"}});
        Picture picture = readPng(png);
        picture.pixels = {novel, red, picture.pixels[2]};
        picture.indices = {5, 1, 1};
        const Picture saved = readPng(updatePng(png, picture, IndexUse::Exact).bytes);
        QVERIFY(saved.pixels == picture.pixels);
        QCOMPARE(saved.indices[0], 5);
        QCOMPARE(saved.indices[1], 1);
    }

    void aNewIndexedFileKeepsItsIndices() {
        Picture picture = test::drawing({"r.b"});
        picture.indices = {7, 0, 2};
        QVERIFY(readPng(writeIndexedPng(picture)) == picture);
    }

    void pngSuiteRoundTrips() {
        SKIP_WITHOUT_CORPUS();
        int files = 0;
        for (const QFileInfo& file : QDir(test::corpusPath("pngsuite")).entryInfoList({"[a-w,y-z]*.png"})) {
            const QByteArray png = readFile(file.filePath());
            const QByteArray name = file.fileName().toUtf8();
            const Picture original = readPng(png);

            Picture reversed = original;
            std::ranges::reverse(reversed.pixels);
            std::ranges::reverse(reversed.indices);
            const QByteArray moved = updatePng(png, reversed).bytes;
            QVERIFY2(readPng(moved) == reversed, name);
            QVERIFY2(moved.left(33) == png.left(33), name);
            const auto otherChunks = [](const QByteArray& bytes) {
                PngChunks parts = splitPng(bytes);
                parts.set("IDAT", {});
                return parts.chunks;
            };
            QVERIFY2(std::ranges::equal(otherChunks(moved), otherChunks(png),
                                        [](const PngChunk& one, const PngChunk& other) {
                                            return one.type == other.type && one.data == other.data;
                                        }),
                     name);

            for (const Rgba colour : {novel, Rgba{9, 9, 9, 100}}) {
                std::vector<Rgba> expected = original.pixels;
                expected.front() = colour;
                QVERIFY2(readPng(withFirstPixel(png, colour).bytes).pixels == expected, name);
            }
            ++files;
        }
        qInfo("%d files", files);
        QVERIFY(files > 150);
    }
};

WOLF_TEST(PngUpdateTest)
#include "png_update_test.moc"
