#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

/// The code that the followers of `source` and of patterns' keys share. All names lie under Images/.
namespace wolf {

struct MovedNames {
    QStringList before;
    QStringList after;
};

/// The files that the asset's frames come from, in their order.
MovedNames sourceNamesOf(const Project& before, const Edit& edit, const Asset& asset);

QStringList namesMatching(const QString& pattern, QStringList names);

/// The pattern with the folder that the first of its files has gone to.
QString inNewFolder(const QString& pattern, const MovedNames& names);

} // namespace wolf
