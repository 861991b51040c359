#include "core/suggest/folder_guesses.h"
#include "core/suggest/pixels/islands.h"
#include "core/suggest/sequences.h"
#include "tests/support/sample_art.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

/// The words of the sure guess about a lone picture; empty when none is.
QString sureWords(const QString& name, const Picture& picture) {
    const std::vector<Suggestion> found = folderSuggestions({surveyPicture(picture, hintsOf(name)).survey}, {128, 160});
    return !found.empty() && found.front().isSure() ? found.front().guesses.front().words : QString();
}

std::vector<Picture> groundTiles(int side, int count) {
    std::vector<Picture> tiles(count);
    for (int seed = 0; seed < count; ++seed)
        tiles[seed] = groundTile(side, seed);
    return tiles;
}

} // namespace

class GuessesTest : public QObject {
    Q_OBJECT

private slots:
    void findsStripsOfAnyFrameSize() {
        for (const Size frame : {Size{16, 16}, Size{16, 24}, Size{21, 30}, Size{32, 32}, Size{46, 30}})
            for (const int count : {3, 4, 8})
                QCOMPARE(sureWords("a.png", sheetOf(walkerPoses(frame, count), count)),
                         QString("%1 frames of %2").arg(count).arg(sizeText(frame)));
        QCOMPARE(sureWords("a.png", sheetOf(walkerPoses({24, 24}, 6), 1)), "6 frames of 24x24");
    }

    void findsAStripThatWasPadded() {
        Picture padded = blankPicture({256, 32});
        overwrite(padded, sheetOf(walkerPoses({22, 32}, 6), 6), {0, 0});
        QCOMPARE(sureWords("a.png", padded), "6 frames of 22x32");
    }

    void makesAClipOfEachRowUpToItsLastFrame() {
        std::vector<Picture> cells = walkerPoses({24, 24}, 15);
        cells[3] = cells[4] = cells[14] = blankPicture({24, 24});
        const Guess guess =
            folderSuggestions({surveyPicture(sheetOf(cells, 5), {}).survey}, {128, 160}).at(0).guesses.front();
        QVERIFY(guess.isSure());
        const std::vector<ClipSettings> clips{
            {"row1", {0, 1, 2}}, {"row2", {5, 6, 7, 8, 9}}, {"row3", {10, 11, 12, 13}}};
        QVERIFY(guess.settings.clips == clips);
    }

    void findsTilesWithAndWithoutGaps() {
        QCOMPARE(sureWords("a.png", sheetOf(groundTiles(16, 80), 10)), "80 tiles of 16x16");
        QCOMPARE(sureWords("a.png", sheetOf(groundTiles(24, 48), 8)), "48 tiles of 24x24");
        QCOMPARE(sureWords("a.png", sheetOf(groundTiles(16, 48), 8, 0, 1)), "48 tiles of 16x16 with a gap of 1");
        QCOMPARE(sureWords("a.png", sheetOf(groundTiles(21, 48), 8, 2, 2)),
                 "48 tiles of 21x21 with a gap of 2 and a margin of 2");
    }

    void combinesFramesEnlargementAndKey() {
        const Picture strip = sheetOf(walkerPoses({16, 16}, 4), 4);
        QCOMPARE(sureWords("a.png", onBackdrop(enlargedBy(strip, 4), {255, 0, 255})),
                 "4 frames of 64x64, drawn at 4x, magenta is its background");
        QCOMPARE(sureWords("a.png", enlargedBy(walker({16, 24}, 0), 3)), "one sprite, drawn at 3x");
    }

    void believesANameWhereThePixelsSayNothing() {
        const Picture flat = blankPicture({96, 16}, {9, 99, 9, 255});
        QCOMPARE(sureWords("Water.png", flat), "");
        QCOMPARE(sureWords("Water (32x16).png", flat), "3 frames of 32x16");
        QCOMPARE(sureWords("water_strip4.png", flat), "4 frames of 24x16");
        QCOMPARE(sureWords("Water (96x16).png", flat), "");
        QCOMPARE(sureWords("Water (20x16).png", flat), "");
    }

    void leavesPlainSpritesAlone() {
        for (const Size size : {Size{16, 16}, Size{24, 48}, Size{64, 32}, Size{96, 96}})
            QCOMPARE(sureWords("run.png", walker(size, 1)), "");
        QCOMPARE(sureWords("tile.png", groundTile(32, 1)), "");
        QCOMPARE(sureWords("fence.png", sheetOf(std::vector(4, walker({16, 16}, 0)), 4)), "");
        QCOMPARE(sureWords("portrait.png", onBackdrop(walker({32, 32}, 0), {30, 60, 30})), "");
        QCOMPARE(sureWords("cross.png", enlargedBy(drawing({".r.", "rrr", ".r."}), 4)), "");
        for (const Size size : {Size{1, 1}, Size{1, 90}, Size{90, 2}, Size{64, 64}})
            QCOMPARE(sureWords("empty.png", blankPicture(size)), "");
    }

    void makesLargePicturesFit() {
        QCOMPARE(sureWords("title.png", cropped(groundTile(160, 1), {0, 0, 128, 160})), "a background");
        QCOMPARE(sureWords("a.png", painting({301, 301})), "a background, resized to fit 128x160");
        QCOMPARE(sureWords("a.png", groundTile(301, 1)), "");
        Picture roomy = blankPicture({201, 201});
        overwrite(roomy, walker({32, 32}, 0), {80, 80});
        QCOMPARE(sureWords("a.png", roomy), "one sprite, trimmed to fit");
        overwrite(roomy, enlargedBy(walker({32, 32}, 0), 4), {35, 37});
        QCOMPARE(sureWords("a.png", roomy), "one sprite, drawn at 4x");
        QCOMPARE(sureWords("Preview.png", groundTile(301, 1)), "not for the game");
    }

    void groupsFilesByTheirLastNumber() {
        const std::vector<std::vector<QString>> runs{
            {"a_16x16.png"}, {"p1_run9.png", "p1_run10.png"}, {"p1_run12.png"}, {"p2_run1.png"}};
        QCOMPARE(numberedRuns({"a_16x16.png", "p1_run10.png", "p1_run12.png", "p1_run9.png", "p2_run1.png"}), runs);
    }

    void findsIslandsInReadingOrder() {
        const std::vector<Island> islands{{{0, 1, 2, 2}, 2}, {{3, 0, 5, 5}, 17}, {{0, 5, 1, 1}, 1}};
        QVERIFY(findIslands(drawing({"...rrrrr", "g..r...r", ".g.r.b.r", "...r...r", "...rrrrr", "y......."})) ==
                islands);
        QVERIFY(findIslands(blankPicture({3, 3})).empty());
    }
};

WOLF_TEST(GuessesTest)
#include "guesses_test.moc"
