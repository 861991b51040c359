#include "core/base/limits.h"
#include "core/formats/jpeg/jpeg.h"
#include "tests/core/formats/reader_checks.h"
#include "tests/support/jpeg_samples.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QTest>

using namespace wolf;
using namespace wolf::test;

class JpegTest : public QObject {
    Q_OBJECT

    /// The middle of each block of 8x8, as the nearest pure colour.
    static QString blocksOf(const Picture& picture) {
        Picture blocks = blankPicture({picture.size.width / 8, picture.size.height / 8});
        const auto pure = [](int channel) { return channel < 128 ? 0 : 255; };
        for (int y = 0; y < blocks.size.height; ++y) {
            for (int x = 0; x < blocks.size.width; ++x) {
                const Rgba pixel = picture.at({x * 8 + 4, y * 8 + 4});
                blocks.at({x, y}) = opaque(rgbOf(pure(pixel.r), pure(pixel.g), pure(pixel.b)));
            }
        }
        return sketch({.frames = {{blocks}}});
    }

private slots:
    // The digest is that of ImageMagick's pixels, which are the same with vector instructions and without.
    void everyMachineGetsTheSamePixels() {
        for (const QByteArray& file : {blocksJpeg(), progressiveJpeg()}) {
            const std::vector<Rgba> pixels = readJpeg(file).pixels;
            const QByteArrayView bytes(reinterpret_cast<const char*>(pixels.data()), std::ssize(pixels) * 4);
            QCOMPARE(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex(),
                     "c0db6cd527d7b6d528d9037475357aa7");
        }
    }

    void greyAndCmykAreRead() {
        QVERIFY(readJpeg(greyJpeg()) == blankPicture({8, 8}, {128, 128, 128, 255}));
        QCOMPARE(blocksOf(readJpeg(cmykJpeg())), "r");
    }

    void itIsTurnedUpright() {
        const QStringList upright{"rgw/byw",  "wgr/wyb",  "wyb/wgr",  "byw/rgw",
                                  "rb/gy/ww", "br/yg/ww", "ww/yg/br", "ww/gy/rb"};
        for (int value = 1; value <= 8; ++value) {
            for (const bool bigEndian : {false, true}) {
                const QByteArray file = withOrientation(blocksJpeg(), value, bigEndian);
                QCOMPARE(blocksOf(readJpeg(file)), upright[value - 1]);
                QCOMPARE(jpegSize(file), readJpeg(file).size);
            }
        }
        QCOMPARE(blocksOf(readJpeg(withOrientation(blocksJpeg(), 9))), upright[0]);
    }

    void damageIsRefused() {
        for (const QByteArray& file : {blocksJpeg(), progressiveJpeg()}) {
            for (qsizetype length = 3; length < file.size() - 2; ++length)
                VERIFY_HOLDS(refusal(readJpeg, file.left(length)), "the JPEG is damaged");
        }
        VERIFY_HOLDS(refusal(readJpeg, QByteArray("GIF89a")), "this is a GIF, not a JPEG");
        QCOMPARE(refusal(readJpeg, blocksJpeg() + "what a camera adds"), "accepted");
    }

    void limitsHold() {
        QByteArray huge = blocksJpeg();
        huge.replace(huge.indexOf("\xFF\xC0") + 5, 4, QByteArray::fromHex("20002000"));
        QCOMPARE(jpegSize(huge), (Size{8192, 8192}));
        VERIFY_HOLDS(refusal(readJpeg, huge), "[too-large]");

        // A scan that sets the blocks' averages in full may be repeated.
        const QByteArray file = progressiveJpeg();
        const qsizetype start = file.indexOf("\xFF\xDA");
        QByteArray scan = file.sliced(start, file.indexOf("\xFF\xC4", start) - start);
        scan[13] = 0;
        const auto withScans = [&](int count) {
            return QByteArray(file.left(start) + scan.repeated(count) + "\xFF\xD9");
        };
        QCOMPARE(refusal(readJpeg, withScans(limits::jpegScans)), "accepted");
        VERIFY_HOLDS(refusal(readJpeg, withScans(limits::jpegScans + 1)),
                     "scans; save it again, or as a PNG [too-large]");
    }
};

WOLF_TEST(JpegTest)
#include "jpeg_test.moc"
