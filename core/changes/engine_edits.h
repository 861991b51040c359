#pragma once

#include "core/project/project.h"

namespace wolf {

/// Writes the figures that differ into wolfasset.toml, which need not exist yet. Throws Failure.
FileChanges changeEngine(const Project& project, const Device& device);

} // namespace wolf
