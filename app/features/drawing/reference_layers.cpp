#include "app/features/drawing/reference_layers.h"

#include "app/widgets/images.h"
#include "core/base/failure.h"
#include "core/layers/cel_pixels.h"

#include <QPainter>

namespace wolf {
namespace {

bool isShownWithItsGroups(const aseprite::Sprite& sprite, int layer) {
    for (; layer != aseprite::topLevel; layer = parentOf(sprite, layer)) {
        if (!sprite.layers[layer].has(aseprite::Layer::Visible))
            return false;
    }
    return true;
}

} // namespace

const QImage& ReferenceLayers::imageOfCel(const aseprite::Sprite& sprite, int layer, int frame) {
    const aseprite::Cel& cel = sprite.layers[layer].cels.at(frame);
    Decoded& decoded = m_decoded[layer];
    if (decoded.content == cel.image->content && decoded.palette == sprite.frames[frame].palette)
        return decoded.image;
    decoded = {cel.image->content, sprite.frames[frame].palette};
    try {
        decoded.image = imageOf(celPicture(sprite, layer, frame, cel.bounds()));
    } catch (const Failure&) {
        // Nothing that is exported depends on it, so a damaged or huge reference is only left out.
    }
    return decoded.image;
}

bool ReferenceLayers::paint(QPainter& painter, const QRect& canvas, const Drawing& drawing, int frame, Side side) {
    if (!drawing.layered)
        return false;
    const aseprite::Sprite& sprite = drawing.layered->sprite;
    const auto [frameInFile, area] = drawing.places[frame];
    const double zoom = static_cast<double>(canvas.width()) / area.width;
    bool isOverArt = false;
    bool any = false;
    for (int number = 0; number < sprite.layerCount(); ++number) {
        const aseprite::Layer& layer = sprite.layers[number];
        isOverArt = isOverArt || (drawing.layered->drawn[number] && !layer.isGroup());
        const aseprite::Cel* cel = layer.celAt(static_cast<int>(frameInFile));
        if (!cel || !layer.has(aseprite::Layer::Reference) || isOverArt != (side == Side::OverArt) ||
            !isShownWithItsGroups(sprite, number))
            continue;
        const QImage& image = imageOfCel(sprite, number, static_cast<int>(frameInFile));
        const QRectF bounds = shownBounds(*cel).translated(-area.x, -area.y);
        const QRectF place(canvas.topLeft() + bounds.topLeft() * zoom, bounds.size() * zoom);
        painter.save();
        painter.setClipRect(canvas, Qt::IntersectClip);
        painter.setOpacity(aseprite::scaled(cel->opacity, sprite.opacityOf(layer)) / 255.0);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < image.width());
        painter.drawImage(place, image);
        painter.restore();
        any = true;
    }
    return any;
}

} // namespace wolf
