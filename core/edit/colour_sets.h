#pragma once

#include "core/model/colour.h"

#include <optional>
#include <span>
#include <vector>

/// Choosing among colours and ordering them, by how they look.
namespace wolf {

/// Merges the closest colours until `count` groups are left. For each colour, the position of the one that stands
/// for its group: the most central, and of two the earlier.
std::vector<std::size_t> mergeClosest(std::span<const Rgb> colours, std::size_t count);

/// Returns the hue in degrees of Oklch; none for a grey.
std::optional<int> hueOfColour(Rgb colour);
/// Whether both are greys, or have about the same hue.
bool isOneRamp(Rgb one, Rgb other);

/// The greys, then one family of hues after another, each from dark to light.
std::vector<Rgb> orderedIntoRamps(std::span<const Rgb> colours);

} // namespace wolf
