#include "core/base/commit_journal.h"

#include "core/base/files.h"
#include "core/base/limits.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace wolf {
namespace {

/// The seal identifies the journal's file on disk, so a copied journal does not match it. It is the journal's first
/// line.
QByteArray sealOf(const QString& path) {
    const FileFacts facts = factsOf(path);
#ifdef Q_OS_WIN
    const QDateTime birth; // A renamed file may get that of the last one to have had its name.
#else
    const QDateTime birth = QFileInfo(path).birthTime();
#endif
    return QString("%1-%2-%3-%4")
        .arg(facts.number)
        .arg(facts.owner)
        .arg(factsOf(QFileInfo(path).path()).number)
        .arg(birth.isValid() ? birth.toMSecsSinceEpoch() : 0)
        .toUtf8();
}

QList<QByteArray> journalLines(const QString& path) {
    QFile file(path);
    const bool opened = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    return (opened ? file.read(std::min<qint64>(file.size(), limits::fileBytes)) : QByteArray()).split('\n');
}

QString journalWord(const QString& root, const QByteArray& word) {
    return word.isEmpty() ? QString()
                          : QDir::cleanPath(QDir(root).filePath(QString::fromUtf8(QByteArray::fromHex(word))));
}

CommitJournal readCommitJournal(const QString& root, const QString& path, bool committed) {
    const QList<QByteArray> lines = journalLines(path);
    // An empty journal comes from a process that was killed while creating it, and has no steps to finish.
    CommitJournal journal{path, committed, lines.front() == sealOf(path) || QFileInfo(path).size() == 0};
    for (qsizetype at = 1; at + 1 < lines.size(); ++at) {
        if (const QList<QByteArray> words = lines[at].split(' '); words.size() == 4) {
            journal.steps.push_back({journalWord(root, words[0]), journalWord(root, words[1]),
                                     journalWord(root, words[2]), QByteArray::fromHex(words[3])});
        }
    }
    return journal;
}

/// Release 1.0 sealed nothing, so its journal is never acted on. It is read to name the files that it left hidden.
CommitJournal readFirstReleaseJournal(const QString& root, const QString& path, bool committed) {
    CommitJournal journal{path, committed};
    int number = 0;
    for (const QByteArray& line : journalLines(path)) {
        const QList<QByteArray> words = line.split(' ');
        if (words.size() != 3)
            continue;
        const QString target = realPathOf(journalWord(root, words[2]));
        const QString aside = QFileInfo(target).path() + "/.wolfasset-new-" + QString::number(number++);
        if (words[0] == "write")
            journal.steps.push_back({{}, aside, target, QByteArray::fromHex(words[1])});
    }
    return journal;
}

} // namespace

QString journalPath(const QString& root, bool committed) {
    return root + (committed ? "/.wolfasset-placing" : "/.wolfasset-preparing");
}

void writeCommitJournal(const QString& root, const std::vector<JournalStep>& steps, const QString& blamed) {
    const QString path = journalPath(root, false);
    // A file already at this path is not ours, and may be a link that writing would follow.
    QFile::remove(path);
    QFile::remove(journalPath(root, true));
    if (QFile file(path); !file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        failToWrite(blamed, file.errorString());
    const auto word = [folder = QDir(root)](const QString& file) {
        return file.isEmpty() ? QByteArray() : folder.relativeFilePath(file).toUtf8().toHex();
    };
    QByteArray text = sealOf(path) + '\n';
    for (const JournalStep& step : steps)
        text += word(step.from) + ' ' + word(step.aside) + ' ' + word(step.to) + ' ' + step.oldDigest.toHex() + '\n';
    writeInPlace(path, text, blamed);
}

std::vector<CommitJournal> commitJournalsIn(const QString& root) {
    std::vector<CommitJournal> journals;
    for (const bool committed : {false, true}) {
        if (const QString path = journalPath(root, committed); QFileInfo::exists(path))
            journals.push_back(readCommitJournal(root, path, committed));
        if (const QString path = root + (committed ? "/.wolfasset-commit" : "/.wolfasset-staging");
            QFileInfo::exists(path))
            journals.push_back(readFirstReleaseJournal(root, path, committed));
    }
    return journals;
}

} // namespace wolf
