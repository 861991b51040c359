#pragma once

#include "exporters/cli/command.h"

namespace wolf::cli {

Command moveCommand();

} // namespace wolf::cli
