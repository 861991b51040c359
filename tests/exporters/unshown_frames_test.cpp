#include "core/changes/palettes/shared_palette.h"
#include "core/convert/fidelity.h"
#include "core/pipeline/artwork.h"
#include "core/review/review.h"
#include "tests/exporters/cut_project.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

class UnshownFramesTest : public QObject {
    Q_OBJECT

private slots:
    void theyDecideNothing_data() {
        QTest::addColumn<bool>("tagged");
        QTest::newRow("cells that no clip shows") << false;
        QTest::newRow("frames in no tag") << true;
    }

    void theyDecideNothing() {
        QFETCH(bool, tagged);
        const Scratch scratch;
        Picture other = blankPicture({8, 8});
        for (std::size_t at = 0; at < other.pixels.size(); ++at)
            other.pixels[at] = {static_cast<std::uint8_t>(at * 4), static_cast<std::uint8_t>(255 - at * 4), 99, 200};
        Picture mouse = blankPicture({8, 8});
        overwrite(mouse, drawing({"rg", "by"}), {3, 3});
        Picture sheet = blankPicture({16, 8});
        overwrite(sheet, other, {});
        overwrite(sheet, mouse, {8, 0});
        if (tagged)
            scratch.write("Images/mouse.ase", asepriteFile({{other}, {mouse}}, {{"idle", 1, 1}}));
        else
            scratch.write("Images/mouse.png", sheet);
        scratch.write(cutSettings, "[mouse]\ntrim = true\nboxes.body = 'auto'\n" +
                                       QByteArray(tagged ? "" : "size = '8x8'\nclips.idle.frames = [1]\n"));
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(Severity::Note), "");
        const Asset& asset = cut.project.assets.front();
        const BuiltAsset inEditor = buildAsset(cut.project.snapshot, asset, nullptr);
        for (const ConvertedAsset& converted : {cut["MOUSE"], *inEditor.converted}) {
            QCOMPARE(converted.clips.front().steps, std::vector{1});
            QCOMPARE(converted.imageOfFrame[1], 0);
            QCOMPARE(lettersOf(converted.size, converted.frame(1), converted.colours), "rg/by");
            QCOMPARE(converted.colours[5], 0);
            QCOMPARE(converted.boxes.front().at(1), (Rect{-1, -1, 2, 2}));
            QCOMPARE(deviceColourCount(converted), 4);
        }
        QCOMPARE(inEditor.problems, cut.build.assets.front().problems);
        QCOMPARE(reviewAsset(inEditor, asset, nullptr).damage.figure, 0);
        QCOMPARE(reviewProject(cut.project, cut.build).front().damage.figure, 0);
        QCOMPARE(coloursOf({asset, inEditor.artwork}).size(), 4U);
        QCOMPARE(coloursOf(loadSprites(cut.project, {&asset}).front()).size(), 4U);
        QCOMPARE(sourceColourCount(*inEditor.artwork), 4);
        QVERIFY(inEditor.artwork->frames.front().picture == other);
    }

    void theEditorGetsThemAndCommandsDoNot() {
        const Scratch scratch;
        scratch.write("Images/sheet.png", drawing({"ggrrggww", "ggrrggww"}));
        scratch.write(cutSettings, "[sheet]\nsize = '2x2'\nshrink = 2\ntask = true\nclips.a.frames = [2, 1]\n");
        const CutProject cut(scratch);
        const Asset& asset = cut.project.assets.front();
        QCOMPARE(lettersOf(*buildAsset(cut.project.snapshot, asset, nullptr).converted).left(5), "g r g");
        const Artwork lean = loadArtwork(cut.project.snapshot, asset, FramesWanted::Exported);
        QCOMPARE(lean.frames.size(), 4U);
        QCOMPARE(std::ranges::count_if(lean.frames, &Frame::isLoaded), 2);
        QCOMPARE(lean.size(), (Size{1, 1}));
        QCOMPARE(exportedFrames(cut["SHEET"]), (std::vector{1, 2}));
        for (const QStringList& command : {QStringList{"report"},
                                           {"preview", "--out", "a.png"},
                                           {"todo", "--out", "a.html"},
                                           {"palette", "build", "sheet", "--name", "P"}})
            QCOMPARE(scratch.exporter(command).status, 0);
    }

    void aClipPastTheLastCellIsStillAnError() {
        const Scratch scratch;
        scratch.write("Images/sheet.png", drawing({"rg"}));
        scratch.write(cutSettings, "[sheet]\nsize = '1x1'\nclips.a.frames = [2]\n");
        QCOMPARE(CutProject(scratch).problems(), "invalid-value@3:18");
    }
};

WOLF_TEST(UnshownFramesTest)
#include "unshown_frames_test.moc"
