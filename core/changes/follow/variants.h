#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

namespace wolf {

/// A variant follows its effect's new name. It goes when its effect does, or comes to play, by itself or
/// through the effect under it.
void followEffectsInVariants(const Project& before, Edit& edit);

} // namespace wolf
