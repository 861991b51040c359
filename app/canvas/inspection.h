#pragma once

#include "core/model/converted.h"
#include "core/pipeline/build.h"

/// What the preview says about a frame and its pixels.
namespace wolf {

/// A see-through picture to lay over a frame, and what it means.
struct Marks {
    Picture layer;
    QString legend;
};

/// Dims a pixel that is not of interest.
constexpr Rgba veil{16, 16, 20, 175};

/// Marks the pixels whose error is at least half of the frame's worst, and can be seen at all.
Marks changedPixels(const Picture& source, const Picture& device);

Marks partialAlpha(const Picture& source);

/// A frame of the artwork, trimmed as the game gets it.
Picture sourceFrame(const BuiltAsset& built, int frame);

/// Position, slot, source colour and RGB565 value. `source` is untrimmed, and `pixel` counts in `converted`, which may
/// be missing.
QString describePixel(const Picture& source, const ConvertedAsset* converted, int frame, Point pixel);

} // namespace wolf
