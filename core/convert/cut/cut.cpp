#include "core/convert/cut/cut.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/convert/clips.h"
#include "core/convert/cut/scale.h"
#include "core/convert/cut/transparency.h"
#include "core/convert/pivots.h"
#include "core/model/grid.h"

#include <algorithm>
#include <set>

namespace wolf {
namespace {

[[noreturn]] void refuseSetting(const QString& key, const QString& message) {
    throw Failure(error(Code::InvalidValue, {.setting = key}, message));
}

/// A grid's last row may end in empty cells. Cells with art are frames, and the referee counts them.
void addDrawnCells(const Picture& picture, std::optional<Rgb> transparent, std::vector<Rect>& areas) {
    const auto isDrawn = [&](Rgba pixel) { return pixel.visible() && pixel.rgb() != transparent; };
    std::vector<Rect> rest;
    for (Rect cell = areas.back(); (cell.x += cell.width) < picture.size.width;) {
        rest.push_back(cell);
        if (std::ranges::any_of(cropped(picture, cell).pixels, isDrawn)) {
            areas.insert(areas.end(), rest.begin(), rest.end());
            rest.clear();
        }
    }
}

/// A slice then counts from the corner of the area that it starts in.
void moveSlices(std::vector<Slice>& slices, const std::vector<Rect>& areas) {
    for (Slice& slice : slices) {
        for (SliceKey& key : slice.keys) {
            const auto holder = std::ranges::find_if(areas, [&](Rect area) {
                return area.contains({key.bounds.x, key.bounds.y});
            });
            const Rect area = holder == areas.end() ? areas.front() : *holder;
            key.bounds.x -= area.x;
            key.bounds.y -= area.y;
        }
    }
}

void scaleSlices(std::vector<Slice>& slices, Size from, Size to) {
    const auto scaled = [&](int x, int y) {
        return Point{static_cast<int>(std::int64_t{x} * to.width / from.width),
                     static_cast<int>(std::int64_t{y} * to.height / from.height)};
    };
    for (Slice& slice : slices) {
        for (SliceKey& key : slice.keys) {
            const Rect was = key.bounds;
            const Point first = scaled(was.x, was.y);
            const Point last = scaled(was.x + was.width - 1, was.y + was.height - 1);
            key.bounds = {first.x, first.y, was.width > 0 ? last.x - first.x + 1 : 0,
                          was.height > 0 ? last.y - first.y + 1 : 0};
            if (key.pivot) {
                const Point pivot = scaled(was.x + key.pivot->x, was.y + key.pivot->y);
                key.pivot = Point{pivot.x - first.x, pivot.y - first.y};
            }
        }
    }
}

Tag tagOf(const ClipSettings& clip, int frameCount) {
    if (const int last = std::ranges::max(clip.frames); last >= frameCount) {
        refuseSetting("clips." + clip.name + ".frames",
                      QString("the clip \"%1\" shows frame %2, but there are only frames 0 to %3; correct it, or cut "
                              "the picture with \"size\"")
                          .arg(clip.name, QString::number(last), QString::number(frameCount - 1)));
    }
    return {.name = clip.name,
            .frames = clip.frames,
            .frameMs = clip.msPerFrame ? std::vector(clip.frames.size(), *clip.msPerFrame) : clip.frameMs,
            .style = clip.style};
}

bool leavesFramesOut(const AssetSettings& settings, FramesWanted wanted) {
    return wanted == FramesWanted::Exported && hasClips(settings) &&
           settings.kind.value_or(AssetKind::Animation) == AssetKind::Animation;
}

/// Which of the `count` frames of this artwork have to be cut out. With clips on a large sheet, those are few.
std::vector<bool> framesToLoad(const Artwork& artwork, std::size_t count, const AssetSettings& settings,
                               FramesWanted wanted) {
    if (!leavesFramesOut(settings, wanted))
        return std::vector(count, true);
    std::vector<Tag> tags = artwork.tags;
    for (const ClipSettings& clip : settings.clips) {
        if (!clip.frames.empty())
            tags.push_back({.frames = clip.frames});
    }
    return framesShownBy(tags, count);
}

} // namespace

bool hasGrid(const Artwork& whole, const AssetSettings& settings, Framing framing) {
    const Declaration& declared = settings.declared;
    const bool tiles = settings.kind == AssetKind::Tileset;
    const bool gaps = settings.margin > 0 || settings.spacing > 0;
    if (whole.frames.size() > 1)
        return tiles && declared.size;
    if (declared.frames)
        return framing == Framing::OnePicture || tiles || gaps || settings.rect || hasClips(settings);
    return declared.size &&
           (tiles || settings.kind == AssetKind::Animation || hasClips(settings) || (settings.kind && gaps));
}

std::optional<std::vector<Rect>> cutAreas(const Artwork& whole, const AssetSettings& settings, Framing framing) {
    const Size size = whole.size();
    const Rect part = settings.rect.value_or(Rect{0, 0, size.width, size.height});
    if (!part.fitsIn(size)) {
        refuseSetting(
            "rect", QString("the %1 rectangle at %2, %3 leaves the %4 picture; make \"rect\" fit")
                        .arg(sizeText(part.size()), QString::number(part.x), QString::number(part.y), sizeText(size)));
    }
    if (!hasGrid(whole, settings, framing))
        return settings.rect ? std::optional(std::vector{part}) : std::nullopt;
    std::vector<Rect> areas = gridCells(part.size(), settings);
    for (Rect& area : areas) {
        area.x += part.x;
        area.y += part.y;
    }
    if (fillsPicture(settings))
        addDrawnCells(whole.frames.front().picture, settings.transparent, areas);
    return areas;
}

std::optional<Artwork> cutUp(const Artwork& whole, const AssetSettings& settings, Framing framing,
                             FramesWanted wanted) {
    std::optional<std::vector<Rect>> areas = cutAreas(whole, settings, framing);
    if (!areas && leavesFramesOut(settings, wanted))
        areas = {Rect{0, 0, whole.size().width, whole.size().height}};
    if (!areas)
        return std::nullopt;
    requireWithinLimits(areas->front().size(), std::ssize(*areas) * std::ssize(whole.frames));
    Artwork artwork{.tags = areas->size() == 1 ? whole.tags : std::vector<Tag>(),
                    .kind = hasGrid(whole, settings, framing) ? AssetKind::Animation : whole.kind,
                    .loops = whole.loops,
                    .slices = whole.slices,
                    .problems = whole.problems,
                    .plays = whole.plays};
    const std::vector<bool> loads = framesToLoad(artwork, areas->size() * whole.frames.size(), settings, wanted);
    artwork.frames.reserve(loads.size());
    for (const Frame& frame : whole.frames) {
        for (const Rect& area : *areas)
            artwork.frames.push_back(
                {loads[artwork.frames.size()] ? cropped(frame.picture, area) : Picture(), frame.milliseconds});
    }
    moveSlices(artwork.slices, *areas);
    return artwork;
}

void keyAndScale(Artwork& artwork, const AssetSettings& settings) {
    const Size before = artwork.size();
    const int factor = settings.shrink;
    if (before.width % factor != 0 || before.height % factor != 0) {
        refuseSetting("shrink", QString("%1 does not divide into blocks of %2; correct \"shrink\", or use \"resize\"")
                                    .arg(sizeText(before), sizeText({factor, factor})));
    }
    const Size small{before.width / factor, before.height / factor};
    const Size after = fittedSize(small, settings.resize.value_or(small));
    for (Frame& frame : artwork.frames) {
        if (!frame.isLoaded())
            continue;
        if (settings.transparent)
            keyOut(frame.picture, *settings.transparent);
        if (small != before)
            frame.picture = shrunk(frame.picture, factor);
        if (after != small)
            frame.picture = averaged(frame.picture, after);
    }
    if (after != before) {
        artwork.cutSize = before;
        scaleSlices(artwork.slices, before, after);
    }
}

Artwork joinedFrames(std::vector<Frame> frames, int shrink) {
    Size size;
    for (const Frame& frame : frames)
        size = {std::max(size.width, frame.picture.size.width), std::max(size.height, frame.picture.size.height)};
    requireWithinLimits(size, std::ssize(frames));
    const auto inset = [shrink](int outer, int inner) { return (outer - inner) / shrink / 2 * shrink; };
    for (Frame& frame : frames) {
        const Size own = frame.picture.size;
        if (own == size)
            continue;
        Picture canvas = blankPicture(size);
        canvas.indices.resize(frame.picture.indexed() ? size.area() : 0);
        overwrite(canvas, frame.picture, {inset(size.width, own.width), inset(size.height, own.height)});
        frame.picture = std::move(canvas);
    }
    return {.frames = std::move(frames), .kind = AssetKind::Animation};
}

void addClips(Artwork& artwork, const AssetSettings& settings) {
    const int count = static_cast<int>(artwork.frames.size());
    if (!settings.declared.msPerFrame && !settings.frameMs.empty()) {
        if (std::ssize(settings.frameMs) != count) {
            refuseSetting("ms_per_frame", "\"ms_per_frame\" lists " + counted(std::ssize(settings.frameMs), "time") +
                                              " for " + counted(count, "frame") + "; give one for each, or one number");
        }
        for (int number = 0; number < count; ++number)
            artwork.frames[number].milliseconds = settings.frameMs[number];
    }
    // A clip takes the place of the tag that it replaces, since a name with no letters is numbered by its place.
    std::vector<Tag> tags;
    std::set<QString> placed;
    const auto place = [&](const ClipSettings& clip) {
        if (!clip.frames.empty() && placed.insert(clip.name).second)
            tags.push_back(tagOf(clip, count));
    };
    for (Tag& tag : artwork.tags) {
        const auto replaces = [&](const ClipSettings& clip) { return isSameClipName(clip.name, tag.name); };
        if (const auto clip = std::ranges::find_if(settings.clips, replaces); clip != settings.clips.end())
            place(*clip);
        else
            tags.push_back(std::move(tag));
    }
    std::ranges::for_each(settings.clips, place);
    artwork.tags = std::move(tags);
}

std::optional<Point> anchorOf(const Artwork& artwork, const AssetSettings& settings) {
    const Size size = artwork.size();
    if (settings.anchor)
        return settings.anchor;
    switch (settings.namedAnchor) {
    case NamedAnchor::Centre:
        return Point{size.width / 2, size.height / 2};
    case NamedAnchor::Bottom:
        return Point{size.width / 2, size.height - 1};
    case NamedAnchor::TopLeft:
        return Point{};
    case NamedAnchor::Pivot:
        break;
    }
    return pivotOf(artwork);
}

} // namespace wolf
