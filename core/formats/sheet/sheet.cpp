#include "core/formats/sheet/sheet.h"

#include "core/base/limits.h"
#include "core/formats/atlas/atlas_entries.h"
#include "core/formats/sheet/sheet_json.h"
#include "core/formats/sheet/sheet_timeline.h"
#include "core/model/declaration.h"
#include "core/model/device.h"

#include <QVersionNumber>

#include <algorithm>
#include <map>

namespace wolf {
namespace sheet {
namespace {

using aseprite::BlendMode;

std::vector<SheetFrame> readFrames(const std::vector<JsonNode>& entries, Size canvas, bool cells) {
    std::vector<SheetFrame> frames;
    frames.reserve(entries.size());
    std::int64_t pixels = 0;
    for (const JsonNode& node : entries) {
        const AtlasEntry entry = readEntry(node);
        if (entry.canvas != canvas) {
            refuse(node, "this frame is " + sizeText(entry.canvas) + " and the first is " + sizeText(canvas) +
                             "; set kind = \"atlas\" for a sprite each, or use one size");
        }
        if (!cells)
            requireOnCanvas(entry);
        pixels += std::min(static_cast<std::int64_t>(entry.area.size().area()), limits::pixels);
        if (pixels > limits::layerPixels)
            refuse(node, "the frames reach far past their canvas");
        const int milliseconds =
            node.find("duration") ? number(node, "duration", 0, largestAtlasNumber) : defaultFrameMs;
        frames.push_back({entry.area, entry.offset, milliseconds, entry.line, entry.turns, entry.pivot});
    }
    return frames;
}

/// Until March 2022, Aseprite moved the tags up when it left out an empty frame.
bool movesTags(const JsonNode& meta) {
    const JsonNode* node = meta.find("version");
    const QString written = node ? node->string : QString();
    const QVersionNumber version = QVersionNumber::fromString(written);
    if (written.startsWith(u"1.3-beta"))
        return QVersionNumber::fromString(written.mid(8)).majorVersion() < 15;
    return version.segmentCount() > 2 && version < QVersionNumber(1, 2, 35);
}

std::vector<LayerInfo> readLayers(const JsonNode& meta) {
    // In the order of BlendMode.
    static const QStringList modes =
        QString("normal multiply screen overlay darken lighten color_dodge color_burn hard_light soft_light difference "
                "exclusion hsl_hue hsl_saturation hsl_color hsl_luminosity addition subtract divide")
            .split(' ');
    std::vector<LayerInfo> layers;
    const JsonNode* list = meta.find("layers");
    for (std::size_t at = 0; list && at < std::min<std::size_t>(list->children.size(), limits::layers); ++at) {
        const JsonNode* name = list->children[at].find("name");
        const JsonNode* mode = list->children[at].find("blendMode");
        const JsonNode* cels = list->children[at].find("cels");
        layers.push_back(
            {name ? name->string : QString(),
             static_cast<BlendMode>(mode ? std::max<qsizetype>(0, modes.indexOf(mode->string)) : 0),
             cels && std::ranges::any_of(cels->children, [](const JsonNode& cel) { return cel.find("zIndex"); })});
    }
    return layers;
}

/// Which entries are one frame of one layer: with Split Grid all of its cells, and otherwise one.
using Pieces = std::vector<std::vector<SheetFrame>>;

/// The cells of a still picture are frames. Those of an animation are put together again, as its tags count frames.
void undoSplitGrid(Sheet& sheet, Pieces& pieces, std::vector<QString>& names) {
    const bool still = std::ranges::count(names, names.front()) == std::ssize(names);
    sheet.problems.push_back(note(Code::AmbiguousSheet, {},
                                  QString("the sheet was exported with Split Grid, so %1; turn it off if that is wrong")
                                      .arg(still ? "each cell is a frame" : "its cells are put together again")));
    if (still) {
        for (auto& piece : pieces)
            piece.front().offset = {};
        for (Tag& tag : sheet.tags)
            tag.to = std::max(tag.to, static_cast<int>(pieces.size()) - 1);
        names.assign(names.size(), {});
        return;
    }
    const Point first = pieces.front().front().offset;
    Pieces joined;
    std::vector<QString> joinedNames;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const SheetFrame& cell = pieces[at].front();
        if (cell.offset == first) {
            joined.emplace_back();
            joinedNames.push_back(names[at]);
        }
        joined.back().push_back(cell);
        sheet.frameSize = {std::max(sheet.frameSize.width, cell.offset.x + cell.area.width),
                           std::max(sheet.frameSize.height, cell.offset.y + cell.area.height)};
    }
    pieces = std::move(joined);
    names = std::move(joinedNames);
}

void addFrames(Sheet& sheet, const Timeline& timeline, const Pieces& pieces) {
    int milliseconds = pieces.front().front().milliseconds;
    for (const std::vector<Drawn>& frame : timeline.frames) {
        const std::size_t first = sheet.frames.size();
        for (const Drawn& drawn : frame) {
            for (const SheetFrame& piece : pieces[drawn.entry]) {
                sheet.frames.push_back(piece);
                if (sheet.frames.size() > first + 1)
                    sheet.frames.back().drawnOver = drawn.mode;
            }
        }
        if (frame.empty())
            sheet.frames.push_back({.milliseconds = milliseconds});
        milliseconds = sheet.frames[first].milliseconds;
    }
}

/// A key holds from its frame on, so of those that fall on one frame the last counts.
void moveKeys(Slice& slice, const std::vector<int>& sourceFrames) {
    std::map<int, SliceKey> keys;
    for (SliceKey key : slice.keys) {
        key.frame = static_cast<int>(std::ranges::lower_bound(sourceFrames, key.frame) - sourceFrames.begin());
        keys[key.frame] = key;
    }
    slice.keys.clear();
    for (const auto& [frame, key] : keys)
        slice.keys.push_back(key);
}

/// A packer lists frames in the order in which it placed them. Aseprite writes durations, and may write tags.
bool isPacked(const JsonNode& meta, const std::vector<JsonNode>& entries, const std::vector<Tag>& tags) {
    return meta.find("app") && tags.empty() && !entries.front().find("duration");
}

/// PixiJS's animations are clips. All frames still play under the asset's own symbol, so none is left out.
void addAnimations(Sheet& sheet, const JsonNode& root, const Timeline& timeline, const std::vector<QString>& names) {
    std::vector<QString> shown;
    shown.reserve(timeline.frames.size());
    for (const std::vector<Drawn>& frame : timeline.frames)
        shown.push_back(frame.empty() ? QString() : names[frame.front().entry]);
    std::vector<AtlasAnimation> animations = readAnimations(root, shown, sheet.problems);
    if (!animations.empty() && shown.size() <= usualClipSteps)
        sheet.tags.push_back({.to = static_cast<int>(shown.size()) - 1, .isWhole = true});
    for (AtlasAnimation& animation : animations)
        sheet.tags.push_back({.name = animation.name, .frames = std::move(animation.steps)});
}

/// The frames' pivots are the keys of a slice with no name. A frame that has none turns about its middle.
void addPivots(Sheet& sheet) {
    if (std::ranges::none_of(sheet.frames, [](const SheetFrame& frame) { return frame.pivot.has_value(); }))
        return;
    const auto [width, height] = sheet.frameSize;
    std::vector<SliceKey>& keys = sheet.slices.emplace_back().keys;
    for (const SheetFrame& frame : sheet.frames) {
        if (!frame.drawnOver) {
            keys.push_back({static_cast<int>(keys.size()),
                            {0, 0, width, height},
                            frame.pivot.value_or(Point{width / 2, height / 2})});
        }
    }
}

/// Trim By Grid keeps whole cells, also where they overhang the canvas.
void requireNothingLost(const Picture& part, const SheetFrame& frame, Size canvas) {
    if (Rect{frame.offset.x, frame.offset.y, part.size.width, part.size.height}.fitsIn(canvas))
        return;
    for (int y = 0; y < part.size.height; ++y) {
        for (int x = 0; x < part.size.width; ++x) {
            if (part.at({x, y}).a != 0 && !canvas.contains({frame.offset.x + x, frame.offset.y + y})) {
                throw Failure("this frame leaves its " + sizeText(canvas) +
                                  " canvas; export the sheet again, with Trim By Grid off",
                              frame.line);
            }
        }
    }
}

} // namespace
} // namespace sheet

