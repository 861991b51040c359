#pragma once

#include "core/model/artwork.h"
#include "core/model/device.h"
#include "core/model/settings.h"

namespace wolf {

/// The first pivot that a slice shows, as a pixel of the frame. One on the right or bottom edge is the last pixel.
std::optional<Point> pivotOf(const Artwork& artwork);

/// An asset has one anchor. Where that is the pivot, this moves each frame so that its own pivot lies on the first
/// frame's, and grows the canvas to hold the art and the pivot. Throws Failure when a sprite grows too large.
void alignPivots(Artwork& artwork, const AssetSettings& settings, const Device& device);

} // namespace wolf
