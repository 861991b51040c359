#pragma once

#include "app/workspace/saved_settings.h"
#include "app/workspace/subject.h"
#include "core/changes/check/intent.h"
#include "core/changes/edit.h"
#include "core/project/project.h"

#include <QObject>
#include <QStringList>
#include <QTimer>

namespace wolf {

class Draft;
class EditCheck;
class Journal;
class ProjectWatcher;
class Saver;
struct EditResult;

/// Slow work calls this to tell the waiting user what it is doing. The call throws to cancel the work.
using Say = std::function<void(const QString& text)>;
/// Runs work to its end, and tells whether it got there.
using Waiter = std::function<bool(const QString& title, const std::function<void(const Say&)>& work)>;

/// The open project's files, or one file by itself: what is on disk, the unsaved changes over it, and their history.
class Document : public QObject {
    Q_OBJECT

public:
    /// `frameInView` is asked at each edit of an asset's pixels.
    Document(QString dataFolder, std::function<std::optional<int>(const QString& id)> frameInView);
    ~Document() override;

    /// Sets what runs opening and saving. Without a waiter they run in the caller's thread.
    void setWaiter(Waiter waiter) { m_waiter = std::move(waiter); }
    bool isWaiting() const { return m_waiting; }

    /// All three drop unsaved changes. False after a cancel, and after failed().
    bool open(const ProjectPaths& paths);
    /// Opens a single file, such as an index.json. Then project() has no assets, and its snapshot holds this file by
    /// its name.
    bool openFile(const QString& path);
    void close();
    /// Whether a project is open.
    bool isOpen() const { return m_watcher != nullptr; }
    /// The path that openFile() opened, or an empty string.
    const QString& file() const { return m_file; }

    /// The project, including its unsaved changes.
    const Project& project() const { return m_project; }
    /// Quick edits patch project(), and may leave its verdicts behind. This takes those of the same files, resolved in
    /// full, and returns whether they were right. Otherwise the project changes.
    bool confirm(const Project& resolved);

    // Editing

    /// The only way to change anything, pixels too: one undo step that replaces, adds or removes whole files.
    /// `label` follows "Undo ", as in "Rename slot". Changes that change nothing make no step.
    /// References are followed, and the result is checked: the user can refuse what `intent` does not cover.
    bool apply(const QString& label, const Intent& intent, const Edit& edit);
    /// Applies what `change` returns. When it throws Failure, emits failed() and returns false.
    bool edit(const QString& label, const Intent& intent, const std::function<Edit(const Project&)>& change);
    EditCheck& check() const { return *m_check; }

    /// Edits between these two merge into one undo step. Undo, redo and save end a gesture too.
    void beginGesture();
    void endGesture();
    /// Takes back the gesture's edits and ends it.
    void cancelGesture();

    void undo();
    void redo();
    /// Empty when there is no such step.
    QString undoLabel() const;
    QString redoLabel() const;
    /// The Subject::name of the step that undo, or redo, would take.
    QString undoSubject() const;
    QString redoSubject() const;
    int undoSteps() const;

    // Saving

    bool isModified() const;
    const FileChanges& unsaved() const;
    QStringList assetsWithUnsavedSettings() const { return m_savedSettings.changedIn(m_project); }
    /// Writes every change or none. On failure it emits failed() and keeps the changes.
    bool save();

    /// Files with unsaved changes that do not merge with another side's. Nothing is saved until they are settled.
    QStringList conflicts() const;
    /// Empty when the file is in conflict whole.
    QStringList conflictingKeys(const QString& path) const;
    /// Whether the two sides are restored work and what came after it, rather than this window and the disk.
    bool conflictsComeFromRestoring() const;
    void keepConflicts();
    void reloadConflicts();

    /// Files whose unsaved changes an earlier run left behind.
    QStringList recoverable() const;
    void recover();
    void discardRecoverable();

signals:
    /// These two signals are for Builds and ViewState, which must update before other listeners. leaving() comes before
    /// another project is opened, and projectChanging() after project() has changed.
    void leaving();
    void projectChanging(const wolf::Renames& renames);

    /// Another project was opened, or none is now. All the other signals that apply come before it.
    void opened();
    /// This is emitted after every edit, undo and change on disk, and so at each step of a drag. Keep its slots quick.
    void projectChanged();
    /// The rarer case, just before projectChanged(): the lists of assets, settings or palettes may differ, not
    /// only pixels or slots.
    void structureChanged();
    /// Rarer still, and just before structureChanged(): other assets, unused files or scenes may be there.
    void projectResolved();
    /// Undo labels, isModified(), conflicts() or recoverable() may differ.
    void historyChanged();
    /// After each edit that has changed something.
    void edited(const QString& label, const wolf::Intent& intent, const wolf::Renames& renames);
    /// This is emitted after an undo or a redo, with the subject of that step.
    void revisited(const wolf::Subject& subject);
    void failed(const wolf::Diagnostic& problem);
    void saved();

private:
    friend class EditCheck;

    bool wait(const QString& title, const QString& root, const std::function<void(const Say&)>& work);
    void reset(ProjectSnapshot disk, Project project);
    Project resolved() const;
    void takeDisk(ProjectSnapshot disk);
    EditResult resultOf(const FileChanges& files) const;
    Subject refresh(const Edit& edit);
    Subject refresh(const Edit& edit, EditResult result);
    void revisit(const Edit& edit, std::optional<int> frame);
    void adopt(Project project, const Renames& renames = {});
    bool writeChanges();
    void noteHistory();
    void writeJournal();

    QString m_dataFolder;
    std::function<std::optional<int>(const QString&)> m_frameInView;
    Waiter m_waiter;
    bool m_waiting = false;
    QString m_file;
    QTimer m_filePoll;
    std::unique_ptr<Draft> m_draft;
    std::unique_ptr<Saver> m_saver;
    std::unique_ptr<Journal> m_journal;
    QTimer m_journalTimer;
    std::unique_ptr<ProjectWatcher> m_watcher;
    Project m_project;
    SavedSettings m_savedSettings;
    std::unique_ptr<EditCheck> m_check;
};

} // namespace wolf
