#pragma once

#include "core/formats/aseprite/aseprite_sprite.h"

namespace wolf {

/// The layers as the timeline lists them: the topmost first, each group above its members, and no member of a closed
/// one.
std::vector<int> listedLayers(const aseprite::Sprite& sprite);

} // namespace wolf
