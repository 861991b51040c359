#pragma once

#include <QByteArray>

/// Files that ImageMagick wrote. They are kept as bytes, so that the pixels which they give can be pinned.
namespace wolf::test {

/// 24x16, with chroma at half size: blocks of 8x8 in red, green and white, over blue, yellow and white.
QByteArray blocksJpeg();
/// The same picture as a progressive file.
QByteArray progressiveJpeg();
/// 8x8 of grey 128, in one channel.
QByteArray greyJpeg();
/// 8x8 of red, in CMYK.
QByteArray cmykJpeg();

/// With an EXIF segment that has this orientation, from 1 to 8.
QByteArray withOrientation(QByteArray jpeg, int orientation, bool bigEndian = false);

} // namespace wolf::test
