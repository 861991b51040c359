#pragma once

#include "core/sources/snapshot.h"

namespace wolf {

enum class ScanDepth {
    Settings, ///< reads the TOML files; pictures are read when they are converted
    Full,     ///< reads the pictures too, so that two snapshots can be compared by content
};

/// Changes nothing, and never takes half of a commitChanges() for the project. Problems are in the result, not thrown.
ProjectSnapshot scanProject(const ProjectPaths& paths, ScanDepth depth);

/// Finishes an interrupted commit and then scans. Callers that will write to the project use this.
ProjectSnapshot recoverAndScan(const ProjectPaths& paths, ScanDepth depth);

} // namespace wolf
