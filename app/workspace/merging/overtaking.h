#pragma once

#include "app/workspace/merging/project_merge.h"

#include <memory>

namespace wolf {

/// A change that came after an undo step, and that undoing or redoing the step must leave as it is.
struct Overtaking {
    /// The files that it changed, as the window had them before.
    std::map<QString, std::optional<SnapshotFile>> replaced;
    /// The changed keys of each replaced TOML file. Any other file counts as changed whole.
    std::map<QString, TomlKeys> keys;
};

/// Oldest first.
using Overtakings = std::vector<std::shared_ptr<const Overtaking>>;

/// The change between `from` and `to`, which reached a window that had `seen`.
Overtaking overtakingOf(const ProjectSnapshot& from, const ProjectSnapshot& to, const ProjectSnapshot& seen);

/// Makes a step that led from `from` to `to` lead from `now` to the same change. Returns false when nothing is left of
/// it, or when it would take back or garble what overtook it.
bool rebaseStep(FileChanges& from, FileChanges& to, const ProjectSnapshot& now, const Overtakings& overtakings);

} // namespace wolf
