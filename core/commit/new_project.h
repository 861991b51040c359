#pragma once

#include "core/model/target.h"
#include "core/sources/snapshot.h"

namespace wolf {

/// Creates Images/, assets.toml and the built-in palettes, and returns the paths of the files that it wrote.
/// Files that exist are left alone. Throws Failure.
/// Without a `target`, the project keeps the one that it has.
std::vector<QString> createProject(const ProjectPaths& paths, const Target* target = nullptr);

} // namespace wolf
