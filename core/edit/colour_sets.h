#pragma once

#include "core/model/colour.h"

#include <span>
#include <vector>

/// Choosing among colours and ordering them, by how they look.
namespace wolf {

/// Merges the closest colours until `count` groups are left. For each colour, the position of the one that stands
/// for its group: the most central, and of two the earlier.
std::vector<std::size_t> mergeClosest(std::span<const Rgb> colours, std::size_t count);

/// The greys, then one family of hues after another, each from dark to light.
std::vector<Rgb> orderedIntoRamps(std::span<const Rgb> colours);

} // namespace wolf
