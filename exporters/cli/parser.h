#pragma once

#include "exporters/cli/command.h"

namespace wolf::cli {

/// Parses the arguments after the program's name, runs the command that they name, and returns the exit status.
int runCommandLine(const Command& root, const std::vector<QString>& arguments);

} // namespace wolf::cli
