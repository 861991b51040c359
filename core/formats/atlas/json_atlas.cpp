#include "core/formats/atlas/atlas_entries.h"
#include "core/formats/sheet/sheet_json.h"

#include <algorithm>

namespace wolf {
namespace {

void addJsonFrames(Atlas& atlas, const JsonNode& list, int page) {
    const bool cells = sheet::isSplitByGrid(list.children);
    for (const JsonNode& node : list.children) {
        addEntry(atlas, sheet::nameOf(node), node.span.line, [&] {
            AtlasEntry entry = sheet::readEntry(node);
            entry.page = page;
            if (cells)
                entry.offset = {};
            // A frame with a duration comes from Aseprite, where pixels that overhang the canvas are not part of the
            // sprite.
            return node.find("duration") ? entry : withOverhang(entry);
        });
    }
}

/// The part of the frame that a slice shows. The frame may be stored trimmed.
AtlasEntry entryOfSlice(const AtlasEntry& frame, const SliceKey& key) {
    const Rect& bounds = key.bounds;
    AtlasEntry entry{.canvas = bounds.size()};
    const Point first{std::max(bounds.x, frame.offset.x), std::max(bounds.y, frame.offset.y)};
    const Point end{std::min(bounds.x + bounds.width, frame.offset.x + frame.area.width),
                    std::min(bounds.y + bounds.height, frame.offset.y + frame.area.height)};
    if (first.x < end.x && first.y < end.y) {
        entry.area = {frame.area.x + first.x - frame.offset.x, frame.area.y + first.y - frame.offset.y, end.x - first.x,
                      end.y - first.y};
        entry.offset = {first.x - bounds.x, first.y - bounds.y};
    }
    if (key.pivot)
        entry.pivot = pixelAt(key.pivot->x, key.pivot->y, entry.canvas);
    return entry;
}

/// The slices of a still picture are entries, as in the Aseprite file that it was exported from.
void addJsonSlices(Atlas& atlas, const JsonNode& meta) {
    const AtlasEntry frame = atlas.entries.front();
    if (frame.problem || frame.turns != 0)
        return;
    for (const Slice& slice : sheet::readSlices(meta, atlas.problems)) {
        const auto shown = std::ranges::find_if(slice.keys, &SliceKey::isShown);
        if (shown == slice.keys.end())
            continue;
        addEntry(atlas, slice.name, sheet::member(meta, "slices").span.line,
                 [&] { return entryOfSlice(frame, *shown); });
        atlas.entries.front().holdsSlices = true;
    }
    for (Diagnostic& problem : atlas.problems)
        problem.severity = Severity::Warning; // A slice that is left out is a sprite that is missing.
}

} // namespace

std::optional<Atlas> readJsonAtlas(const QByteArray& bytes) {
    const std::optional<JsonNode> root = sheet::parseAnyJson(bytes);
    const std::vector<sheet::Page> pages = root ? sheet::pagesOf(*root) : std::vector<sheet::Page>();
    if (pages.empty())
        return std::nullopt;
    Atlas atlas;
    for (const sheet::Page& page : pages) {
        if (page.image && page.image->type != JsonNode::Type::String)
            sheet::refuse(*page.image, "\"image\" must be text in quotes");
        addJsonFrames(atlas, *page.frames,
                      addPage(atlas, page.image ? page.image->string : QString(), page.frames->span.line));
    }
    if (const JsonNode* meta = root->find("meta"); meta && atlas.entries.size() == 1)
        addJsonSlices(atlas, *meta);
    requireUsable(atlas);
    std::vector<QString> names(atlas.entries.size());
    std::ranges::transform(atlas.entries, names.begin(), &AtlasEntry::name);
    atlas.animations = sheet::readAnimations(*root, names, atlas.problems);
    return atlas;
}

} // namespace wolf
