#pragma once

#include "core/project/project.h"

#include <QStringList>

#include <limits>

namespace wolf {

/// The lines of assets.toml from `first` on have moved down by `added`.
struct LineShift {
    int first = std::numeric_limits<int>::max();
    int added = 0;
};

/// A quick update of a project after a change of pixels, palettes or a few assets' settings. Applying it is far quicker
/// than resolving a large project again, but leaves the project's problems as they were.
struct Patch {
    Project changed; ///< the project afterwards, with only the changed files and the assets that were read again
    LineShift lines;
    QStringList resettled;   ///< the assets whose settings are new
    bool structural = false; ///< more has changed than pixels and slots
};

/// Returns nothing for a change that a Patch cannot express.
std::optional<Patch> patchFor(const Project& project, const FileChanges& changes);

void applyPatch(Project& project, Patch patch);

} // namespace wolf
