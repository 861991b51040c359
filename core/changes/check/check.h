#pragma once

#include "core/changes/check/intent.h"
#include "core/changes/check/reach.h"
#include "core/changes/check/unmeant_change.h"
#include "core/pipeline/build.h"

/// Checks an edit by its result: both sides are built, and compared by what a game would see.
namespace wolf {

/// Gives what buildAsset() would, perhaps from an earlier build. It is called from several threads at once.
using AssetBuilder = std::function<BuiltAsset(const Project&, const Asset&)>;

/// `whole` is the project before the edit.
UnmeantChanges unmeantChanges(const Project& whole, Reach reach, const Intent& intent, const AssetBuilder& builder = {},
                              const Progress& progress = {});

/// The same for an edit whose references have been followed.
UnmeantChanges unmeantChanges(const Project& project, const Edit& edit, const Intent& intent);

} // namespace wolf
