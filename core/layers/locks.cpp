#include "core/layers/locks.h"

#include "core/base/failure.h"
#include "core/layers/layer_ops.h"

#include <algorithm>

namespace wolf::aseprite {
namespace {

QString quotedName(const Layer& layer) {
    return '"' + layer.name + '"';
}

} // namespace

QString whyLocked(const Sprite& sprite, int layer) {
    for (; layer != topLevel; layer = parentOf(sprite, layer)) {
        if (!sprite.layers[layer].has(Layer::Editable))
            return quotedName(sprite.layers[layer]) + " is locked; click its padlock in the timeline";
    }
    return {};
}

QString whyNotPaintable(const Sprite& sprite, int layer) {
    const Layer& one = sprite.layers[layer];
    if (one.isGroup())
        return quotedName(one) + " is a group; choose a layer in it";
    if (one.kind == Layer::Kind::Tilemap)
        return quotedName(one) + " is a tilemap, whose tiles only Aseprite edits; choose another layer";
    if (one.has(Layer::Reference))
        return quotedName(one) + " is a reference layer, which is only for tracing; choose another layer";
    return whyLocked(sprite, layer);
}

QString whyNoBlending(const Sprite& sprite, int layer) {
    if (sprite.layers[layer].isGroup() && !sprite.composesGroups)
        return "the groups of this file have no opacity or blend mode; set those of the layers in it";
    return {};
}

QString whyNoMergeDown(const Sprite& sprite, int layer) {
    const std::optional<int> below = siblingBelow(sprite, layer);
    if (!below)
        return "there is no layer below " + quotedName(sprite.layers[layer]) + " to merge it with";
    for (const int one : {layer, *below}) {
        if (QString reason = whyNotPaintable(sprite, one); !reason.isEmpty())
            return reason;
    }
    if (sprite.layers[layer].has(Layer::Visible) != sprite.layers[*below].has(Layer::Visible))
        return "one of the two layers is hidden; show it first";
    return {};
}

QString whyFramesAreLocked(const Sprite& sprite) {
    return sprite.paletteVaries ? "its palette changes from frame to frame; add, delete and move frames in Aseprite"
                                : QString();
}

QString whyNoTurning(const Sprite& sprite) {
    const auto tilemap = std::ranges::find(sprite.layers, Layer::Kind::Tilemap, &Layer::kind);
    return tilemap == sprite.layers.end()
               ? QString()
               : quotedName(*tilemap) + " is a tilemap, whose tiles only Aseprite edits; rotate the sprite there";
}

void refuseFor(const QString& reason) {
    if (!reason.isEmpty())
        throw Failure(error(Code::NotDrawable, {}, reason));
}

} // namespace wolf::aseprite
