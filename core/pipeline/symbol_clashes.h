#pragma once

#include "core/pipeline/build.h"

namespace wolf {

/// Reports the names that two clips, variants, mirrors, boxes or effects would share, and takes their owners out of
/// the export. A variant's effect gives way to any other name, with a note.
void rejectSharedSymbols(const Project& project, ProjectBuild& build);

} // namespace wolf
