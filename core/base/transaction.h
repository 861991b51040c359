#pragma once

#include <QByteArray>
#include <QString>

#include <map>
#include <optional>

namespace wolf {

/// New contents by path, relative to a project's root. No content means that the file is removed.
using FileChanges = std::map<QString, std::optional<QByteArray>>;

/// Makes all of the changes or none. Throws Failure with the old files whole. Exports wait for it, and when the
/// process dies half way, the next finishInterruptedCommit() completes it.
void commitChanges(const QString& root, const FileChanges& changes);

/// Completes a commit that was interrupted, if there is one. Call it before reading a project.
void finishInterruptedCommit(const QString& root);

} // namespace wolf
