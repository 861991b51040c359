#include "core/formats/jpeg/exif.h"

#include <QtEndian>

#include <array>

namespace wolf {
namespace {

/// Returns the field at this offset, or 0 when it lies outside the data.
template <typename Number>
Number tiffField(QByteArrayView tiff, qsizetype at) {
    if (at > tiff.size() - qsizetype{sizeof(Number)})
        return 0;
    return tiff.startsWith('I') ? qFromLittleEndian<Number>(tiff.data() + at)
                                : qFromBigEndian<Number>(tiff.data() + at);
}

} // namespace

Point Orientation::upright(Point pixel, Size stored) const {
    const Point flipped{flipsX ? stored.width - 1 - pixel.x : pixel.x, flipsY ? stored.height - 1 - pixel.y : pixel.y};
    return transposes ? Point{flipped.y, flipped.x} : flipped;
}

std::optional<Orientation> exifOrientation(QByteArrayView segment) {
    constexpr QByteArrayView mark("Exif\0\0", 6);
    constexpr quint16 orientationTag = 0x0112;
    constexpr qsizetype entryBytes = 12;
    constexpr std::array<Orientation, 8> byValue{{{},
                                                  {.flipsX = true},
                                                  {.flipsX = true, .flipsY = true},
                                                  {.flipsY = true},
                                                  {.transposes = true},
                                                  {.flipsY = true, .transposes = true},
                                                  {.flipsX = true, .flipsY = true, .transposes = true},
                                                  {.flipsX = true, .transposes = true}}};
    if (!segment.startsWith(mark))
        return std::nullopt;
    const QByteArrayView tiff = segment.sliced(mark.size());
    const qsizetype directory = tiffField<quint32>(tiff, 4);
    for (qsizetype number = 0; number < tiffField<quint16>(tiff, directory); ++number) {
        const qsizetype entry = directory + 2 + number * entryBytes;
        const std::size_t value = tiffField<quint16>(tiff, entry + 8);
        if (tiffField<quint16>(tiff, entry) == orientationTag && value >= 1 && value <= byValue.size())
            return byValue[value - 1];
    }
    return std::nullopt;
}

} // namespace wolf
