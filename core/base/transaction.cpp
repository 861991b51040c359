#include "core/base/transaction.h"

#include "core/base/commit_journal.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/folder_lock.h"

#include <QDir>
#include <QRandomGenerator>

#include <algorithm>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

// A commit lists its steps in a journal, puts aside all that is new, moved or removed, and then renames the journal.
// Before that rename a recovery puts the old files back; after it, a recovery puts what lies aside in its place.

namespace wolf {
namespace {

std::optional<QByteArray> contentOf(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? std::optional(file.readAll()) : std::nullopt;
}

void stageLink(const FileStep& step, const QString& aside) {
    namespace fs = std::filesystem;
    std::error_code fault;
    const fs::path target = step.link.toStdU16String();
    if (QFileInfo(QDir::cleanPath(QFileInfo(step.to).dir().filePath(step.link))).isDir())
        fs::create_directory_symlink(target, aside.toStdU16String(), fault);
    else
        fs::create_symlink(target, aside.toStdU16String(), fault);
    if (fault)
        failToWrite(step.name, QString::fromLocal8Bit(fault.message().c_str()));
}

void stageFile(const FileStep& step, const QString& aside) {
    const QFileInfo old(step.replaced);
    if (old.exists() && !old.isWritable())
        failToWrite(step.name, "it is read-only");
    writeInPlace(aside, step.bytes, step.name);
    if (old.exists()) {
#ifdef Q_OS_UNIX
        // If the owner cannot be changed, place() writes into the old file instead.
        [[maybe_unused]] const int refused =
            ::chown(QFile::encodeName(aside).constData(), old.ownerId(), old.groupId());
#endif
        QFile::setPermissions(aside, old.permissions());
    } else if (step.permissions) {
        QFile::setPermissions(aside, *step.permissions);
    }
}

/// Whether a new file in the place of `step.to` would lose its other names or its owner.
bool needsWritingInPlace(const JournalStep& step) {
    const FileFacts old = factsOf(step.to);
    const FileFacts staged = factsOf(step.aside);
    return !step.oldDigest.isEmpty() && old.names > 0 &&
           (old.names > 1 || old.owner != staged.owner || old.group != staged.group);
}

void place(const JournalStep& step) {
    if (needsWritingInPlace(step)) {
        writeInPlace(step.to, readFile(step.aside), step.to);
        QFile::remove(step.aside);
    } else {
        QDir().mkpath(QFileInfo(step.to).path());
        replaceFile(step.aside, step.to);
    }
}

/// A step can still fail, as when another program holds the file open on Windows. The earlier ones are taken back.
void placeAll(const std::vector<JournalStep>& steps) {
    std::vector<std::pair<const JournalStep*, std::optional<QByteArray>>> begun;
    try {
        for (const JournalStep& step : steps) {
            if (step.to.isEmpty())
                continue;
            if (step.oldDigest.isEmpty() && entryExists(step.to))
                failToWrite(step.to, "something else has its name");
            begun.emplace_back(&step, contentOf(step.to));
            place(step);
        }
    } catch (const Failure&) {
        for (auto undone = begun.rbegin(); undone != begun.rend(); ++undone) {
            const auto& [step, old] = *undone;
            if (!old && !entryExists(step->aside)) {
                replaceFile(step->to, step->aside);
            } else if (old && !fileHolds(step->to, *old)) {
                writeInPlace(step->aside, *old, step->to);
                QFile::setPermissions(step->aside, QFile::permissions(step->to));
                place(*step);
            }
        }
        throw;
    }
}

/// False when something new has taken the name of a file that lies aside.
bool putBack(const std::vector<JournalStep>& steps) {
    bool whole = true;
    for (const JournalStep& step : steps) {
        if (step.from.isEmpty())
            QFile::remove(step.aside);
        else if (entryExists(step.aside) && entryExists(step.from))
            whole = false;
        else if (entryExists(step.aside))
            replaceFile(step.aside, step.from);
    }
    return whole;
}

/// Finishes the steps of a commit instead of undoing them.
bool carryOn(const std::vector<JournalStep>& steps) {
    bool whole = true;
    for (const JournalStep& step : steps) {
        if (!entryExists(step.aside))
            continue;
        const std::optional<QByteArray> present = contentOf(step.to);
        const auto isTorn = [&] { return needsWritingInPlace(step) && readFile(step.aside).startsWith(*present); };
        if (!step.to.isEmpty() &&
            (!entryExists(step.to) || (present && (contentDigest(*present) == step.oldDigest || isTorn()))))
            place(step);
        else if (step.to.isEmpty() || step.from.isEmpty())
            QFile::remove(step.aside);
        else
            whole = false;
    }
    return whole;
}

QStringList filesAside(const QString& root, const CommitJournal& journal) {
    QStringList files;
    const QDir folder(root);
    for (const JournalStep& step : journal.steps) {
        if (entryExists(step.aside)) {
            files << folder.relativeFilePath(step.aside) + " is " +
                         folder.relativeFilePath(step.to.isEmpty() ? step.from : step.to);
        }
    }
    return files;
}

} // namespace

void commitSteps(const QString& root, const std::vector<FileStep>& steps) {
    if (steps.empty())
        return;
    QDir().mkpath(root);
    const FolderLock lock(root);
    finishInterruptedCommit(root);
    const QString realRoot = realPathOf(root);
    const QString prefix = "/.wolfasset-" + QString::number(QRandomGenerator::system()->generate(), 16) + '-';
    std::vector<JournalStep> journal;
    journal.reserve(steps.size());
    for (const FileStep& step : steps) {
        const std::optional<QByteArray> old = contentOf(step.replaced);
        journal.push_back(
            {step.from,
             existingFolderAbove(step.from.isEmpty() ? step.to : step.from) + prefix + QString::number(journal.size()),
             step.to, old ? contentDigest(*old) : QByteArray()});
    }
    const QString preparing = journalPath(realRoot, false);
    const QString placing = journalPath(realRoot, true);
    try {
        writeCommitJournal(realRoot, journal, steps.front().name);
        for (std::size_t at = 0; at < steps.size(); ++at) {
            if (steps[at].from.isEmpty())
                (steps[at].link.isEmpty() ? stageFile : stageLink)(steps[at], journal[at].aside);
        }
        for (std::size_t at = 0; at < steps.size(); ++at) {
            if (!steps[at].from.isEmpty())
                replaceFile(steps[at].from, journal[at].aside, steps[at].name);
        }
        replaceFile(preparing, placing);
        placeAll(journal);
    } catch (const Failure&) {
        if (QFileInfo::exists(placing))
            replaceFile(placing, preparing);
        putBack(journal);
        QFile::remove(preparing);
        throw;
    }
    carryOn(journal);
    QFile::remove(placing);
}

void finishInterruptedCommit(const QString& root) {
    const FolderLock lock(root);
    const QString realRoot = realPathOf(root);
    for (const CommitJournal& journal : commitJournalsIn(realRoot)) {
        if (!journal.local)
            continue;
        if (!(journal.committed ? carryOn : putBack)(journal.steps)) {
            throw Failure(error(Code::WriteFailed, {QFileInfo(journal.path).fileName()},
                                "an interrupted save cannot be finished, as its names are taken; rename or delete "
                                "its hidden files: " +
                                    filesAside(realRoot, journal).join(", ")));
        }
        if (QFile file(journal.path); !file.remove())
            failToWrite(journal.path, file.errorString());
    }
}

Diagnostics interruptedCommitProblems(const QString& root) {
    Diagnostics problems;
    const QString realRoot = realPathOf(root);
    for (const CommitJournal& journal : commitJournalsIn(realRoot)) {
        const Location place{QFileInfo(journal.path).fileName()};
        const QStringList aside = filesAside(realRoot, journal);
        const QString ignored = "ignored: the journal of an interrupted save, which may have been made elsewhere; ";
        if (journal.local) {
            problems.push_back(
                error(Code::WriteFailed, place,
                      "a save was interrupted; run wolfasset-export, or open the project, to finish it"));
        } else if (aside.isEmpty()) {
            problems.push_back(note(Code::UnusedFile, place, ignored + "delete it"));
        } else {
            problems.push_back(warning(
                Code::UnusedFile, place,
                ignored + "rename the hidden files that you want, and delete it: " + aside.mid(0, 20).join(", ")));
        }
    }
    return problems;
}

} // namespace wolf
