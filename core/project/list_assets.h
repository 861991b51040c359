#pragma once

#include "core/project/project.h"

namespace wolf {

/// Fills Project::assets and Project::unused from the files and the assets' own tables. The palettes, the patterns
/// and the engine's figures have been read.
void resolveAssets(Project& project, const std::vector<AssetTable>& tables);

} // namespace wolf
