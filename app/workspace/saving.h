#pragma once

#include "core/changes/edit.h"
#include "core/commit/commit_plan.h"

namespace wolf {

/// Saves one open project. It remembers what contents cannot show: which file became which, and what a removed one
/// was, so that an undo after a save brings back links and modes too.
class Saver {
public:
    explicit Saver(QString spareTrash) : m_spareTrash(std::move(spareTrash)) {}

    /// Call this for every edit, undo and redo.
    void follow(const Edit& edit);

    /// commitChanges, except that a deleted file goes to the system's trash, or, on a disk that has none, into the
    /// spare one. Throws Failure, with every file as it was.
    void save(const ProjectSnapshot& disk, const FileChanges& changes);

private:
    QString m_spareTrash;
    FileHistory m_history{.knowsAllMoves = true};
    // Since the last save
    std::set<QString> m_deleted;
    std::map<QString, QByteArray> m_latest;
};

} // namespace wolf
