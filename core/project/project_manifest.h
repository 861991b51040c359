#pragma once

#include "core/model/manifest.h"
#include "core/project/project.h"

namespace wolf {

/// A WolfEngine project as a manifest: an entry for each of Project::assets, with the symbol as its id. A task that
/// leaves `frames` or `size` unsaid takes them from its file.
Manifest manifestOf(const Project& project);

} // namespace wolf
