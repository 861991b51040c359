#pragma once

#include "core/model/picture.h"

#include <QByteArrayView>

#include <optional>

namespace wolf {

/// How a stored picture becomes upright: it is flipped first, and then its rows become columns.
struct Orientation {
    bool flipsX = false;
    bool flipsY = false;
    bool transposes = false;

    Size upright(Size stored) const { return transposes ? Size{stored.height, stored.width} : stored; }
    /// Where a stored pixel belongs.
    Point upright(Point pixel, Size stored) const;
};

/// From the data of a JPEG's APP1 segment. Nothing when it has none, or is damaged, which viewers pass over too.
std::optional<Orientation> exifOrientation(QByteArrayView segment);

} // namespace wolf
