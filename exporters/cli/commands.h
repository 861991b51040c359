#pragma once

#include "exporters/cli/command.h"

namespace wolf::cli {

/// wolfasset-export itself, with every other command under it.
Command rootCommand();

} // namespace wolf::cli
