#pragma once

#include "core/pipeline/build.h"

namespace wolf {

/// For each of Project::assets, whether it is exported and yet no file under src/, generated ones aside, has one of
/// its symbols as a whole word. Throws Failure for a file that cannot be read.
std::vector<bool> unusedAssets(const Project& project, const ProjectBuild& build);

} // namespace wolf
