#pragma once

#include "core/sources/snapshot.h"

namespace wolf {

/// Creates Images/, assets.toml and the built-in palettes, and returns the paths of the files that it wrote.
/// Files that exist are left alone. Throws Failure.
std::vector<QString> createProject(const ProjectPaths& paths);

} // namespace wolf
