#pragma once

#include "core/changes/check/intent.h"
#include "core/edit/strip.h"

namespace wolf {

/// Pixels that are painted are meant to change in every asset that shows them.
Intent intentOfPainting(const Asset& asset);

/// Returns the intent of an edit that only reorders the frames.
Intent intentOfFrameOrder(const Asset& asset);

/// For an edit of the asset's frames, canvas, clips or boxes, or of one clip. In a layered file these are the file's
/// own, so the edit is meant for every asset that reads the file.
Intent intentOfFileEdit(const Asset& asset, const std::optional<QString>& clip, Aspects aspects);

/// Returns the intent of an edit that turns the strip `before` into `after`.
Intent intentOfDrawing(const Asset& asset, const Strip& before, const Strip& after);

} // namespace wolf
