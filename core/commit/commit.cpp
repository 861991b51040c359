#include "core/commit/commit.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/files.h"
#include "core/base/folder_lock.h"

#include <QDir>
#include <QSet>

namespace wolf {
namespace {

void requireUnchanged(const ProjectSnapshot& read, const FileChanges& changes) {
    QSet<QString> freed;
    for (const auto& [path, bytes] : changes) {
        if (!bytes)
            freed << foldedPath(path);
    }
    for (const auto& [path, bytes] : changes) {
        const QString file = read.paths.absolute(path);
        if (const auto known = read.files.find(path); known != read.files.end()) {
            const bool wasRead = known->second != SnapshotFile{};
            if (!entryExists(file) || (wasRead && snapshotOfFile(file) != known->second)) {
                throw Failure(
                    error(Code::ChangedOnDisk, {path},
                          "another program has changed this file meanwhile, so nothing was written; try again"));
            }
        } else if (bytes && !freed.contains(foldedPath(path)) && entryExists(file) && !fileHolds(file, *bytes)) {
            // The file in the way appeared after the scan, or is of a type that the scan leaves out.
            throw Failure(
                error(Code::ChangedOnDisk, {path}, "something else has this name already; move it away first"));
        }
    }
}

} // namespace

void commitChanges(const ProjectSnapshot& read, const FileChanges& changes, const FileHistory& history,
                   const std::function<void(const CommitPlan&)>& approve) {
    if (changes.empty())
        return;
    const ProjectPaths& paths = read.paths;
    QDir().mkpath(paths.root);
    const FolderLock lock(paths.root);
    finishInterruptedCommit(paths.root);
    requireUnchanged(read, changes);
    const CommitPlan plan = planCommit(read, changes, history);
    if (approve)
        approve(plan);
    commitSteps(paths.root, plan.steps);
    // A renamed folder leaves no empty one behind.
    for (QString folder : plan.moved) {
        do {
            folder = folder.section('/', 0, -2);
        } while (paths.isUnderImages(folder) && linkAt(paths.absolute(folder)).isEmpty() &&
                 QDir().rmdir(paths.absolute(folder)));
    }
}

} // namespace wolf
