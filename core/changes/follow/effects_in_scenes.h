#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

namespace wolf {

/// Scenes follow the new name of an effect, and of its variants.
void followEffectsInScenes(const Project& before, Edit& edit);

} // namespace wolf
