#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

namespace wolf {

/// Keeps each effect on the same parts of the art when pixels, slots, settings or palettes change. An effect that
/// assets share follows where it is written, if one version suits them all. Otherwise those that need another get
/// their own. The effects of a palette go with its users: into a palette that is new, or else into their own tables.
void followSlotsInEffects(const Project& before, Edit& edit);

} // namespace wolf
