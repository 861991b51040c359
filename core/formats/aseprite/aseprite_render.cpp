#include "core/formats/aseprite/aseprite_render.h"

#include "core/base/failure.h"
#include "core/base/limits.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <optional>
#include <set>
#include <tuple>

namespace wolf::aseprite {
namespace {

constexpr std::size_t tileReferenceBytes = 4;

const std::uint8_t* bytesOf(const QByteArray& bytes) {
    return reinterpret_cast<const std::uint8_t*>(bytes.constData());
}

void requirePixelsAtMost(std::int64_t pixels, std::int64_t limit, const QString& what, const QString& cure) {
    if (pixels > limit) {
        throw Failure(error(Code::TooLarge, {},
                            QString("%1 over %2 pixels, which is the limit; %3").arg(what).arg(limit).arg(cure)));
    }
}

std::int64_t areaOf(Size size) {
    return std::int64_t{size.width} * size.height;
}

void requireTilesetsWithinLimits(const Sprite& sprite, const DrawnLayers& drawn) {
    std::set<std::uint32_t> used;
    std::int64_t pixels = 0;
    for (int number = 0; number < sprite.layerCount(); ++number) {
        const Layer& layer = sprite.layers[number];
        if (!drawn[number] || layer.kind != Layer::Kind::Tilemap || !used.insert(layer.tileset).second)
            continue;
        const auto found = sprite.tilesets.find(layer.tileset);
        if (found == sprite.tilesets.end())
            damaged("a tilemap's tileset is missing");
        const Tileset& tileset = found->second;
        if (!tileset.embedded)
            throw Failure("a tilemap's tiles are kept in another file; export it as a sprite sheet instead");
        pixels += std::min(areaOf(tileset.tiles.size), limits::pixels + 1) * tileset.count;
        requirePixelsAtMost(pixels, limits::pixels, "the tilesets have", "remove unused tiles");
    }
}

/// A small file can ask for endless drawing, through links, tilemaps and groups.
void requireWorkWithinLimits(const Sprite& sprite, const DrawnLayers& drawn) {
    const std::int64_t canvas = areaOf(sprite.size);
    std::int64_t work = 0;
    for (int number = 0; number < sprite.layerCount(); ++number) {
        const Layer& layer = sprite.layers[number];
        if (!drawn[number])
            continue;
        if (layer.isGroup() && sprite.composesGroups) {
            requirePixelsAtMost(canvas * (layer.level + 1), limits::pixels, "the nested groups have", "flatten them");
            work += canvas * sprite.frameCount();
        }
        for (const auto& [frame, cel] : layer.cels) {
            const Packed& content = cel.image->content;
            requirePixelsAtMost(areaOf(content.size), limits::pixels, "a cel has", "crop it to the canvas");
            work += std::max<std::int64_t>(areaOf(content.size), content.bytes.size() / 4);
            work += layer.kind == Layer::Kind::Tilemap ? canvas : 0;
        }
    }
    requirePixelsAtMost(work, limits::layerPixels, "the visible layers of all frames have", "merge or hide some");
}

/// Which pixel of its tileset a tile reference shows at a point within the tile, if any.
std::optional<std::size_t> tilePixel(const Tileset& tileset, const TileMasks& masks, std::uint32_t reference,
                                     Point at) {
    const Size tile = tileset.tiles.size;
    const std::uint32_t id = masks.id == 0 ? 0 : (reference & masks.id) >> std::countr_zero(masks.id);
    if ((reference & masks.flipX) != 0)
        at.x = tile.width - 1 - at.x;
    if ((reference & masks.flipY) != 0)
        at.y = tile.height - 1 - at.y;
    if ((reference & masks.flipDiagonal) != 0)
        std::swap(at.x, at.y);
    if (id >= tileset.count || (id == 0 && tileset.zeroIsEmpty) || !tile.contains(at))
        return std::nullopt;
    return id * tile.area() + tile.offsetOf(at);
}

class Renderer {
public:
    Renderer(const Sprite& sprite, const DrawnLayers& drawn, const Sketch& sketch)
        : m_sprite(sprite), m_drawn(drawn), m_sketch(sketch), m_pixelBytes(static_cast<std::size_t>(sprite.mode)) {
        for (int number = 0; number < sprite.layerCount(); ++number) {
            m_members[sprite.composesGroups ? parentOf(sprite, number) : topLevel].push_back(number);
            // On a background layer the transparent index is a colour like any other.
            m_isFilled = m_isFilled ||
                         (indexed() && drawn[number] && sprite.layers[number].isBackground() && number != sketch.layer);
        }
    }

