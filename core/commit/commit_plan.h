#pragma once

#include "core/sources/snapshot.h"

#include <set>

namespace wolf {

/// What an editor knows about its files beyond their contents. All of it is optional.
struct FileHistory {
    /// What an earlier save removed, so that an undo can restore it whole.
    struct Gone {
        QString link; ///< what it pointed to, if it was one
        QFileDevice::Permissions permissions;
        QString inTrash;
    };

    /// Whether `origins` has every move, so that none is guessed from equal contents.
    bool knowsAllMoves = false;
    /// Unsaved moves, from the new path to the old one.
    std::map<QString, QString> origins;
    /// Files that were deleted and made again since the last save, with their first bytes.
    std::map<QString, QByteArray> recreated;
    std::map<QString, Gone> gone;
    /// The paths on disk of files that were moved and then deleted before a save.
    std::map<QString, QString> formerPaths;
    /// CommitPlan::added of earlier saves: an undo may remove them wherever they lie.
    std::set<QString> created;
};

struct CommitPlan {
    std::vector<FileStep> steps;
    std::vector<QString> deleted; ///< files and links that live on under no other name
    std::vector<QString> moved;   ///< by their old paths
    std::vector<QString> added;   ///< where new files and the project's own moved ones really lie
};

/// How the disk comes to hold the changes. A removed file whose bytes appear elsewhere is renamed. A link, to a file
/// or a folder, is moved or removed as a link, and links follow a file that moves. Throws Failure for what would take
/// a file out of a folder outside the project, break a link, or give one file two contents. Changes nothing.
CommitPlan planCommit(const ProjectSnapshot& read, const FileChanges& changes, const FileHistory& history = {});

} // namespace wolf
