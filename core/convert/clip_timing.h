#pragma once

#include "core/model/device.h"

#include <vector>

namespace wolf {

struct ClipTiming {
    int ticksPerStep = 1;
    std::vector<int> holds; ///< in steps, for each frame; 0 leaves it out
    bool exact = true;      ///< false: whole ticks would need over maxSteps steps
};

/// Rounds the running total, so that the clip lasts what was asked, within a tick. A frame is left out only when there
/// are more frames than ticks. There are 1 to maxSteps durations, in milliseconds.
ClipTiming timingOf(const std::vector<int>& durations, bool looping, const Device& device);

/// Whether a sequence could hold the durations if each were rounded to ticks by itself.
bool fitsFrameByFrame(const std::vector<int>& durations, const Device& device);

} // namespace wolf
