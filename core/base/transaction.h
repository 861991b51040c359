#pragma once

#include "core/base/diagnostic.h"

#include <QByteArray>
#include <QFileDevice>

#include <map>

namespace wolf {

/// New contents by path, relative to a project's root. No content means that the file is removed.
using FileChanges = std::map<QString, std::optional<QByteArray>>;

/// One change to a folder. Paths are absolute, and lead through no link.
struct FileStep {
    QString name; ///< the file as messages name it
    QString from; ///< the file or link that is moved, or removed when there is no `to`
    QString to;   ///< with no `from`, it becomes a file of `bytes`, or a link
    QByteArray bytes;
    QString link;
    QString replaced; ///< where the file lies now whose contents `bytes` replace; its mode, owner and hard links stay
    std::optional<QFileDevice::Permissions> permissions; ///< of a file that replaces none
};

/// Makes all of the steps or none; every `from` is free before any `to` is taken. Throws Failure with the old files
/// whole. Exports wait for it, and when the process dies half way, finishInterruptedCommit() completes or drops it.
/// Edits go through commitChanges().
void commitSteps(const QString& root, const std::vector<FileStep>& steps);

/// Completes or drops a commit that was interrupted in this very folder. A journal that was copied, cloned or
/// unpacked is left alone. Throws Failure.
void finishInterruptedCommit(const QString& root);

/// Returns the problems with the folder's commit journals; an unfinished commit is an error. Changes nothing.
Diagnostics interruptedCommitProblems(const QString& root);

} // namespace wolf
