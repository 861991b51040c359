#pragma once

#include "core/project/project.h"

namespace wolf {

/// Whether the export passes over this picture, although it could read it.
bool canUseFile(const Project& project, const QString& path);

/// Makes an asset of a picture that canUseFile() accepts. If another asset has its symbol, its extension is added to
/// its name. Throws Failure.
FileChanges useFile(const Project& project, const QString& path);

} // namespace wolf
