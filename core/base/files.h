#pragma once

#include <QByteArray>
#include <QString>

namespace wolf {

/// The whole file. Throws Failure when it is missing, unreadable or over limits::fileBytes.
QByteArray readFile(const QString& path);

/// Whether the file exists with exactly these bytes.
bool fileHolds(const QString& path, const QByteArray& bytes);

/// Replaces the file in one step and syncs it to disk, creating its folder. Throws Failure, with the old file whole.
void writeFile(const QString& path, const QByteArray& bytes);

/// writeFile, unless the file has these bytes already. Returns whether it wrote.
bool writeFileIfChanged(const QString& path, const QByteArray& bytes);

/// Moves a file over another in one step. Throws Failure.
void replaceFile(const QString& from, const QString& to);

/// Throws the Failure (`write-failed`) for a file that cannot be written or removed.
[[noreturn]] void failToWrite(const QString& path, const QString& reason);

} // namespace wolf
