#include "core/layers/layer_ops.h"

#include "core/edit/pixel_ops.h"
#include "core/layers/locks.h"
#include "core/model/bounds.h"

#include <algorithm>
#include <set>

namespace wolf::aseprite {
namespace {

/// Puts in layers whose first one leads the others, at a level. Returns its number.
int insertLayers(Sprite& sprite, int at, int level, std::vector<Layer> layers) {
    // Nothing lies under a background layer.
    if (at == 0 && !sprite.layers.empty())
        makeOrdinary(sprite, at);
    const int shift = level - layers.front().level;
    for (Layer& layer : layers)
        layer.level += shift;
    sprite.layers.insert(sprite.layers.begin() + at, layers.begin(), layers.end());
    return at;
}

std::vector<Layer> withMembers(const Sprite& sprite, int layer) {
    return {sprite.layers.begin() + layer, sprite.layers.begin() + endOf(sprite, layer)};
}

void removeLayers(Sprite& sprite, int layer) {
    sprite.layers.erase(sprite.layers.begin() + layer, sprite.layers.begin() + endOf(sprite, layer));
}

bool hasSiblingNamed(const Sprite& sprite, int layer, const QString& name) {
    for (int other = 0; other < sprite.layerCount(); ++other) {
        if (other != layer && sprite.layers[other].name == name && parentOf(sprite, other) == parentOf(sprite, layer))
            return true;
    }
    return false;
}

/// The sprite's colours, for Aseprite's palette bar.
std::vector<Rgba> coloursOfFrames(const std::vector<Frame>& frames) {
    std::vector<Rgba> colours{Rgba{}};
    std::set<Rgb> seen;
    for (const Frame& frame : frames) {
        for (const Rgba pixel : frame.picture.pixels) {
            if (colours.size() < FilePalette().size() && pixel.a > 0 && seen.insert(pixel.rgb()).second)
                colours.push_back(opaque(pixel.rgb()));
        }
    }
    return colours;
}

/// The lowest index that no visible pixel has.
std::uint8_t unusedIndex(const std::vector<Frame>& frames) {
    std::array<bool, 256> used{};
    for (const Frame& frame : frames) {
        for (std::size_t at = 0; at < frame.picture.pixels.size(); ++at)
            used[frame.picture.indices[at]] |= frame.picture.pixels[at].a > 0;
    }
    const auto unused = std::ranges::find(used, false);
    if (unused == used.end())
        refuseFor("its pixels use all 256 indices, and layers need one for holes; turn off \"keep_indices\"");
    return static_cast<std::uint8_t>(unused - used.begin());
}

/// What decides a merged cel. Frames that agree in it get linked cels.
auto mergeKeyOf(const Cel* cel) {
    return cel ? std::tuple(cel->image.get(), cel->position.x, cel->position.y, cel->opacity)
               : std::tuple<const CelImage*, int, int, int>();
}

/// `over` drawn on `under`, with the indices of what is on top.
Picture blended(Picture under, int underOpacity, const Picture& over, BlendMode mode, int opacity) {
    for (std::size_t at = 0; at < under.pixels.size(); ++at) {
        Rgba& pixel = under.pixels[at];
        pixel.a = static_cast<std::uint8_t>(scaled(pixel.a, underOpacity));
        pixel = blend(pixel, over.pixels[at], mode, opacity);
        if (under.indexed() && over.pixels[at].a > 0)
            under.indices[at] = over.indices[at];
    }
    return under;
}

} // namespace

Sprite spriteOfFrames(const std::vector<Frame>& frames, const std::vector<Rgba>& palette) {
    const bool indexed = !palette.empty() && frames.front().picture.indexed();
    Sprite sprite{.size = frames.front().picture.size,
                  .mode = indexed ? ColourMode::Indexed : ColourMode::Rgba,
                  .transparentIndex = indexed ? unusedIndex(frames) : std::uint8_t{},
                  .layers = {{.name = "Layer 1"}},
                  .paletteEdited = true};
    const std::vector<Rgba> colours = indexed ? palette : coloursOfFrames(frames);
    FilePalette entries{};
    std::ranges::copy(colours, entries.begin());
    sprite.paletteSize = static_cast<int>(colours.size());
    sprite.frames.reserve(frames.size());
    for (const Frame& frame : frames) {
        sprite.frames.push_back({frame.milliseconds, sprite.frames.empty() ? entries : sprite.frames.back().palette});
        paintCel(sprite, 0, sprite.frameCount() - 1, frame.picture, {}, Indexing::ByIndex);
    }
    return sprite;
}

std::optional<int> siblingBelow(const Sprite& sprite, int layer) {
    const int level = sprite.layers[layer].level;
    while (--layer >= 0 && sprite.layers[layer].level > level) {
    }
    return layer >= 0 && sprite.layers[layer].level == level ? std::optional(layer) : std::nullopt;
}

std::optional<int> siblingAbove(const Sprite& sprite, int layer) {
    const int next = endOf(sprite, layer);
    return next < sprite.layerCount() && sprite.layers[next].level == sprite.layers[layer].level ? std::optional(next)
                                                                                                 : std::nullopt;
}

QString freeLayerName(const Sprite& sprite, const QString& word) {
    for (int number = 1;; ++number) {
        if (QString name = word + ' ' + QString::number(number);
            std::ranges::count(sprite.layers, name, &Layer::name) == 0)
            return name;
    }
}

int addLayer(Sprite& sprite, int above, const QString& name) {
    if (sprite.layers.empty())
        return insertLayers(sprite, 0, 0, {{.name = name}});
    Layer& neighbour = sprite.layers[above];
    neighbour.set(Layer::Collapsed, false);
    return insertLayers(sprite, endOf(sprite, above), neighbour.level + (neighbour.isGroup() ? 1 : 0),
                        {{.name = name}});
}

int addReferenceLayer(Sprite& sprite, int above, const QString& name, const Picture& picture) {
    const int number = addLayer(sprite, above, name);
    paintCel(sprite, number, 0, {picture.size, picture.pixels}, {}, Indexing::Nearest);
    Layer& layer = sprite.layers[number];
    if (layer.cels.empty())
        refuseFor("the picture has no visible pixel; choose another");
    layer.set(Layer::Reference, true);
    const double scale = std::min({1.0, static_cast<double>(sprite.size.width) / picture.size.width,
                                   static_cast<double>(sprite.size.height) / picture.size.height});
    const auto inset = [scale](int outer, int inner) { return std::floor(std::max(0.0, outer - inner * scale) / 2); };
    Cel cel = layer.cels.at(0);
    const Rect drawn = cel.bounds();
    const QRectF bounds(inset(sprite.size.width, picture.size.width) + drawn.x * scale,
                        inset(sprite.size.height, picture.size.height) + drawn.y * scale, drawn.width * scale,
                        drawn.height * scale);
    cel.position = {static_cast<int>(bounds.x()), static_cast<int>(bounds.y())};
    setPreciseBounds(cel, bounds);
    for (int frame = 0; frame < sprite.frameCount(); ++frame)
        layer.cels[frame] = cel;
    return number;
}

int groupLayer(Sprite& sprite, int layer, const QString& name) {
    const int level = sprite.layers[layer].level;
    for (int member = endOf(sprite, layer) - 1; member >= layer; --member)
        ++sprite.layers[member].level;
    return insertLayers(sprite, layer, level, {{.name = name, .kind = Layer::Kind::Group}});
}

int duplicateLayer(Sprite& sprite, int layer) {
    std::vector<Layer> copies = withMembers(sprite, layer);
    // A copy without stored bytes gets no UUID, which would be the original's.
    for (Layer& copy : copies) {
        copy.origin = -1;
        copy.stored.clear();
    }
    copies.front().name = freeLayerName(sprite, copies.front().name + " Copy");
    const int copy = insertLayers(sprite, endOf(sprite, layer), sprite.layers[layer].level, std::move(copies));
    makeOrdinary(sprite, copy);
    return copy;
}

int deleteLayer(Sprite& sprite, int layer) {
    for (int member = endOf(sprite, layer) - 1; member >= layer; --member)
        refuseFor(whyLocked(sprite, member));
    const int neighbour = siblingBelow(sprite, layer).value_or(std::max(0, layer - 1));
    removeLayers(sprite, layer);
    if (std::ranges::all_of(sprite.layers, &Layer::isGroup))
        refuseFor("a sprite needs one layer; add another first");
    return neighbour;
}

void renameLayer(Sprite& sprite, int layer, const QString& name) {
    if (name == sprite.layers[layer].name)
        return;
    if (name.trimmed().isEmpty())
        refuseFor("a layer needs a name");
    if (hasSiblingNamed(sprite, layer, name))
        refuseFor("there is a layer \"" + name + "\" already; choose another name");
    sprite.layers[layer].name = name;
}

void setBlending(Sprite& sprite, int layer, BlendMode mode, int opacity) {
    Layer& one = sprite.layers[layer];
    if (mode == sprite.modeOf(one) && opacity == sprite.opacityOf(one))
        return;
    refuseFor(whyNoBlending(sprite, layer));
    makeOrdinary(sprite, layer);
    // In the oldest files the stored opacities mean nothing, and may be anything.
    if (!std::exchange(sprite.hasLayerOpacity, true)) {
        for (Layer& other : sprite.layers)
            other.opacity = 255;
    }
    one.mode = mode;
    one.opacity = opacity;
}

int moveLayer(Sprite& sprite, int layer, Beside side, int target) {
    const int end = endOf(sprite, layer);
    if (target == layer && side != Beside::Inside)
        return layer;
    if (target >= layer && target < end)
        refuseFor("a group cannot go into itself");
    if (side == Beside::Inside && !sprite.layers[target].isGroup())
        refuseFor("only a group holds layers");
    const int level = sprite.layers[target].level + (side == Beside::Inside ? 1 : 0);
    int at = side == Beside::Below ? target : endOf(sprite, target);
    at -= at >= end ? end - layer : 0;
    if (at == layer && level == sprite.layers[layer].level)
        return layer;
    makeOrdinary(sprite, layer);
    std::vector<Layer> moved = withMembers(sprite, layer);
    removeLayers(sprite, layer);
    return insertLayers(sprite, at, level, std::move(moved));
}

int mergeDown(Sprite& sprite, int layer) {
    refuseFor(whyNoMergeDown(sprite, layer));
    const int below = layer - 1;
    const Sprite old = sprite;
    const Layer& upper = old.layers[layer];
    const Layer& lower = old.layers[below];
    // The lower layer's opacity goes into its pixels, or it would thin the upper ones too.
    const int lowerOpacity = old.opacityOf(lower);
    if (lowerOpacity < 255)
        sprite.layers[below].opacity = 255;
    std::map<std::pair<decltype(mergeKeyOf({})), decltype(mergeKeyOf({}))>, int> firstFrames;
    for (int frame = 0; frame < old.frameCount(); ++frame) {
        const Cel* over = upper.celAt(frame);
        const Cel* under = lower.celAt(frame);
        if (!over && (!under || lowerOpacity == 255))
            continue;
        std::map<int, Cel>& cels = sprite.layers[below].cels;
        const int first = firstFrames.try_emplace({mergeKeyOf(over), mergeKeyOf(under)}, frame).first->second;
        if (first != frame && !old.paletteVaries) {
            cels.erase(frame);
            if (cels.contains(first))
                (cels[frame] = cels.at(first)).zIndex = under ? under->zIndex : 0;
            continue;
        }
        const Rect area = joinedAreas(joinedAreas(over ? over->bounds() : Rect{}, under ? under->bounds() : Rect{}),
                                      boundsOf(old.size));
        if (under) {
            cels.at(frame).image = std::make_shared<const CelImage>(*under->image);
            cels.at(frame).opacity = 255;
        }
        const Picture merged =
            blended(celPicture(old, below, frame, area), scaled(under ? under->opacity : 255, lowerOpacity),
                    celPicture(old, layer, frame, area), old.modeOf(upper),
                    scaled(over ? over->opacity : 0, old.opacityOf(upper)));
        paintCel(sprite, below, frame, merged, {area.x, area.y});
    }
    removeLayers(sprite, layer);
    return below;
}

} // namespace wolf::aseprite
