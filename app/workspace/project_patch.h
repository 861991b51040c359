#pragma once

#include "core/project/project.h"

namespace wolf {

/// Puts changes of nothing but pixels and slots into a project, which is far quicker than resolving a large one
/// again, but leaves its problems as they were. Returns false, with nothing changed, for any other change.
bool patchProject(Project& project, const FileChanges& changes);

/// The files that the changes only move, from old path to new.
std::map<QString, QString> movesIn(const ProjectSnapshot& before, const FileChanges& changes);

/// What a palette is called after an edit: the same, its new name, or nothing when it is gone.
QString paletteNameAfter(const Project& before, const Project& after, const QString& name);

} // namespace wolf
