#pragma once

#include "core/model/manifest.h"

namespace wolf {

/// Compares a loaded index.json with its files. With `allowUndrawn`, a task's missing file is only a warning.
Diagnostics refereeAdventure(const Manifest& manifest, bool allowUndrawn);

} // namespace wolf
