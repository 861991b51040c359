#include "core/formats/bmp/bmp.h"
#include "tests/core/formats/reader_checks.h"
#include "tests/support/bmp_writer.h"
#include "tests/support/little_endian.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace wolf;
using namespace wolf::test;

class BmpTest : public QObject {
    Q_OBJECT

    static QByteArray file(const BmpLayout& layout, const char* hex) {
        return bmpFile(layout, QByteArray::fromHex(hex));
    }

private slots:
    void gimpsMasksOn24BitsAreRead() {
        const QByteArray file = bmpFile({{2, 1}, 24, 3, 124, dwords({0xFF0000, 0xFF00, 0xFF, 0})},
                                        QByteArray::fromHex("0000ff 00ff00 0000"));
        QVERIFY(readBmp(file) == drawing({"rg"}));
    }

    void reads_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const BmpLayout& layout, const char* hex, const char* expected) {
            QTest::newRow(name) << file(layout, hex) << expected;
        };
        row("1 bit", {{9, 2}, 1}, "80800000 4000", "krkkkkkkk/rkkkkkkkr");
        row("4 bits", {{3, 2}, 4}, "12300000 3210", "bgr/rgb");
        row("8 bits, one past the table", {{3, 1}, 8}, "010309", "rbk");
        row("top-down", {{1, -2}, 8}, "01000000 02", "r/g");
        row("oldest header", {{2, 1}, 8, 0, 12}, "0203", "gb");
        row("RLE8", {{5, 2}, 8, 1}, "0201 000303020100 0000 00020200 0903 0001", "..bbb/rrbgr");
        row("RLE4", {{8, 1}, 4, 2}, "0312 000532103000 0001", "rgrbgrkb");
        row("16 bits", {{2, 1}, 16}, "007c e003", "rg");
        row("RGB565", {{2, 1}, 16, 3, 40, dwords({0xF800, 0x7E0, 0x1F})}, "e0ff 1f00", "yb");
        row("24 bits", {{1, 2}}, "0000ff00 ff0000", "b/r");
        row("32 bits, alpha unused", {{2, 1}, 32}, "0000ff00 00000000", "rk");
        row("32 bits with alpha", {{2, 1}, 32}, "0000ffff 00000000", "r.");
        row("bit fields", {{2, 1}, 32, 3, 124, dwords({0xFF000000, 0xFF0000, 0xFF00, 0xFF})}, "ff0000ff 00000000",
            "r.");
    }

    void reads() {
        QFETCH(QByteArray, bytes);
        const Picture picture = readBmp(bytes);
        QTEST(sketch({{{picture}}}), "expected");
        QCOMPARE(bmpSize(bytes), picture.size);
        for (qsizetype length = 0; length < bytes.size(); ++length)
            VERIFY_HOLDS(refusal(readBmp, bytes.left(length)), "[unreadable]");
    }

    void indicesAreKept() {
        QCOMPARE(readBmp(file({{3, 1}, 4}, "3090")).indices, (std::vector<std::uint8_t>{3, 0, 9}));
        QVERIFY(!readBmp(bmpFile(drawing({"r"}))).indexed());
    }

    void shortFieldsKeepTheirBits() {
        QCOMPARE(readBmp(file({{1, 1}, 16, 3, 40, dwords({0xF800, 0x7E0, 0x1F})}, "1084")).pixels[0],
                 (Rgba{0x84, 0x82, 0x84, 255}));
    }

    void damageIsNamedWithItsPlace() {
        VERIFY_HOLDS(refusal(readBmp, file({{2, 2}}, "00")), "at byte 55 (some pixels are missing)");
        VERIFY_HOLDS(refusal(readBmp, file({{0, 2}}, "00")), "at byte 18 (it has no pixels)");
        VERIFY_HOLDS(refusal(readBmp, file({{1, 1}, 24, 0, 20}, "000000")), "at byte 14");
        VERIFY_HOLDS(refusal(readBmp, file({{1, 1}, 16, 3, 40, dwords({1, 10, 4})}, "0000")), "at byte 58");
        VERIFY_HOLDS(refusal(readBmp, file({{1, 1}, 24, 4}, "000000")), "compression 4");
        VERIFY_HOLDS(refusal(readBmp, QByteArray("GIF89a")), "this is a GIF, not a BMP");
    }

    void limitsHold() {
        const QByteArray huge = file({{60000, 50000}, 8, 1}, "0001");
        QCOMPARE(bmpSize(huge), (Size{60000, 50000}));
        VERIFY_HOLDS(refusal(readBmp, huge), "[too-large]");
    }
};

WOLF_TEST(BmpTest)
#include "bmp_test.moc"
