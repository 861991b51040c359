#pragma once

#include "core/project/project.h"

#include <QStringList>

namespace wolf {

/// What an edit is about: for naming its undo step, and for showing it after an undo or a redo.
struct Subject {
    QString name;             ///< a symbol, a palette's name, or "3 sprites"; empty when there is neither
    QStringList assets;       ///< by id; none of those that only follow a palette
    QString palette;          ///< by name
    bool redrawn = false;     ///< the one asset's own files have changed
    std::optional<int> frame; ///< that was in view then
};

/// Returns the subject of an edit from its changed files and the assets whose settings it changed.
Subject subjectOf(const Project& project, const FileChanges& files, const QStringList& resettled);

/// Returns the subject from the projects before and after the edit, so that a deleted thing can still be named.
Subject subjectOf(const Project& before, const Project& after, const FileChanges& files);

/// The ids of the assets that read one of these files. assets.toml does not count.
QStringList assetsReading(const Project& project, const FileChanges& files);

/// The ids of the assets that are new in `project`, or have other settings there.
QStringList resettledSince(const Project& earlier, const Project& project);

} // namespace wolf
