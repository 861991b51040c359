#pragma once

#include <QByteArray>

namespace wolf {

enum class FileFormat { Unknown, Png, Gif, Aseprite, AdobeSwatches, Jpeg, WebP, Bmp, Tiff, Photoshop, LfsPointer };

/// Tells the format by the first bytes, whatever the file is called.
FileFormat formatOf(const QByteArray& bytes);

/// Throws a Failure that says what the file is instead.
void requireFormat(const QByteArray& bytes, FileFormat wanted);

} // namespace wolf
