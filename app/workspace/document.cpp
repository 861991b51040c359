#include "app/workspace/document.h"

#include "app/workspace/draft.h"
#include "app/workspace/edit_check.h"
#include "app/workspace/journal.h"
#include "app/workspace/project_patch.h"
#include "app/workspace/saving.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/folder_lock.h"
#include "core/changes/follow/follow.h"
#include "core/formats/png/png_draft.h"
#include "core/project/scan.h"
#include "core/watch/watcher.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace wolf {
namespace {

ProjectSnapshot scanFile(const QString& path) {
    const QFileInfo info(path);
    ProjectSnapshot snapshot{{info.path()}};
    try {
        return withChanges(snapshot, {{info.fileName(), readFile(path)}});
    } catch (const Failure& failure) {
        snapshot.problems.push_back(failure.diagnostic(path));
        return snapshot;
    }
}

} // namespace

Document::Document(QString dataFolder, std::function<std::optional<int>(const QString&)> frameInView)
    : m_dataFolder(std::move(dataFolder)), m_frameInView(std::move(frameInView)),
      m_draft(std::make_unique<Draft>(ProjectSnapshot{})), m_check(std::make_unique<EditCheck>(*this)) {
    connect(this, &Document::historyChanged, this, [this] {
        if (!unsaved().contains(m_project.assetsToml))
            m_savedSettings.clear();
    });
    m_filePoll.setInterval(700);
    connect(&m_filePoll, &QTimer::timeout, this, [this] { takeDisk(scanFile(m_file)); });
    m_journalTimer.setSingleShot(true);
    m_journalTimer.setInterval(500);
    connect(&m_journalTimer, &QTimer::timeout, this, [this] {
        // Syncing a file to disk would make a drag stutter; the gesture's end starts the timer again.
        if (!m_draft->inGesture())
            writeJournal();
    });
}

Document::~Document() {
    writeJournal();
}

/// The work has the project's folder to itself.
bool Document::wait(const QString& title, const QString& root, const std::function<void(const Say&)>& work) {
    const QScopedValueRollback waiting(m_waiting, true);
    // A cancel that comes after the work's last word changes nothing.
    bool done = false;
    std::optional<Diagnostic> problem;
    const auto locked = [&](const Say& say) {
        try {
            const FolderLock lock(
                root, [&say](const QString&, int) { say("Waiting for another program that is using these files"); });
            say(title);
            work(say);
            done = true;
        } catch (const Failure& failure) {
            problem = failure.diagnostic();
        }
    };
    if (m_waiter)
        m_waiter(title, locked);
    else
        locked([](const QString&) {});
    if (problem)
        throw Failure(*problem);
    return done;
}

bool Document::open(const ProjectPaths& paths) {
    close();
    ProjectSnapshot disk;
    Project project;
    const auto read = [&](const Say& say) {
        disk = recoverAndScan(paths, ScanDepth::Full);
        say("Reading the settings and palettes");
        project = resolveProject(disk);
    };
    if (!wait("Reading the files of " + QFileInfo(paths.root).fileName(), paths.root, read))
        return false;
    m_journal = std::make_unique<Journal>(m_dataFolder + "/recovery", paths.root);
    m_watcher = std::make_unique<ProjectWatcher>(paths, [this](ProjectSnapshot now) { takeDisk(std::move(now)); });
    reset(std::move(disk), std::move(project));
    return true;
}

bool Document::openFile(const QString& path) {
    close();
    const ProjectSnapshot disk = scanFile(path);
    if (!disk.problems.empty()) {
        emit failed(disk.problems.front());
        return false;
    }
    m_journal = std::make_unique<Journal>(m_dataFolder + "/recovery", path);
    m_file = path;
    m_filePoll.start();
    reset(disk, {disk});
    return true;
}

void Document::close() {
    if (!m_journal)
        return;
    m_journal->write({}, {});
    m_journal.reset();
    m_watcher.reset();
    m_file.clear();
    m_filePoll.stop();
    reset({}, {});
}

void Document::reset(ProjectSnapshot disk, Project project) {
    emit leaving();
    m_check->forget();
    m_draft = std::make_unique<Draft>(std::move(disk));
    m_saver = std::make_unique<Saver>(m_dataFolder + "/trash");
    adopt(std::move(project));
    emit historyChanged();
    emit opened();
}

Project Document::resolved() const {
    return isOpen() ? resolveProject(m_draft->snapshot()) : Project{m_draft->snapshot()};
}

void Document::takeDisk(ProjectSnapshot disk) {
    // A running save checks the disk itself, and makes the watcher scan again when it is over.
    if (m_waiting || !m_draft->takeDisk(std::move(disk)))
        return;
    m_check->closeRun();
    adopt(resolved());
    noteHistory();
}

