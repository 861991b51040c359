#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

namespace wolf {

/// An effect's `over` follows the new name of the effect under it. When that one is deleted, it lies over whatever the
/// deleted one lay over.
void followEffectsInLayers(const Project& before, Edit& edit);

/// Whether the asset has an effect of this name that is no fade or cycle, and lies over none.
bool hasStillEffect(const Project& project, const Asset& asset, const QString& name);

/// Whether the edit takes an effect's name out of a table or a palette. This resolves nothing.
bool removesEffectNames(const Project& before, const Edit& edit);

} // namespace wolf
