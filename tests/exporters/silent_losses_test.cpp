#include "tests/exporters/cut_project.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

class SilentLossesTest : public QObject {
    Q_OBJECT

private slots:
    void gridsSayWhatTheyLeaveOut_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* name, const char* rows, const char* settings, const char* problems) {
            QTest::newRow(name) << rows << settings << problems;
        };
        row("a column", "rrggb", "[art]\nsize = '2x1'\nkind = 'tileset'", "art-left-out@2:8");
        row("an empty column", "rrgg.", "[art]\nsize = '2x1'\nkind = 'tileset'", "");
        row("a column of the key", "rrggb", "[art]\nsize = '2x1'\nkind = 'tileset'\ntransparent = '#0000FF'", "");
        row("a row", "rg/rg/b.", "[art]\nsize = '1x2'\nkind = 'animation'", "art-left-out@2:8");
        row("cells after the last", "rr.gg.bb", "[art]\nsize = '2x1'\nframes = 2\nspacing = 1", "art-left-out@3:10");
        row("empty cells after the last", "rr.gg...", "[art]\nsize = '2x1'\nframes = 2\nspacing = 1", "");
        row("a ruled border", "kkkkkkk/krrkggk/kkkkkkk",
            "[art]\nsize = '2x1'\nkind = 'tileset'\nmargin = 1\nspacing = 1", "");
        row("a margin on two sides only", ".../.rg/.by", "[art]\nframes = 1\nmargin = 1", "art-left-out@2:10");
        row("own clips choose", "rrggb", "[art]\nsize = '2x1'\nclips.a.frames = [0]", "");
        row("a rect says what is meant", "rrggb", "[art]\nsize = '2x1'\nkind = 'tileset'\nrect = [0, 0, 4, 1]", "");
        row("inherited under clips", "rrggb", "['*']\nsize = '2x1'\n[art]\nclips.a.frames = [0]", "art-left-out@2:8");
        row("a task is not cropped", "rrgg.", "[art]\nsize = '2x1'\nkind = 'animation'\ntask = true",
            "size-mismatch@2:8");
        row("a task that is too small", "r", "[art]\nsize = '2x1'\nkind = 'animation'\ntask = true",
            "size-mismatch@2:8");
        row("a task that fits", "rrgg", "[art]\nsize = '2x1'\nkind = 'animation'\ntask = true", "");
    }

    void gridsSayWhatTheyLeaveOut() {
        QFETCH(QString, rows);
        QFETCH(QString, settings);
        const Scratch scratch;
        scratch.write("Images/art.png", drawing(rows.split('/')));
        scratch.write(cutSettings, settings.toUtf8());
        QTEST(CutProject(scratch).problems(), "problems");
    }

    void anInheritedGridThatLosesArtIsAnError() {
        const Scratch scratch;
        scratch.write("Images/boss.png", drawing({"rrggb"}));
        const QByteArray grid = "size = '2x1'\nkind = 'animation'\n";
        scratch.write(cutSettings, "[boss]\n" + grid);
        QCOMPARE(scratch.exporter().status, 0);
        scratch.write(cutSettings, "['*.png']\n" + grid); // The cache must tell the two apart.
        const Outcome outcome = scratch.exporter();
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.err.contains("Images/boss.png") && outcome.err.contains("(4, 0)") &&
                outcome.err.contains("\"*.png\""));
    }

    void aStripHasItsMarginOnEverySide() {
        const Scratch scratch;
        scratch.write("Images/art.png", drawing({"......", ".rrgg.", "......"}));
        scratch.write(cutSettings, "[art]\nframes = 2\nmargin = 1\n");
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "");
        QCOMPARE(lettersOf(cut["ART"]), "rr gg");
    }

    void aReferencePartLeavesItsFileASprite() {
        const Scratch scratch;
        scratch.write("Images/hero.png", drawing({"rg"}));
        scratch.write("Images/sheet.png", blankPicture({200, 1}));
        const QByteArray part = "rect = [0, 0, 1, 1]\nruntime = false\n";
        scratch.write(cutSettings, "[icon]\nsource = 'hero.png'\n" + part + "[bit]\nsource = 'sheet.png'\n" + part);
        const CutProject cut(scratch);
        QCOMPARE(cut.problems(), "");
        QCOMPARE(lettersOf(cut["HERO"]), "rg");
    }

    void keysThatDoNothingSaySo_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* name, const char* rows, const char* settings, const char* problems) {
            QTest::newRow(name) << rows << settings << problems;
        };
        row("a key that the art lacks", "rg", "[art]\ntransparent = '#FF00FF'", "no-effect@2:15");
        row("a key outside the part", "rg", "[art]\ntransparent = '#00FF00'\nrect = [0, 0, 1, 1]", "");
        row("gaps with no grid", "rg", "[art]\nmargin = 2\nspacing = 1", "no-effect@2:10 no-effect@3:11");
        row("defaults", "rg", "[art]\nmargin = 0\ntransparent = 'none'\nstyle = 'auto'", "");
        row("timing of a sprite", "rg", "[art]\nms_per_frame = 50\nstyle = 'loop'", "no-effect@2:16 no-effect@3:9");
        row("resize of small art", "rg", "[art]\nresize = '8x8'", "no-effect@2:10");
        row("resize that only rounds", "rrgg/rrgg", "[art]\nresize = '2x8'", "");
        row("a box far away", "rg", "[art]\nboxes.body = [100, 100, 5, 5]", "no-effect@2:14");
        row("a box beside the sprite", "rg", "[art]\nboxes.reach = [3, 0, 5, 1]", "");
        row("clips for sprites", "rg", "['*']\nclips.a.frames = [0]\n[art]\nkind = 'sprite'", "no-effect@2:1");
        row("a task has no art to judge", "rg", "[later]\ntask = true\nsize = '2x2'\nms_per_frame = 50", "");
        row("reference art", "rg", "[art]\nmargin = 2\nruntime = false", "");
    }

    void keysThatDoNothingSaySo() {
        QFETCH(QString, rows);
        QFETCH(QString, settings);
        const Scratch scratch;
        scratch.write("Images/art.png", drawing(rows.split('/')));
        scratch.write(cutSettings, settings.toUtf8());
        QTEST(CutProject(scratch).problems(), "problems");
    }

    void aPatternsKeyMustDoSomethingForOneFile() {
        const Scratch scratch;
        scratch.write("Images/a.png", drawing({"r"}));
        scratch.write("Images/b.png", drawing({"g"}));
        scratch.write(cutSettings, "['*']\ntransparent = '#FFFF00'\n");
        QCOMPARE(CutProject(scratch).problems(Severity::Note), "no-effect@2:15");
        scratch.write("Images/c.png", drawing({"ry"}));
        QCOMPARE(CutProject(scratch).problems(Severity::Note), "");
        QCOMPARE(scratch.exporter({"--strict"}).status, 0);
        scratch.write(cutSettings, "[a]\ntransparent = '#FFFF00'\n"); // The same conversion, from the cache.
        QCOMPARE(scratch.exporter({"--strict"}).status, 1);
    }
};

WOLF_TEST(SilentLossesTest)
#include "silent_losses_test.moc"
