#pragma once

#include "app/workspace/merging/overtaking.h"
#include "app/workspace/subject.h"
#include "core/changes/edit.h"
#include "core/sources/snapshot.h"

namespace wolf {

/// A project's files as they are on disk, the unsaved changes on top of them, and the history of those changes.
/// The functions that change files return the new contents of those that they changed.
class Draft {
public:
    /// The most that the files of all steps may weigh. The oldest steps go, but never the last one.
    static constexpr qsizetype historyBytes = 256 << 20;

    explicit Draft(ProjectSnapshot disk) : m_disk(std::move(disk)) {}

    const ProjectSnapshot& disk() const { return m_disk; }
    const FileChanges& unsaved() const { return m_unsaved; }
    ProjectSnapshot snapshot() const { return withChanges(m_disk, m_unsaved); }

    /// Throws Failure, with nothing changed, when a file that it would replace cannot be read.
    Edit apply(const QString& label, const Edit& edit);
    Edit undo();
    Edit redo();
    QString undoLabel() const { return m_done.empty() ? QString() : m_done.back().label; }
    QString redoLabel() const { return m_undone.empty() ? QString() : m_undone.back().label; }
    Subject undoSubject() const { return m_done.empty() ? Subject() : m_done.back().subject; }
    Subject redoSubject() const { return m_undone.empty() ? Subject() : m_undone.back().subject; }
    /// Sets the subject of the step that apply() has just made.
    void setSubject(Subject subject) { m_done.back().subject = std::move(subject); }
    int undoSteps() const { return static_cast<int>(m_done.size()); }

    void beginGesture();
    void endGesture();
    Edit cancelGesture();
    bool inGesture() const { return m_gesture != Gesture::None; }

    /// Takes what is on disk now, and merges the unsaved changes with it. Returns whether it differs.
    bool takeDisk(ProjectSnapshot disk);
    /// Puts other bytes of the same meaning in the place of unsaved ones, in the history too.
    Edit repack(const FileChanges& packed);
    void markSaved(const FileChanges& saved);

    /// Merges work that was made from `base` into the files, as one step. Throws Failure as apply() does.
    Edit restore(const QString& label, const ProjectSnapshot& base, const ProjectSnapshot& work);

    /// The files and keys that both sides changed. Until it is settled the files have the user's version, or the
    /// restored one.
    const Conflicts& conflicts() const { return m_conflicts; }
    bool conflictsComeFromRestoring() const { return m_beforeRestore.has_value(); }
    /// The files that the unsaved changes were made from. They equal the disk, except where there is a conflict.
    const ProjectSnapshot& base() const { return m_conflicts.empty() ? m_disk : m_conflictBase; }
    /// Call this after an undo or a redo, which may have ended a conflict. Returns whether any file changed.
    bool reconsiderConflicts();
    void keepConflicts() { setConflicts({}, {}); }
    /// A step like any other, so that undo brings the user's version back. Throws Failure as apply() does.
    Edit reloadConflicts();

private:
    struct Step {
        QString label;
        FileChanges before;
        FileChanges after;
        Renames renames;
        Subject subject;
        Overtakings overtakings; ///< none once the step is next to be undone or redone
    };
    enum class Gesture { None, Begun, HasStep };

    std::optional<QByteArray> onDisk(const QString& path) const;
    bool diskHolds(const QString& path, const std::optional<QByteArray>& content) const;
    const FileChanges& put(const FileChanges& contents);
    void setConflicts(Conflicts conflicts, ProjectSnapshot base, std::optional<ProjectSnapshot> beforeRestore = {});
    void mergeWithDisk(ProjectSnapshot disk, const ProjectSnapshot& base);
    void rebaseNextSteps();
    void forgetOldestSteps();

    ProjectSnapshot m_disk;
    FileChanges m_unsaved;
    Conflicts m_conflicts;
    ProjectSnapshot m_conflictBase;
    std::optional<ProjectSnapshot> m_beforeRestore; ///< the other side of the conflicts, where that is not the disk
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    Gesture m_gesture = Gesture::None;
};

} // namespace wolf
