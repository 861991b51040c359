#pragma once

#include "core/project/project.h"

namespace wolf {

/// Notes each file and folder of the project that Windows could not hold.
void checkFileNames(Project& project);

/// Checks the name of a file that the export would write. A name that Windows refuses gives a note, or an error on
/// Windows itself.
std::optional<Diagnostic> generatedNameProblem(const QString& name, const Location& at);

} // namespace wolf
