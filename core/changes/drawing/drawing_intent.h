#pragma once

#include "core/changes/check/intent.h"
#include "core/edit/strip.h"

namespace wolf {

/// Pixels that are painted are meant to change in every asset that shows them.
Intent intentOfPainting(const Asset& asset);

/// What an edit that leads from one strip of the asset to the other means.
Intent intentOfDrawing(const Asset& asset, const Strip& before, const Strip& after);

} // namespace wolf
