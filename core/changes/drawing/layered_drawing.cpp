#include "core/changes/drawing/layered_drawing.h"

#include "core/base/failure.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/drawing/layout_settings.h"
#include "core/changes/layers/layered_file.h"
#include "core/convert/cut/cut.h"
#include "core/convert/cut/scale.h"
#include "core/convert/cut/transparency.h"
#include "core/layers/canvas_ops.h"
#include "core/layers/cel_pixels.h"
#include "core/layers/frame_ops.h"
#include "core/layers/locks.h"
#include "core/sources/atlas_entries.h"

#include <algorithm>

namespace wolf {
namespace {

using aseprite::Cel;
using aseprite::Layer;
using aseprite::Sprite;

/// FramePlace::file is the number of the file's frame.
std::vector<FramePlace> placesInLayers(const Asset& asset, const Sprite& sprite) {
    const AssetSettings& settings = asset.settings();
    std::vector<Rect> areas{boundsOf(sprite.size)};
    int first = 0;
    int end = sprite.frameCount();
    if (asset.origin == Asset::Origin::Entry) {
        const std::vector<Slice> slices = slicesOf(sprite);
        if (!asset.steps.empty() || asset.entry >= std::ssize(slices))
            refuseDrawing(asset.path, "its frames are entries of the atlas, which are drawn on one by one");
        const SliceKey key = firstShownKey(slices[asset.entry]);
        if (!key.bounds.fitsIn(sprite.size))
            refuseDrawing(asset.path, "its slice is empty or leaves the canvas; resize it");
        areas = {key.bounds};
        first = std::min(key.frame, end - 1);
        end = first + 1;
    } else if (!asset.isAtlas()) {
        areas = cutAreas(bareArtworkOf(sprite), settings, Framing::OwnFrames).value_or(areas);
    }
    const Size cell = areas.front().size();
    if (!asset.isAtlas() && (settings.shrink > 1 || fittedSize(cell, settings.resize.value_or(cell)) != cell))
        refuseDrawing(
            asset.path,
            "it is scaled down, so its pixels are not the file's; draw on a copy, or edit the file in its editor");
    requireWithinLimits(cell, std::ssize(areas) * (end - first));
    std::vector<FramePlace> places;
    places.reserve(areas.size() * (end - first));
    for (int frame = first; frame < end; ++frame) {
        for (const Rect area : areas)
            places.push_back({static_cast<std::size_t>(frame), area});
    }
    return places;
}

bool celsLookAlike(const Cel* one, const Cel* other) {
    if (!one || !other)
        return one == other;
    return one->position == other->position && one->opacity == other->opacity && one->zIndex == other->zIndex &&
           (one->image == other->image || *one->image == *other->image);
}

/// Whether equal cels give equal pictures in both.
bool areComposedAlike(const LayeredDrawing& one, const LayeredDrawing& other) {
    const auto facts = [](const LayeredDrawing& drawing) {
        const Sprite& sprite = drawing.sprite;
        return std::tie(drawing.drawn, sprite.size, sprite.mode, sprite.transparentIndex, sprite.hasLayerOpacity,
                        sprite.composesGroups, sprite.tilesets);
    };
    const auto layerFacts = [](const Layer& layer) {
        return std::tuple(layer.kind, layer.level, layer.isBackground(), layer.mode, layer.opacity, layer.tileset);
    };
    return facts(one) == facts(other) &&
           std::ranges::equal(one.sprite.layers, other.sprite.layers, {}, layerFacts, layerFacts);
}

bool hasTheSameCels(const Sprite& one, const Sprite& other, int frame) {
    const auto alike = [frame](const Layer& left, const Layer& right) {
        return celsLookAlike(left.celAt(frame), right.celAt(frame));
    };
    return frame < other.frameCount() && one.frames[frame].palette == other.frames[frame].palette &&
           std::ranges::equal(one.layers, other.layers, alike);
}

/// Decodes the frames that differ from those of `earlier`, and takes the others from there.
void fillFrames(Drawing& drawing, const Drawing* earlier) {
    LayeredDrawing& now = *drawing.layered;
    const LayeredDrawing* old = earlier && earlier->layered ? &*earlier->layered : nullptr;
    const bool mayReuse = old && areComposedAlike(now, *old);
    const bool hasSameStrip = mayReuse && old->layer == now.layer && earlier->places == drawing.places;
    std::vector<bool> isKnown(now.sprite.frames.size());
    now.composed.resize(now.sprite.frames.size());
    for (int frame = 0; frame < now.sprite.frameCount(); ++frame) {
        isKnown[frame] = mayReuse && hasTheSameCels(now.sprite, old->sprite, frame);
        now.composed[frame] = isKnown[frame]
                                  ? old->composed[frame]
                                  : std::make_shared<const Picture>(renderFrame(now.sprite, now.drawn, frame));
    }
    drawing.strip.frames.resize(drawing.places.size());
    std::pair<std::size_t, Picture> whole{now.composed.size(), {}};
    for (std::size_t number = 0; number < drawing.places.size(); ++number) {
        const auto [frame, area] = drawing.places[number];
        if (hasSameStrip && isKnown[frame]) {
            drawing.strip.frames[number] = earlier->strip.frames[number];
            continue;
        }
        if (whole.first != frame)
            whole = {frame, celPicture(now.sprite, now.layer, static_cast<int>(frame))};
        drawing.strip.frames[number] = cropped(whole.second, area);
    }
}

aseprite::Indexing indexingOf(const Asset& asset) {
    return asset.settings().keepIndices ? aseprite::Indexing::ByIndex : aseprite::Indexing::ByColour;
}

/// Does to the sprite what the strip went through, and returns the strip as that alone would have left it.
Strip replay(const Strip& strip, Strip plain, Sprite& sprite) {
    if (!strip.origins.empty()) {
        rearrangeFrames(sprite, strip.origins);
        const std::vector<Picture> old = std::exchange(plain.frames, {});
        plain.frames.reserve(strip.origins.size());
        for (const auto [frame, kind] : strip.origins) {
            const Size size = old[frame].size;
            plain.frames.push_back(kind == FrameOrigin::Kind::Empty
                                       ? cropped(old[frame], {size.width, 0, size.width, size.height})
                                       : old[frame]);
        }
    }
    for (std::size_t at = 0; at < strip.canvasChanges.size(); ++at) {
        const CanvasChange& change = strip.canvasChanges[at];
        const Size size = at + 1 < strip.canvasChanges.size() ? strip.canvasChanges[at + 1].size : strip.size();
        const Rect area{change.corner.x, change.corner.y, size.width, size.height};
        if (change.turn)
            turnCanvas(sprite, *change.turn);
        else
            setCanvas(sprite, area);
        plain = change.turn ? rotateCanvas(plain, *change.turn) : resizeCanvas(plain, area);
    }
    return plain;
}

/// Only the pixels that differ are painted, since a linked cel may have been painted already, and a larger canvas may
/// have uncovered others.
void paintDifference(Sprite& sprite, int layer, FramePlace place, const Picture& before, const Picture& after,
                     aseprite::Indexing indexing) {
    const int frame = static_cast<int>(place.file);
    Picture picture = celPicture(sprite, layer, frame, place.area);
    const bool indexed = picture.indexed() && before.indexed() && after.indexed();
    for (std::size_t at = 0; at < picture.pixels.size(); ++at) {
        if (before.pixels[at] == after.pixels[at] && (!indexed || before.indices[at] == after.indices[at]))
            continue;
        picture.pixels[at] = after.pixels[at];
        if (indexed)
            picture.indices[at] = after.indices[at];
    }
    paintCel(sprite, layer, frame, picture, {place.area.x, place.area.y}, indexing);
}

} // namespace

int usualLayer(const Sprite& sprite, const aseprite::DrawnLayers& drawn) {
    for (int layer = sprite.layerCount() - 1; layer >= 0; --layer) {
        if (drawn[layer] && whyNotPaintable(sprite, layer).isEmpty())
            return layer;
    }
    return sprite.layerCount() - 1;
}

QString LayeredDrawing::whyNotPaintable() const {
    if (QString reason = aseprite::whyNotPaintable(sprite, layer); !reason.isEmpty() || drawn[layer])
        return reason;
    return '"' + sprite.layers[layer].name +
           (isChosenBySettings ? "\" is hidden, or is not among this sprite's \"layers\"; show it, or add it there"
                               : "\" is hidden; click its eye in the timeline");
}

Picture Drawing::shown(std::size_t frame) const {
    if (!layered)
        return strip.frames[frame];
    Picture picture = cropped(*layered->composed[places[frame].file], places[frame].area);
    if (key)
        keyOut(picture, *key);
    return picture;
}

Picture Drawing::shownWith(std::size_t frame, const Picture& picture) const {
    if (!layered || picture.size != strip.size())
        return picture;
    if (picture == strip.frames[frame] || !layered->whyNotPaintable().isEmpty())
        return shown(frame);
    const auto [number, area] = places[frame];
    aseprite::Sketch sketch{layered->layer, celPicture(layered->sprite, layered->layer, static_cast<int>(number))};
    overwrite(sketch.picture, picture, {area.x, area.y});
    Picture composed = cropped(renderFrame(layered->sprite, layered->drawn, static_cast<int>(number), sketch), area);
    if (key)
        keyOut(composed, *key);
    return composed;
}

Drawing loadLayeredDrawing(const Project& project, const Asset& asset, std::optional<int> layer,
                           const Drawing* earlier) {
    const AssetSettings& settings = asset.settings();
    Drawing drawing{.key = settings.transparent, .layered = LayeredDrawing{openLayers(project, asset)}};
    LayeredDrawing& layers = *drawing.layered;
    const Sprite& sprite = layers.sprite;
    if (sprite.layers.empty())
        refuseDrawing(asset.path, "the file has no layer; add one in Aseprite");
    requireDrawable(asset.path, {sprite.size.width, sprite.size.height * sprite.frameCount()});
    inFile(asset.path, [&] {
        layers.drawn = drawnLayers(sprite, settings.layers);
        layers.isChosenBySettings = !settings.layers.isEmpty();
        layers.layer = layer ? std::clamp(*layer, 0, sprite.layerCount() - 1) : usualLayer(sprite, layers.drawn);
        requireDrawable(sprite, layers.drawn);
        drawing.places = placesInLayers(asset, sprite);
        fillFrames(drawing, earlier);
    });
    const bool isCentred = !settings.anchor && settings.namedAnchor == NamedAnchor::Centre;
    Artwork outline =
        showsCanvasOfFile(asset, sprite) ? bareArtworkOf(sprite) : Artwork{.frames = {{drawing.strip.frames.front()}}};
    drawing.strip.anchor = isCentred ? std::nullopt : anchorOf(outline, settings);
    return drawing;
}

DrawingSave saveLayeredDrawing(const Project& project, const Asset& asset, const Drawing& old, const Strip& strip) {
    const LayeredDrawing& layers = *old.layered;
    const bool isRearranged = !strip.origins.empty() || !strip.canvasChanges.empty();
    if (isRearranged && !showsCanvasOfFile(asset, layers.sprite))
        refuseDrawing(asset.path,
                      "its settings cut the frames out of this file; change those, or copy the sprite as a PNG strip");
    DrawingSave save;
    Sprite sprite = layers.sprite;
    const Strip plain = inFile(asset.path, [&] {
        Strip replayed = replay(strip, old.strip, sprite);
        for (std::size_t frame = 0; frame < strip.frames.size(); ++frame) {
            if (strip.frames[frame] == replayed.frames[frame])
                continue;
            aseprite::refuseFor(layers.whyNotPaintable());
            paintDifference(sprite, layers.layer,
                            isRearranged ? FramePlace{frame, boundsOf(sprite.size)} : old.places[frame],
                            replayed.frames[frame], strip.frames[frame], indexingOf(asset));
        }
        return replayed;
    });
    FileChanges& files = save.changes.files;
    files = saveLayers(asset, sprite);
    files.merge(changeSettings(project, {asset.id}, [&](AssetSettings& settings) {
        // A pivot has moved with its slice.
        if (settings.anchor || settings.namedAnchor != NamedAnchor::Pivot || strip.anchor != plain.anchor)
            assignAnchor(settings, strip.anchor, strip.size());
        if (isRearranged)
            assignOwnFrames(settings, strip.count(), strip.size());
    }));
    if (isRearranged) {
        Rearrangement& moves = save.changes.pictures.rearranged[asset.id] = {strip.origins, strip.canvasChanges};
        for (int frame = 0; strip.origins.empty() && frame < strip.count(); ++frame)
            moves.origins.push_back({frame});
    }
    return save;
}

FileChanges paintLayeredFrame(const Asset& asset, Drawing& drawing, int frame, const Picture& picture) {
    const FramePlace place = drawing.places[frame];
    Drawing painted{.places = drawing.places, .key = drawing.key, .layered = drawing.layered};
    painted.strip.anchor = drawing.strip.anchor;
    LayeredDrawing& layers = *painted.layered;
    inFile(asset.path, [&] {
        aseprite::refuseFor(layers.whyNotPaintable());
        paintCel(layers.sprite, layers.layer, static_cast<int>(place.file), picture, {place.area.x, place.area.y},
                 indexingOf(asset));
        fillFrames(painted, &drawing);
    });
    FileChanges changes = saveLayers(asset, layers.sprite);
    drawing = std::move(painted);
    return changes;
}

} // namespace wolf
