#pragma once

#include "core/project/project.h"

namespace wolf {

/// Returns each of these assets once, in the project's order. Throws Failure for an id that no asset has.
std::vector<const Asset*> assetsWithIds(const Project& project, const std::vector<QString>& ids);

} // namespace wolf
