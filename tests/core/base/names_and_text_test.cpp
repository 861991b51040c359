#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/model/target.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

class NamesAndTextTest : public QObject {
    Q_OBJECT

private slots:
    void symbols_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("symbol");
        const std::map<QString, QString> cases = {
            {"enemies/blob.png", "ENEMIES_BLOB"},
            {"boss-attack.png", "BOSS_ATTACK"},
            {"1up.png", "_1UP"},
            {"hero copy (2).PNG", "HERO_COPY__2_"},
            {"hero.aseprite.json", "HERO"},
            {"v1.2/a.b.gif", "V1_2_A_B"},
            {"cafe\u0301.png", "CAF\u00C9"},
            {"\u72FC.png", "\u72FC"},
            {"a\U0001F43A.png", "A_"},
            {"x\u00B2.png", "X_"},
            {"\U00020BB7\U0001F43Ab.png", "\U00020BB7_B"},
            {"\U0001D7D8.png", "_\U0001D7D8"},
        };
        for (const auto& [path, symbol] : cases)
            QTest::newRow(qUtf8Printable(path)) << path << symbol;
    }

    void symbols() {
        QFETCH(QString, path);
        QFETCH(QString, symbol);
        QCOMPARE(symbolFromPath(path), symbol);
        QVERIFY(isIdentifier(symbol));
    }

    void tags() {
        QCOMPARE(symbolFromTag("walk left-2!", 0), "WALK_LEFT_2");
        QCOMPARE(symbolFromTag("???", 3), "CLIP3");
    }

    void everyMacroThatGeneratedCodeSeesIsReserved() {
#ifdef Q_OS_WIN
        QSKIP("MinGW's stdint.h brings in hundreds of its own");
#endif
        const Scratch folder;
        folder.write("a.cpp", "#include <stdint.h>\n");
        const Outcome macros = run(cxxCompiler(), {"-std=gnu++20", "-dM", "-E", "a.cpp"}, folder.root());
        QVERIFY(macros.out.contains("INT8_MAX"));
        QStringList missed;
        for (const QString& line : macros.out.split('\n', Qt::SkipEmptyParts)) {
            const QString name = line.section(' ', 1, 1).section('(', 0, 0);
            if (defaultTarget().reservationOfGlobal(name) != Reservation::Language)
                missed << name;
        }
        QCOMPARE(missed.join(' '), "");
    }

    void theMacrosOfWindowsAndMacOsAreReserved() {
        for (const char* name : {"SING", "DOMAIN", "OVERFLOW", "UNDERFLOW", "HUGE", "X_TLOSS", "WIN32", "SIGINFO"})
            QCOMPARE(defaultTarget().reservationOfGlobal(name), Reservation::Sdk);
    }

    void ordinaryWordsAreNotReserved() {
        for (const char* word : {"SIGN", "EGG", "ENEMY", "_1UP", "BITE", "INTRO"})
            QCOMPARE(defaultTarget().reservationOfGlobal(word), Reservation::None);
        QCOMPARE(defaultTarget().reservationOfGlobal("BIT17"), Reservation::Sdk);
    }

    void theEnginesNamesAreKnown() {
        for (const char* name :
             {"Timer", "Button", "Controller", "UI", "Warm", "PALETTE_COOL", "PL_GB_Dark", "DISPLAY_SDL"})
            QVERIFY2(defaultTarget().takesGlobal(name), name);
        QVERIFY(!defaultTarget().takesGlobal("Forest"));
    }

    void textSurvivesEveryEncoding() {
        using enum TextEncoding;
        const QString text = "a = \"\u00E9\U0001F43A\"\r\n";
        for (const TextEncoding encoding : {Utf8, Utf8WithMark, Utf16Le, Utf16LeWithMark, Utf16Be, Utf16BeWithMark}) {
            const TextFile decoded = decodeText(encodeText({text, encoding}));
            QCOMPARE(decoded.text, text);
            QCOMPARE(decoded.encoding, encoding);
        }
    }

    void anotherEncodingIsRefusedWithItsPlace() {
        try {
            decodeText("a\n# caf\xE9\n");
            QFAIL("accepted");
        } catch (const Failure& failure) {
            QCOMPARE(failure.diagnostic("f").location, (Location{"f", 2, 6}));
        }
    }

    void damagedUtf16IsRefused() {
        const QByteArray whole = encodeText({"a\U0001F43A", TextEncoding::Utf16Le});
        for (const int lost : {1, 2})
            QVERIFY_THROWS_EXCEPTION(Failure, decodeText(whole.chopped(lost)));
    }

    void aSecondMarkIsContent() {
        for (const auto encoding : {TextEncoding::Utf8WithMark, TextEncoding::Utf16BeWithMark})
            QCOMPARE(decodeText(encodeText({QString(QChar(0xFEFF)) + 'a', encoding})).text.size(), 2);
    }

    void countsHaveSeparators() { QCOMPARE(counted(-1234567, "byte") + counted(1, "x"), "-1,234,567 bytes1 x"); }

    void suggestions() {
        const std::vector<QString> names = {"PALETTE_COOL", "PALETTE_WARM"};
        QCOMPARE(nearestName("PALETTE_WRAM", names), "PALETTE_WARM");
        QCOMPARE(nearestName("warm", names), "PALETTE_WARM");
        QCOMPARE(nearestName("dragon", names), "");
    }

    void aProblemIsOneLine() {
        QCOMPARE(formatDiagnostic(error(Code::TooLarge, {"a\nb", 1, 2}, "x\r%1")), "a b:1:2: error: x %1 [too-large]");
    }
};

WOLF_TEST(NamesAndTextTest)
#include "names_and_text_test.moc"
