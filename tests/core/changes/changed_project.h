#pragma once

#include "core/changes/follow/follow.h"

namespace wolf::test {

inline const QString settingsFile = "Images/assets.toml";

inline Project after(const Project& project, const FileChanges& changes) {
    return resolveProject(withChanges(project.snapshot, changes));
}

/// As the editor leaves it, with every reference followed.
inline Project afterEdit(const Project& project, const Edit& edit) {
    return after(project, followed(project, edit).files);
}

} // namespace wolf::test
