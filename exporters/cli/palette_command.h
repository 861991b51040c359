#pragma once

#include "exporters/cli/command.h"

namespace wolf::cli {

/// `palette import`, `palette export` and `palette build`.
Command paletteCommand();

} // namespace wolf::cli
