#include "core/base/files.h"
#include "core/kinds/font/font_product.h"
#include "core/kinds/font/starter_font.h"
#include "tests/exporters/fonts/font_game.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

void addToFile(const Scratch& game, const QString& path, const QByteArray& text) {
    game.write(path, game.read(path) + text);
}

/// The characters of a grid in the corpus, as TOML.
QString orderInCorpus(const QString& order) {
    QString characters;
    for (int code = ' '; code < (order.startsWith(u"Windows") ? 256 : 128); ++code)
        characters += QString::asprintf("\\u%04X", code);
    return order.startsWith(u"Windows") ? characters : characters + "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûù";
}

} // namespace

class FontExportTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormDrawsTheSameLetters() {
        const Scratch game;
        chooseC(game);
        addFontsOfEachForm(game);
        QString body;
        for (const char* symbol : {"TTF", "BDF", "TEXT", "XML", "GRID"})
            body += printedText(symbol, "ViЖ狼", {19, 7});
        const QString letters = "19 ................... ....w.......w..www. w.w..........w.w.w. w.w.w.w.w.w.ww.www. "
                                "w.w.w..www...w.ww.. .w..w.w.w.w.w..w.w. ...................\n";
        QCOMPARE(runC(game, body + printedText("TTF", "AV", {1, 1}) + printedText("BDF", "AV", {1, 1})),
                 letters.repeated(5) + "7 .\n8 .\n");
        QCOMPARE(game.exporter({"--strict"}).err, "");
        QVERIFY(!game.read(cFolder + "/assets.h").contains("PAGE0"));
    }

    void coloursEdgesAndEffects() {
        const Scratch game;
        chooseC(game);
        game.write("Images/two.png", drawing({"kw", "w."}));
        game.write("Images/one.png", drawing({"...", ".b.", "..."}));
        game.write("Images/assets.toml",
                   QByteArray("[two]\nkind = 'font'\nsize = '2x2'\ncharacters = 'a'\nletter_spacing = 1\n"
                              "[two.effects.red]\ntint = '#FF0000'\n"
                              "[one]\nkind = 'font'\nsize = '3x3'\ncharacters = 'a'\noutline = '#000000'\n"
                              "shadow = '#FF0000'\n"));
        QCOMPARE(runC(game, printedText("TWO", "aa", {5, 2}) + printedText("TWO", "a", {2, 2}, "EFFECT_TWO_RED") +
                                printedText("ONE", "a", {4, 4})),
                 "6 kw.kw w..w.\n3 rr r.\n3 kkk. kwkr kkkr .rrr\n");
    }

    void theCorpusEqualsItsRenderings() {
        SKIP_WITHOUT_CORPUS();
        const Scratch game;
        chooseC(game);
        const auto cases = readTable(corpusPath("fonts/cases.tsv"));
        QString tables;
        QString body;
        for (int number = 0; number < std::ssize(cases); ++number) {
            auto row = cases[number];
            const QString key = QString("f%1").arg(number);
            for (const QFileInfo& file :
                 QFileInfo(corpusPath("fonts/" + row["font"])).dir().entryInfoList(QDir::Files)) {
                if (file.fileName().count('.') == 1 && (file.suffix() != u"png" || row["form"] != u"pixel-ttf"))
                    game.write("art/" + key + '/' + file.fileName(), readFile(file.filePath()));
            }
            const QString name = row["font"].section('/', -1);
            game.write(
                "Images/" + key + '.' + name.section('.', -1),
                game.read("art/" + key + '/' + name).replace("file=\"", ("file=\"../art/" + key + '/').toUtf8()));
            game.write("text/" + key + ".txt", row["text"].toUtf8());
            tables += QString("[%1]\nkind = 'font'\ncharacters_from = ['text/%1.txt']\n").arg(key);
            if (row["form"] == u"png-grid") {
                tables +=
                    QString("size = '%1x%1'\ncharacters = \"%2\"\n").arg(row["size"], orderInCorpus(row["order"]));
                tables += name.startsWith(u"gbs") ? "transparent = '#E0F8CF'\nmeasure = true\n" : "";
            }
            tables += row["rendering"].contains(u"unkerned") ? "kerning = false\n" : "";
            body += printedText(key.toUpper(), row["text"], {row["width"].toInt(), row["height"].toInt()});
        }
        game.write("Images/assets.toml", tables.toUtf8());
        const QString printed = runC(game, body);
        const QStringList lines = printed.split('\n', Qt::SkipEmptyParts);
        QVERIFY2(lines.size() == std::ssize(cases) && lines.size() >= 20, qPrintable(printed.left(2000)));
        for (int number = 0; number < lines.size(); ++number) {
            auto row = cases[number];
            QCOMPARE(lines[number].section(' ', 0, 0), row["width"]);
            const Picture drawn = drawing(lines[number].split(' ').mid(1));
            const Picture wanted = readPng(readFile(corpusPath("fonts/" + row["rendering"])));
            int wrong = 0;
            for (std::size_t at = 0; at < wanted.pixels.size(); ++at)
                wrong += drawn.pixels[at].visible() != wanted.pixels[at].visible() ? 1 : 0;
            // The rendering of the outline font has its "j" one pixel further left than FreeType places it.
            QVERIFY2(wrong <= (row["form"] == u"outline-ttf" ? 26 : 0), qPrintable(row["rendering"]));
        }
    }

    void aWolfEngineGameEqualsTheScene() {
        const Scratch game;
        addFontsOfEachForm(game);
        game.write("Images/fancy.png", drawing({"gw..b.b.y...ybyb.ww.", "wg..b.b.y....yb..bb.", "gg...b..y...y.b.y..y",
                                                "...................."}));
        addToFile(game, "Images/assets.toml", fancyTable);
        game.write("wolfasset.toml", storyScene);
        game.write("main.cpp", storyGame);
        const Outcome previewed = game.exporter({"preview", "--scene", "story", "--scale", "1", "--out", "story.png"});
        QCOMPARE(previewed.status, 0);
        QVERIFY2(previewed.err.contains("FANCY lacks \"?\" (U+003F)"), qPrintable(previewed.err));
        QCOMPARE(game.exporter({"--strict"}).status, 0);
        const QString sources = "src/GeneratedAssets/sprites/";
        QCOMPARE(
            run(cxxCompiler(),
                {"-std=c++20", "-Wall", "-Wextra", "-pedantic", "-pthread", "-Isrc", "-I" + sourcePath("tests/engine"),
                 "main.cpp", sources + "all-fonts.cpp", sources + "wa-text.cpp", "-o", "game"},
                game.root())
                .err,
            "");
        QString scene;
        for (const Rgba pixel : readPng(game.read("story.png")).pixels)
            scene += QString::number(pack(pixel.rgb())) + ' ';
        QVERIFY(scene.count("63488") > 30 && scene.count("65535") > 10);
        QVERIFY(run(game.path("game"), {}).out == scene);
    }

    void theGamesTextsChooseTheCharacters() {
        const Scratch game;
        game.write("Images/ttf.ttf", writeTtf(sampleFont()));
        game.write("Images/assets.toml",
                   QByteArray("[ttf]\nkind = 'font'\ncharacters = ''\ncharacters_from = ['text/*.txt']\n"));
        game.write("text/a.txt", QByteArray("\xEF\xBB\xBF"
                                            "AЖ\r\n"));
        const auto exported = [&] {
            const Outcome outcome = game.exporter();
            return outcome.status == 0 ? game.read(cFolder + "/sprites/all-fonts.cpp") : outcome.err.toUtf8();
        };
        const auto facts = [&] { return buildProject(projectOf(game)).assets.front().product->facts(0); };
        const QByteArray first = exported();
        QCOMPARE(facts(), "2 characters, 8 high");
        QCOMPARE(exported(), first);
        game.write("text/b.txt", QByteArray("狼"));
        QCOMPARE(facts(), "3 characters, 8 high");
        QVERIFY(exported().size() > first.size());
        game.write("text/b.txt", QByteArray("A\nЖé"));
        QVERIFY2(exported().startsWith("text/b.txt:2:2: error: a font that reads this file lacks \"é\" (U+00E9)"),
                 exported());
    }

    void aBadFontCostsOnlyItself_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("words");
        const QByteArray ttf = writeTtf(sampleFont());
        const QByteArray grid = writePng(blankPicture({16, 8}, {255, 255, 255, 255}));
        QTest::newRow("damaged") << "bad.ttf" << ttf.left(400) << QByteArray() << "damaged or cut short";
        QTest::newRow("binary") << "bad.fnt" << QByteArray("BMF\3") << QByteArray() << "a binary BMFont";
        QTest::newRow("no page") << "bad.fnt" << writeBmFont(sampleFont()).text.replace("page1", "gone") << QByteArray()
                                 << "page \"gone.png\" is missing";
        QTest::newRow("few cells") << "bad.png" << grid << QByteArray("size = '8x8'\ncharacters = 'abc'")
                                   << "lists 3 characters, but the grid has only 2 cells";
        QTest::newRow("no size") << "bad.png" << grid << QByteArray() << "needs the \"size\"";
        QTest::newRow("lacks") << "bad.ttf" << ttf << QByteArray("characters = 'Aß'") << "lacks \"ß\" (U+00DF)";
        QTest::newRow("no text") << "bad.ttf" << ttf << QByteArray("characters_from = ['*.po']")
                                 << "no file matches \"*.po\"";
        QString many;
        for (int code = 0x4E00; code < 0x9000; ++code)
            many += QChar(code);
        QTest::newRow("too many") << "bad.ttf" << ttf << ("characters = '" + many + "'").toUtf8() << "at most 16384";
    }

    void aBadFontCostsOnlyItself() {
        QFETCH(QString, path);
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, keys);
        QFETCH(QString, words);
        const Scratch game;
        addFontsOfEachForm(game);
        game.write("Images/" + path, bytes);
        addToFile(game, "Images/assets.toml", "[bad]\nkind = 'font'\n" + keys);
        const Project project = projectOf(game);
        const ProjectBuild build = buildProject(project);
        QCOMPARE(build.problems.size(), 1);
        QVERIFY2(build.problems[0].message.contains(words), qPrintable(build.problems[0].message));
        for (std::size_t at = 0; at < project.assets.size(); ++at)
            QCOMPARE(build.assets[at].isExported(), project.assets[at].symbol != u"BAD");
    }

    void keysOfOtherSourcesAreWarnedAbout() {
        const Scratch game;
        game.write("Images/a.ttf", writeTtf(sampleFont()));
        game.write("Images/assets.toml", QByteArray("[a]\nkind = 'font'\nmeasure = true\n[a.effects.red]\nhue = 9\n"));
        const Outcome outcome = game.exporter();
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err.count("[no-effect]"), 2);
    }

    void suggestRecognisesEachForm() {
        const Scratch game;
        addFontsOfEachForm(game);
        game.remove("Images/assets.toml");
        game.remove("Images/grid.png");
        game.write("Images/letters.png", starterFontPicture());
        game.write("Images/bdf.png", drawing({"r"}));
        game.write("Images/notes.xml", QByteArray("<notes/>"));
        // Until it is asked for, a font changes nothing.
        QCOMPARE(game.exporter({"--strict"}).status, 0);
        QVERIFY(!game.exists(cFolder + "/wa_text.h"));
        QCOMPARE(game.exporter({"suggest", "--apply"}).status, 0);
        QStringList found;
        for (const Asset& asset : projectOf(game).assets)
            found << asset.symbol + (asset.givesProduct() ? " font" : "");
        found.sort();
        QCOMPARE(found.join(", "), "BDF, BDF_FONT font, LETTERS font, TEXT font, TTF font, XML font");
        QVERIFY(game.read("Images/assets.toml").contains("size = \"6x9\""));
        QCOMPARE(game.exporter({"--strict"}).err, "");
    }

    void suggestTakesAFontWhosePagesWereSprites() {
        const Scratch game;
        const BmFontFiles font = writeBmFont(sampleFont());
        game.write("Images/page0.fnt", font.text);
        for (const auto& [name, page] : font.pages)
            game.write("Images/" + name, page);
        const Outcome outcome = game.exporter({"suggest", "--apply"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(game.read("Images/assets.toml").contains("[page0]\nkind = \"font\""));
    }

    void aMovedFontKeepsItsPagesAndItsScenes() {
        const Scratch game;
        addFontsOfEachForm(game);
        game.write("wolfasset.toml",
                   QByteArray("[scenes.a]\nitems = [{ text = 'AЖ', font = 'TEXT', at = [1, 2] }] # mine\n"));
        const auto scene = [&] {
            game.remove("a.png");
            const Outcome outcome = game.exporter({"preview", "--scene", "a", "--out", "a.png"});
            return outcome.err.toUtf8() + game.read("a.png");
        };
        const QByteArray before = scene();
        QVERIFY(before.startsWith("\x89PNG"));
        QCOMPARE(game.exporter({"move", "Images/text.fnt", "Images/ui/big.fnt"}).err, "");
        QCOMPARE(game.read("wolfasset.toml"),
                 "[scenes.a]\nitems = [{ text = 'AЖ', font = \"UI_BIG\", at = [1, 2] }] # mine\n");
        QVERIFY(game.read("Images/ui/big.fnt").contains("\"../page0.png\""));
        QCOMPARE(scene(), before);
    }

    void theCheckOfEditsSeesWhatChanged() {
        const auto fontOf = [](const QStringList& rows, const QByteArray& more = {}) {
            const Scratch game;
            game.write("Images/a.png", drawing(rows));
            game.write("Images/assets.toml", "[a]\nkind = 'font'\nsize = '2x1'\ncharacters = 'a'\n" + more);
            return buildProject(projectOf(game)).assets.front().product;
        };
        const auto font = fontOf({"rg"});
        QCOMPARE(fontOf({"rg"})->changesFrom(*font), Aspects());
        QCOMPARE(fontOf({"r."})->changesFrom(*font), Aspects(Aspect::Pixels));
        QCOMPARE(fontOf({"rg"}, "letter_spacing = 1")->changesFrom(*font), Aspects(Aspect::Pixels));
        QCOMPARE(fontOf({"rb"})->changesFrom(*font), Aspects(Aspect::Colours));
        QCOMPARE(fontOf({"rg"}, "[a.effects.x]\nhue = 90")->changesFrom(*font), Aspects(Aspect::Effects));
        QCOMPARE(fontOf({"rr"})->changesFrom(*fontOf({"bb"})), Aspects());
    }

    void theSampleHasOurOwnFont() {
        const Picture sample = readPng(readFile(sourcePath("Images/fonts/small.png")));
        QVERIFY(std::ranges::equal(sample.pixels, starterFontPicture().pixels, {}, &Rgba::visible, &Rgba::visible));
    }
};

WOLF_TEST(FontExportTest)
#include "font_export_test.moc"
