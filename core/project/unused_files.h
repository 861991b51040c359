#pragma once

#include "core/project/assets_from_tables.h"

namespace wolf {

/// Fills Project::unused, and adds a note for each of them.
void findUnused(Project& project, const std::vector<Candidate>& candidates, const AssetMaker& maker);

/// The Aseprite file that gave way to this asset's, or an empty string.
QString originalHiddenBy(const Project& project, const Asset& asset);

} // namespace wolf
