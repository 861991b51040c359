#include "core/changes/animation/clip_edits.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/layers/tag_edits.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/toml/toml_edit.h"
#include "core/model/grid.h"
#include "core/pipeline/artwork.h"
#include "core/project/inheritance.h"

#include <algorithm>

namespace wolf {
namespace {

Artwork artworkWith(const Project& project, Asset asset, const AssetSettings& settings) {
    asset.table.settings = settings;
    return loadArtwork(project.snapshot, asset);
}

/// The same frames, with the tags and durations of the file.
Artwork artworkAsFiled(const Project& project, const Asset& asset) {
    AssetSettings settings = asset.settings();
    settings.frameMs.clear();
    // Having a clip may be what cuts the grid, so one stays. No name that is typed has a line break.
    const bool keepsOne = hasClips(settings);
    settings.clips.assign(keepsOne ? 1 : 0, {"\n", {0}});
    Artwork artwork = artworkWith(project, asset, settings);
    artwork.tags.resize(artwork.tags.size() - (keepsOne ? 1 : 0));
    return artwork;
}

bool hasTagNamed(const Artwork& artwork, const QString& name) {
    return std::ranges::any_of(artwork.tags, [&](const Tag& tag) { return isSameClipName(name, tag.name); });
}

Artwork animationOf(const Project& project, const Asset& asset) {
    Artwork artwork = loadArtwork(project.snapshot, asset);
    if (artwork.kind != AssetKind::Animation)
        refuseEdit(asset.path, "only an animation has clips; give it frames first");
    return artwork;
}

const Tag& tagNamed(const Asset& asset, const Artwork& artwork, const QString& name) {
    const auto tag = std::ranges::find(artwork.tags, name, &Tag::name);
    if (tag == artwork.tags.end())
        refuseEdit(asset.path, "it has no clip \"" + name + "\"; choose another");
    const auto isNamesake = [&](const Tag& other) { return other.frames.empty() && isSameClipName(name, other.name); };
    if (std::ranges::count_if(artwork.tags, isNamesake) > 1)
        refuseEdit(asset.path, "several tags are called \"" + name + "\"; rename one in the file");
    if (tag->frames.empty() && (tag->from < 0 || tag->from > tag->to || tag->to >= std::ssize(artwork.frames)))
        refuseEdit(asset.path, "the tag \"" + name + "\" lies outside the frames; correct it in the file");
    return *tag;
}

/// `own` is the clip that may keep its symbol.
void requireFreeClipName(const Project& project, const Asset& asset, const Artwork& artwork, const QString& name,
                         const Tag* own = nullptr) {
    requireClipName(project, asset, name);
    const auto isRival = [&](const Tag& tag) { return &tag != own && isSameClipName(name, tag.name); };
    if (std::ranges::any_of(artwork.tags, isRival))
        refuseEdit({}, asset.symbol + '_' + symbolFromTag(name, 0) + " is taken; choose another name");
}

/// A file may ask for no time, which lasts a tick, or for more than assets.toml takes.
std::vector<int> writableTimes(std::vector<int> durations, const Device& device) {
    for (int& ms : durations)
        ms = ms > 0 ? std::min(ms, longestFrameMs) : device.millisecondsOf(device.untimedTicks);
    return durations;
}

/// As `ms_per_frame` spells them: one number, or a list.
std::pair<std::optional<int>, std::vector<int>> spelledTimes(const std::vector<int>& durations, const Device& device) {
    const std::vector<int> times = writableTimes(durations, device);
    if (std::ranges::count(times, times.front()) == std::ssize(times))
        return {times.front(), {}};
    return {std::nullopt, times};
}

/// A clip gets times of its own only when it needs them, so that it goes on following the asset's.
ClipSettings withCues(ClipSettings clip, const std::vector<Cue>& cues, const Asset& asset, const Artwork& artwork) {
    if (cues.empty() || std::ssize(cues) > asset.device.maxSteps)
        refuseEdit(asset.path, QString("a clip has from 1 to %1 frames; choose that many").arg(asset.device.maxSteps));
    const std::vector<int> usual = frameDurations(artwork, asset.settings().declared);
    bool hasTimes = clip.msPerFrame || !clip.frameMs.empty();
    std::vector<int> durations;
    clip.frames.clear();
    for (const auto [frame, ms] : cues) {
        if (frame < 0 || frame >= std::ssize(usual))
            refuseEdit(asset.path, QString("it has no frame %1; choose another").arg(frame));
        hasTimes = hasTimes || ms != usual[frame];
        clip.frames.push_back(frame);
        durations.push_back(ms);
    }
    if (hasTimes)
        std::tie(clip.msPerFrame, clip.frameMs) = spelledTimes(durations, asset.device);
    return clip;
}

/// Its settings, or those that play as the file's tag does.
ClipSettings settingsOfClip(const Asset& asset, const Artwork& artwork, const Tag& tag,
                            std::optional<PlayStyle> style = {}) {
    const AssetSettings& settings = asset.settings();
    ClipSettings clip{tag.name};
    if (tag.frames.empty()) {
        const bool loops = style ? style == PlayStyle::Loop : clipLoops(artwork, tag, settings.declared);
        clip = withCues(clip, cuesOf(artwork, tag, loops, frameDurations(artwork, settings.declared), asset.device),
                        asset, artwork);
        if (loops != clipLoops(artwork, {}, settings.declared))
            clip.style = loops ? PlayStyle::Loop : PlayStyle::OneShot;
    } else {
        clip = *std::ranges::find(settings.clips, tag.name, &ClipSettings::name);
    }
    if (style)
        clip.style = style;
    return clip;
}

void putClip(AssetSettings& settings, const ClipSettings& clip) {
    std::erase_if(settings.clips, [&](const ClipSettings& other) { return other.name == clip.name; });
    settings.clips.push_back(clip);
}

FileChanges storeSettings(const Project& project, const Asset& asset, const AssetSettings& wanted) {
    if (std::ssize(wanted.clips) > limits::tags)
        refuseEdit(asset.path, QString("an asset has at most %1 clips; delete one").arg(limits::tags));
    return changeSettings(project, {asset.id}, [&](AssetSettings& settings) { settings = wanted; });
}

FileChanges storeClip(const Project& project, const Asset& asset, const ClipSettings& clip) {
    AssetSettings settings = asset.settings();
    putClip(settings, clip);
    return storeSettings(project, asset, settings);
}

/// A tag of that name would come back, unless a clip with no frames stands in its place.
void dropClip(AssetSettings& settings, const QString& name, const Artwork& asFiled) {
    std::erase_if(settings.clips, [&](const ClipSettings& clip) { return clip.name == name; });
    if (hasTagNamed(asFiled, name))
        settings.clips.push_back({name});
}

/// Keeps the asset's frames when only its clips made it a grid of `size`, or an animation of one picture.
void keepFrames(AssetSettings& settings, const Project& project, const Asset& asset, const Artwork& before) {
    const auto keepsThem = [&] {
        try {
            const Artwork after = artworkWith(project, asset, settings);
            return after.kind == before.kind && after.frames.size() == before.frames.size();
        } catch (const Failure&) {
            return false;
        }
    };
    if (hasClips(settings) || keepsThem())
        return;
    settings.kind = AssetKind::Animation;
    if (keepsThem())
        return;
    if (asset.hasFile()) {
        const Size sheet = loadUncut(project.snapshot, asset)->size();
        const Size cell = before.cutSize.value_or(before.size());
        // With a `rect`, `frames` takes the first cells and need not fill the picture.
        settings.rect = settings.rect.value_or(Rect{0, 0, sheet.width, sheet.height});
        settings.declared.size = cell;
    }
    settings.declared.frames = static_cast<int>(before.frames.size());
}

bool isWhole(const Artwork& artwork, const QString& name) {
    return artwork.tags.empty() && name.isEmpty();
}

} // namespace

void requireClipName(const Project& project, const Asset& asset, const QString& name) {
    if (!isSameClipName(name, name + '.'))
        refuseEdit({}, "a clip's name needs a letter from A to Z, or a digit");
    if (name.contains(';'))
        refuseEdit({}, "a clip's name cannot hold a semicolon");
    const QString symbol = asset.symbol + '_' + symbolFromTag(name, 0);
    if (project.findBySymbol(symbol))
        refuseEdit({}, symbol + " is taken; choose another name");
    const auto reserved = project.target().symbolProblem(symbol, {}, "choose another name");
    if (reserved && reserved->severity == Severity::Error)
        throw Failure(*reserved);
}

FileChanges addClip(const Project& project, const Asset& asset, const QString& name, const std::vector<Cue>& cues,
                    PlayStyle style) {
    const Artwork artwork = animationOf(project, asset);
    requireFreeClipName(project, asset, artwork, name);
    if (FileEdit inTheFile = addTag(project, asset, name, cues, style))
        return std::move(*inTheFile);
    ClipSettings clip = withCues({name}, cues, asset, artwork);
    if ((style == PlayStyle::Loop) != clipLoops(artwork, {}, asset.settings().declared))
        clip.style = style;
    return storeClip(project, asset, clip);
}

FileChanges renameClip(const Project& project, const Asset& asset, const QString& name, const QString& newName) {
    const Artwork artwork = animationOf(project, asset);
    const Tag& tag = tagNamed(asset, artwork, name);
    if (name == newName)
        return {};
    requireFreeClipName(project, asset, artwork, newName, &tag);
    if (FileEdit inTheFile = renameTag(project, asset, name, newName))
        return std::move(*inTheFile);
    const Artwork asFiled = artworkAsFiled(project, asset);
    const auto holds = [](const AssetSettings& settings, const QString& key) {
        return std::ranges::count(settings.clips, key, &ClipSettings::name) > 0;
    };
    // Where nothing lies under either name, the key is renamed and its table keeps its place and comments.
    if (!hasTagNamed(asFiled, name) && !holds(Inheritance(project).inheritedBy(asset).settings, name) &&
        !holds(asset.settings(), newName)) {
        return editTomlFile(project.snapshot, project.assetsToml, [&](TomlEditor& editor) {
            editor.rename({asset.table.key, "clips", name}, newName);
        });
    }
    AssetSettings settings = asset.settings();
    ClipSettings clip = settingsOfClip(asset, artwork, tag);
    clip.name = newName;
    dropClip(settings, name, asFiled);
    putClip(settings, clip);
    return storeSettings(project, asset, settings);
}

FileChanges deleteClip(const Project& project, const Asset& asset, const QString& name) {
    const Artwork artwork = animationOf(project, asset);
    tagNamed(asset, artwork, name);
    if (FileEdit inTheFile = deleteTag(project, asset, name))
        return std::move(*inTheFile);
    AssetSettings settings = asset.settings();
    dropClip(settings, name, artworkAsFiled(project, asset));
    keepFrames(settings, project, asset, artwork);
    return storeSettings(project, asset, settings);
}

FileChanges setClipCues(const Project& project, const Asset& asset, const QString& name, const std::vector<Cue>& cues) {
    const Artwork artwork = animationOf(project, asset);
    if (!isWhole(artwork, name)) {
        if (FileEdit inTheFile = setTagCues(project, asset, name, cues))
            return std::move(*inTheFile);
        const ClipSettings old = settingsOfClip(asset, artwork, tagNamed(asset, artwork, name));
        const ClipSettings clip = withCues(old, cues, asset, artwork);
        return clip == old ? FileChanges() : storeClip(project, asset, clip);
    }
    const std::vector<Cue> all = cuesOfAll(frameDurations(artwork, {}));
    if (!std::ranges::equal(cues, all, {}, &Cue::frame, &Cue::frame))
        refuseEdit(asset.path, "with no clip, all frames play in their order; make a clip to choose among them");
    std::vector<int> durations(cues.size());
    std::ranges::transform(cues, durations.begin(), &Cue::milliseconds);
    return setFrameDurations(project, asset, durations);
}

FileChanges setClipStyle(const Project& project, const Asset& asset, const QString& name, PlayStyle style) {
    const Artwork artwork = animationOf(project, asset);
    const bool loops = style == PlayStyle::Loop;
    if (isWhole(artwork, name)) {
        return changeSettings(project, {asset.id}, [&](AssetSettings& settings) {
            if (loops != clipLoops(artwork, {}, settings.declared))
                settings.declared.style = loops == artwork.loops ? std::nullopt : std::optional(style);
        });
    }
    const Tag& tag = tagNamed(asset, artwork, name);
    if (loops == clipLoops(artwork, tag, asset.settings().declared))
        return {};
    if (FileEdit inTheFile = setTagStyle(project, asset, name, style))
        return std::move(*inTheFile);
    return storeClip(project, asset, settingsOfClip(asset, artwork, tag, style));
}

FileChanges setFrameDurations(const Project& project, const Asset& asset, const std::vector<int>& durations) {
    if (FileEdit inTheFile = setFileDurations(project, asset, durations))
        return std::move(*inTheFile);
    const std::vector<int> filed = frameDurations(artworkAsFiled(project, asset), {});
    if (durations.size() != filed.size())
        refuseEdit(asset.path, "its frames have changed meanwhile; choose them again");
    return changeSettings(project, {asset.id}, [&](AssetSettings& settings) {
        settings.declared.msPerFrame.reset();
        settings.frameMs.clear();
        if (durations != filed)
            std::tie(settings.declared.msPerFrame, settings.frameMs) = spelledTimes(durations, asset.device);
    });
}

FileChanges restoreFileTiming(const Project& project, const Asset& asset) {
    const Artwork asFiled = artworkAsFiled(project, asset);
    const AssetSettings inherited = Inheritance(project).inheritedBy(asset).settings;
    AssetSettings settings = asset.settings();
    settings.declared.msPerFrame.reset();
    settings.frameMs.clear();
    settings.declared.style.reset();
    std::erase_if(settings.clips, [&](const ClipSettings& clip) { return hasTagNamed(asFiled, clip.name); });
    // Dropping a pattern's clip would drop the tag too.
    for (const ClipSettings& clip : inherited.clips) {
        if (hasTagNamed(asFiled, clip.name))
            putClip(settings, clip);
    }
    return storeSettings(project, asset, settings);
}

void spellOutTiming(AssetSettings& settings, const Asset& asset, const Artwork& artwork) {
    settings.clips.clear();
    if (artwork.kind != AssetKind::Animation)
        return;
    const Declaration& declared = asset.settings().declared;
    const std::vector<int> durations = frameDurations(artwork, declared);
    if (std::ranges::count(durations, defaultFrameMs) != std::ssize(durations))
        std::tie(settings.declared.msPerFrame, settings.frameMs) = spelledTimes(durations, asset.device);
    if (declared.style || !artwork.loops)
        settings.declared.style = declared.style.value_or(PlayStyle::OneShot);
    const std::vector<QString> endings = tagSymbols(artwork.tags);
    for (std::size_t at = 0; at < endings.size(); ++at) {
        const Tag& tag = artwork.tags[at];
        if (tag.frames.empty() && (tag.from < 0 || tag.from > tag.to || tag.to >= std::ssize(artwork.frames)))
            refuseEdit(asset.path, "the tag \"" + tag.name + "\" lies outside the frames; correct it in the file");
        ClipSettings clip = settingsOfClip(asset, artwork, tag);
        // Tags may share a name, or have none.
        if (!isSameClipName(clip.name, endings[at]) || clip.name.contains(';'))
            clip.name = endings[at].toLower();
        settings.clips.push_back(clip);
    }
}

} // namespace wolf
