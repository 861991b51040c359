#pragma once

#include "core/changes/drawing/drawing.h"
#include "core/changes/follow/picture_moves.h"

/// Where the frames of an edited strip go in the files of its drawing.
namespace wolf {

struct FrameLayout {
    std::vector<Picture> sheets;    ///< one for each of Drawing::files
    std::vector<FramePlace> places; ///< one for each frame
    bool reordersList = false;      ///< the pixels stay, and the .anim or `source` must list them in a new order
};

bool hasAnimFile(const Asset& asset);

/// With another count or size of frames, the drawing must have one file. Throws Failure.
FrameLayout layoutFor(const Asset& asset, const Drawing& old, const Strip& strip);

/// A .anim that lists these places, with the old one's encoding and line ends.
QByteArray animFileFor(const QByteArray& old, const std::vector<FramePlace>& places);

Rearrangement rearrangementOf(const Drawing& old, const Strip& strip, const FrameLayout& layout);

} // namespace wolf
