#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/formats/aseprite/aseprite_fields.h"

#include <QtEndian>

#include <algorithm>

namespace wolf::aseprite {
namespace {

enum TilesetFlag { LinksToFile = 1, HoldsTiles = 2, ZeroIsEmpty = 4 };

[[noreturn]] void unsupported(const QString& what, int number) {
    throw Failure(QString("the file uses %1 %2, which WolfAsset does not know; export it as a sprite sheet instead")
                      .arg(what)
                      .arg(number));
}

class Parser {
public:
    Sprite parse(QByteArrayView bytes) {
        Fields file(bytes);
        const int frameCount = readHeader(Fields(file.take(headerBytes)));
        requireWithinLimits(m_sprite.size, frameCount);
        for (int number = 0; number < frameCount; ++number)
            readFrame(file.wholeBlock());
        // A damaged count would otherwise pass for a shorter animation.
        if (file.rest().size() >= 6 && qFromLittleEndian<quint16>(file.rest().data() + 4) == frameMagic)
            damaged("it holds more frames than its header counts");
        if (m_sprite.mode == ColourMode::Indexed && !m_hasPalette)
            damaged("it is indexed and has no palette");
        m_sprite.storedLength = bytes.size();
        m_sprite.trailer = file.rest().toByteArray();
        return std::move(m_sprite);
    }

private:
    SpriteFrame& frame() { return m_sprite.frames.back(); }

    int readHeader(Fields header) {
        m_sprite.size = parseSize(header.rest());
        m_sprite.header = header.rest().toByteArray();
        header.skip(6);
        const int frameCount = header.word();
        if (frameCount == 0)
            damaged("it has no frames");
        header.skip(4);
        const int depth = header.word();
        if (depth != 8 && depth != 16 && depth != 32)
            unsupported("colour depth", depth);
        m_sprite.mode = static_cast<ColourMode>(depth / 8);
        const std::uint32_t flags = header.dword();
        m_sprite.hasLayerOpacity = (flags & HasLayerOpacity) != 0;
        m_sprite.composesGroups = (flags & ComposesGroups) != 0;
        m_defaultMs = header.word();
        header.skip(8);
        m_sprite.transparentIndex = header.byte();
        return frameCount;
    }

    void readFrame(QByteArrayView bytes) {
        Fields fields(bytes.sliced(4));
        if (fields.word() != frameMagic)
            damaged(QString("frame %1 cannot be found").arg(m_sprite.frames.size() + 1));
        const std::uint32_t shortCount = fields.word();
        const int milliseconds = fields.word();
        fields.skip(2);
        const std::uint32_t longCount = fields.dword();
        SpriteFrame next{.milliseconds = milliseconds > 0 ? milliseconds : m_defaultMs,
                         .stored = bytes.chopped(fields.rest().size()).toByteArray()};
        if (!m_sprite.frames.empty())
            next.palette = frame().palette;
        m_sprite.frames.push_back(std::move(next));
        m_owners.clear();
        m_lastCel = nullptr;
        for (auto left = chunkCountOf(shortCount, longCount); left > 0; --left)
            readChunk(fields.wholeBlock());
        if (!fields.rest().empty())
            damaged("a frame holds more chunks than it counts");
    }

    void readChunk(QByteArrayView whole) {
        Fields chunk(whole.sliced(4));
        switch (const int type = chunk.word()) {
        case OldPaletteChunk:
        case SixBitPaletteChunk:
            readOldPalette(chunk, type == SixBitPaletteChunk);
            return keep(Stretch::Kind::Palette, whole);
        case PaletteChunk:
            readPalette(chunk);
            return keep(Stretch::Kind::Palette, whole);
        case LayerChunk:
            return readLayer(chunk);
        case CelChunk:
            return readCel(chunk);
        case CelExtraChunk:
            if (!m_lastCel)
                return keepForSprite(whole);
            m_lastCel->extra = chunk.rest().toByteArray();
            return;
        case TagsChunk:
            return readTags(chunk);
        case TilesetChunk:
            readTileset(chunk);
            m_owners.clear();
            return keepForSprite(whole);
        case SliceChunk:
            m_owners.clear();
            return addSlice(chunk) ? mark(Stretch::Kind::Slices) : keep(Stretch::Kind::Other, whole);
        case UserDataChunk:
            return addUserData(whole);
        default:
            return keep(Stretch::Kind::Other, whole);
        }
    }

    bool inFirstFrame() const { return m_sprite.frames.size() == 1; }

    /// Only the first frame has places for layers, tags and slices.
    void mark(Stretch::Kind kind) {
        if (inFirstFrame() || kind == Stretch::Kind::Cels)
            ++stretchOf(kind).count;
    }

    void keep(Stretch::Kind kind, QByteArrayView chunk) {
        stretchOf(kind).chunks.append(chunk);
        m_sprite.paletteVaries = m_sprite.paletteVaries || (kind == Stretch::Kind::Palette && !inFirstFrame());
    }

