#pragma once

#include "exporters/cli/command.h"

namespace wolf::cli {

/// One line of UTF-8 on standard output.
void printLine(const QString& line);
void printErrorLine(const QString& line);

/// On standard error: errors always, warnings unless --quiet, notes with --verbose.
void printProblems(const Diagnostics& problems, const CommonOptions& options);

/// Shows "Converting 120 of 5000" once a run has lasted a while, if standard error is a terminal.
std::function<void(std::size_t, std::size_t)> terminalProgress();

/// Says what is wrong with the command line, and returns `wrongUsage`.
int usageError(const QString& message);

/// Aligned columns. Those whose cells all start with a digit, below the first row, align right.
void printTable(const std::vector<std::vector<QString>>& rows);

} // namespace wolf::cli
