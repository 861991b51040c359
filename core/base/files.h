#pragma once

#include <QByteArray>
#include <QString>

namespace wolf {

/// The whole file. Throws Failure when it is missing, unreadable or over limits::fileBytes.
QByteArray readFile(const QString& path);

/// Whether the file exists with exactly these bytes.
bool fileHolds(const QString& path, const QByteArray& bytes);

/// The same, whatever the line ends are: Git for Windows checks text out with CRLF.
bool fileHoldsText(const QString& path, QByteArray text);

/// SHA-256.
QByteArray contentDigest(const QByteArray& bytes);

/// Replaces the file in one step and syncs it to disk, creating its folder. Throws Failure, with the old file whole.
void writeFile(const QString& path, const QByteArray& bytes);

/// writeFile, unless fileHoldsText(). Returns whether it wrote.
bool writeTextIfChanged(const QString& path, const QByteArray& text);

/// Writes into the file itself, which a crash can tear, and syncs it. Throws Failure, placed in `blamed`.
void writeInPlace(const QString& path, const QByteArray& bytes, const QString& blamed);

/// Moves a file or a link over another in one step. Throws Failure, placed in `blamed` or else in `to`.
void replaceFile(const QString& from, const QString& to, const QString& blamed = {});

/// Throws the Failure (`write-failed`) for a file that cannot be written or removed.
[[noreturn]] void failToWrite(const QString& path, const QString& reason);

/// Whether anything has this name, even a link that leads nowhere.
bool entryExists(const QString& path);

/// Returns a symbolic link's target as it is stored (on Windows, made absolute); empty for anything else.
QString linkAt(const QString& path);

/// An absolute path with every link resolved, as far as it exists.
QString realPathOf(const QString& path);

/// The nearest folder above a path that exists and has no link on its way.
QString existingFolderAbove(const QString& path);

/// What the system knows of the file that a path leads to. All 0 when there is none; no owners on Windows.
struct FileFacts {
    quint64 disk = 0;
    quint64 number = 0;
    quint64 names = 0; ///< its hard links
    quint64 owner = 0;
    quint64 group = 0;
};

FileFacts factsOf(const QString& path);

/// Equal for two paths that lead to one file.
QString fileIdentity(const QString& path);

} // namespace wolf
