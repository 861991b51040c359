#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

namespace wolf {

/// Renames a variant with its effect. The variant is removed when its effect is deleted or starts to play, by itself or
/// through the effect under it.
void followEffectsInVariants(const Project& before, Edit& edit);

} // namespace wolf
