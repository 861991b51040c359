#include "core/layers/canvas_ops.h"

#include "core/layers/cel_pixels.h"
#include "core/layers/locks.h"

#include <algorithm>

namespace wolf::aseprite {
namespace {

/// For Rect and QRectF alike: where an area of a canvas of this size ends up.
template <typename Area, typename Number>
Area turnedArea(Number x, Number y, Number width, Number height, Size canvas, Turn turn) {
    return turn == Turn::Clockwise ? Area{canvas.height - y - height, x, height, width}
                                   : Area{y, canvas.width - x - width, height, width};
}

Rect turnedRect(Rect area, Size canvas, Turn turn) {
    return turnedArea<Rect>(area.x, area.y, area.width, area.height, canvas, turn);
}

Packed turnedPixels(const Packed& content, std::size_t pixelBytes, Turn turn) {
    const Size size = content.size;
    if (size.area() == 0)
        return content;
    requireWithinLimits(size);
    const Size after{size.height, size.width};
    const QByteArray from = unpack(content, size.area() * pixelBytes);
    QByteArray to(from.size(), Qt::Uninitialized);
    char* const first = to.data();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            std::copy_n(from.constData() + size.offsetOf({x, y}) * pixelBytes, pixelBytes,
                        first + after.offsetOf(rotated(Point{x, y}, size, turn)) * pixelBytes);
        }
    }
    return pack(to, after);
}

void turnCels(Layer& layer, const Sprite& sprite, Turn turn) {
    std::map<std::shared_ptr<const CelImage>, std::shared_ptr<const CelImage>> turned;
    for (auto& [frame, cel] : layer.cels) {
        const Rect bounds = turnedRect(cel.bounds(), sprite.size, turn);
        cel.position = {bounds.x, bounds.y};
        if (const std::optional<QRectF> was = preciseBounds(cel)) {
            const auto now = turnedArea<QRectF>(was->x(), was->y(), was->width(), was->height(), sprite.size, turn);
            setPreciseBounds(cel, now);
            if (layer.has(Layer::Reference))
                cel.position = {static_cast<int>(now.x()), static_cast<int>(now.y())};
        }
        std::shared_ptr<const CelImage>& image = turned[cel.image];
        if (!image) {
            image = std::make_shared<const CelImage>(
                CelImage{.content = turnedPixels(cel.image->content, static_cast<std::size_t>(sprite.mode), turn),
                         .userData = cel.image->userData});
        }
        cel.image = image;
    }
}

} // namespace

void setCanvas(Sprite& sprite, Rect area) {
    requireWithinLimits(area.size(), sprite.frameCount());
    for (int layer = 0; layer < sprite.layerCount() && !area.fitsIn(sprite.size); ++layer)
        makeOrdinary(sprite, layer);
    for (Layer& layer : sprite.layers) {
        for (auto& [frame, cel] : layer.cels) {
            cel.position = {cel.position.x - area.x, cel.position.y - area.y};
            if (const std::optional<QRectF> bounds = preciseBounds(cel))
                setPreciseBounds(cel, bounds->translated(-area.x, -area.y));
        }
    }
    for (StoredSlice& slice : sprite.slices) {
        for (auto& [key, centre] : slice.keys) {
            if (key.isShown())
                key.bounds = {key.bounds.x - area.x, key.bounds.y - area.y, key.bounds.width, key.bounds.height};
        }
    }
    sprite.size = area.size();
}

void turnCanvas(Sprite& sprite, Turn turn) {
    refuseFor(whyNoTurning(sprite));
    for (Layer& layer : sprite.layers)
        turnCels(layer, sprite, turn);
    for (StoredSlice& slice : sprite.slices) {
        for (auto& [key, centre] : slice.keys) {
            if (!key.isShown())
                continue;
            if (key.pivot)
                key.pivot = rotated(*key.pivot, key.bounds.size(), turn);
            if (centre)
                centre = turnedRect(intersection(*centre, boundsOf(key.bounds.size())), key.bounds.size(), turn);
            key.bounds = turnedRect(key.bounds, sprite.size, turn);
        }
    }
    sprite.size = {sprite.size.height, sprite.size.width};
}

} // namespace wolf::aseprite
