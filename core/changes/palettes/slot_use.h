#pragma once

#include "core/convert/effects.h"
#include "core/pipeline/build.h"

namespace wolf {

/// A number of pixels for each slot.
using SlotCounts = std::array<std::uint32_t, slotCount>;

/// The slot with the most; the lowest of several.
int mainSlotOf(const SlotCounts& counts);

/// Which colours of an asset's exported frames went into which slots.
struct SlotUse {
    BuiltAsset built;
    std::map<Rgb, SlotCounts> colours;
    SlotSet used;
    EffectBase base; ///< it knows every colour of the art

    int frameCount() const;
    /// Returns the slot of the pixel at a place in the artwork; 0 where nothing is drawn.
    int slotAt(int frame, Point place) const;
};

/// Converts the art, also when the game does not use it. Nothing for an asset with errors. `palette` must outlive it.
std::optional<SlotUse> slotUseOf(std::shared_ptr<const Artwork> artwork, Asset asset, const Palette* palette);

/// Returns the artwork with its exported frames loaded, or null if it cannot be read.
std::shared_ptr<const Artwork> readableArtwork(const ProjectSnapshot& snapshot, const Asset& asset);

} // namespace wolf
