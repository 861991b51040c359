#pragma once

#include "core/project/project.h"

namespace wolf {

constexpr int shortestTick = 1000;
constexpr int longestTick = 1'000'000;

/// In the letter case that it has; it may not exist.
QString engineTomlPath(const ProjectSnapshot& snapshot);

/// Reads wolfasset.toml, if there is one, into Project::device.
void readEngineToml(Project& project);

} // namespace wolf
