#include "core/changes/follow/follow.h"

#include "core/changes/follow/colour_maps.h"
#include "core/changes/follow/effect_layers.h"
#include "core/changes/follow/effect_slots.h"
#include "core/changes/follow/effects_in_scenes.h"
#include "core/changes/follow/palette_names.h"
#include "core/changes/follow/picture_followers.h"
#include "core/changes/follow/variants.h"

namespace wolf {
namespace {

/// Mends one kind of reference, by adding to the edit's files.
using Follower = void (*)(const Project& before, Edit& edit);

/// Each follower sees the files as the followers above it have left them.
const std::vector<Follower> followers = {
    // References to files, frames and clips
    followInParts,
    followInLayeredParts,
    followInLayerNames,
    followInFrameSettings,
    followTilesInMaps,
    followInSources,
    followInReferringFiles,
    followInTableKeys,
    followInPatterns,
    followInInheritance,

    // References to slots, colours and effects
    followSlotsInMaps,
    followPaletteNames,
    followPalettesInMaps,
    followSlotsInEffects,
    followEffectsInLayers,
    followEffectsInVariants,

    // Scenes come last, since they refer to all of the above.
    followInSceneItems,
    followMapsInScenes,
    followEffectNamesInScenes,
    followLostEffectsInScenes,
};

} // namespace

Edit followed(const Project& project, Edit edit) {
    for (const Follower follow : followers)
        follow(project, edit);
    return edit;
}

} // namespace wolf
