#include "core/base/text.h"
#include "core/changes/palettes/import_export.h"
#include "core/project/scan.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;

namespace {

struct Studio : test::Scratch {
    test::Outcome palette(const QString& words) const { return exporter(("palette " + words).split(' ')); }
    Project project() const { return resolveProject(scanProject(projectAt(root()), ScanDepth::Settings)); }
    Palette named(const QString& name) const { return requirePalette(project(), name).palette; }

    /// Slots 1 to the last defined one, with "-" for an undefined one.
    QString colours(const QString& name) const {
        QStringList list;
        for (const std::optional<Slot>& entry : named(name).entries)
            list << (entry ? hexText(entry->rgb).mid(1) : "-");
        while (list.back() == "-")
            list.removeLast();
        return list.mid(1).join(',');
    }
};

/// Well apart, except that the last is next to the first.
QByteArray thirtyTwoColours() {
    QByteArray text;
    for (int i = 0; i < 31; ++i)
        text += hexText(rgbOf(64 + i % 4 * 60, 64 + i / 4 % 4 * 60, 40 + i / 16 * 200)).toUtf8() + '\n';
    return text + "#414129\n";
}

const QByteArray gappedPalette = "[meta]\nname = 'PALETTE_GAPS'\n"
                                 "[[color]]\nindex = 2\nname = 'Moss'\nenum = 'Moss'\nrgb = [1, 2, 3]\n"
                                 "[[color]]\nindex = 4\nname = 'Sky'\nenum = 'Sky'\nrgb = [1, 2, 3]\n";
const QByteArray recolouredPalette =
    "[meta]\nname = 'PALETTE_RED'\n[[color]]\nindex = 1\nname = 'Coat'\nrgb = [255, 0, 0]\nart_rgb = [0, 0, 255]\n";

} // namespace

class PaletteCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeThatIsNotMeantNeedsForce() {
        const test::Scratch game;
        game.write("Images/gem.png", test::drawing({"rg"}));
        game.write("two.hex", "FF0000\n00FF00\n");
        game.write("one.hex", "102030\n");
        QCOMPARE(game.exporter({"palette", "import", "two.hex", "--name", "X"}).status, 0);
        game.write("Images/assets.toml", "[gem]\npalette = 'X'\neffects.lit = { slots = [1], lightness = 50 }\n");
        const auto before = game.contents();
        const QStringList replace{"palette", "import", "one.hex", "--name", "X", "--replace"};
        const Outcome refused = game.exporter(replace);
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("GEM would look different under") && refused.err.contains("--force"),
                 qPrintable(refused.err));
        QVERIFY(game.contents() == before);

        const Outcome forced = game.exporter(replace + QStringList{"--force"});
        QCOMPARE(forced.status, 0);
        QVERIFY(forced.err.contains("warning") && game.contents() != before);
    }

    void importsInOrderFromSlotOne() {
        const Studio studio;
        studio.write("sea.txt", "GIMP Palette\n0 0 0 Ink\n9 9 201 \"Deep\" \\\n9 9 201 \"Deep\" \\\n1 2 3\n");
        QCOMPARE(studio.palette("import sea.txt --name PALETTE_X").status, 0);
        QCOMPARE(studio.colours("PALETTE_X"), "000000,0909c9,0909c9,010203");
        QCOMPARE(studio.named("PALETTE_X").entries[3]->name, "\"Deep\" \\");
        QVERIFY(keysThatDiffer(studio.named("PALETTE_X")).empty());
        QCOMPARE(studio.palette("import sea.txt").status, 0);
        QCOMPARE(studio.colours("PALETTE_SEA"), studio.colours("PALETTE_X"));
        QCOMPARE(studio.exporter({"--strict"}).status, 0);
    }

    void dropsPadding() {
        const Studio studio;
        studio.write("a.act", QByteArray("\0\0\0\1\2\3", 6).leftJustified(768, 0));
        QVERIFY(studio.palette("import a.act").out.contains("254"));
        QCOMPARE(studio.colours("PALETTE_A"), "000000,010203");
    }

    void reducesOnlyWhenAsked() {
        const Studio studio;
        studio.write("big.hex", thirtyTwoColours());
        const auto before = studio.contents();
        const test::Outcome refused = studio.palette("import big.hex --name PALETTE_X");
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("big.hex: error: the file has 32 colours"), qPrintable(refused.err));
        QVERIFY(studio.contents() == before);
        QCOMPARE(studio.palette("import big.hex --name PALETTE_X --reduce").status, 0);
        QCOMPARE(studio.colours("PALETTE_X"), QString(thirtyTwoColours()).remove('#').split('\n').mid(0, 31).join(','));
    }

    void refusalsChangeNothing_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("malformed") << "import bad.gpl --name PALETTE_X" << 1 << "bad.gpl:3:3: error:";
        QTest::newRow("missing") << "import none.gpl --name PALETTE_X" << 1 << "none.gpl";
        QTest::newRow("exists") << "import a.hex --name PALETTE_GAPS" << 1 << "--replace [palette-exists]";
        QTest::newRow("built in") << "import a.hex --name PALETTE_WARM --replace" << 1 << "hand-written";
        QTest::newRow("bad name") << "import a.hex --name ../x" << 1 << "not a C++ name";
        QTest::newRow("unknown") << "export PALETTE_WRAM --out w.gpl" << 1 << "did you mean \"PALETTE_WARM\"";
        QTest::newRow("format") << "export PALETTE_WARM --out w.bmp" << 2 << ".gpl";
        QTest::newRow("over art") << "export PALETTE_WARM --out ./Images/hero.png" << 1 << "[would-overwrite]";
        QTest::newRow("no sprite") << "build hreo --name PALETTE_X" << 1 << "did you mean \"HERO\"";
        QTest::newRow("build over") << "build hero --name PALETTE_GAPS" << 1 << "[palette-exists]";
        QTest::newRow("lock") << "build hero --name PALETTE_X --from PALETTE_WARM --lock 5-40" << 2 << "--lock";
        QTest::newRow("no room") << "build hero --name PALETTE_X --from PALETTE_WARM --lock 1-3 --colours 2" << 1
                                 << "3 slots are locked";
    }

    void refusalsChangeNothing() {
        const Studio studio;
        studio.addBuiltinPalettes();
        studio.write("tools/palettes/gaps.toml", gappedPalette);
        studio.write("Images/hero.png", test::drawing({"r"}));
        studio.write("a.hex", "010203\n");
        studio.write("bad.gpl", "GIMP Palette\n1 2 3\n1 x 3\n");
        const auto before = studio.contents();
        QFETCH(QString, words);
        QFETCH(QString, message);
        const test::Outcome outcome = studio.palette(words);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QTEST(outcome.status, "status");
        QVERIFY(studio.contents() == before);
    }

    void replacingKeepsCommentsAndEnumerators() {
        const Studio studio;
        studio.write("tools/palettes/gaps.toml", "# mine\n" + gappedPalette);
        studio.write("a.hex", "ff0000\n00ff00\n");
        QCOMPARE(studio.palette("import a.hex --name PALETTE_GAPS --replace").status, 0);
        QCOMPARE(studio.colours("PALETTE_GAPS"), "ff0000,00ff00");
        QCOMPARE(studio.named("PALETTE_GAPS").entries[2]->enumerator, "Moss");
        QVERIFY(studio.read("tools/palettes/gaps.toml").startsWith("# mine\n"));
    }

    void exportThenImportIsTheIdentity() {
        const Studio studio;
        studio.addBuiltinPalettes();
        studio.write("tools/palettes/gaps.toml", gappedPalette);
        for (const QString name : {"PALETTE_GAPS", "PALETTE_WARM", "PALETTE_GAMEBOY"}) {
            for (const QString file : {"p.gpl", "p.pal", "p.hex", "p.png"}) {
                for (const QString option : {"", " --transparent-first"}) {
                    QCOMPARE(studio.palette("export " + name + " --out " + file + option).status, 0);
                    QCOMPARE(studio.palette("import " + file + " --name PALETTE_BACK --replace").status, 0);
                    QCOMPARE(studio.colours("PALETTE_BACK"), studio.colours(name));
                    QCOMPARE(studio.named("PALETTE_BACK").entries[2]->name, studio.named(name).entries[2]->name);
                }
            }
        }
    }

    void exportsKeysAndSaysSo() {
        const Studio studio;
        studio.write("tools/palettes/red.toml", recolouredPalette);
        QVERIFY(studio.palette("export PALETTE_RED --out r.hex")
                    .out.contains("slot 1 is written as #0000ff, the colour to draw with; the device shows #ff0000"));
        QCOMPARE(studio.read("r.hex"), "0000ff\n");
        studio.palette("export PALETTE_RED --out r.hex --transparent-first");
        QCOMPARE(studio.read("r.hex"), "00000000\n0000ff\n");
        QCOMPARE(studio.palette("import r.hex --name PALETTE_RED --replace").status, 0);
        QCOMPARE(studio.read("tools/palettes/red.toml"), recolouredPalette);
    }

    void buildsAroundLockedSlots() {
        const Studio studio;
        studio.write("tools/palettes/gaps.toml", gappedPalette);
        studio.write("Images/cast/a.png", test::drawing({"wr."}));
        studio.write("Images/cast/b.png", test::drawing({"kr"}));
        studio.write("Images/other.png", test::drawing({"g"}));
        const auto before = studio.contents();
        const QString words = "build Images/cast cast_a --name PALETTE_CAST --from PALETTE_GAPS --lock 2";
        QVERIFY(studio.palette(words + " --assign --dry-run").out.simplified().contains("CAST_A 0.0 CAST_B 0.0"));
        QVERIFY(studio.contents() == before);

        QCOMPARE(studio.palette(words).status, 0);
        QCOMPARE(studio.colours("PALETTE_CAST"), "000000,010203,ffffff,ff0000");
        QCOMPARE(studio.named("PALETTE_CAST").entries[2]->name, "Moss");
        QVERIFY(!studio.exists("Images/assets.toml"));

        QCOMPARE(studio.palette(words + " --replace --assign").status, 0);
        QCOMPARE(studio.read("Images/assets.toml").count("PALETTE_CAST"), 2);
        QCOMPARE(studio.exporter({"--strict"}).status, 0);
    }

    void aFolderLeavesOutItsReferenceArt() {
        const Studio studio;
        studio.write("Images/cast/a.png", test::drawing({"r"}));
        studio.write("Images/cast/sketch.png", test::drawing({"g"}));
        studio.write("Images/assets.toml", "cast_sketch.runtime = false\n");
        QCOMPARE(studio.palette("build Images/cast --name PALETTE_CAST --assign").status, 0);
        QCOMPARE(studio.colours("PALETTE_CAST"), "ff0000");
        QCOMPARE(studio.read("Images/assets.toml").count("PALETTE_CAST"), 1);
        QCOMPARE(studio.palette("build Images/cast cast_sketch --name PALETTE_BOTH").status, 0);
        QCOMPARE(colourCount(studio.named("PALETTE_BOTH")), 2);
    }

    void aSmallSpriteCountsAsMuchAsALargeOne() {
        const Studio studio;
        Picture sky = blankPicture({96, 96});
        for (std::size_t at = 0; at < sky.pixels.size(); ++at)
            sky.pixels[at] = opaque(rgbOf(0, static_cast<int>(at / 96 * 2), static_cast<int>(at % 96 * 2)));
        studio.write("Images/sky.png", sky);
        studio.write("Images/gem.png", test::drawing({"kr"}));
        const test::Outcome outcome = studio.palette("build sky gem --name PALETTE_X --colours 6");
        QVERIFY2(outcome.out.simplified().contains("GEM 0.0"), qPrintable(outcome.out));
        QCOMPARE(colourCount(studio.named("PALETTE_X")), 6);
    }

    void importsTheCorpus() {
        SKIP_WITHOUT_CORPUS();
        for (const auto& row : test::readTable(test::corpusPath("palettes/expected.tsv"))) {
            const Studio studio;
            studio.copy(test::corpusPath("palettes/" + row.at("file")), "file");
            QStringList expected = row.at("colours").split(',');
            if (row.at("file") == "db16.pal" || row.at("file") == "db32.pal")
                expected.resize(row.at("file").mid(2, 2).toInt());
            const test::Outcome plain = studio.palette("import file --name PALETTE_X");
            if (expected.size() <= maxColours) {
                QCOMPARE(studio.colours("PALETTE_X"), expected.join(','));
                continue;
            }
            QVERIFY2(plain.err.contains(counted(expected.size(), "colour")), qPrintable(row.at("file") + plain.err));
            QCOMPARE(studio.palette("import file --name PALETTE_X --reduce").status, 0);
            QCOMPARE(colourCount(studio.named("PALETTE_X")), maxColours);
        }
    }
};

WOLF_TEST(PaletteCommandTest)
#include "palette_command_test.moc"
