#include "core/layers/cel_pixels.h"

#include "core/edit/pixel_ops.h"
#include "core/formats/aseprite/aseprite_render.h"
#include "core/layers/locks.h"
#include "core/model/bounds.h"

#include <algorithm>
#include <unordered_map>

namespace wolf::aseprite {
namespace {

/// An area of a cel, unpacked as the file stores it.
class StoredPixels {
public:
    StoredPixels(const Sprite& sprite, const Cel* cel, Rect area)
        : m_area(area), m_pixelBytes(static_cast<std::size_t>(sprite.mode)),
          m_empty(sprite.mode == ColourMode::Indexed ? sprite.transparentIndex : 0) {
        requireWithinLimits(area.size());
        m_bytes.assign(area.size().area() * m_pixelBytes, m_empty);
        const Rect from = cel ? cel->bounds() : Rect{};
        const Rect both = intersection(from, area);
        if (both == Rect{})
            return;
        requireWithinLimits(from.size());
        const QByteArray pixels = unpack(cel->image->content, from.size().area() * m_pixelBytes);
        for (int y = both.y; y < both.y + both.height; ++y) {
            std::copy_n(pixels.constData() + from.size().offsetOf({both.x - from.x, y - from.y}) * m_pixelBytes,
                        both.width * m_pixelBytes, at({both.x, y}));
        }
    }

    std::uint8_t* at(Point point) {
        return &m_bytes[m_area.size().offsetOf({point.x - m_area.x, point.y - m_area.y}) * m_pixelBytes];
    }
    void erase(Point point) { std::fill_n(at(point), m_pixelBytes, m_empty); }

    /// Returns the bounds of the pixels that hold anything, even a fully transparent colour.
    Rect usedBounds() const {
        const auto isUsed = [this](std::uint8_t byte) { return byte != m_empty; };
        const auto rowBytes = static_cast<std::ptrdiff_t>(m_area.width * m_pixelBytes);
        Rect bounds;
        for (int y = 0; y < m_area.height; ++y) {
            const auto row = m_bytes.begin() + y * rowBytes;
            const auto first = std::find_if(row, row + rowBytes, isUsed);
            if (first == row + rowBytes)
                continue;
            const auto end = std::find_if(std::reverse_iterator(row + rowBytes), std::reverse_iterator(row), isUsed);
            const auto left = static_cast<int>((first - row) / m_pixelBytes);
            const auto right = static_cast<int>((end.base() - 1 - row) / m_pixelBytes);
            bounds = joinedAreas(bounds, {m_area.x + left, m_area.y + y, right - left + 1, 1});
        }
        return bounds;
    }

    Packed packed(Rect part) {
        QByteArray rows;
        for (int y = part.y; y < part.y + part.height; ++y)
            rows.append(reinterpret_cast<const char*>(at({part.x, y})),
                        part.width * static_cast<qsizetype>(m_pixelBytes));
        return pack(rows, part.size());
    }

private:
    Rect m_area;
    std::size_t m_pixelBytes;
    std::uint8_t m_empty;
    std::vector<std::uint8_t> m_bytes;
};

/// Finds the stored bytes of colours for one cel, and adds to the palette where it must.
class PixelEncoder {
public:
    PixelEncoder(Sprite& sprite, int frame, bool onBackground, Indexing indexing)
        : m_sprite(sprite), m_palette(sprite.frames[frame].palette), m_onBackground(onBackground),
          m_indexing(indexing) {}

    void encode(Rgba colour, std::optional<std::uint8_t> index, std::uint8_t* stored) {
        if (m_sprite.mode == ColourMode::Rgba) {
            std::ranges::copy(std::array{colour.r, colour.g, colour.b, colour.a}, stored);
        } else if (m_sprite.mode == ColourMode::Grey) {
            // The weights are those of ITU-R BT.709.
            stored[0] = static_cast<std::uint8_t>((2126 * colour.r + 7152 * colour.g + 722 * colour.b + 5000) / 10000);
            stored[1] = colour.a;
        } else {
            stored[0] = static_cast<std::uint8_t>(indexOf(colour, index));
        }
    }

private:
    bool isPaint(int index) const { return m_onBackground || index != m_sprite.transparentIndex; }

    int indexOf(Rgba colour, std::optional<std::uint8_t> index) {
        if (index && isPaint(*index) && m_palette[*index] == colour)
            return *index;
        if (index && m_indexing == Indexing::ByIndex) {
            if (!isPaint(*index))
                refuseFor(QString("index %1 is this file's transparent colour; paint with another slot").arg(*index));
            if (*index >= m_sprite.paletteSize || !m_palette[*index].visible())
                define(*index, colour);
            return *index;
        }
        const auto [known, isNew] = m_known.try_emplace(hexOf(colour.rgb()) << 8 | colour.a);
        if (isNew)
            known->second = search(colour);
        return known->second;
    }

    int search(Rgba colour) {
        std::pair nearest{INT_MAX, int{m_sprite.transparentIndex}};
        for (int index = 0; index < (m_sprite.paletteVaries ? std::ssize(m_palette) : m_sprite.paletteSize); ++index) {
            const int alphaGap = m_palette[index].a - colour.a;
            if (isPaint(index))
                nearest = std::min(
                    nearest, {squaredDistance(m_palette[index].rgb(), colour.rgb()) + 3 * alphaGap * alphaGap, index});
        }
        if (nearest.first == 0 || m_indexing == Indexing::Nearest)
            return nearest.second;
        const int next = m_sprite.paletteSize + (m_sprite.paletteSize == m_sprite.transparentIndex ? 1 : 0);
        define(next, colour);
        return next;
    }

