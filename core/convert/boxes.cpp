#include "core/convert/boxes.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/model/bounds.h"

#include <algorithm>

namespace wolf {
namespace {

[[noreturn]] void refuseBox(const QString& key, const QString& message) {
    throw Failure(error(Code::InvalidValue, {.setting = "boxes." + key}, message));
}

Rect aroundVisiblePixels(const Artwork& artwork) {
    const std::vector<bool> exported = whichAreExported(artwork);
    Rect bounds;
    for (std::size_t frame = 0; frame < artwork.frames.size(); ++frame) {
        if (exported[frame])
            bounds = joinedAreas(bounds, visibleBounds(artwork.frames[frame].picture));
    }
    return bounds;
}

HitBox boxOfSlice(const Artwork& artwork, const QString& name) {
    const auto slice = std::ranges::find(artwork.slices, name.toCaseFolded(),
                                         [](const Slice& one) { return one.name.toCaseFolded(); });
    if (slice == artwork.slices.end()) {
        std::vector<QString> names(artwork.slices.size());
        std::ranges::transform(artwork.slices, names.begin(), &Slice::name);
        const QString nearest = nearestName(name, names);
        refuseBox(name, "the source has no slice \"" + name + '"' +
                            (nearest.isEmpty() ? "; add one in Aseprite, or give a rectangle" : didYouMean(nearest)));
    }
    if (slice->keys.size() == 1 && slice->keys.front().frame <= 0)
        return {name, false, {slice->keys.front().bounds}};
    HitBox box{name, true, std::vector<Rect>(artwork.frames.size())};
    for (const SliceKey& key : slice->keys)
        std::ranges::fill(box.areas.begin() + std::clamp<qsizetype>(key.frame, 0, std::ssize(box.areas)),
                          box.areas.end(), key.bounds);
    return box;
}

HitBox boxByFrame(const Artwork& artwork, const BoxSetting& setting) {
    HitBox box{setting.name, true, std::vector<Rect>(artwork.frames.size())};
    for (const auto& [frame, area] : setting.byFrame) {
        if (frame >= std::ssize(box.areas)) {
            refuseBox(setting.name + '.' + QString::number(frame),
                      QString("there is no frame %1; frames count from 0, and the last is %2")
                          .arg(frame)
                          .arg(box.areas.size() - 1));
        }
        box.areas[frame] = area;
    }
    return box;
}

HitBox boxInArtwork(const Artwork& artwork, const BoxSetting& setting) {
    using Kind = BoxSetting::Kind;
    if (setting.kind == Kind::Slice)
        return boxOfSlice(artwork, setting.name);
    if (setting.kind == Kind::ByFrame)
        return boxByFrame(artwork, setting);
    return {setting.name, false, {setting.kind == Kind::Auto ? aroundVisiblePixels(artwork) : setting.fixed}};
}

} // namespace

std::vector<HitBox> hitBoxesOf(const Artwork& artwork, const std::vector<BoxSetting>& boxes, Point anchor,
                               Diagnostics& problems) {
    std::vector<HitBox> found;
    for (const BoxSetting& setting : boxes) {
        try {
            HitBox box = boxInArtwork(artwork, setting);
            for (Rect& area : box.areas) {
                area = area.width > 0 && area.height > 0
                           ? Rect{area.x - anchor.x, area.y - anchor.y, area.width, area.height}
                           : Rect{};
                if (std::max({std::abs(area.x), std::abs(area.y), area.width, area.height}) > INT16_MAX)
                    refuseBox(setting.name, "the box \"" + setting.name + "\" is too far from the sprite; move it");
            }
            found.push_back(std::move(box));
        } catch (const Failure& failure) {
            problems.push_back(failure.diagnostic());
        }
    }
    return found;
}

} // namespace wolf
