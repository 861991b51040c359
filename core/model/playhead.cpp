#include "core/model/playhead.h"

#include <algorithm>

namespace wolf {

Playhead advanced(Playhead playhead, const Clip& clip, std::int64_t ticks, bool loop) {
    const int steps = static_cast<int>(clip.timedSteps.size());
    const int length = steps * clip.ticksPerStep;
    if (length == 0)
        return {.finished = true};
    const std::int64_t reached = playhead.step * clip.ticksPerStep + playhead.tick + ticks;
    if (!loop && reached >= length)
        return {steps - 1, clip.ticksPerStep - 1, true};
    const int tick = static_cast<int>(reached % length);
    return {tick / clip.ticksPerStep, tick % clip.ticksPerStep};
}

int holdAt(const std::vector<Hold>& holds, int step) {
    const auto after = std::ranges::upper_bound(holds, step, {}, &Hold::firstStep);
    return std::max(0, static_cast<int>(after - holds.begin()) - 1);
}

} // namespace wolf
