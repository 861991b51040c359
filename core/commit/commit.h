#pragma once

#include "core/commit/commit_plan.h"

#include <functional>

namespace wolf {

/// Makes all of the changes or none; see planCommit(). Throws Failure with the old files whole: `changed-on-disk` when
/// one of the files is no longer what `read` holds. `approve` sees the plan first, under the lock, and may throw.
void commitChanges(const ProjectSnapshot& read, const FileChanges& changes, const FileHistory& history = {},
                   const std::function<void(const CommitPlan&)>& approve = {});

} // namespace wolf