    void define(int index, Rgba colour) {
        if (index >= std::ssize(m_palette))
            refuseFor("this indexed file's 256 colours are all taken; use one of them, or free some in Aseprite");
        if (m_sprite.paletteVaries)
            refuseFor("this indexed file's palette changes from frame to frame; add the colour in Aseprite");
        for (SpriteFrame& frame : m_sprite.frames)
            frame.palette[index] = colour;
        m_sprite.paletteSize = std::max(m_sprite.paletteSize, index + 1);
        m_sprite.paletteEdited = true;
    }

    Sprite& m_sprite;
    const FilePalette& m_palette;
    bool m_onBackground;
    Indexing m_indexing;
    std::unordered_map<std::uint32_t, int> m_known;
};

void storeCel(Layer& layer, int frame, StoredPixels& pixels, Rect area) {
    const Rect used = layer.isBackground() ? area : pixels.usedBounds();
    const Cel old = layer.celAt(frame) ? *layer.celAt(frame) : Cel{};
    const auto isLinked = [&](const auto& entry) { return entry.first != frame && entry.second.isLinkedTo(old); };
    const Chunks userData = old.image ? old.image->userData : Chunks();
    if (used == Rect{} && userData.isEmpty() && old.linkUserData.isEmpty() &&
        std::ranges::none_of(layer.cels, isLinked)) {
        layer.cels.erase(frame);
        return;
    }
    const Rect bounds = used == Rect{} ? Rect{area.x, area.y, 1, 1} : used;
    const auto image =
        std::make_shared<const CelImage>(CelImage{.content = pixels.packed(bounds), .userData = userData});
    layer.cels.try_emplace(frame);
    for (auto& entry : layer.cels) {
        if (entry.first != frame && !isLinked(entry))
            continue;
        Cel& cel = entry.second;
        cel.image = image;
        cel.position = {bounds.x, bounds.y};
        if (preciseBounds(cel))
            setPreciseBounds(cel, QRectF(bounds.x, bounds.y, bounds.width, bounds.height));
    }
}

} // namespace

Picture celPicture(const Sprite& sprite, int layer, int frame, Rect area) {
    const Layer& owner = sprite.layers[layer];
    StoredPixels stored(sprite, owner.kind == Layer::Kind::Image ? owner.celAt(frame) : nullptr, area);
    const FilePalette& palette = sprite.frames[frame].palette;
    const bool indexed = sprite.mode == ColourMode::Indexed;
    const bool filled = indexed && owner.isBackground();
    Picture picture = blankPicture(area.size());
    picture.indices.resize(indexed ? picture.pixels.size() : 0);
    const std::uint8_t* pixel = stored.at({area.x, area.y});
    for (std::size_t at = 0; at < picture.pixels.size(); ++at, pixel += static_cast<int>(sprite.mode)) {
        picture.pixels[at] = filled ? palette[*pixel] : colourOf(sprite, palette, pixel);
        if (indexed && picture.pixels[at].a > 0)
            picture.indices[at] = *pixel;
    }
    return picture;
}

Picture celPicture(const Sprite& sprite, int layer, int frame) {
    return celPicture(sprite, layer, frame, boundsOf(sprite.size));
}

void paintCel(Sprite& sprite, int layer, int frame, const Picture& picture, Point corner, Indexing indexing) {
    const Rect place{corner.x, corner.y, picture.size.width, picture.size.height};
    Picture before = celPicture(sprite, layer, frame, place);
    const auto differs = [&](std::size_t at) {
        return picture.pixels[at] != before.pixels[at] ||
               (picture.indexed() && before.indexed() && picture.pixels[at].a > 0 &&
                picture.indices[at] != before.indices[at]);
    };
    std::vector<std::size_t> changed;
    for (std::size_t at = 0; at < picture.pixels.size(); ++at) {
        if (differs(at))
            changed.push_back(at);
    }
    if (changed.empty())
        return;
    if (std::ranges::any_of(changed, [&](std::size_t at) { return picture.pixels[at].a < 255; }))
        makeOrdinary(sprite, layer);

    Layer& owner = sprite.layers[layer];
    const Cel* cel = owner.celAt(frame);
    const Rect area = joinedAreas(place, cel ? cel->bounds() : Rect{});
    StoredPixels stored(sprite, cel, area);
    PixelEncoder encoder(sprite, frame, owner.isBackground(), indexing);
    for (const std::size_t at : changed) {
        const Point point{corner.x + static_cast<int>(at % place.width), corner.y + static_cast<int>(at / place.width)};
        if (picture.pixels[at].a == 0)
            stored.erase(point);
        else
            encoder.encode(picture.pixels[at], picture.indexed() ? std::optional(picture.indices[at]) : std::nullopt,
                           stored.at(point));
    }
    storeCel(owner, frame, stored, area);
}

void makeOrdinary(Sprite& sprite, int layer) {
    Layer& owner = sprite.layers[layer];
    if (!owner.isBackground())
        return;
    // In an indexed sprite the transparent index now makes holes, so its pixels need another one.
    std::vector<Picture> pictures;
    if (sprite.mode == ColourMode::Indexed && owner.kind == Layer::Kind::Image) {
        pictures.reserve(sprite.frames.size());
        for (int frame = 0; frame < sprite.frameCount(); ++frame)
            pictures.push_back(celPicture(sprite, layer, frame));
    }
    owner.set(Layer::Background, false);
    owner.set(Layer::Pinned, false);
    owner.mode = BlendMode::Normal;
    owner.opacity = 255;
    for (int frame = 0; frame < std::ssize(pictures); ++frame)
        paintCel(sprite, layer, frame, pictures[frame]);
}

} // namespace wolf::aseprite
