#pragma once

#include "exporters/cli/command.h"

namespace wolf::cli {

Command manifestCommand();
Command todoCommand();
Command costCommand();

} // namespace wolf::cli
