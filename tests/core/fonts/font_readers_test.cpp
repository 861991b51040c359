#include "core/base/failure.h"
#include "core/formats/fonts/bmfont.h"
#include "core/formats/fonts/font_file.h"
#include "core/formats/png/png.h"
#include "tests/support/font_writer.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

namespace {

const Characters allSampleLetters{U' ', U'A', U'V', U'i', U'Ж', U'狼'};

/// Each letter with its advance and its pixels, counted from the pen, so that margins make no difference.
QStringList describedGlyphs(const Typeface& typeface) {
    QStringList glyphs{QString("line %1, baseline %2").arg(typeface.lineHeight).arg(typeface.baseline)};
    for (const DrawnGlyph& glyph : typeface.glyphs) {
        QString text = QString("%1 +%2:").arg(unsigned{glyph.character}).arg(glyph.advance);
        for (int y = 0; y < glyph.picture.size.height; ++y) {
            for (int x = 0; x < glyph.picture.size.width; ++x) {
                if (glyph.picture.at({x, y}).visible())
                    text += QString(" %1,%2").arg(glyph.offset.x + x).arg(glyph.offset.y + y);
            }
        }
        glyphs << text;
    }
    return glyphs;
}

QStringList expectedGlyphs() {
    Typeface typeface{SampleFont::size, SampleFont::baseline};
    for (const auto& [character, rows] : sampleFont().letters) {
        const Picture picture = drawing(rows);
        typeface.glyphs.push_back(
            {character, picture, {0, SampleFont::baseline - picture.size.height}, picture.size.width + 1});
    }
    return describedGlyphs(typeface);
}

Typeface typefaceOfBmFont(const QByteArray& bytes, const Characters& wanted = allSampleLetters) {
    const BmFont font = readBmFont(bytes);
    return typefaceOf(font, wanted,
                      [&](int page) { return readPng(writeBmFont(sampleFont()).pages[font.pages[page]]); });
}

QString refusalOfFont(const std::function<void()>& read) {
    try {
        read();
    } catch (const Failure& failure) {
        return QString("%1: %2").arg(failure.diagnostic().location.line).arg(failure.diagnostic().message);
    }
    return "accepted";
}

} // namespace

class FontReadersTest : public QObject {
    Q_OBJECT

private slots:
    void aPixelFontsSizeIsFound() {
        // At 1,100 units to the em, a pixel is no whole number of them.
        for (const int unitsPerEm : {1024, 800, 16, 1100}) {
            const QByteArray font = writeTtf(sampleFont(), unitsPerEm);
            QCOMPARE(examineFontFile(font).ownSize, std::optional(8));
            QCOMPARE(examineFontFile(font).characters, allSampleLetters);
            QCOMPARE(describedGlyphs(readFontFile(font, allSampleLetters)), expectedGlyphs());
        }
    }

    void twiceTheSizeDoublesEverything() {
        const Typeface large = readFontFile(writeTtf(sampleFont()), {U'A', U'V', U'?'}, 16);
        QCOMPARE(large.lineHeight, 16);
        QCOMPARE(large.glyphs.size(), 2);
        QCOMPARE(large.glyphs[0].picture.size, (Size{6, 8}));
        QCOMPARE(large.kerning, (std::vector<KerningPair>{{U'A', U'V', -2}}));
        QVERIFY(readFontFile(writeTtf(sampleFont()), {U'A'}).kerning.empty());
    }

    void bdfAsPeopleSaveIt() {
        const QByteArray clean = writeBdf(sampleFont());
        for (const QByteArray& bytes :
             {clean, QByteArray(clean).replace("\n", "\r\n"), QByteArray("\xEF\xBB\xBF" + clean), clean.trimmed()})
            QCOMPARE(describedGlyphs(readFontFile(bytes, allSampleLetters)), expectedGlyphs());
        QVERIFY(refusalOfFont([&] { readFontFile(clean, allSampleLetters, 9); }).contains("only at 8 pixels"));
    }

