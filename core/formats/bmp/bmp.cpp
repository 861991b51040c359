#include "core/formats/bmp/bmp.h"

#include "core/base/failure.h"
#include "core/formats/signature.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

namespace wolf {
namespace bmp {
namespace {

enum Compression : std::uint32_t { Plain = 0, Rle8 = 1, Rle4 = 2, BitFields = 3, AlphaBitFields = 6 };

// Where the fields lie in the file.
constexpr qsizetype pixelOffsetAt = 10;
constexpr qsizetype infoAt = 14;
constexpr qsizetype widthAt = 18;
constexpr qsizetype compressionAt = 30;
constexpr qsizetype colourCountAt = 46;
constexpr qsizetype masksAt = 54;

// The lengths by which the versions of the header are known.
constexpr qsizetype coreInfo = 12;
constexpr qsizetype usualInfo = 40;
constexpr qsizetype alphaInfo = 56;
constexpr qsizetype longestInfo = 124;

[[noreturn]] void damaged(qsizetype at, const QString& reason) {
    throw Failure(QString("the BMP is damaged or cut short at byte %1 (%2); export it again").arg(at).arg(reason));
}

template <typename Number>
Number field(QByteArrayView bytes, qsizetype at) {
    if (at > bytes.size() - qsizetype{sizeof(Number)})
        damaged(bytes.size(), "it ends too early");
    return qFromLittleEndian<Number>(bytes.constData() + at);
}

struct Header {
    qsizetype length = 0;
    Size size;
    bool topDown = false;
    int depth = 0;
    std::uint32_t compression = Plain;
    qsizetype pixelsAt = 0;

    int rowAt(int stored) const { return topDown ? stored : size.height - 1 - stored; }
};

Header readHeader(const QByteArray& bytes) {
    requireFormat(bytes, FileFormat::Bmp);
    Header header{.length = field<quint32>(bytes, infoAt), .pixelsAt = field<quint32>(bytes, pixelOffsetAt)};
    if (header.length == coreInfo) {
        header.size = {field<quint16>(bytes, widthAt), field<quint16>(bytes, widthAt + 2)};
        header.depth = field<quint16>(bytes, widthAt + 6);
    } else if (header.length >= usualInfo && header.length <= longestInfo) {
        const int height = std::max(field<qint32>(bytes, widthAt + 4), -std::numeric_limits<int>::max());
        header.size = {field<qint32>(bytes, widthAt), std::abs(height)};
        header.topDown = height < 0;
        header.depth = field<quint16>(bytes, widthAt + 10);
        header.compression = field<quint32>(bytes, compressionAt);
    } else {
        damaged(infoAt, "its header is of no known version");
    }
    if (header.size.width <= 0 || header.size.height == 0)
        damaged(widthAt, "it has no pixels");
    return header;
}

bool isKnown(const Header& header) {
    const int depth = header.depth;
    switch (header.compression) {
    case Plain:
        return depth == 24 || (depth <= 32 && std::has_single_bit(static_cast<unsigned>(depth)));
    case Rle8:
        return depth == 8;
    case Rle4:
        return depth == 4;
    default:
        return (header.compression == BitFields || header.compression == AlphaBitFields) &&
               (depth == 16 || depth == 24 || depth == 32);
    }
}

/// Rows are padded to four bytes, which some programs leave off the last one.
qsizetype checkedStride(const QByteArray& bytes, const Header& header) {
    const qsizetype bits = qsizetype{header.size.width} * header.depth;
    const qsizetype stride = (bits + 31) / 32 * 4;
    if (bytes.size() - header.pixelsAt < stride * (header.size.height - 1) + (bits + 7) / 8)
        damaged(bytes.size(), "some pixels are missing");
    return stride;
}

/// Paints indices in the colours of the file's table.
class IndexedCanvas {
public:
    IndexedCanvas(const QByteArray& bytes, const Header& header)
        : m_header(header), m_picture(blankPicture(header.size)) {
        m_picture.indices.resize(m_picture.pixels.size());
        const qsizetype tableAt = infoAt + header.length;
        const qsizetype entry = header.length == coreInfo ? 3 : 4;
        const qsizetype stated = header.length == coreInfo ? 0 : field<quint32>(bytes, colourCountAt);
        const qsizetype most = qsizetype{1} << header.depth;
        const qsizetype count = std::min({stated == 0 ? most : stated, most, (header.pixelsAt - tableAt) / entry});
        if (count == 0)
            damaged(tableAt, "it is indexed and has no colour table");
        m_colours.fill(opaque({})); // Viewers show an index past the table as black.
        for (qsizetype index = 0; index < count; ++index) {
            const auto channel = [&](int number) { return field<quint8>(bytes, tableAt + index * entry + number); };
            m_colours[index] = {channel(2), channel(1), channel(0), 255};
        }
    }

    /// Paints the `position`th index that `byte` starts or goes on with. Encoders pad runs past the row's end.
    void paint(int x, int storedRow, std::uint8_t byte, int position) {
        if (x >= m_picture.size.width)
            return;
        const int depth = m_header.depth;
        const auto index = static_cast<std::uint8_t>(byte >> (8 - depth - position * depth % 8) & ((1 << depth) - 1));
        const std::size_t at = m_picture.size.offsetOf({x, m_header.rowAt(storedRow)});
        m_picture.indices[at] = index;
        m_picture.pixels[at] = m_colours[index];
    }

