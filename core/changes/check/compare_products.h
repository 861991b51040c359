#pragma once

#include "core/changes/check/unmeant_change.h"
#include "core/pipeline/build.h"

namespace wolf {

/// What a game would see of the change, beyond what is meant, for two exported assets of which one or both give a
/// Product.
UnmeantChanges compareProducts(const Asset& old, const BuiltAsset& before, const Asset& now, const BuiltAsset& after,
                               Aspects meant);

} // namespace wolf
