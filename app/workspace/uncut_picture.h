#pragma once

#include "app/workspace/job.h"
#include "core/model/artwork.h"
#include "core/project/project.h"

#include <memory>

namespace wolf {

using TakeUncut = std::function<void(const std::shared_ptr<const Artwork>&)>;

/// loadUncut() as a piece of `job`. `take` runs in the GUI thread, and gets none for a task or an unreadable file.
void fetchUncut(Job& job, const Project& project, const Asset& asset, const TakeUncut& take);

/// How many cells the first row of the asset's sheet has; 0 when no grid cuts it.
void fetchColumnsOfSheet(Job& job, const Project& project, const Asset& asset, const std::function<void(int)>& take);

} // namespace wolf
