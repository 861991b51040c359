#pragma once

#include "core/model/converted.h"

namespace wolf {

struct ClipLayout {
    std::size_t table = 0;
    std::vector<std::uint8_t> sequence;      ///< positions in the table, then 0xFF
    std::vector<std::uint8_t> timedSequence; ///< empty when `sequence` serves
};

/// How an asset's clips lie in flash. The emitter and the flash count both follow it.
struct AnimationLayout {
    std::vector<int> images;              ///< those that some clip shows
    std::vector<std::vector<int>> tables; ///< one for all clips, or one each when a byte cannot index all images
    std::vector<ClipLayout> clips;
};

AnimationLayout layoutOf(const ConvertedAsset& asset);

} // namespace wolf
