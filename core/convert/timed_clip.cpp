#include "core/convert/timed_clip.h"

#include "core/convert/clip_timing.h"

#include <algorithm>

namespace wolf {
namespace {

TimedClip withTiming(Clip clip, std::vector<Cue> cues, const Device& device) {
    std::vector<int> durations(cues.size());
    std::ranges::transform(cues, durations.begin(), &Cue::milliseconds);
    const ClipTiming timing = std::ssize(cues) <= device.maxSteps ? timingOf(durations, clip.looping, device)
                                                                  : ClipTiming{.holds = std::vector<int>(cues.size())};
    clip.ticksPerStep = timing.ticksPerStep;
    clip.timedSteps.clear();
    std::vector<Hold> holds;
    holds.reserve(cues.size());
    for (std::size_t at = 0; at < cues.size(); ++at) {
        holds.push_back(
            {cues[at].frame, static_cast<int>(clip.timedSteps.size()), timing.holds[at] * clip.ticksPerStep});
        clip.timedSteps.insert(clip.timedSteps.end(), timing.holds[at], cues[at].frame);
    }
    return {std::move(clip), std::move(cues), std::move(holds)};
}

} // namespace

TimedClip timedClipOf(const Artwork& artwork, const ConvertedAsset& converted, std::size_t clip, const Device& device) {
    const Clip& exported = converted.clips[clip];
    return withTiming(exported,
                      cuesOf(artwork, tagsOrWhole(artwork)[clip], exported.looping, converted.frameMs, device), device);
}

TimedClip timedClipOfAll(const ConvertedAsset& converted, const Device& device) {
    return withTiming({}, cuesOfAll(converted.frameMs), device);
}

} // namespace wolf
