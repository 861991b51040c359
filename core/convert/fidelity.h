#pragma once

#include "core/model/artwork.h"
#include "core/model/converted.h"

namespace wolf {

/// How far the device's picture is from the source, over the visible pixels of all frames.
struct Fidelity {
    int sourceColours = 0;
    int deviceColours = 0;
    double meanError = 0; ///< Oklab distance times 100; about 2 is just noticeable
    double worstError = 0;
    std::array<int, slotCount> pixelsBySlot{}; ///< slot 0 counts the transparent pixels
};

Fidelity measureFidelity(const Artwork& source, const ConvertedAsset& converted);

/// The error of one pixel, in the unit of Fidelity::meanError.
double colourError(Rgb source, Rgb shown);

} // namespace wolf