EditResult Document::resultOf(const FileChanges& files) const {
    if (std::optional<Patch> patch = patchFor(m_project, files))
        return {std::move(patch)};
    ProjectSnapshot snapshot = withChanges(m_project.snapshot, files);
    return {{}, isOpen() ? resolveProject(std::move(snapshot)) : Project{std::move(snapshot)}};
}

Subject Document::refresh(const Edit& edit) {
    return edit.files.empty() ? Subject() : refresh(edit, resultOf(edit.files));
}

Subject Document::refresh(const Edit& edit, EditResult result) {
    m_saver->follow(edit);
    if (!result.patch) {
        Subject subject = subjectOf(m_project, result.resolved, edit.files);
        m_savedSettings.note(m_project, result.resolved);
        adopt(std::move(result.resolved), edit.renames);
        return subject;
    }
    const QStringList resettled = result.patch->resettled;
    const bool structural = result.patch->structural;
    m_savedSettings.note(m_project, resettled);
    applyPatch(m_project, std::move(*result.patch));
    Subject subject = subjectOf(m_project, edit.files, resettled);
    emit projectChanging(edit.renames);
    if (structural)
        emit structureChanged();
    emit projectChanged();
    return subject;
}

void Document::adopt(Project project, const Renames& renames) {
    m_project = std::move(project);
    emit projectChanging(renames);
    emit projectResolved();
    emit structureChanged();
    emit projectChanged();
}

bool Document::confirm(const Project& resolved) {
    const bool right = resolved.assets == m_project.assets && resolved.exportable == m_project.exportable;
    if (right) {
        m_project.problems = resolved.problems;
        m_project.patterns = resolved.patterns;
        m_project.unused = resolved.unused;
    } else {
        adopt(resolved);
    }
    return right;
}

void Document::noteHistory() {
    if (!m_journalTimer.isActive())
        m_journalTimer.start();
    emit historyChanged();
}

void Document::writeJournal() {
    try {
        if (m_journal)
            m_journal->write(m_draft->base(), m_draft->unsaved());
    } catch (const Failure& failure) {
        qWarning("Unsaved work would not survive a crash: %s", qUtf8Printable(formatDiagnostic(failure.diagnostic())));
    }
}

bool Document::apply(const QString& label, const Intent& intent, const Edit& edit) {
    return this->edit(label, intent, [&edit](const Project&) { return edit; });
}

bool Document::edit(const QString& label, const Intent& intent, const std::function<Edit(const Project&)>& change) {
    if (!m_journal || m_waiting)
        return false;
    // The arguments may belong to a view or an asset that the edit replaces.
    const Purpose purpose{label, intent};
    Edit changed;
    EditResult result;
    try {
        Edit edit = followed(m_project, change(m_project));
        std::erase_if(edit.files, [this](const auto& file) {
            const auto old = m_project.snapshot.files.find(file.first);
            return old == m_project.snapshot.files.end() ? !file.second
                                                         : file.second && old->second.holds(*file.second);
        });
        if (edit.files.empty())
            return true;
        result = resultOf(edit.files);
        if (isOpen() && !m_check->allows(purpose, edit, result))
            return false;
        changed = m_draft->apply(purpose.label, edit);
    } catch (const Failure& failure) {
        emit failed(failure.diagnostic());
        return false;
    }
    if (changed.files.empty())
        return true;
    Subject subject = refresh(changed, std::move(result));
    if (subject.redrawn)
        subject.frame = m_frameInView(subject.assets.first());
    m_draft->setSubject(std::move(subject));
    m_check->resume();
    noteHistory();
    emit edited(purpose.label, purpose.intent, changed.renames);
    return true;
}

void Document::beginGesture() {
    m_draft->beginGesture();
}

void Document::endGesture() {
    m_draft->endGesture();
    m_check->resume();
    noteHistory();
}

void Document::cancelGesture() {
    refresh(m_draft->cancelGesture());
    m_check->resume();
    noteHistory();
}

void Document::revisit(const Edit& edit, std::optional<int> frame) {
    Subject subject = refresh(edit);
    subject.frame = frame;
    if (m_draft->reconsiderConflicts())
        adopt(resolved());
    m_check->resume();
    noteHistory();
    if (!edit.files.empty())
        emit revisited(subject);
}

void Document::undo() {
    if (m_waiting)
        return;
    const Edit edit = m_draft->undo();
    revisit(edit, m_draft->redoSubject().frame);
}

void Document::redo() {
    if (m_waiting)
        return;
    const Edit edit = m_draft->redo();
    revisit(edit, m_draft->undoSubject().frame);
}

