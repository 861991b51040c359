#include "core/base/failure.h"
#include "core/changes/assets/use_file.h"
#include "core/changes/drawing/drawing.h"
#include "core/formats/png/png.h"
#include "tests/exporters/cut_project.h"
#include "tests/support/apng_writer.h"
#include "tests/support/bmp_writer.h"
#include "tests/support/gif_writer.h"
#include "tests/support/jpeg_samples.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

class OrdinaryPicturesTest : public QObject {
    Q_OBJECT

private slots:
    void contentCountsAndNotTheExtension() {
        const Picture art = drawing({"rg"});
        for (const QByteArray& bytes : {writePng(art), gifFile(art.size, {{art}}), bmpFile(art)}) {
            const Scratch scratch;
            QByteArray tables;
            for (const QByteArray extension : {"png", "gif", "bmp", "jpg", "apng"}) {
                scratch.write("Images/as_" + extension + '.' + extension, bytes);
                tables += "[as_" + extension + "]\n" + (bytes.startsWith("GIF") ? "" : "frames = 2\n");
            }
            scratch.write(cutSettings, tables);
            const CutProject cut(scratch);
            QCOMPARE(cut.problems(), "");
            QCOMPARE(cut.project.assets.size(), 5U);
            for (const Asset& asset : cut.project.assets)
                QCOMPARE(lettersOf(cut[asset.symbol]), bytes.startsWith("GIF") ? "rg" : "r g");
        }
    }

    void onlyAPlainPngIsDrawnOn() {
        const Picture art = drawing({"r"});
        for (const QByteArray& bytes :
             {greyJpeg(), bmpFile(art), gifFile(art.size, {{art}}), joinPng(apngChunks({{art}, {art}}, 0, true))}) {
            const Scratch scratch;
            scratch.write("Images/a.png", bytes);
            const CutProject cut(scratch);
            QCOMPARE(cut["A"].kind, AssetKind::Sprite);
            try {
                loadDrawing(cut.project, cut.project.assets.front());
                QFAIL("it was opened for drawing");
            } catch (const Failure& failure) {
                QCOMPARE(failure.diagnostic().code, Code::NotDrawable);
            }
        }
    }

