#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/picture_followers.h"
#include "core/model/device.h"
#include "core/project/inheritance.h"
#include "core/settings/settings_table.h"

#include <algorithm>

namespace wolf {
namespace {

/// Returns the new numbers of a frame: its own first, and then those of the frames made from it.
std::vector<int> heirsOf(int frame, const std::vector<FrameOrigin>& origins) {
    std::vector<int> heirs;
    for (int now = 0; now < std::ssize(origins); ++now) {
        if (origins[now].frame == frame)
            heirs.insert(origins[now].kind == FrameOrigin::Kind::Itself ? heirs.begin() : heirs.end(), now);
    }
    return heirs;
}

bool runsBackwardsAt(const std::vector<int>& frames, std::size_t at) {
    return at > 0 ? frames[at - 1] == frames[at] + 1 : frames.size() > 1 && frames[1] == frames[0] - 1;
}

ClipSettings rearrangedClip(const ClipSettings& old, const std::vector<FrameOrigin>& origins) {
    ClipSettings clip{.name = old.name, .msPerFrame = old.msPerFrame, .style = old.style};
    for (std::size_t at = 0; at < old.frames.size(); ++at) {
        std::vector<int> heirs = heirsOf(old.frames[at], origins);
        if (heirs.size() > 1 && clip.frames.size() + heirs.size() + old.frames.size() - at - 1 > usualClipSteps)
            heirs.resize(1);
        if (runsBackwardsAt(old.frames, at))
            std::ranges::reverse(heirs);
        clip.frames.insert(clip.frames.end(), heirs.begin(), heirs.end());
        if (!old.frameMs.empty())
            clip.frameMs.resize(clip.frames.size(), old.frameMs[at]);
    }
    return clip;
}

std::map<int, Rect> rearrangedAreas(const std::map<int, Rect>& old, const std::vector<FrameOrigin>& origins) {
    std::map<int, Rect> areas;
    for (int now = 0; now < std::ssize(origins); ++now) {
        if (origins[now].kind != FrameOrigin::Kind::Empty && old.contains(origins[now].frame))
            areas[now] = old.at(origins[now].frame);
    }
    return areas;
}

AssetSettings rearrangedSettings(AssetSettings settings, const Rearrangement& moves) {
    if (const std::vector<int> old = settings.frameMs; !old.empty()) {
        settings.frameMs.resize(moves.origins.size());
        std::ranges::transform(moves.origins, settings.frameMs.begin(), [&](FrameOrigin origin) {
            return origin.frame < std::ssize(old) ? old[origin.frame] : old.back();
        });
    }
    for (BoxSetting& box : settings.boxes) {
        if (box.kind == BoxSetting::Kind::Fixed)
            box.fixed = moves.areaNow(box.fixed);
        box.byFrame = rearrangedAreas(box.byFrame, moves.origins);
        for (auto& [frame, area] : box.byFrame)
            area = moves.areaNow(area);
    }
    for (const ClipSettings& old : std::exchange(settings.clips, {})) {
        // A clip with no frames stays, since it drops a pattern's clip.
        if (const ClipSettings clip = rearrangedClip(old, moves.origins); old.frames.empty() || !clip.frames.empty())
            settings.clips.push_back(clip);
    }
    return settings;
}

} // namespace

void followInFrameSettings(const Project& before, Edit& edit) {
    if (edit.pictures.rearranged.empty())
        return;
    const Inheritance inheritance(before);
    for (const auto& [id, moves] : edit.pictures.rearranged) {
        const Asset& asset = *before.find(id);
        const AssetSettings wanted = rearrangedSettings(asset.settings(), moves);
        if (wanted == asset.settings())
            continue;
        amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
            writeSettings(editor, ownTableOf(asset), asset.settings(), wanted, inheritance.inheritedBy(asset).settings);
        });
    }
}

} // namespace wolf
