#pragma once

#include "core/model/picture.h"

#include <QByteArray>

namespace wolf::test {

struct GifImage {
    enum Disposal { Keep = 1, Clear, Restore };

    Picture picture; ///< in the colours of `drawing`
    int centiseconds = 10;
    int disposal = Clear;
    Point position;
    bool interlaced = false;
    bool ownTable = false; ///< a local colour table, in another order than the global one
};

/// The global table is transparent, black, white, red, green, blue and yellow, from index 0.
QByteArray gifFile(Size canvas, const std::vector<GifImage>& images, bool loops = true);

} // namespace wolf::test