    Picture take() { return std::move(m_picture); }

private:
    Header m_header;
    Picture m_picture;
    std::array<Rgba, 256> m_colours{};
};

Picture readIndexed(const QByteArray& bytes, const Header& header) {
    const qsizetype stride = checkedStride(bytes, header);
    IndexedCanvas canvas(bytes, header);
    for (int row = 0; row < header.size.height; ++row) {
        for (int x = 0; x < header.size.width; ++x)
            canvas.paint(x, row, field<quint8>(bytes, header.pixelsAt + row * stride + x * header.depth / 8), x);
    }
    return canvas.take();
}

/// Pixels that the runs jump over stay transparent.
Picture readRuns(const QByteArray& bytes, const Header& header) {
    enum Escape { EndOfRow, EndOfPicture, Jump };
    IndexedCanvas canvas(bytes, header);
    qsizetype at = header.pixelsAt;
    const auto next = [&] { return field<quint8>(bytes, at++); };
    for (int x = 0, row = 0; row < header.size.height; x = std::min(x, header.size.width)) {
        const int count = next();
        const std::uint8_t value = next();
        if (count > 0) {
            for (int position = 0; position < count && x < header.size.width; ++position)
                canvas.paint(x++, row, value, position);
        } else if (value == EndOfRow) {
            x = 0;
            ++row;
        } else if (value == EndOfPicture) {
            break;
        } else if (value == Jump) {
            x += next();
            row += next();
        } else {
            for (int position = 0; position < value; ++position)
                canvas.paint(x++, row, field<quint8>(bytes, at + position * header.depth / 8), position);
            at += qsizetype{(value * header.depth + 15) / 16} * 2;
        }
    }
    return canvas.take();
}

/// Red, green, blue and alpha.
using Masks = std::array<std::uint32_t, 4>;

Masks readMasks(const QByteArray& bytes, const Header& header) {
    if (header.compression == Plain)
        return header.depth == 16 ? Masks{0x7C00, 0x3E0, 0x1F, 0} : Masks{0xFF0000, 0xFF00, 0xFF, 0xFF000000};
    Masks masks{};
    const qsizetype count = header.compression == AlphaBitFields || header.length >= alphaInfo ? 4 : 3;
    for (qsizetype number = 0; number < count; ++number) {
        const auto mask = masks[number] = field<quint32>(bytes, masksAt + 4 * number);
        if (mask != 0 && std::countl_zero(mask) + std::popcount(mask) + std::countr_zero(mask) != 32)
            damaged(masksAt + 4 * number, "a colour's bits are not side by side");
    }
    if ((masks[0] | masks[1] | masks[2]) == 0)
        damaged(masksAt, "its colours have no bits");
    return masks;
}

/// A short field repeats its top bits, so RGB565 art is exported with the bits that it has.
std::uint8_t channelOf(std::uint32_t pixel, std::uint32_t mask) {
    if (mask == 0)
        return 0;
    std::uint32_t value = (pixel & mask) << std::countl_zero(mask);
    for (int bits = std::popcount(mask); bits < 8; bits *= 2)
        value |= value >> bits;
    return static_cast<std::uint8_t>(value >> 24);
}

Picture readDirect(const QByteArray& bytes, const Header& header) {
    const qsizetype stride = checkedStride(bytes, header);
    const Masks masks = readMasks(bytes, header);
    const qsizetype pixelBytes = header.depth / 8;
    Picture picture = blankPicture(header.size);
    for (int row = 0; row < header.size.height; ++row) {
        const char* stored = bytes.constData() + header.pixelsAt + row * stride;
        for (int x = 0; x < header.size.width; ++x, stored += pixelBytes) {
            std::array<char, 4> padded{};
            std::copy_n(stored, pixelBytes, padded.begin());
            const auto pixel = qFromLittleEndian<quint32>(padded.data());
            picture.at({x, header.rowAt(row)}) = {channelOf(pixel, masks[0]), channelOf(pixel, masks[1]),
                                                  channelOf(pixel, masks[2]), channelOf(pixel, masks[3])};
        }
    }
    // Most programs write 0 for an alpha that they don't use.
    if (std::ranges::all_of(picture.pixels, [](Rgba pixel) { return pixel.a == 0; })) {
        for (Rgba& pixel : picture.pixels)
            pixel.a = 255;
    }
    return picture;
}

} // namespace
} // namespace bmp

Size bmpSize(const QByteArray& bytes) {
    return bmp::readHeader(bytes).size;
}

Picture readBmp(const QByteArray& bytes) {
    const bmp::Header header = bmp::readHeader(bytes);
    requireWithinLimits(header.size);
    if (!bmp::isKnown(header)) {
        throw Failure(QString("the BMP has %1 bits a pixel and compression %2, which WolfAsset does not know; save it "
                              "as a PNG")
                          .arg(header.depth)
                          .arg(header.compression));
    }
    if (header.pixelsAt < bmp::infoAt + header.length || header.pixelsAt > bytes.size())
        bmp::damaged(bmp::pixelOffsetAt, "its pixels are not where it says");
    if (header.depth > 8)
        return bmp::readDirect(bytes, header);
    return header.compression == bmp::Plain ? bmp::readIndexed(bytes, header) : bmp::readRuns(bytes, header);
}

} // namespace wolf
