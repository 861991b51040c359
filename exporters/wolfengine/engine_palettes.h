#pragma once

#include "core/project/project.h"

namespace wolf::wolfengine {

/// Compares an unmanaged palette with its hand-written header, where the project has the engine's.
void checkUnmanaged(const ProjectSnapshot& snapshot, const PaletteFile& file, Diagnostics& problems);

/// Reports what would not compile with the engine, and blocks the assets whose palette has no header.
void checkPalettesAgainstEngine(Project& project);

} // namespace wolf::wolfengine
