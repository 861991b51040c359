#pragma once

#include "core/model/converted.h"

/// Plays a clip's timed sequence as the engine's animator does.
namespace wolf {

struct Playhead {
    int step = 0; ///< in Clip::timedSteps
    int tick = 0; ///< how long the step has been shown
    bool finished = false;

    bool operator==(const Playhead&) const = default;
};

/// A clip that does not loop stays on its last step.
Playhead advanced(Playhead playhead, const Clip& clip, std::int64_t ticks, bool loop);

/// One frame for as long as it stays on the screen.
struct Hold {
    int frame = 0;
    int firstStep = 0;
    int ticks = 0;

    bool operator==(const Hold&) const = default;
};

/// The place in `holds` of the one that has this step.
int holdAt(const std::vector<Hold>& holds, int step);

} // namespace wolf
