#pragma once

#include "core/base/diagnostic.h"
#include "core/base/transaction.h"

namespace wolf {

/// Where a project's parts lie. `root` is absolute; the others are relative to it, with forward slashes.
struct ProjectPaths {
    QString root;
    QString images = QStringLiteral("Images");
    QString palettes = QStringLiteral("tools/palettes");
    QString out = QStringLiteral("src/GeneratedAssets");

    QString absolute(const QString& path) const;
    QString assetsToml() const { return images + QStringLiteral("/assets.toml"); }
    bool isUnderImages(const QString& path) const { return path.startsWith(images + '/'); }
    /// "Images/enemies/blob.png" gives "enemies/blob.png".
    QString underImages(const QString& path) const { return path.mid(images.size() + 1); }
    bool operator==(const ProjectPaths&) const = default;
};

/// The usual layout under `root`.
ProjectPaths projectAt(const QString& root);

/// The root of the project that holds this file or folder, or an empty string.
QString findProjectRoot(const QString& path);

struct SnapshotFile {
    std::optional<QByteArray> bytes; ///< nothing: still on disk, see ProjectSnapshot::read
    /// This stands for the content of a file that a full scan left on disk: its digest() if it is large, and a mark if
    /// it is unreadable.
    QByteArray stamp;

    /// The SHA-256 of the content, wherever that is.
    QByteArray digest() const;
    bool holds(const QByteArray& content) const;
    /// Files are compared by content.
    bool operator==(const SnapshotFile& other) const;
};

/// The file as a full scan sees it. A large one is read again only when its size or its times have changed.
SnapshotFile snapshotOfFile(const QString& absolutePath);

/// Every file that an export depends on, by its path relative to the root. Copies share the files' bytes.
struct ProjectSnapshot {
    ProjectPaths paths;
    std::map<QString, SnapshotFile> files;
    std::vector<QString> folders; ///< all that were scanned or hold an input, empty ones too
    Diagnostics problems;         ///< folders that could not be listed, and interrupted saves
    /// Pictures under Images/ in formats that are never read, such as JPEG.
    std::vector<QString> foreignPictures;

    bool contains(const QString& path) const { return files.contains(path); }
    /// Throws Failure.
    QByteArray read(const QString& path) const;
    bool operator==(const ProjectSnapshot&) const = default;
};

/// The project as it would be after saving the changes.
ProjectSnapshot withChanges(ProjectSnapshot snapshot, const FileChanges& changes);

} // namespace wolf