QString Document::undoSubject() const {
    return m_draft->undoSubject().name;
}

QString Document::redoSubject() const {
    return m_draft->redoSubject().name;
}

QString Document::undoLabel() const {
    return m_draft->undoLabel();
}

QString Document::redoLabel() const {
    return m_draft->redoLabel();
}

int Document::undoSteps() const {
    return m_draft->undoSteps();
}

bool Document::isModified() const {
    return !unsaved().empty();
}

const FileChanges& Document::unsaved() const {
    return m_draft->unsaved();
}

/// False after a cancel. Throws Failure.
bool Document::writeChanges() {
    // The watcher may be up to a second behind.
    ProjectSnapshot disk;
    const ProjectPaths paths = m_draft->disk().paths;
    FileChanges changes = unsaved();
    FileChanges packed;
    const auto prepare = [&](const Say&) {
        if (!m_file.isEmpty())
            finishInterruptedCommit(paths.root);
        disk = m_file.isEmpty() ? recoverAndScan(paths, ScanDepth::Full) : scanFile(m_file);
        for (const auto& [path, content] : changes) {
            if (QByteArray bytes = packedPng(content.value_or(QByteArray())); content && bytes != *content)
                packed[path] = std::move(bytes);
        }
    };
    if (!wait("Saving", paths.root, prepare))
        return false;
    takeDisk(disk);
    refresh(m_draft->repack(packed));
    if (!m_draft->conflicts().empty())
        throw Failure(
            error(Code::WriteFailed, {conflicts().first()},
                  "another program or run has changed this too; choose Keep Mine or Reload, then save again"));
    changes = unsaved();
    const auto write = [&](const Say&) { m_saver->save(disk, changes); };
    if (!changes.empty() && !wait("Saving", paths.root, write))
        return false;
    m_draft->markSaved(changes);
    return true;
}

bool Document::save() {
    if (!m_journal || m_waiting)
        return false;
    endGesture();
    m_check->settle();
    bool written = false;
    try {
        written = writeChanges();
    } catch (const Failure& failure) {
        Diagnostic problem = failure.diagnostic();
        problem.message += QStringLiteral("\n\nNothing was saved. Your changes are still here.");
        emit failed(problem);
    }
    if (m_watcher)
        m_watcher->rescan();
    writeJournal();
    emit historyChanged();
    if (written)
        emit saved();
    return written;
}

QStringList Document::conflicts() const {
    QStringList paths;
    for (const auto& conflict : m_draft->conflicts())
        paths << conflict.first;
    return paths;
}

QStringList Document::conflictingKeys(const QString& path) const {
    const auto conflict = m_draft->conflicts().find(path);
    return conflict == m_draft->conflicts().end() ? QStringList() : conflict->second;
}

bool Document::conflictsComeFromRestoring() const {
    return m_draft->conflictsComeFromRestoring();
}

void Document::keepConflicts() {
    m_draft->keepConflicts();
    noteHistory();
}

void Document::reloadConflicts() {
    try {
        refresh(m_draft->reloadConflicts());
        noteHistory();
    } catch (const Failure& failure) {
        emit failed(failure.diagnostic());
    }
}

QStringList Document::recoverable() const {
    QStringList paths;
    if (m_journal) {
        for (const auto& file : m_journal->leftBehind())
            paths << file.first;
    }
    return paths;
}

void Document::recover() {
    if (!m_journal || m_waiting)
        return;
    // A conflict has two sides. Work that is restored during one would be a third.
    if (!m_draft->conflicts().empty()) {
        emit failed(error(Code::ChangedOnDisk, {conflicts().first()},
                          "this file has changes that conflict; choose Keep Mine or Reload, then restore"));
        return;
    }
    const RestoredWork restored = m_journal->restored(m_draft->disk(), m_draft->snapshot());
    try {
        const Edit edit = m_draft->restore(QStringLiteral("Restore unsaved work"), restored.base, restored.work);
        if (Subject subject = refresh(edit); !edit.files.empty())
            m_draft->setSubject(std::move(subject));
    } catch (const Failure& failure) {
        emit failed(failure.diagnostic());
        return;
    }
    writeJournal();
    discardRecoverable();
    if (!restored.doubts.isEmpty())
        emit failed(error(Code::ChangedOnDisk, {},
                          "an older WolfAsset left this work, and its settings have changed on disk since. Please "
                          "check these:\n\n" +
                              restored.doubts.join('\n')));
}

void Document::discardRecoverable() {
    if (m_journal)
        m_journal->discardLeftBehind();
    emit historyChanged();
}

} // namespace wolf