    /// In a later frame such a chunk would be lost with the frame. It gets no place, so the file is not edited.
    void keepForSprite(QByteArrayView chunk) {
        if (inFirstFrame())
            keep(Stretch::Kind::Other, chunk);
    }

    Stretch& stretchOf(Stretch::Kind kind) {
        std::vector<Stretch>& layout = inFirstFrame() ? m_sprite.layout : frame().layout;
        if (layout.empty() || layout.back().kind != kind) {
            requireAtMost(++m_stretchCount, 4 * limits::cels, "chunks");
            layout.push_back({kind});
        }
        return layout.back();
    }

    /// User data belongs to the layer, cel or slice before it. After the tags, each has its turn.
    void addUserData(QByteArrayView chunk) {
        if (m_owners.empty())
            return keepForSprite(chunk);
        *m_owners.back() = chunk.toByteArray();
        if (m_owners.size() > 1)
            m_owners.pop_back();
    }

    void readOldPalette(Fields& chunk, bool sixBits) {
        if (m_hasNewPalette)
            return;
        m_hasPalette = true;
        const auto channel = [&] {
            const std::uint8_t value = chunk.byte();
            return sixBits ? static_cast<std::uint8_t>(value << 2 | value >> 4) : value;
        };
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left)
                setColour(index++, {channel(), channel(), channel(), 255});
        }
    }

