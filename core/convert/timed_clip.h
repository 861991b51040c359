#pragma once

#include "core/convert/clips.h"
#include "core/model/playhead.h"

namespace wolf {

/// A clip as the timeline has it: what was asked for each turn of a frame, beside what the engine makes of that.
struct TimedClip {
    Clip clip;
    std::vector<Cue> cues;
    std::vector<Hold> holds; ///< one for each cue; one that the engine leaves out has no ticks
};

/// Returns the timing of the clip at this position in `converted`, which is an animation made from `artwork`.
TimedClip timedClipOf(const Artwork& artwork, const ConvertedAsset& converted, std::size_t clip, const Device& device);

/// Every frame once, in a loop. More frames than a clip can have get no timing.
TimedClip timedClipOfAll(const ConvertedAsset& converted, const Device& device);

} // namespace wolf
