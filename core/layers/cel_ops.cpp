#include "core/layers/cel_ops.h"

#include "core/layers/locks.h"

#include <algorithm>

namespace wolf::aseprite {
namespace {

void requireCels(const Sprite& sprite, int layer) {
    refuseFor(sprite.layers[layer].isGroup() ? "a group has no cels; choose a layer in it" : whyLocked(sprite, layer));
}

/// Gives `to` the very cel of `from`, with its links.
void shareCel(Sprite& sprite, CelPlace from, CelPlace to) {
    requireCels(sprite, to.layer);
    const Layer& source = sprite.layers[from.layer];
    Layer& target = sprite.layers[to.layer];
    if (source.kind != target.kind || source.tileset != target.tileset ||
        source.has(Layer::Reference) != target.has(Layer::Reference))
        refuseFor("a cel only goes to a layer of its own kind");
    if (!source.celAt(from.frame))
        return clearCel(sprite, to);
    if (from.layer != to.layer)
        makeOrdinary(sprite, to.layer);
    const Picture background = source.isBackground() && from.layer != to.layer && source.kind == Layer::Kind::Image
                                   ? celPicture(sprite, from.layer, from.frame)
                                   : Picture();
    target.cels[to.frame] = source.cels.at(from.frame);
    if (from.layer == to.layer)
        return;
    unlinkCel(sprite, to);
    // An indexed background's transparent index is a colour, which it must stay.
    if (background.indexed())
        paintCel(sprite, to.layer, to.frame, background);
}

} // namespace

bool isLinked(const Sprite& sprite, CelPlace place) {
    const Layer& layer = sprite.layers[place.layer];
    const Cel* cel = layer.celAt(place.frame);
    return cel && std::ranges::any_of(layer.cels, [&](const auto& entry) {
               return entry.first != place.frame && entry.second.isLinkedTo(*cel);
           });
}

void clearCel(Sprite& sprite, CelPlace place) {
    requireCels(sprite, place.layer);
    makeOrdinary(sprite, place.layer);
    sprite.layers[place.layer].cels.erase(place.frame);
}

void moveCel(Sprite& sprite, CelPlace from, CelPlace to) {
    if (from == to)
        return;
    shareCel(sprite, from, to);
    clearCel(sprite, from);
}

void copyCel(Sprite& sprite, CelPlace from, CelPlace to) {
    if (from == to)
        return;
    shareCel(sprite, from, to);
    unlinkCel(sprite, to);
}

void linkCel(Sprite& sprite, CelPlace from, CelPlace to) {
    if (from.layer != to.layer)
        refuseFor("only cels of one layer can be linked; copy the cel instead");
    if (from != to)
        shareCel(sprite, from, to);
}

void unlinkCel(Sprite& sprite, CelPlace place) {
    requireCels(sprite, place.layer);
    std::map<int, Cel>& cels = sprite.layers[place.layer].cels;
    if (const auto cel = cels.find(place.frame); cel != cels.end())
        cel->second.image = std::make_shared<const CelImage>(*cel->second.image);
}

void placeReference(Sprite& sprite, CelPlace place, const QRectF& bounds) {
    requireCels(sprite, place.layer);
    const Cel* placed = sprite.layers[place.layer].celAt(place.frame);
    const Cel old = placed ? *placed : Cel{};
    for (auto& [frame, cel] : sprite.layers[place.layer].cels) {
        if (cel.isLinkedTo(old)) {
            cel.position = {static_cast<int>(bounds.x()), static_cast<int>(bounds.y())};
            setPreciseBounds(cel, bounds);
        }
    }
}

void linkCels(Sprite& sprite, int layer, const std::vector<int>& frames) {
    const auto first = std::ranges::find_if(frames, [&](int frame) { return sprite.layers[layer].celAt(frame); });
    if (first == frames.end())
        refuseFor("these frames have no cel to link; draw one first");
    for (const int frame : frames)
        linkCel(sprite, {layer, *first}, {layer, frame});
}

} // namespace wolf::aseprite