    void aFontThatIsCutShortIsRefused() {
        for (const QByteArray& whole : {writeTtf(sampleFont()), writeBdf(sampleFont())}) {
            for (qsizetype length = 12; length < whole.size() - 12; length += 23) {
                const QString refusal = refusalOfFont([&] { readFontFile(whole.left(length), allSampleLetters); });
                QVERIFY2(refusal.contains("damaged or cut short"), qPrintable(QString::number(length) + refusal));
            }
        }
        QVERIFY(refusalOfFont([] { readFontFile("wOF2....", {}); }).contains("WOFF"));
        QVERIFY(refusalOfFont([] { readFontFile("<html>", {}); }).contains("not a TrueType"));
    }

    void bmFontAsTextAndAsXml() {
        const BmFontFiles files = writeBmFont(sampleFont());
        for (const QByteArray& clean : {files.text, files.xml}) {
            for (const QByteArray& bytes : {clean, QByteArray(clean).replace("\n", "\r\n"),
                                            QByteArray("\xEF\xBB\xBF\n" + clean), clean.trimmed()}) {
                QCOMPARE(describedGlyphs(typefaceOfBmFont(bytes)), expectedGlyphs());
                QCOMPARE(typefaceOfBmFont(bytes).kerning, sampleFont().kerning);
            }
            QVERIFY(typefaceOfBmFont(clean, {U'V'}).kerning.empty());
        }
    }

    void pagesWithoutAlpha() {
        const QByteArray start = "page id=0 file=a.png\nchar id=65 x=0 y=0 width=3 height=1 xadvance=4 chnl=2\n";
        const auto inkOfA = [&](const QByteArray& common, const QString& row) {
            return describedGlyphs(
                typefaceOf(readBmFont(common + start), {U'A'}, [&](int) { return drawing({row}); }))[1];
        };
        QCOMPARE(inkOfA("common lineHeight=1\n", "wkw"), "65 +4: 0,0 2,0");
        QCOMPARE(inkOfA("common lineHeight=1 packed=1\n", "rgy"), "65 +4: 1,0 2,0");
    }

    void renamingPagesChangesNothingElse() {
        const BmFontFiles files = writeBmFont(sampleFont());
        const QStringList names{"page0.png", "../a & b.png"};
        QCOMPARE(withBmFontPages(files.text, names), QByteArray(files.text).replace("page1", "../a & b"));
        QCOMPARE(withBmFontPages(files.xml, names), QByteArray(files.xml).replace("page1", "../a &amp; b"));
        const QByteArray latin1 =
            QByteArray(files.xml).replace("?>", " encoding='ISO-8859-1'?>").replace("page0", "\xE9");
        QCOMPARE(readBmFont(latin1).pages[0], "é.png");
        QCOMPARE(withBmFontPages(latin1, {"é.png", "ü.png"}), QByteArray(latin1).replace("page1", "\xFC"));
    }

    void aBadBmFontNamesItsCause_data() {
        const BmFontFiles files = writeBmFont(sampleFont());
        const auto changed = [&](const char* from, const char* to) { return QByteArray(files.text).replace(from, to); };
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("binary") << QByteArray("BMF\3\1") << "0: this is a binary BMFont";
        QTest::newRow("Windows") << QByteArray("\0\3\1\2", 4) << "0: this is a Windows bitmap font";
        QTest::newRow("empty") << QByteArray() << "0: this is not a BMFont";
        QTest::newRow("cut text") << files.text.left(files.text.indexOf("\nchar id=86")) << "0: the font is cut short";
        QTest::newRow("cut XML") << files.xml.chopped(9) << "14: the XML is broken";
        QTest::newRow("number") << changed("id=65 x=8", "id=65 x=-8") << "7: \"x\" must be a number";
        QTest::newRow("outside") << changed("id=65 x=8", "id=65 x=47") << "7: the character lies outside page1.png";
        QTest::newRow("page") << changed("page=1", "page=5") << "7: the character lies on page 5";
    }

    void aBadBmFontNamesItsCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        QCOMPARE(refusalOfFont([&] { typefaceOfBmFont(bytes); }).left(words.size()), words);
    }
};

WOLF_TEST(FontReadersTest)
#include "font_readers_test.moc"
