#pragma once

#include "core/changes/check/unmeant_change.h"
#include "core/pipeline/build.h"

namespace wolf {

/// Returns the unmeant changes that a game would see between two exported assets, of which one or both give a Product.
UnmeantChanges compareProducts(const Asset& old, const BuiltAsset& before, const Asset& now, const BuiltAsset& after,
                               Aspects meant);

} // namespace wolf
