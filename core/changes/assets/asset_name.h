#pragma once

#include "core/model/target.h"
#include "core/project/project.h"

namespace wolf {

/// Why no asset can have this name, and the cure; empty when one can. `name` lies under Images/ and has no extension:
/// "enemies/bat". Projects travel between systems, so it must suit all of them.
QString assetNameFault(const QString& name, const Target& target);

/// Throws that fault as a Failure, placed in the file `blamed`.
void requireUsableName(const Project& project, const QString& blamed, const QString& name);

/// Why no new asset can have its file at this path under Images/, and the cure; empty when one can. The symbol of a
/// task counts as free, since the file may fulfil it.
QString newFileFault(const Project& project, const QString& path);

} // namespace wolf