    void readPalette(Fields& chunk) {
        m_hasPalette = m_hasNewPalette = true;
        const std::size_t size = chunk.dword();
        const std::size_t first = chunk.dword();
        const std::size_t last = chunk.dword();
        chunk.skip(8);
        for (std::size_t index = first; index <= last; ++index) {
            const bool named = (chunk.word() & 1) != 0;
            setColour(index, {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            const QByteArrayView name = named ? chunk.string() : QByteArrayView();
            if (named && inFirstFrame() && index < frame().palette.size())
                m_sprite.colourNames[static_cast<int>(index)] = name.toByteArray();
        }
        if (auto& palette = frame().palette; size > 0 && size < palette.size())
            std::fill(palette.begin() + static_cast<std::ptrdiff_t>(size), palette.end(), Rgba{});
    }

    /// An RGBA file's palette may be longer than a pixel can count.
    void setColour(std::size_t index, Rgba colour) {
        if (index >= frame().palette.size())
            return;
        frame().palette[index] = colour;
        if (inFirstFrame())
            m_sprite.paletteSize = std::max(m_sprite.paletteSize, static_cast<int>(index) + 1);
    }

    void readLayer(Fields& chunk) {
        Layer layer{.origin = m_sprite.layerCount(), .stored = chunk.rest().toByteArray()};
        layer.flags = chunk.word();
        const int kind = chunk.word();
        layer.level = chunk.word();
        chunk.skip(4);
        const int mode = chunk.word();
        layer.opacity = chunk.byte();
        chunk.skip(3);
        layer.name = QString::fromUtf8(chunk.string());
        if (kind > static_cast<int>(Layer::Kind::Tilemap))
            unsupported("layer type", kind);
        if (layer.level > m_openGroups)
            damaged("a layer lies in a group that is not there");
        layer.kind = static_cast<Layer::Kind>(kind);
        layer.mode = static_cast<BlendMode>(mode);
        if (m_sprite.modeOf(layer) > BlendMode::Divide)
            unsupported("blend mode", mode);
        if (layer.kind == Layer::Kind::Tilemap)
            layer.tileset = chunk.dword();
        m_openGroups = layer.level + (layer.isGroup() ? 1 : 0);
        m_sprite.layers.push_back(std::move(layer));
        requireAtMost(m_sprite.layers.size(), limits::layers, "layers");
        requireAtMost(m_openGroups, limits::nesting, "groups inside each other");
        m_owners = {&m_sprite.layers.back().userData};
        m_lastCel = nullptr;
        mark(Stretch::Kind::Layers);
    }

    void readCel(Fields& chunk) {
        const int number = chunk.word();
        if (number >= m_sprite.layerCount() || m_sprite.layers[number].isGroup())
            damaged("a cel lies in a layer that is not there");
        Layer& layer = m_sprite.layers[number];
        requireAtMost(++m_celCount, limits::cels, "cels");
        Cel cel{.position = {chunk.signedWord(), chunk.signedWord()}, .opacity = chunk.byte()};
        const int type = chunk.word();
        cel.zIndex = chunk.signedWord();
        std::ranges::copy(chunk.take(std::ssize(cel.reserved)), cel.reserved.begin());
        if (type > TilemapCel)
            unsupported("cel type", type);
        std::shared_ptr<CelImage> image;
        if (type == LinkedCel) {
            cel.linkTarget = chunk.word();
            const Cel* original = layer.celAt(cel.linkTarget);
            if (!original)
                damaged("a cel is linked to one that is not there");
            cel.image = original->image;
        } else {
            if ((type == TilemapCel) != (layer.kind == Layer::Kind::Tilemap))
                damaged("a cel is of another kind than its layer");
            cel.image = image = std::make_shared<CelImage>(readImage(chunk, type));
        }
        m_lastCel = &(layer.cels[m_sprite.frameCount() - 1] = std::move(cel));
        m_owners = {image ? &image->userData : &m_lastCel->linkUserData};
        frame().celOrder.push_back(number);
        mark(Stretch::Kind::Cels);
    }

    static CelImage readImage(Fields& chunk, int type) {
        CelImage image;
        const Size size = chunk.size();
        if (type == TilemapCel) {
            constexpr int tileFieldBytes = 28;
            image.tileFields = chunk.take(tileFieldBytes).toByteArray();
            Fields fields(image.tileFields);
            if (const int bits = fields.word(); bits != 32)
                unsupported("tile depth", bits);
            image.masks = {fields.dword(), fields.dword(), fields.dword(), fields.dword()};
        }
        image.content = {chunk.rest().toByteArray(), size, type != RawCel};
        return image;
    }

    void readTags(Fields& chunk) {
        constexpr int bytesBeforeName = 17;
        m_sprite.tagFields = chunk.take(10).toByteArray();
        const int count = Fields(m_sprite.tagFields).word();
        std::vector<StoredTag>& tags = m_sprite.tags;
        requireAtMost(tags.size() + count, limits::tags, "tags");
        for (int left = count; left > 0; --left) {
            const QByteArrayView start = chunk.rest();
            chunk.skip(bytesBeforeName);
            chunk.string();
            const QByteArrayView entry = start.chopped(chunk.rest().size());
            tags.push_back({readTag(Fields(entry)), entry.toByteArray()});
        }
        m_owners.clear();
        for (auto tag = tags.rbegin(); tag != tags.rbegin() + count; ++tag)
            m_owners.push_back(&tag->userData);
        mark(Stretch::Kind::Tags);
    }

    /// Slices change no pixel, so a damaged one does not cost the file. Returns whether it was read.
    bool addSlice(const Fields& chunk) {
        if (++m_sliceCount > limits::frames + 1)
            return false;
        try {
            requireAtMost(m_sliceCount, limits::frames, "slices");
            m_owners = {&m_sprite.slices.emplace_back(readSlice(chunk)).userData};
            return true;
        } catch (const Failure& failure) {
            const Diagnostic fault = failure.diagnostic();
            m_sprite.problems.push_back(
                note(fault.code, {}, QString("slice %1 is left out: ").arg(m_sliceCount) + fault.message));
            return false;
        }
    }

    void readTileset(Fields& chunk) {
        const std::uint32_t id = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        Tileset tileset{
            .count = chunk.dword(), .embedded = (flags & HoldsTiles) != 0, .zeroIsEmpty = (flags & ZeroIsEmpty) != 0};
        tileset.tiles.size = chunk.size();
        if (tileset.tiles.size.area() == 0)
            damaged("a tileset's tiles have no pixels");
        chunk.skip(16);
        chunk.string();
        if ((flags & LinksToFile) != 0)
            chunk.skip(8);
        if (tileset.embedded && tileset.count > 0)
            tileset.tiles.bytes = chunk.take(chunk.dword()).toByteArray();
        m_sprite.tilesets[id] = tileset;
        requireAtMost(m_sprite.tilesets.size(), limits::layers, "tilesets");
    }

    Sprite m_sprite;
    std::vector<Chunks*> m_owners; ///< of the user data that may follow, the next one last
    Cel* m_lastCel = nullptr;
    int m_openGroups = 0;
    std::size_t m_celCount = 0;
    std::size_t m_sliceCount = 0;
    std::size_t m_stretchCount = 0;
    int m_defaultMs = 0;
    bool m_hasPalette = false;
    bool m_hasNewPalette = false;
};

} // namespace

void requireAtMost(std::size_t count, int limit, const QString& what) {
    if (count > static_cast<std::size_t>(limit)) {
        throw Failure(error(Code::TooLarge, {},
                            QString("the file has over %1 %2, which is the limit; remove some").arg(limit).arg(what)));
    }
}

Tag readTag(Fields entry) {
    Tag tag{.from = entry.word(), .to = entry.word()};
    // Aseprite plays a direction that it does not know forward.
    if (const int direction = entry.byte(); direction <= static_cast<int>(Direction::PingPongReverse))
        tag.direction = static_cast<Direction>(direction);
    tag.repeat = entry.word();
    entry.skip(10);
    tag.name = QString::fromUtf8(entry.string());
    return tag;
}

void damaged(const QString& reason) {
    throw Failure("the Aseprite file is damaged or cut short (" + reason + "); save it again");
}

Size parseSize(QByteArrayView bytes) {
    Fields header(bytes);
    header.skip(8);
    const Size size = header.size();
    if (size.area() == 0)
        damaged("its canvas has no pixels");
    return size;
}

Sprite parse(QByteArrayView bytes) {
    return Parser().parse(bytes);
}

} // namespace wolf::aseprite
