#pragma once

#include "core/project/snapshot.h"

namespace wolf {

/// commitChanges, except that a removed file whose bytes live on under no other name goes to the system's trash,
/// or, on a disk that has none, into `spareTrash`. Throws Failure, with every file as it was.
void saveChanges(const ProjectSnapshot& disk, const FileChanges& changes, const QString& spareTrash);

} // namespace wolf
