#pragma once

#include "core/project/project.h"

namespace wolf {

/// Fills each Asset::uses as Kind::uses asks, to any depth, and adds the used assets' inputs to their users'. Assets
/// that use each other in a circle get an error, and are blocked.
void linkUsedAssets(Project& project);

} // namespace wolf