    void aJpegIsASourceOnlyWhenNamed_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* settings, const char* read) {
            QTest::addRow("%s", qPrintable(QString(settings).simplified())) << settings << read;
        };
        row("# nothing", "a.png b.bmp");
        row("['**']\ntrim = true", "a.png b.bmp");
        row("['*.*']\ntrim = true", "a.png b.bmp");
        row("['*png']\ntrim = true", "a.png b.bmp");
        row("['*.JPG']\ntrim = true", "a.png b.bmp c.jpg");
        row("['*.apng']\ntrim = true", "a.png b.bmp d.apng");
        row("[a]\n[c]\n[d]", "a.png b.bmp c.jpg d.apng");
        row("[a]\nsource = 'a.jpg'", "a.jpg b.bmp");
        row("[run]\nsource = 'a*'", "a.png b.bmp");
        row("[run]\nsource = 'c*.jpg'", "a.png b.bmp c.jpg");
        row("[c]\ntask = true\nsize = '8x8'", "a.png b.bmp");
        row("[c]\ntask = true\nsource = 'c.png'", "a.png b.bmp");
        row("[c]\ntask = true\nsource = 'c.jpg'", "a.png b.bmp c.jpg");
    }

    void aJpegIsASourceOnlyWhenNamed() {
        QFETCH(QString, settings);
        const Scratch scratch;
        for (const char* name : {"a.jpg", "b.jpg", "c.jpg"})
            scratch.write(QString("Images/") + name, greyJpeg());
        for (const char* name : {"a.png", "d.apng"})
            scratch.write(QString("Images/") + name, drawing({"r"}));
        scratch.write("Images/b.bmp", bmpFile(drawing({"r"})));
        scratch.write(cutSettings, "[b]\n" + settings.toUtf8());
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "");
        QStringList read;
        for (const Asset& asset : cut.project.assets) {
            for (const QString& input : asset.inputs)
                read << input.section('/', 1);
        }
        QTEST(read.join(' '), "read");
    }

    void anEntrysTableDoesNotNameAJpeg() {
        const Scratch scratch;
        scratch.write("Images/cars.png", drawing({"r"}));
        scratch.write("Images/cars.xml",
                      "<TextureAtlas><SubTexture name='bus' x='0' y='0' width='1' height='1'/></TextureAtlas>");
        scratch.write("Images/cars/bus.jpg", greyJpeg());
        scratch.write(cutSettings, "[cars]\nkind = 'atlas'\n[cars_bus]\ntrim = true\n");
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "");
        QCOMPARE(lettersOf(cut["CARS_BUS"]), "r");
    }

    void aSketchDoesNotReplaceATask() {
        const Scratch scratch;
        scratch.write("Images/boss.bmp", bmpFile(blankPicture({100, 2}, {255, 0, 0, 255})));
        scratch.write(cutSettings, "['*']\n[boss]\ntask = true\nsize = '4x4'\n");
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "");
        QCOMPARE(cut["BOSS"].size, (Size{4, 4}));
    }

    void aLargeJpegIsTakenUpAsABackground() {
        const Scratch scratch;
        scratch.write("Images/sky.jpg", bmpFile(blankPicture({256, 100}, {0, 0, 255, 255})));
        scratch.write(cutSettings, useFile(CutProject(scratch).project, "Images/sky.jpg").at(cutSettings).value_or(""));
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "");
        QCOMPARE(cut["SKY"].size, (Size{128, 50}));
    }

    void anAnimatedPngIsPlayedOrCut_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("frames");
        const QString played = "rg by wk";
        QTest::newRow("a strip") << "[a]\nkind = 'animation'\nframes = 2"
                                 << "r g";
        QTest::newRow("a strip with a size") << "[a]\nkind = 'animation'\nframes = 2\nsize = '1x1'"
                                             << "r g";
        QTest::newRow("its own count") << "[a]\nkind = 'animation'\nframes = 3" << played;
        QTest::newRow("timing") << "[a]\nms_per_frame = 50" << played;
        QTest::newRow("a pattern's timing") << "['*']\nms_per_frame = 50"
                                            << "rg";
    }

    void anAnimatedPngIsPlayedOrCut() {
        QFETCH(QString, settings);
        const Scratch scratch;
        scratch.write("Images/a.png", joinPng(apngChunks({{drawing({"rg"})}, {drawing({"by"})}, {drawing({"wk"})}})));
        scratch.write(cutSettings, settings.toUtf8());
        QTEST(lettersOf(CutProject(scratch)["A"]), "frames");
    }

    void theFallbackPictureIsNoFrameAndPlaysAreCounted() {
        const Scratch scratch;
        const ApngImage blue{drawing({"b"})};
        const ApngImage red{drawing({"r"})};
        scratch.write("Images/one.png", joinPng(apngChunks({blue, red}, 0, true)));
        for (const char* name : {"Images/still.png", "Images/boom.apng"})
            scratch.write(name, joinPng(apngChunks({blue, red, {drawing({"g"})}}, 2, true)));
        scratch.write(cutSettings, "[one]\nkind = 'animation'\n[boom]\n");
        const CutProject cut(scratch);
        QCOMPARE(lettersOf(cut["ONE"]) + lettersOf(cut["STILL"]), "rr");
        QCOMPARE(lettersOf(cut["BOOM"]), "r g");
        QCOMPARE(cut["BOOM"].clips.front().timedSteps, (std::vector{0, 1, 0, 1}));
        QVERIFY(!cut["BOOM"].clips.front().looping);
    }
};

WOLF_TEST(OrdinaryPicturesTest)
#include "ordinary_pictures_test.moc"
