#include "core/sources/snapshot.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/files.h"
#include "core/sources/references.h"
#include "core/sources/source_format.h"

#include <QDateTime>
#include <QDir>
#include <QHash>

#include <mutex>

namespace wolf {
namespace {

/// The name of the folder's Images/, in the letter case that it has; empty when there is none.
QString imagesFolderIn(const QDir& folder) {
    const QStringList found = folder.entryList({"Images"}, QDir::Dirs);
    return found.contains("Images") ? "Images" : found.value(0);
}

/// Larger pictures are reference art; a snapshot keeps their digest instead of their bytes.
constexpr qint64 largestKeptBytes = 4 << 20;

/// Throws Failure.
QByteArray rememberedDigest(const QFileInfo& file, const QByteArray& state) {
    static std::mutex mutex;
    static QHash<QString, std::pair<QByteArray, QByteArray>> known;
    std::unique_lock lock(mutex);
    if (const auto [then, digest] = known.value(file.filePath()); then == state)
        return digest;
    lock.unlock();
    // A second write within the same tick of the disk's clock would not show in the times.
    const bool settled = qAbs(file.metadataChangeTime().msecsTo(QDateTime::currentDateTimeUtc())) > 2000;
    QByteArray digest = contentDigest(readFile(file.filePath()));
    lock.lock();
    if (settled)
        known.insert(file.filePath(), {state, digest});
    return digest;
}

} // namespace

QByteArray SnapshotFile::digest() const {
    return bytes ? contentDigest(*bytes) : stamp;
}

bool SnapshotFile::holds(const QByteArray& content) const {
    return bytes ? *bytes == content : content.size() > largestKeptBytes && contentDigest(content) == stamp;
}

bool SnapshotFile::operator==(const SnapshotFile& other) const {
    return other.bytes ? holds(*other.bytes) : bytes ? other.holds(*bytes) : stamp == other.stamp;
}

SnapshotFile snapshotOfFile(const QString& absolutePath) {
    const QFileInfo file(absolutePath);
    const auto state = [&] {
        return QString("%1 %2 %3")
            .arg(file.size())
            .arg(file.lastModified().toMSecsSinceEpoch())
            .arg(file.metadataChangeTime().toMSecsSinceEpoch())
            .toUtf8();
    };
    try {
        if (file.size() <= largestKeptBytes || extensionOf(absolutePath) == u"toml")
            return {readFile(absolutePath)};
        return {std::nullopt, rememberedDigest(file, state())};
    } catch (const Failure&) {
        return {std::nullopt, state()}; // Whoever needs the file tries again, and reports it.
    }
}

QString ProjectPaths::absolute(const QString& path) const {
    return QDir::isAbsolutePath(path) ? path : QDir::cleanPath(root + '/' + path);
}

ProjectPaths projectAt(const QString& root) {
    ProjectPaths paths{QDir::cleanPath(QDir(root).absolutePath())};
    if (const QString images = imagesFolderIn(paths.root); !images.isEmpty())
        paths.images = images;
    return paths;
}

QString findProjectRoot(const QString& path) {
    const QFileInfo start(path);
    if (!start.exists())
        return {};
    // A folder of art may hold an "images" of its own, so one with a project's other files is preferred.
    QString plain;
    QDir folder(QDir::cleanPath(start.isDir() ? start.absoluteFilePath() : start.absolutePath()));
    QString below;
    do {
        const QString images = imagesFolderIn(folder);
        if (!images.isEmpty() && (folder.exists(images + "/assets.toml") || folder.exists("tools/palettes")))
            return plain.isEmpty() || below == images ? folder.path() : plain;
        if (plain.isEmpty() && !images.isEmpty() && (below.isEmpty() || below == images))
            plain = folder.path();
        below = folder.dirName();
    } while (!folder.isRoot() && folder.cdUp());
    return plain;
}

QByteArray ProjectSnapshot::read(const QString& path) const {
    const auto found = files.find(path);
    if (found != files.end() && found->second.bytes)
        return *found->second.bytes;
    try {
        if (found == files.end())
            throw Failure("the file is missing");
        return readFile(paths.absolute(path));
    } catch (const Failure& failure) {
        throw Failure(failure.diagnostic(path));
    }
}

ProjectSnapshot withChanges(ProjectSnapshot snapshot, const FileChanges& changes) {
    for (const auto& [path, bytes] : changes) {
        if (bytes)
            snapshot.files[path] = {bytes};
        else
            snapshot.files.erase(path);
    }
    // A sheet that is added, or whose deletion is undone, may name a picture that no scan had a reason to read.
    for (const auto& [path, bytes] : changes) {
        const SourceFormat* format = bytes && snapshot.paths.isUnderImages(path) ? sourceFormatOf(path) : nullptr;
        if (!format || !format->picturesNamed)
            continue;
        for (const QString& name : format->picturesNamed(*bytes)) {
            const QString picture = pathOfPicture(path, name);
            const QString file = snapshot.paths.absolute(picture);
            if (!snapshot.paths.isUnderImages(picture) && !snapshot.contains(picture) && QFileInfo(file).isFile())
                snapshot.files[picture] = snapshotOfFile(file);
        }
    }
    std::vector<QString> written;
    QSet<QString> deleted;
    for (const auto& [path, bytes] : changes) {
        if (bytes)
            written.push_back(path);
        else
            deleted << path;
    }
    addReferredFiles(snapshot, written, deleted);
    return snapshot;
}

} // namespace wolf
