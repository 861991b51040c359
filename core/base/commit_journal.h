#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

/// The file in a project's root from which an interrupted commit is finished. Only transaction.cpp uses it.
namespace wolf {

/// One step of a commit. Each file that a commit moves, removes or writes lies `aside` for a while, under a hidden
/// name.
struct JournalStep {
    QString from; ///< empty for a new file or link
    QString aside;
    QString to;           ///< empty for a removal
    QByteArray oldDigest; ///< of what `to` held, so that a recovery spares a file that was edited since
};

struct CommitJournal {
    QString path;
    bool committed = false; ///< all is aside, and the way leads forward
    bool local = false;     ///< it was written in this folder on this machine, and may be acted on
    std::vector<JournalStep> steps;
};

/// Returns the journal's path, which differs before and after the commit's point of no return. `root` is canonical
/// here.
QString journalPath(const QString& root, bool committed);

/// Writes the uncommitted journal, and syncs it. Throws Failure, placed in `blamed`.
void writeCommitJournal(const QString& root, const std::vector<JournalStep>& steps, const QString& blamed);

/// Returns the journals in the root, including those in the format of release 1.0.
std::vector<CommitJournal> commitJournalsIn(const QString& root);

} // namespace wolf
