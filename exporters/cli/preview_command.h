#pragma once

#include "exporters/cli/command.h"

namespace wolf::cli {

Command previewCommand();

} // namespace wolf::cli
