#pragma once

#include "core/pipeline/build.h"

namespace wolf {

/// The part of buildAsset() for a kind that gives a Product. Its problems are not yet placed.
BuiltAsset buildProduct(const ProjectSnapshot& snapshot, const Asset& asset, const Palette* palette);

} // namespace wolf
