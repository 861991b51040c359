#pragma once

#include "core/convert/effects.h"
#include "core/model/converted_map.h"

namespace wolf {

/// The map's own effects, and then those of its palette that they do not hide. `base` has the owner and the palette.
/// Problems are placed by Location::setting alone.
std::vector<MapEffect> effectsOfMap(const std::vector<Rgb565>& colours, const Effects& effects, EffectBase base,
                                    const Device& device, Diagnostics& problems);

} // namespace wolf
