#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

namespace wolf {

/// Scenes follow the new name of an effect, and of its variants.
void followEffectNamesInScenes(const Project& before, Edit& edit);

/// Scenes stop naming an effect that is gone, and show the plain sprite in place of a variant that is gone.
void followLostEffectsInScenes(const Project& before, Edit& edit);

} // namespace wolf
