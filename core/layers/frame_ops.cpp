#include "core/layers/frame_ops.h"

#include "core/layers/locks.h"

#include <algorithm>

namespace wolf::aseprite {
namespace {

using OriginKind = FrameOrigin::Kind;

/// For each new frame, whether it is in the longest run that has kept its order. The others count as moved.
std::vector<bool> framesThatStayed(const std::vector<FrameOrigin>& origins) {
    std::vector<int> ends; // for each length, the frame with the lowest origin that ends such a run
    std::vector<int> previous(origins.size(), -1);
    for (int now = 0; now < std::ssize(origins); ++now) {
        const auto end =
            std::ranges::upper_bound(ends, origins[now].frame, {}, [&](int at) { return origins[at].frame; });
        previous[now] = end == ends.begin() ? -1 : *(end - 1);
        if (end == ends.end())
            ends.push_back(now);
        else
            *end = now;
    }
    std::vector<bool> stayed(origins.size());
    for (int now = ends.back(); now >= 0; now = previous[now])
        stayed[now] = true;
    return stayed;
}

/// A tag is a run of frames, so a frame that is moved into it joins it and one that is moved away leaves it.
bool followFrames(Tag& tag, const std::vector<FrameOrigin>& origins, const std::vector<bool>& stayed) {
    const int count = static_cast<int>(origins.size());
    const auto isHeir = [&, old = tag](int now) {
        return now >= 0 && now < count && origins[now].frame >= old.from && origins[now].frame <= old.to;
    };
    std::vector<int> heirs;
    std::vector<int> stayers;
    for (int now = 0; now < count; ++now) {
        if (isHeir(now))
            (stayed[now] ? stayers : heirs).push_back(now);
    }
    if (stayers.empty() && heirs.empty())
        return false;
    tag.from = stayers.empty() ? heirs.front() : stayers.front();
    tag.to = stayers.empty() ? heirs.front() : stayers.back();
    while (isHeir(tag.from - 1))
        --tag.from;
    while (isHeir(tag.to + 1))
        ++tag.to;
    return true;
}

// Aseprite sorts the tags as it reads them, and hands out their user data in that order.
void sortTags(Sprite& sprite) {
    std::ranges::stable_sort(sprite.tags, {},
                             [](const StoredTag& one) { return std::pair(one.tag.from, -one.tag.to); });
}

/// A key for each frame in which the slice differs from the frame before.
std::vector<StoredSliceKey> keysOfChanges(const std::vector<StoredSliceKey>& each) {
    std::vector<StoredSliceKey> keys;
    StoredSliceKey last;
    for (int frame = 0; frame < std::ssize(each); ++frame) {
        if (std::exchange(last, each[frame]) != each[frame])
            keys.emplace_back(last).key.frame = frame;
    }
    return keys.empty() ? std::vector{last} : keys;
}

void setSliceInEachFrame(StoredSlice& slice, const std::vector<StoredSliceKey>& each) {
    if (each != sliceInEachFrame(slice, static_cast<int>(each.size())))
        slice.keys = keysOfChanges(each);
}

std::map<int, Cel> rearrangedCels(const Layer& layer, const std::vector<FrameOrigin>& origins) {
    std::map<int, Cel> cels;
    for (int now = 0; now < std::ssize(origins); ++now) {
        const auto [frame, kind] = origins[now];
        const Cel* cel = layer.celAt(frame);
        if (!cel || (kind == OriginKind::Empty && !layer.isBackground() && !layer.has(Layer::Reference)))
            continue;
        cels[now] = *cel;
        if (kind != OriginKind::Itself && !layer.has(Layer::Continuous) && !layer.has(Layer::Reference))
            cels[now].image = std::make_shared<const CelImage>(*cel->image);
    }
    return cels;
}

} // namespace

void rearrangeFrames(Sprite& sprite, const std::vector<FrameOrigin>& origins) {
    refuseFor(whyFramesAreLocked(sprite));
    const std::vector<SpriteFrame> old = std::exchange(sprite.frames, {});
    sprite.frames.reserve(origins.size());
    for (const auto [frame, kind] : origins)
        sprite.frames.push_back(kind == OriginKind::Itself ? old[frame]
                                                           : SpriteFrame{old[frame].milliseconds, old[frame].palette});
    for (Layer& layer : sprite.layers)
        layer.cels = rearrangedCels(layer, origins);
    for (StoredSlice& slice : sprite.slices) {
        const std::vector<StoredSliceKey> before = sliceInEachFrame(slice, static_cast<int>(old.size()));
        std::vector<StoredSliceKey> after(origins.size());
        std::ranges::transform(origins, after.begin(), [&](FrameOrigin origin) { return before[origin.frame]; });
        setSliceInEachFrame(slice, after);
    }
    const std::vector<bool> stayed = framesThatStayed(origins);
    for (StoredTag& one : std::exchange(sprite.tags, {})) {
        const bool hadFrames = one.tag.from <= one.tag.to && one.tag.from < std::ssize(old);
        if (!hadFrames || followFrames(one.tag, origins, stayed))
            sprite.tags.push_back(std::move(one));
    }
    sortTags(sprite);
}

void putTag(Sprite& sprite, const Tag& tag, std::optional<int> number) {
    if (tag.from < 0 || tag.from > tag.to || tag.to >= sprite.frameCount())
        refuseFor("the tag would lie outside the frames; choose them again");
    (number ? sprite.tags[*number] : sprite.tags.emplace_back()).tag = tag;
    sortTags(sprite);
}

std::vector<StoredSliceKey> sliceInEachFrame(const StoredSlice& slice, int frameCount) {
    std::vector<StoredSliceKey> each(frameCount);
    for (StoredSliceKey entry : slice.keys) {
        const int from = std::min(std::exchange(entry.key.frame, 0), frameCount);
        std::fill(each.begin() + from, each.end(), entry);
    }
    return each;
}

void placeSlice(Sprite& sprite, int slice, const std::vector<Rect>& bounds) {
    std::vector<StoredSliceKey> each = sliceInEachFrame(sprite.slices[slice], sprite.frameCount());
    for (std::size_t frame = 0; frame < each.size(); ++frame)
        each[frame].key.bounds = bounds[frame];
    setSliceInEachFrame(sprite.slices[slice], each);
}

} // namespace wolf::aseprite
