#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

namespace wolf {

/// Each `palette` in assets.toml follows a palette's new name. The users of a deleted one get their own colours.
void followPaletteNames(const Project& before, Edit& edit);

} // namespace wolf
