#pragma once

#include "core/project/project.h"

namespace wolf {

constexpr int shortestTick = 1000;
constexpr int longestTick = 1'000'000;

/// Returns the path of wolfasset.toml in the letter case that it has on disk. The file may not exist.
QString engineTomlPath(const ProjectSnapshot& snapshot);

/// Reads wolfasset.toml, if there is one, into Project::device.
void readEngineToml(Project& project);

} // namespace wolf
