#pragma once

#include "core/commit/commit_plan.h"

namespace wolf {

/// Which of the changes are moves, from old path to new: those of the history that still hold, and then
/// any removed file whose bytes appear under another name.
std::map<QString, QString> movesIn(const ProjectSnapshot& read, const FileChanges& changes, const FileHistory& history);

} // namespace wolf
