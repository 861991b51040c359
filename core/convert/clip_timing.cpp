#include "core/convert/clip_timing.h"

#include "core/convert/clips.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace wolf {
namespace {

constexpr int maxTicksPerStep = 255;

/// When each frame ends, counted from the clip's start.
using FrameEnds = std::vector<std::int64_t>;

std::int64_t nearestCount(std::int64_t amount, std::int64_t unit) {
    return (amount + unit / 2) / unit;
}

std::int64_t microsecondsOf(int milliseconds, const Device& device) {
    return milliseconds > 0 ? std::int64_t{milliseconds} * 1000
                            : std::int64_t{device.untimedTicks} * device.tickMicroseconds;
}

std::int64_t lengthAt(const FrameEnds& ends, std::size_t at) {
    return ends[at] - (at == 0 ? 0 : ends[at - 1]);
}

/// The ends in a larger unit, the last at `total`, and moved as little as gives every frame one unit.
FrameEnds showingAll(FrameEnds ends, std::int64_t unit, std::int64_t total) {
    std::int64_t previous = 0;
    std::int64_t later = std::ssize(ends);
    for (std::int64_t& end : ends)
        previous = end = std::clamp(nearestCount(end, unit), previous + 1, total - --later);
    ends.back() = total;
    return ends;
}

FrameEnds endsInTicks(FrameEnds ends, bool looping, std::int64_t tick) {
    const std::int64_t count = std::ssize(ends);
    const std::int64_t total = std::max<std::int64_t>(1, nearestCount(ends.back(), tick));
    // Durations are whole milliseconds, so a clip that is a tick too long may seem a little less.
    if (count <= total || count * tick - ends.back() < tick - 1000)
        return showingAll(std::move(ends), tick, std::max(total, count));
    // The first frame is shown, and so is the one on which a clip stops.
    const std::int64_t latest = looping ? total : total - 1;
    for (std::int64_t& end : ends)
        end = std::min(std::max<std::int64_t>(nearestCount(end, tick), 1), latest);
    ends.back() = total;
    return ends;
}

} // namespace

int ticksFor(int milliseconds, const Device& device) {
    return std::max(1, static_cast<int>(nearestCount(microsecondsOf(milliseconds, device), device.tickMicroseconds)));
}

ClipTiming timingOf(const std::vector<int>& durations, bool looping, const Device& device) {
    const std::int64_t tick = device.tickMicroseconds;
    FrameEnds asked(durations.size());
    std::ranges::transform(durations, asked.begin(), [&](int duration) { return microsecondsOf(duration, device); });
    std::partial_sum(asked.begin(), asked.end(), asked.begin());
    const FrameEnds all = endsInTicks(asked, looping, tick);
    FrameEnds ticks;
    std::int64_t longest = 1;
    for (std::size_t at = 0; at < all.size(); ++at) {
        longest = std::max(longest, lengthAt(all, at));
        if (lengthAt(all, at) > 0)
            ticks.push_back(all[at]);
    }

    // The closest timing that fits, and of those the shortest. A wrong length weighs as if each frame had that error.
    ClipTiming timing;
    FrameEnds best;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (auto size = std::min<std::int64_t>(longest, maxTicksPerStep); size >= 1 && least > 0; --size) {
        const std::int64_t wanted = size == 1 ? ticks.back() : nearestCount(asked.back(), size * tick);
        const auto total = std::clamp<std::int64_t>(wanted, std::ssize(ticks), device.maxSteps);
        FrameEnds steps = showingAll(ticks, size, total);
        std::int64_t off =
            total * size == ticks.back() ? 0 : std::abs(total * size * tick - asked.back()) / tick * std::ssize(ticks);
        for (std::size_t at = 0; at < ticks.size(); ++at)
            off += std::abs(lengthAt(steps, at) * size - lengthAt(ticks, at));
        if (off < least) {
            least = off;
            best = std::move(steps);
            timing.ticksPerStep = static_cast<int>(size);
        }
    }
    timing.exact = least == 0;
    timing.holds.reserve(all.size());
    for (std::size_t at = 0, shown = 0; at < all.size(); ++at)
        timing.holds.push_back(lengthAt(all, at) > 0 ? static_cast<int>(lengthAt(best, shown++)) : 0);
    return timing;
}

bool fitsFrameByFrame(const std::vector<int>& durations, const Device& device) {
    std::int64_t common = 0;
    std::int64_t total = 0;
    for (const int duration : durations) {
        const std::int64_t ticks = ticksFor(duration, device);
        common = std::gcd(common, ticks);
        total += ticks;
    }
    std::int64_t size = maxTicksPerStep;
    while (common % size != 0)
        --size;
    return total / size <= device.maxSteps;
}

} // namespace wolf
