#pragma once

#include "core/model/converted.h"

/// The bytes of what asset_source.cpp and effects_and_boxes.cpp write.
namespace wolf::wolfengine {

std::int64_t flashCost(const ConvertedAsset& asset);
std::int64_t flashCost(const EffectColours& effect);

} // namespace wolf::wolfengine
