#include "core/convert/pivots.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/model/bounds.h"
#include "core/model/target.h"

#include <algorithm>

namespace wolf {
namespace {

bool showsPivot(const SliceKey& key) {
    return key.pivot && key.isShown();
}

bool hasShownPivot(const Slice& slice) {
    return std::ranges::any_of(slice.keys, showsPivot);
}

Point pivotPixel(const SliceKey& key, Size frame) {
    const Point pivot = key.pivot.value_or(Point{});
    const auto inside = [](int position, int side) { return position == side ? side - 1 : position; };
    return {inside(key.bounds.x + pivot.x, frame.width), inside(key.bounds.y + pivot.y, frame.height)};
}

/// How far each frame must move. A frame that hides the slice keeps the pivot of the frame before it.
std::vector<Point> pivotShifts(const Artwork& artwork, const Slice& slice, Point first) {
    std::vector<Point> shifts(artwork.frames.size());
    auto key = slice.keys.begin();
    Point pivot = first;
    for (int frame = 0; frame < std::ssize(shifts); ++frame) {
        for (; key != slice.keys.end() && key->frame <= frame; ++key)
            pivot = showsPivot(*key) ? pivotPixel(*key, artwork.size()) : pivot;
        shifts[frame] = {first.x - pivot.x, first.y - pivot.y};
    }
    return shifts;
}

Rect canvasForShifts(const Artwork& artwork, const std::vector<Point>& shifts, Point pivot) {
    const Size size = artwork.size();
    Rect canvas = grownToHold({0, 0, size.width, size.height}, pivot);
    const std::vector<bool> exported = whichAreExported(artwork);
    for (std::size_t frame = 0; frame < shifts.size(); ++frame) {
        const Picture& picture = artwork.frames[frame].picture;
        for (int y = 0; y < picture.size.height && exported[frame] && shifts[frame] != Point{}; ++y) {
            for (int x = 0; x < picture.size.width; ++x) {
                if (picture.at({x, y}).a != 0)
                    canvas = grownToHold(canvas, {x + shifts[frame].x, y + shifts[frame].y});
            }
        }
    }
    return canvas;
}

/// A slice that changes moves with each frame. One that never does keeps its place, as a box of assets.toml does.
void shiftSlice(Slice& slice, const std::vector<Point>& shifts, Point corner) {
    std::vector<SliceKey> keys;
    auto next = slice.keys.begin();
    const int frames = slice.keys.size() == 1 && next->frame <= 0 ? 1 : static_cast<int>(shifts.size());
    for (int frame = 0; frame < frames; ++frame) {
        while (next != slice.keys.end() && next->frame <= frame)
            ++next;
        if (next == slice.keys.begin())
            continue;
        SliceKey& key = keys.emplace_back(*std::prev(next));
        key.frame = frame;
        key.bounds.x += shifts[frame].x - corner.x;
        key.bounds.y += shifts[frame].y - corner.y;
    }
    slice.keys = std::move(keys);
}

void requireRoomForPivots(const Artwork& artwork, Size grown, const AssetSettings& settings, const Device& device) {
    const auto fits = [&](Size size) { return std::max(size.width, size.height) <= device.maxSpriteSide; };
    if (fits(artwork.size()) && !fits(grown) && settings.kind != AssetKind::Background && !settings.trim) {
        throw Failure(error(Code::TooLarge, {},
                            QString("with its pivot on the object's position the art needs %1, and %3 draws at "
                                    "most %2; set \"trim\", or an \"anchor\" such as \"centre\"")
                                .arg(sizeText(grown), sizeText(device.maxSprite()), device.target->subject())));
    }
    requireWithinLimits(grown, std::ssize(artwork.frames));
    if (std::ssize(artwork.slices) * std::ssize(artwork.frames) > limits::cels) {
        throw Failure(error(Code::TooLarge, {},
                            "the file has too many slices and frames for a pivot that moves; remove some, or set "
                            "another \"anchor\""));
    }
}

} // namespace

std::optional<Point> pivotOf(const Artwork& artwork) {
    const auto slice = std::ranges::find_if(artwork.slices, hasShownPivot);
    if (slice == artwork.slices.end())
        return std::nullopt;
    return pivotPixel(*std::ranges::find_if(slice->keys, showsPivot), artwork.size());
}

void alignPivots(Artwork& artwork, const AssetSettings& settings, const Device& device) {
    const std::optional<Point> pivot = pivotOf(artwork);
    if (!pivot || settings.anchor || settings.namedAnchor != NamedAnchor::Pivot || !settings.declared.runtime ||
        settings.kind == AssetKind::Tileset)
        return;
    Slice& holder = *std::ranges::find_if(artwork.slices, hasShownPivot);
    const Size size = artwork.size();
    const std::vector<Point> shifts = pivotShifts(artwork, holder, *pivot);
    if (size.contains(*pivot) && std::ranges::count(shifts, Point{}) == std::ssize(shifts))
        return;
    const Rect canvas = canvasForShifts(artwork, shifts, *pivot);
    requireRoomForPivots(artwork, canvas.size(), settings, device);
    artwork.cutSize = artwork.cutSize.value_or(size);
    for (std::size_t frame = 0; frame < shifts.size(); ++frame) {
        if (!artwork.frames[frame].isLoaded())
            continue;
        Picture& picture = artwork.frames[frame].picture;
        picture =
            cropped(picture, {canvas.x - shifts[frame].x, canvas.y - shifts[frame].y, canvas.width, canvas.height});
    }
    for (Slice& slice : artwork.slices)
        shiftSlice(slice, shifts, {canvas.x, canvas.y});
    for (SliceKey& key : holder.keys)
        key.pivot = Point{pivot->x - canvas.x - key.bounds.x, pivot->y - canvas.y - key.bounds.y};
}

} // namespace wolf