    Picture draw(int frame) {
        m_frame = frame;
        return drawGroup(topLevel, m_isFilled ? palette()[m_sprite.transparentIndex] : Rgba{});
    }

private:
    bool indexed() const { return m_sprite.mode == ColourMode::Indexed; }
    const FilePalette& palette() const { return m_sprite.frames[m_frame].palette; }

    /// The background first. A z-index moves a cel by that many layers, hidden ones included, and wins a tie.
    std::vector<int> drawingOrder(int group) {
        std::vector<std::tuple<bool, int, int, int>> ranks;
        int position = 0;
        for (const int number : m_members[group]) {
            const Layer& layer = m_sprite.layers[number];
            const Cel* cel = layer.celAt(m_frame);
            const int zIndex = cel ? cel->zIndex : 0;
            if (m_drawn[number] && (cel || number == m_sketch.layer || (layer.isGroup() && m_sprite.composesGroups)))
                ranks.emplace_back(!layer.isBackground(), position + zIndex, zIndex, number);
            ++position;
        }
        std::ranges::sort(ranks);
        std::vector<int> order(ranks.size());
        std::ranges::transform(ranks, order.begin(), [](const auto& rank) { return std::get<3>(rank); });
        return order;
    }

    Picture drawGroup(int group, Rgba fill) {
        Picture canvas = blankPicture(m_sprite.size, fill);
        if (indexed())
            canvas.indices.assign(canvas.pixels.size(), m_sprite.transparentIndex);
        for (const int number : drawingOrder(group)) {
            const Layer& layer = m_sprite.layers[number];
            if (layer.isGroup())
                drawPicture(canvas, layer, drawGroup(number, {}));
            else if (number == m_sketch.layer)
                drawPicture(canvas, layer, m_sketch.picture);
            else if (layer.kind == Layer::Kind::Tilemap)
                drawTilemap(canvas, layer, layer.cels.at(m_frame));
            else
                drawImage(canvas, layer, layer.cels.at(m_frame));
        }
        return canvas;
    }

    int opacityOf(const Layer& layer) const {
        const Cel* cel = layer.celAt(m_frame);
        return scaled(cel ? cel->opacity : 255, m_sprite.opacityOf(layer));
    }

    void drawPicture(Picture& canvas, const Layer& layer, const Picture& part) const {
        const BlendMode mode = m_sprite.modeOf(layer);
        const int opacity = opacityOf(layer);
        for (std::size_t at = 0; at < part.pixels.size(); ++at)
            put(canvas, at, part.pixels[at], part.indexed() ? part.indices[at] : 0, mode, opacity);
    }

    void drawImage(Picture& canvas, const Layer& layer, const Cel& cel) const {
        const Size size = cel.image->content.size;
        const QByteArray unpacked = unpack(cel.image->content, size.area() * m_pixelBytes);
        const std::uint8_t* pixels = bytesOf(unpacked);
        paint(canvas, layer, cel, {1, 1}, [&](Point at) { return pixels + size.offsetOf(at) * m_pixelBytes; });
    }

