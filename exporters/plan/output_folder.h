#pragma once

#include "exporters/plan/plan.h"

namespace wolf {

/// How the output folder differs from a plan, by content. Paths are under that folder.
struct Difference {
    std::vector<const PlannedFile*> changed;
    std::vector<QString> stale;       ///< generated once, and no longer planned
    std::vector<QString> foreign;     ///< planned, but a file of the user's is in the way
    std::vector<QString> temporaries; ///< left by an export that was killed
};

/// Throws Failure for a file that cannot be read.
Difference compareWithFolder(const ExportPlan& plan, const QString& folder, int jobs);

/// Writes every changed file aside before it replaces any, so that a full disk leaves the old export whole.
/// The caller holds the folder's lock. Throws Failure.
void applyDifference(const Difference& difference, const QString& folder, int jobs);

} // namespace wolf
