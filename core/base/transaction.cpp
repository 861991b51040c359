#include "core/base/transaction.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/folder_lock.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>
#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

// A commit lists its steps in a journal, stages each new file beside its target, and then renames the journal.
// Before that rename a recovery drops the staged files; after it, a recovery puts them in place.

namespace wolf {
namespace {

const QString stagingJournal = QStringLiteral("/.wolfasset-staging");
const QString commitJournal = QStringLiteral("/.wolfasset-commit");

struct Step {
    QString path; ///< as in FileChanges
    bool removal = false;
    QByteArray oldDigest; ///< so that a recovery spares a file that was edited since
    QString target;
    QString staged;
};

std::optional<QByteArray> contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll()) : std::nullopt;
}

QByteArray digestOf(const QString& path) {
    const auto bytes = contentOf(path);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex() : QByteArray();
}

Step stepFor(const QString& root, const QString& path, bool removal, std::size_t number) {
    const QFileInfo file(QDir(root).filePath(path));
    // Saving writes through a link, and deleting removes the link.
    const QString target = !removal && file.isSymLink() && file.exists() ? file.canonicalFilePath() : file.filePath();
    return {path, removal, {}, target, QFileInfo(target).path() + "/.wolfasset-new-" + QString::number(number)};
}

QByteArray journalOf(const std::vector<Step>& steps) {
    QByteArray text;
    for (const Step& step : steps)
        text += (step.removal ? "remove " : "write ") + step.oldDigest + ' ' + step.path.toUtf8().toHex() + '\n';
    return text;
}

std::vector<Step> stepsIn(const QString& root, const QByteArray& journal) {
    std::vector<Step> steps;
    for (const QByteArray& line : journal.split('\n')) {
        if (const QList<QByteArray> words = line.split(' '); words.size() == 3) {
            const QString path = QString::fromUtf8(QByteArray::fromHex(words[2]));
            steps.push_back(stepFor(root, path, words[0] == "remove", steps.size()));
            steps.back().oldDigest = words[1];
        }
    }
    return steps;
}

/// In place, unlike writeFile, whose own temporary file no recovery would know of.
void writeAndSync(const QString& path, const QByteArray& bytes, const QString& blamed) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
        failToWrite(blamed, file.errorString());
#ifdef Q_OS_WIN
    const bool synced = _commit(file.handle()) == 0;
#else
    const bool synced = fsync(file.handle()) == 0 || errno == EINVAL;
#endif
    if (!synced)
        failToWrite(blamed, "it did not reach the disk");
}

void stage(const Step& step, const std::optional<QByteArray>& bytes) {
    const QFileInfo old(step.target);
    if (old.isDir())
        failToWrite(step.path, "a folder has its name");
    if (old.exists() && !(bytes ? old : QFileInfo(old.path())).isWritable())
        failToWrite(step.path, "it is read-only");
    if (!bytes)
        return;
    writeAndSync(step.staged, *bytes, step.path);
    if (old.exists())
        QFile::setPermissions(step.staged, old.permissions());
}

void perform(const Step& step) {
    if (!step.removal) {
        replaceFile(step.staged, step.target);
    } else if (QFile file(step.target); !file.remove() && file.exists()) {
        failToWrite(step.path, file.errorString());
    }
}

/// A step can still fail, as when another program holds the file open on Windows. The earlier ones are taken back.
void performAll(const std::vector<Step>& steps) {
    std::vector<std::pair<QString, std::optional<QByteArray>>> replaced;
    try {
        for (const Step& step : steps) {
            auto old = contentOf(step.target);
            perform(step);
            replaced.emplace_back(step.target, std::move(old));
        }
    } catch (const Failure&) {
        for (auto undone = replaced.rbegin(); undone != replaced.rend(); ++undone) {
            if (undone->second)
                writeFile(undone->first, *undone->second);
            else
                QFile::remove(undone->first);
        }
        throw;
    }
}

void cleanUp(const QString& root, const std::vector<Step>& steps) {
    // Without its staged files a commit would look half done, so the journal is demoted first.
    QFile::rename(root + commitJournal, root + stagingJournal);
    for (const Step& step : steps)
        QFile::remove(step.staged);
    QFile::remove(root + stagingJournal);
}

} // namespace

void commitChanges(const QString& root, const FileChanges& changes) {
    if (changes.empty())
        return;
    QDir().mkpath(root);
    const FolderLock lock(root);
    finishInterruptedCommit(root);
    // Removals go first: where letter case is ignored, renaming Hero.png to hero.png names one file twice.
    std::vector<Step> steps;
    for (const bool removal : {true, false}) {
        for (const auto& [path, bytes] : changes) {
            if (bytes.has_value() != removal) {
                steps.push_back(stepFor(root, path, removal, steps.size()));
                steps.back().oldDigest = digestOf(steps.back().target);
            }
        }
    }
    try {
        writeAndSync(root + stagingJournal, journalOf(steps), steps.front().path);
        for (const Step& step : steps)
            stage(step, changes.at(step.path));
        replaceFile(root + stagingJournal, root + commitJournal);
        performAll(steps);
    } catch (const Failure&) {
        cleanUp(root, steps);
        throw;
    }
    QFile::remove(root + commitJournal);
}

void finishInterruptedCommit(const QString& root) {
    const FolderLock lock(root);
    if (const auto journal = contentOf(root + stagingJournal))
        cleanUp(root, stepsIn(root, *journal));
    const auto journal = contentOf(root + commitJournal);
    if (!journal)
        return;
    const std::vector<Step> steps = stepsIn(root, *journal);
    const bool removalsDone =
        std::ranges::any_of(steps, [](const Step& step) { return !step.removal && !QFile::exists(step.staged); });
    for (const Step& step : steps) {
        const bool pending = step.removal ? !removalsDone : QFile::exists(step.staged);
        if (pending && (!QFile::exists(step.target) || digestOf(step.target) == step.oldDigest))
            perform(step);
    }
    cleanUp(root, steps);
}

} // namespace wolf
