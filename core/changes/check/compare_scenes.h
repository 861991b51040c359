#pragma once

#include "core/changes/check/intent.h"
#include "core/changes/check/unmeant_change.h"
#include "core/scenes/scene_art.h"

namespace wolf {

/// The items that break, move or look different, beyond what is meant for the assets that they show.
UnmeantChanges compareScenes(const SceneArt& before, const SceneArt& after, const Intent& intent);

} // namespace wolf
