#include "exporters/wolfengine/animation_layout.h"

#include <algorithm>
#include <set>
#include <span>

namespace wolf {
namespace {

constexpr std::uint8_t endOfSequence = 0xFF;

std::vector<int> imagesShownBy(const ConvertedAsset& asset, std::span<const Clip> clips) {
    std::set<int> images;
    for (const Clip& clip : clips) {
        for (const auto* steps : {&clip.steps, &clip.timedSteps}) {
            for (const int frame : *steps)
                images.insert(asset.imageOfFrame[frame]);
        }
    }
    return {images.begin(), images.end()};
}

std::vector<std::uint8_t> sequenceOf(const ConvertedAsset& asset, const std::vector<int>& steps,
                                     const std::vector<int>& table) {
    std::vector<std::uint8_t> sequence;
    sequence.reserve(steps.size() + 1);
    for (const int frame : steps) {
        const auto position = std::ranges::lower_bound(table, asset.imageOfFrame[frame]) - table.begin();
        sequence.push_back(static_cast<std::uint8_t>(position));
    }
    sequence.push_back(endOfSequence);
    return sequence;
}

} // namespace

AnimationLayout layoutOf(const ConvertedAsset& asset) {
    AnimationLayout layout{imagesShownBy(asset, asset.clips)};
    const bool oneTable = layout.images.size() <= endOfSequence;
    for (const Clip& clip : asset.clips) {
        if (!oneTable || layout.tables.empty())
            layout.tables.push_back(oneTable ? layout.images : imagesShownBy(asset, {&clip, 1}));
        ClipLayout& laid = layout.clips.emplace_back();
        laid.table = layout.tables.size() - 1;
        laid.sequence = sequenceOf(asset, clip.steps, layout.tables.back());
        if (auto timed = sequenceOf(asset, clip.timedSteps, layout.tables.back()); timed != laid.sequence)
            laid.timedSequence = std::move(timed);
    }
    return layout;
}

} // namespace wolf