    void drawTilemap(Picture& canvas, const Layer& layer, const Cel& cel) {
        const Tileset& tileset = m_sprite.tilesets.at(layer.tileset);
        const Size tile = tileset.tiles.size;
        const CelImage& image = *cel.image;
        QByteArray& pixels = m_tilePixels[layer.tileset];
        if (pixels.isEmpty())
            pixels = unpack(tileset.tiles, tile.area() * tileset.count * m_pixelBytes);
        const QByteArray references = unpack(image.content, image.content.size.area() * tileReferenceBytes);
        paint(canvas, layer, cel, tile, [&](Point at) {
            const std::size_t cell = image.content.size.offsetOf({at.x / tile.width, at.y / tile.height});
            const auto reference = qFromLittleEndian<quint32>(bytesOf(references) + cell * tileReferenceBytes);
            const auto pixel = tilePixel(tileset, image.masks, reference, {at.x % tile.width, at.y % tile.height});
            return pixel ? bytesOf(pixels) + *pixel * m_pixelBytes : nullptr;
        });
    }

    /// Draws the part of a cel that lies on the canvas. `storedAt` gives a point's bytes, or null for none.
    template <typename StoredAt>
    void paint(Picture& canvas, const Layer& layer, const Cel& cel, Size cell, StoredAt storedAt) const {
        const auto end = [](int start, std::int64_t cells, int cellSide, int canvasSide) {
            return std::min<std::int64_t>(start + cells * cellSide, canvasSide);
        };
        const std::int64_t right = end(cel.position.x, cel.bounds().width, cell.width, canvas.size.width);
        const std::int64_t bottom = end(cel.position.y, cel.bounds().height, cell.height, canvas.size.height);
        const int left = std::max(0, cel.position.x);
        const BlendMode mode = m_sprite.modeOf(layer);
        const int opacity = opacityOf(layer);
        const FilePalette& colours = palette();
        for (int y = std::max(0, cel.position.y); y < bottom && left < right; ++y) {
            for (int x = left; x < right; ++x) {
                if (const std::uint8_t* stored = storedAt(Point{x - cel.position.x, y - cel.position.y}))
                    put(canvas, canvas.size.offsetOf({x, y}), colourOf(m_sprite, colours, stored), stored[0], mode,
                        opacity);
            }
        }
    }

    static void put(Picture& canvas, std::size_t at, Rgba colour, std::uint8_t index, BlendMode mode, int opacity) {
        if (colour.a == 0 || opacity == 0)
            return;
        const bool hidesBackdrop = colour.a == 255 && opacity == 255 && mode == BlendMode::Normal;
        canvas.pixels[at] = hidesBackdrop ? colour : blend(canvas.pixels[at], colour, mode, opacity);
        if (canvas.indexed())
            canvas.indices[at] = index;
    }

    const Sprite& m_sprite;
    const DrawnLayers& m_drawn;
    const Sketch& m_sketch;
    const std::size_t m_pixelBytes;
    bool m_isFilled = false;
    int m_frame = 0;
    std::map<int, std::vector<int>> m_members; ///< the layers that are ordered among each other, by their group
    std::map<std::uint32_t, QByteArray> m_tilePixels;
};

} // namespace

Rgba colourOf(const Sprite& sprite, const FilePalette& palette, const std::uint8_t* stored) {
    if (sprite.mode == ColourMode::Indexed)
        return stored[0] == sprite.transparentIndex ? Rgba{} : palette[stored[0]];
    return sprite.mode == ColourMode::Grey ? Rgba{stored[0], stored[0], stored[0], stored[1]}
                                           : Rgba{stored[0], stored[1], stored[2], stored[3]};
}

void requireDrawable(const Sprite& sprite, const DrawnLayers& drawn) {
    requireTilesetsWithinLimits(sprite, drawn);
    requireWorkWithinLimits(sprite, drawn);
}

std::vector<Frame> render(const Sprite& sprite, const DrawnLayers& drawn) {
    requireDrawable(sprite, drawn);
    const Sketch none;
    Renderer renderer(sprite, drawn, none);
    std::vector<Frame> frames;
    frames.reserve(sprite.frames.size());
    for (int frame = 0; frame < sprite.frameCount(); ++frame)
        frames.push_back({renderer.draw(frame), sprite.frames[frame].milliseconds});
    return frames;
}

Picture renderFrame(const Sprite& sprite, const DrawnLayers& drawn, int frame, const Sketch& sketch) {
    return Renderer(sprite, drawn, sketch).draw(frame);
}

} // namespace wolf::aseprite
