#pragma once

#include "core/model/device.h"
#include "core/model/picture.h"

#include <QByteArray>

#include <functional>

namespace wolf {

struct GifPatch {
    Point corner;
    Picture picture; ///< opaque
};

/// A looping, opaque GIF that starts as `first`. `redrawnAt` is asked for rising ticks, not always for each, and gives
/// the parts that may have changed since it was last asked. A frame holds only the pixels that did change, in the 255
/// commonest of their colours. GIF counts in hundredths of a second and no frame is shorter than two, so changes that
/// come faster are joined, and the whole keeps its length. Throws Failure.
QByteArray writeGif(Picture first, int ticks, const Device& device,
                    const std::function<std::vector<GifPatch>(int tick)>& redrawnAt);

} // namespace wolf
