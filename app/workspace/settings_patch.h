#pragma once

#include "app/workspace/project_patch.h"

namespace wolf {

/// Fills in the assets and lines of a patch for a new assets.toml. False when more than a few assets' own tables
/// differ, or when the change makes other assets.
bool patchSettings(const Project& project, const QByteArray& assetsToml, Patch& patch);

} // namespace wolf
