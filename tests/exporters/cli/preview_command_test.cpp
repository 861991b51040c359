#include "core/formats/gif/gif.h"
#include "core/formats/png/png.h"
#include "core/kinds/font/starter_font.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>

using namespace wolf;

namespace {

qsizetype pixelsOf(const test::Scratch& project, Rgb colour) {
    return std::ranges::count(readPng(project.read("sheet.png")).pixels, opaque(colour));
}

test::Outcome preview(const test::Scratch& project, const QStringList& more = {}) {
    return project.exporter(QStringList{"preview", "--out", "sheet.png"} + more);
}

} // namespace

class PreviewCommandTest : public QObject {
    Q_OBJECT

private slots:
    void showsEveryFrameInTheDeviceColours() {
        const test::Scratch project;
        project.write("Images/dot.png", blankPicture({2, 1}, {250, 130, 9, 255}));
        project.write("Images/walk.png", test::drawing({"kgg"}));
        project.write("Images/notes.png", test::drawing({"b"}));
        project.write("Images/assets.toml", "[walk]\nframes = 3\n[notes]\nruntime = false\n");
        QCOMPARE(preview(project).status, 0);
        QCOMPARE(pixelsOf(project, {255, 130, 8}), 2 * 9);
        QCOMPARE(pixelsOf(project, expand(visibleBlack)), 9);
        QCOMPARE(pixelsOf(project, {0, 255, 0}), 2 * 9);
        QCOMPARE(pixelsOf(project, {0, 0, 255}), 0);
        QVERIFY(!project.exists("src"));

        QCOMPARE(preview(project, {"WALK", "--scale", "5"}).status, 0);
        QCOMPARE(pixelsOf(project, {255, 130, 8}), 0);
        QCOMPARE(pixelsOf(project, {0, 255, 0}), 2 * 25);
    }

    void aGifHoldsOnlyWhatChanges() {
        const test::Scratch project;
        for (int i = 0; i < 30; ++i)
            project.write(QString("Images/still%1.png").arg(i), test::drawing({"rgbw", "wbgr"}));
        project.write("Images/walk.png", test::drawing({"yyy.k."}));
        const auto played = [&](const QByteArray& frames) {
            project.write("Images/assets.toml", "[walk]\nframes = 3\nclips.go.frames = " + frames);
            project.exporter({"preview", "--out", "sheet.gif"});
            return project.read("sheet.gif");
        };
        const QByteArray once = played("[0, 1, 2]");
        const Artwork shown = readGif(once);
        QCOMPARE(shown.frames.size(), 3U);
        QVERIFY(shown.frames[1].picture.pixels == readGif(played("[1, 2, 0]")).frames.at(0).picture.pixels);
        QVERIFY(shown.frames[2].picture.pixels == readGif(played("[2, 0, 1]")).frames.at(0).picture.pixels);
        // A frame's table of colours takes 768 bytes.
        QVERIFY(played("[0, 1, 2, 0, 1, 2]").size() < once.size() + 3 * qsizetype{900});
    }

    void aGifKeepsItsLengthAtFastTicks_data() {
        QTest::addColumn<QByteArray>("tick");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<int>("milliseconds");
        QTest::newRow("60 a second") << QByteArray("16667") << QByteArray("frames = 6\nms_per_frame = 17") << 100;
        QTest::newRow("long fade") << QByteArray("1000")
                                   << QByteArray("effects.a = {tint = '#000000', steps = 100, ms_per_frame = 500}")
                                   << 50'500;
    }

    void aGifKeepsItsLengthAtFastTicks() {
        QFETCH(QByteArray, tick);
        QFETCH(QByteArray, settings);
        QFETCH(int, milliseconds);
        const test::Scratch project;
        project.write("wolfasset.toml", "[engine]\ntick_us = " + tick);
        project.write("Images/k.png", test::drawing({"rgbywk"}));
        project.write("Images/assets.toml", "[k]\n" + settings);
        const QStringList effect = settings.contains("effects") ? QStringList{"--effect", "a"} : QStringList();
        QCOMPARE(project.exporter(QStringList{"preview", "--out", "k.gif"} + effect).status, 0);
        int total = 0;
        for (const Frame& frame : readGif(project.read("k.gif")).frames) {
            QVERIFY(frame.milliseconds >= 20);
            total += frame.milliseconds;
        }
        QCOMPARE(total, milliseconds);
    }

    void wrapsWithoutCoveringAnything() {
        const test::Scratch project;
        project.write("Images/long.png", blankPicture({96 * 9, 96}, {255, 0, 0, 255}));
        project.write("Images/assets.toml", "[long]\nframes = 9\n");
        for (int i = 1; i <= 20; ++i)
            project.write(QString("Images/s%1.png").arg(i), blankPicture({40, i}, {255, 0, 0, 255}));
        QCOMPARE(preview(project).status, 0);
        QCOMPARE(pixelsOf(project, {255, 0, 0}), (96 * 9 * 96 + 40 * 210) * 9);
        const Size sheet = pngSize(project.read("sheet.png"));
        QVERIFY(sheet.width < 2 * sheet.height);
    }

    void reportsWhatItCannotShow() {
        const test::Scratch project;
        project.write("Images/hero.png", test::drawing({"r"}));
        project.write("Images/torn.png", QByteArray("torn"));
        QVERIFY(preview(project, {"HREO"}).err.contains("did you mean \"HERO\""));
        QVERIFY(preview(project, {"HERO", "--scale", "99999999999"}).status != 0);
        QVERIFY(project.exporter({"preview", "--out", "Images/hero.png"}).err.contains("[would-overwrite]"));
        QVERIFY(!project.exists("sheet.png"));

        const test::Outcome all = preview(project);
        QCOMPARE(all.status, 1);
        QVERIFY(all.err.contains("torn.png"));
        QCOMPARE(pixelsOf(project, {255, 0, 0}), 9);
        QCOMPARE(preview(project, {"hero"}).status, 0);
    }

    void everyLetterLooksDifferent() {
        std::vector<Picture> glyphs;
        for (const QChar letter : QString("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_ 狼")) {
            const Picture glyph = labelPicture(letter, {});
            QVERIFY2(std::ranges::count(glyphs, glyph) == 0, qPrintable(QString(letter)));
            glyphs.push_back(glyph);
        }
    }
};

WOLF_TEST(PreviewCommandTest)
#include "preview_command_test.moc"
