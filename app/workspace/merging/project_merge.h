#pragma once

#include "core/formats/toml/toml_merge.h"
#include "core/sources/snapshot.h"

#include <QStringList>

namespace wolf {

/// The conflicting files by path. A TOML file lists its keys if only some of them conflict.
using Conflicts = std::map<QString, QStringList>;

struct ProjectMerge {
    /// The merged changes of both sides, as changes to their files.
    FileChanges changes;
    Conflicts conflicts;
    /// Theirs, with all that is in conflict as it was in the base.
    ProjectSnapshot nextBase;
};

/// Merges two versions of a project. TOML files merge by key, and others whole. A picture and the settings that cut it
/// are in conflict together, and all that is in conflict becomes as `winner` has it.
ProjectMerge mergeProjects(const ProjectSnapshot& base, const ProjectSnapshot& mine, const ProjectSnapshot& theirs,
                           Version winner = Version::Mine);

bool isTomlPath(const QString& path);
/// Whether both snapshots have the same file at this path, or neither has one.
bool holdSame(const ProjectSnapshot& one, const ProjectSnapshot& other, const QString& path);
std::set<QString> differingFiles(const ProjectSnapshot& one, const ProjectSnapshot& other);
/// Gives `snapshot` the file as `source` has it, or lacks it.
void copySnapshotFile(ProjectSnapshot& snapshot, const ProjectSnapshot& source, const QString& path);
/// Returns the bytes of a file that the snapshot holds in memory, or none. It does not read the disk, which might give
/// a later version.
QByteArray heldBytes(const ProjectSnapshot& snapshot, const QString& path);

} // namespace wolf
