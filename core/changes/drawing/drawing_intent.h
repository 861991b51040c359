#pragma once

#include "core/changes/check/intent.h"
#include "core/edit/strip.h"

namespace wolf {

/// Pixels that are painted are meant to change in every asset that shows them.
Intent intentOfPainting(const Asset& asset);

/// For the same frames in another order.
Intent intentOfFrameOrder(const Asset& asset);

/// For an edit of the asset's frames, canvas, clips or boxes, or of one clip. In a layered file these are the file's
/// own, so the edit is meant for every asset that reads the file.
Intent intentOfFileEdit(const Asset& asset, const std::optional<QString>& clip, Aspects aspects);

/// What an edit that leads from one strip of the asset to the other means.
Intent intentOfDrawing(const Asset& asset, const Strip& before, const Strip& after);

} // namespace wolf
