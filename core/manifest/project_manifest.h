#pragma once

#include "core/base/progress.h"
#include "core/model/manifest.h"
#include "core/project/project.h"

namespace wolf {

/// A project as the pages see it: an entry for each task, with the symbol as its id. A task that
/// leaves `frames` or `size` unsaid takes them from its file.
Manifest manifestOf(const Project& project, const Progress& progress = {});

} // namespace wolf
