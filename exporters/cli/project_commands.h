#pragma once

#include "exporters/cli/command.h"

namespace wolf::cli {

Command exportCommand();
Command initCommand();
Command outputsCommand();
Command reportCommand();

} // namespace wolf::cli
