#pragma once

#include "core/pipeline/build.h"

/// Palette edits that have to look at the art. They convert it, so keep them out of the GUI thread.
namespace wolf {

/// Makes an asset's own palette a named one with the same slots, and assigns it. The name must be free.
FileChanges nameAutoPalette(const Project& project, const QString& id, const QString& name);

} // namespace wolf
