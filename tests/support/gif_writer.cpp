#include "tests/support/gif_writer.h"

#include "tests/support/little_endian.h"
#include "tests/support/scratch.h"

#include <algorithm>

namespace wolf::test {
namespace {

constexpr int hasTableOfEight = 0x82;

QByteArray tableBytes(const Picture& inks) {
    QByteArray bytes;
    for (const Rgba ink : inks.pixels)
        bytes += octets({ink.r, ink.g, ink.b});
    return bytes;
}

/// With 7-bit roots each code is one byte, as long as the dictionary is cleared before it outgrows 8 bits.
QByteArray uncompressedLzw(const QByteArray& indices) {
    constexpr int clear = 0x80;
    constexpr int run = 100;
    QByteArray bytes = octets({7});
    for (qsizetype at = 0; at < indices.size(); at += run) {
        const QByteArray block = octets({clear}) + indices.mid(at, run);
        bytes += octets({block.size()}) + block;
    }
    return bytes + octets({1, clear + 1, 0});
}

QByteArray imageBytes(const GifImage& image, const Picture& inks) {
    const auto indexOf = [&](Rgba ink) { return std::ranges::find(inks.pixels, ink) - inks.pixels.begin(); };
    const Size size = image.picture.size;
    const auto passOf = [&](int y) { return !image.interlaced || y % 8 == 0 ? 0 : y % 4 == 0 ? 1 : 2 + y % 2; };
    QByteArray indices;
    for (int pass = 0; pass < 4; ++pass) {
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width && passOf(y) == pass; ++x)
                indices += static_cast<char>(indexOf(image.picture.at({x, y})));
        }
    }
    return octets({'!', 0xF9, 4, image.disposal << 2 | 1}) + words({image.centiseconds}) +
           octets({indexOf({}), 0, ','}) + words({image.position.x, image.position.y, size.width, size.height}) +
           octets({(image.ownTable ? hasTableOfEight : 0) | (image.interlaced ? 0x40 : 0)}) +
           (image.ownTable ? tableBytes(inks) : QByteArray()) + uncompressedLzw(indices);
}

} // namespace

QByteArray gifFile(Size canvas, const std::vector<GifImage>& images, bool loops) {
    const Picture global = drawing({".kwrgby."});
    QByteArray bytes =
        "GIF89a" + words({canvas.width, canvas.height}) + octets({hasTableOfEight, 2, 0}) + tableBytes(global);
    if (loops)
        bytes += octets({'!', 0xFF, 11}) + "NETSCAPE2.0" + octets({3, 1, 0, 0, 0});
    for (const GifImage& image : images)
        bytes += imageBytes(image, image.ownTable ? drawing({"ybgrwk.."}) : global);
    return bytes + ';';
}

} // namespace wolf::test
