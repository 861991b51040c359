#include "app/workspace/journal.h"

#include "app/workspace/merging/cut_ties.h"
#include "app/workspace/merging/project_merge.h"
#include "core/base/failure.h"
#include "core/base/files.h"

#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace wolf {
namespace {

constexpr quint32 formatWithDigests = 0x574A0001; // of 1.0 and 1.1
constexpr quint32 journalFormat = 0x574A0002;

QByteArray fingerprint(const ProjectSnapshot& disk, const QString& path) {
    const auto file = disk.files.find(path);
    return file == disk.files.end() ? QByteArray() : file->second.digest();
}

std::unique_ptr<QLockFile> tryLock(const QString& file) {
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0); // stale only once its process is gone
    return lock->tryLock() ? std::move(lock) : nullptr;
}

/// With no base, nothing tells who changed a key. A merge keeps each key that only one side has, and asks about the
/// others, but the `fixed` ones stay as they are now.
void doubtKeys(RestoredWork& restored, const ProjectSnapshot& now, const QString& path, const TomlKeys& fixed) {
    try {
        const TomlValues present = tomlValues(heldBytes(now, path));
        const QByteArray bytes = heldBytes(restored.work, path);
        const TomlValues written = tomlValues(bytes);
        restored.work.files[path] = {withValues(bytes, withKeysOf(written, present, fixed))};
        for (const TomlPath& key : changedKeys(written, present)) {
            const QString place = path + ": " + keyText(key);
            if (isAmong(key, fixed) && written.contains(key))
                restored.doubts << place + " = " + written.at(key).meaning +
                                       " is not restored, as its picture is newer";
            else if (!isAmong(key, fixed) && written.contains(key) != present.contains(key))
                restored.doubts << place + " is kept, though only one version has it";
        }
    } catch (const Failure&) {
        return; // What is not TOML is in conflict whole.
    }
}

} // namespace

Journal::Journal(const QString& folder, const QString& document) {
    const QDir directory(folder);
    directory.mkpath(".");
    const QString prefix = QString::fromLatin1(contentDigest(document.toUtf8()).toHex().left(24));
    for (const QString& name : directory.entryList({prefix + "-*.journal"}, QDir::Files, QDir::Time)) {
        if (claim(directory.filePath(name)))
            break;
    }
    m_file = directory.filePath(prefix + '-' + QUuid::createUuid().toString(QUuid::Id128) + ".journal");
    m_lock = tryLock(m_file);
}

Journal::~Journal() = default;

bool Journal::claim(const QString& file) {
    auto lock = tryLock(file);
    QFile input(file);
    if (!lock || !input.open(QIODevice::ReadOnly))
        return false;
    QDataStream stream(&input);
    stream.setVersion(QDataStream::Qt_6_4);
    quint32 format = 0;
    stream >> format;
    FileChanges changes;
    const bool isKnown = format == journalFormat || format == formatWithDigests;
    std::map<QString, Origin> origins;
    while (isKnown && !stream.atEnd() && stream.status() == QDataStream::Ok) {
        QString path;
        bool exists = false;
        QByteArray bytes;
        stream >> path;
        stream >> origins[path].digest >> exists >> bytes;
        changes[path] = exists ? std::optional(bytes) : std::nullopt;
        if (format == journalFormat && isTomlPath(path))
            stream >> origins[path].bytes.emplace();
    }
    if (changes.empty() || stream.status() != QDataStream::Ok)
        return false;
    m_leftBehind = std::move(changes);
    m_origins = std::move(origins);
    m_claimedFile = file;
    m_claimedLock = std::move(lock);
    return true;
}

void Journal::write(const ProjectSnapshot& base, const FileChanges& unsaved) const {
    if (unsaved.empty()) {
        QFile::remove(m_file);
        return;
    }
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << journalFormat;
    for (const auto& [path, content] : unsaved) {
        stream << path << fingerprint(base, path) << content.has_value() << content.value_or(QByteArray());
        if (isTomlPath(path))
            stream << heldBytes(base, path);
    }
    writeFile(m_file, bytes);
}

std::set<QString> Journal::picturesChangedSince(const ProjectSnapshot& disk, const ProjectSnapshot& now) const {
    const QDateTime written = QFileInfo(m_claimedFile).lastModified();
    std::set<QString> pictures;
    for (const auto& [path, file] : now.files) {
        if (!m_leftBehind.contains(path) &&
            (!holdSame(disk, now, path) || QFileInfo(disk.paths.absolute(path)).lastModified() > written))
            pictures.insert(path);
    }
    return pictures;
}

RestoredWork Journal::restored(const ProjectSnapshot& disk, const ProjectSnapshot& now) const {
    RestoredWork restored{disk, withChanges(disk, m_leftBehind), {}};
    for (const auto& [path, origin] : m_origins) {
        if (origin.digest == fingerprint(disk, path))
            continue;
        if (origin.digest.isEmpty()) {
            restored.base.files.erase(path);
        } else if (!isTomlPath(path)) {
            restored.base.files[path] = {std::nullopt, origin.digest};
        } else {
            restored.base.files[path] = {origin.bytes.value_or(QByteArray())};
            if (origin.bytes || !now.contains(path) || !restored.work.contains(path))
                continue;
            const Project project = resolveProject(now);
            doubtKeys(restored, now, path,
                      path == project.assetsToml ? keysTiedTo(project, picturesChangedSince(disk, now)) : TomlKeys());
        }
    }
    return restored;
}

void Journal::discardLeftBehind() {
    if (m_claimedLock)
        QFile::remove(m_claimedFile);
    m_claimedLock.reset();
    m_leftBehind.clear();
}

} // namespace wolf