bool isSheet(const QByteArray& bytes) {
    return sheet::parse(bytes).has_value();
}

std::optional<Sheet> readSheet(const QByteArray& bytes) {
    using namespace sheet;
    const std::optional<JsonNode> root = parse(bytes);
    if (!root)
        return std::nullopt;
    const JsonNode& meta = member(*root, "meta");
    const std::vector<JsonNode>& entries = member(*root, "frames").children;
    Sheet read{text(meta, "image"), readEntry(entries.front()).canvas};
    requireWithinLimits(read.frameSize, std::ssize(entries));
    const bool cells = isSplitByGrid(entries);
    Pieces pieces;
    for (const SheetFrame& frame : readFrames(entries, read.frameSize, cells))
        pieces.push_back({frame});
    std::vector<QString> names(entries.size());
    std::ranges::transform(entries, names.begin(), sheet::nameOf);
    read.tags = readTags(meta);
    read.slices = readSlices(meta, read.problems);
    if (cells)
        undoSplitGrid(read, pieces, names);

    const bool hash = member(*root, "frames").type == JsonNode::Type::Object;
    Timeline timeline = timelineOf(
        {names, read.tags, readLayers(meta), hash, movesTags(meta), isPacked(meta, entries, read.tags)}, read.problems);
    requireWithinLimits(read.frameSize, std::ssize(timeline.frames));
    addFrames(read, timeline, pieces);
    read.tags = std::move(timeline.tags);
    for (std::size_t at = 0; !timeline.sourceFrames.empty() && at < read.slices.size(); ++at)
        moveKeys(read.slices[at], timeline.sourceFrames);
    if (read.tags.empty())
        addAnimations(read, *root, timeline, names);
    addPivots(read);
    return read;
}

Artwork cutSheet(const Sheet& sheet, const Picture& picture) {
    Artwork artwork{
        .tags = sheet.tags, .kind = AssetKind::Animation, .slices = sheet.slices, .problems = sheet.problems};
    for (const SheetFrame& frame : sheet.frames) {
        if (!frame.drawnOver) {
            artwork.frames.push_back({blankPicture(sheet.frameSize), frame.milliseconds});
            artwork.frames.back().picture.indices.resize(picture.indexed() ? sheet.frameSize.area() : 0);
        }
        if (frame.area == Rect{})
            continue;
        if (!frame.area.fitsIn(picture.size)) {
            throw Failure(QString("the %1 frame at %2,%3 leaves the sheet's %4 picture; export both files again")
                              .arg(sizeText(frame.area.size()))
                              .arg(frame.area.x)
                              .arg(frame.area.y)
                              .arg(sizeText(picture.size)),
                          frame.line);
        }
        const Picture part = uprightPart(picture, frame.area, frame.turns);
        sheet::requireNothingLost(part, frame, sheet.frameSize);
        if (frame.drawnOver)
            aseprite::drawOver(artwork.frames.back().picture, part, frame.offset, *frame.drawnOver);
        else
            overwrite(artwork.frames.back().picture, part, frame.offset);
    }
    return artwork;
}

} // namespace wolf
