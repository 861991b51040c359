#include "core/changes/layers/tag_edits.h"

#include "core/changes/layers/layered_file.h"
#include "core/layers/frame_ops.h"

#include <algorithm>

namespace wolf {
namespace {

using aseprite::Sprite;

/// `change` returns whether the file can say it.
FileEdit editTiming(const Project& project, const Asset& asset, const std::function<bool(Sprite&)>& change) {
    std::optional<Sprite> sprite = openLayersIfEditable(project, asset);
    if (!sprite || !showsFramesOfFile(asset, *sprite) || !change(*sprite))
        return std::nullopt;
    return saveLayers(asset, *sprite);
}

bool hasClipLike(const Asset& asset, const QString& name) {
    return std::ranges::any_of(asset.settings().clips,
                               [&](const ClipSettings& clip) { return isSameClipName(clip.name, name); });
}

bool overridesDurations(const Asset& asset) {
    return asset.settings().declared.msPerFrame || !asset.settings().frameMs.empty();
}

FileEdit editTag(const Project& project, const Asset& asset, const QString& name,
                 const std::function<bool(Sprite&, int number)>& change) {
    return editTiming(project, asset, [&](Sprite& sprite) {
        const std::vector<Tag> tags = tagsOf(sprite);
        const auto number = static_cast<int>(std::ranges::find(tags, name, &Tag::name) - tags.begin());
        return std::ranges::count(tags, name, &Tag::name) == 1 && !hasClipLike(asset, name) &&
               tags[number].from <= tags[number].to && tags[number].to < sprite.frameCount() && change(sprite, number);
    });
}

/// How each sound tag plays in this asset, by name.
std::map<QString, std::vector<Cue>> cuesOfTags(const Asset& asset, const Sprite& sprite) {
    const AssetSettings& settings = asset.settings();
    const Artwork artwork = bareArtworkOf(sprite);
    const bool hasList = !settings.declared.msPerFrame && settings.frameMs.size() == artwork.frames.size();
    const std::vector<int> durations = hasList ? settings.frameMs : frameDurations(artwork, settings.declared);
    std::map<QString, std::vector<Cue>> cues;
    for (const Tag& tag : artwork.tags) {
        if (tag.from <= tag.to && tag.to < sprite.frameCount())
            cues[tag.name] = cuesOf(artwork, tag, clipLoops(artwork, tag, settings.declared), durations, asset.device);
    }
    return cues;
}

/// Makes the tag the run from the first cue to the last. False unless it then plays as the cues, and no other changes.
bool spanCues(const Asset& asset, Sprite& sprite, Tag tag, std::optional<int> number, const std::vector<Cue>& cues) {
    if (cues.empty() || std::ssize(cues) > asset.device.maxSteps)
        return false;
    std::tie(tag.from, tag.to) = std::minmax(cues.front().frame, cues.back().frame);
    tag.direction = cues.front().frame > cues.back().frame ? Direction::Reverse : Direction::Forward;
    if (tag.from < 0 || tag.to >= sprite.frameCount())
        return false;
    auto wanted = cuesOfTags(asset, sprite);
    wanted[tag.name] = cues;
    putTag(sprite, tag, number);
    return cuesOfTags(asset, sprite) == wanted;
}

/// A slice's areas count the canvas's pixels, which the frames must then be. Pivots may shift each frame.
FileEdit editSlices(const Project& project, const Asset& asset, const std::function<bool(Sprite&)>& change) {
    return editTiming(project, asset, [&](Sprite& sprite) {
        const bool followsPivots = !asset.settings().anchor && asset.settings().namedAnchor == NamedAnchor::Pivot;
        const auto hasMovingPivot = [](const aseprite::StoredSlice& slice) {
            return slice.keys.size() > 1 && slice.keys.front().key.pivot;
        };
        return showsCanvasOfFile(asset, sprite) &&
               !(followsPivots && std::ranges::any_of(sprite.slices, hasMovingPivot)) && change(sprite);
    });
}

int sliceNamed(const Sprite& sprite, const QString& name) {
    const auto folded = [](const aseprite::StoredSlice& slice) { return slice.name.toCaseFolded(); };
    return static_cast<int>(std::ranges::find(sprite.slices, name.toCaseFolded(), folded) - sprite.slices.begin());
}

} // namespace

FileEdit addTag(const Project& project, const Asset& asset, const QString& name, const std::vector<Cue>& cues,
                PlayStyle style) {
    return editTiming(project, asset, [&](Sprite& sprite) {
        return !hasClipLike(asset, name) && asset.settings().declared.style.value_or(style) == style &&
               spanCues(asset, sprite, {.name = name, .repeat = style == PlayStyle::Loop ? 0 : 1}, {}, cues);
    });
}

FileEdit renameTag(const Project& project, const Asset& asset, const QString& name, const QString& newName) {
    return editTag(project, asset, name, [&](Sprite& sprite, int number) {
        sprite.tags[number].tag.name = newName;
        return !hasClipLike(asset, newName);
    });
}

FileEdit deleteTag(const Project& project, const Asset& asset, const QString& name) {
    return editTag(project, asset, name, [](Sprite& sprite, int number) {
        sprite.tags.erase(sprite.tags.begin() + number);
        return true;
    });
}

FileEdit setTagCues(const Project& project, const Asset& asset, const QString& name, const std::vector<Cue>& cues) {
    return editTag(project, asset, name, [&](Sprite& sprite, int number) {
        const std::vector<Cue> old = cuesOfTags(asset, sprite).at(name);
        if (!std::ranges::equal(cues, old, {}, &Cue::frame, &Cue::frame))
            return spanCues(asset, sprite, sprite.tags[number].tag, number, cues);
        for (std::size_t at = 0; at < cues.size(); ++at) {
            if (cues[at] != old[at])
                sprite.frames[cues[at].frame].milliseconds = std::max(1, cues[at].milliseconds);
        }
        return !overridesDurations(asset);
    });
}

FileEdit setTagStyle(const Project& project, const Asset& asset, const QString& name, PlayStyle style) {
    return editTag(project, asset, name, [&](Sprite& sprite, int number) {
        Tag& tag = sprite.tags[number].tag;
        const bool bounces = tag.direction == Direction::PingPong || tag.direction == Direction::PingPongReverse;
        tag.repeat = style == PlayStyle::Loop ? 0 : tag.repeat > 0 ? tag.repeat : bounces ? 2 : 1;
        return !asset.settings().declared.style;
    });
}

FileEdit setFileDurations(const Project& project, const Asset& asset, const std::vector<int>& durations) {
    return editTiming(project, asset, [&](Sprite& sprite) {
        if (overridesDurations(asset) || durations.size() != sprite.frames.size())
            return false;
        for (std::size_t frame = 0; frame < durations.size(); ++frame) {
            if (int& milliseconds = sprite.frames[frame].milliseconds; milliseconds != durations[frame])
                milliseconds = std::max(1, durations[frame]);
        }
        return true;
    });
}

FileEdit putSlice(const Project& project, const Asset& asset, const QString& name, const std::vector<Rect>& areas) {
    return editSlices(project, asset, [&](Sprite& sprite) {
        if (areas.size() != sprite.frames.size())
            return false;
        const int slice = sliceNamed(sprite, name);
        if (slice == std::ssize(sprite.slices))
            sprite.slices.push_back({name, {{}}});
        placeSlice(sprite, slice, areas);
        return true;
    });
}

FileEdit renameSlice(const Project& project, const Asset& asset, const QString& name, const QString& newName) {
    return editSlices(project, asset, [&](Sprite& sprite) {
        const int slice = sliceNamed(sprite, name);
        const int rival = sliceNamed(sprite, newName);
        // The other sprites of the file may name the slice too.
        if (slice == std::ssize(sprite.slices) || (rival != slice && rival < std::ssize(sprite.slices)) ||
            asset.sharesInput)
            return false;
        sprite.slices[slice].name = newName;
        return true;
    });
}

} // namespace wolf
