#pragma once

#include "core/model/picture.h"

#include <QByteArray>

namespace wolf {

/// The size of the upright picture, without decoding. Throws Failure, and names the format when it is another one.
Size jpegSize(const QByteArray& bytes);

/// Turned upright as its EXIF data says, with no colour profile applied. Throws Failure, also for a damaged file that
/// a viewer would show in part.
Picture readJpeg(const QByteArray& bytes);

} // namespace wolf
