#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/formats/aseprite/aseprite_fields.h"

#include <algorithm>

namespace wolf::aseprite {
namespace {

using StretchKind = Stretch::Kind;

// Where fields lie in the file's header, in a frame's header, in a layer's chunk and in a tag's entry.
constexpr int headerFramesAt = 6, headerFlagsAt = 14, headerSpeedAt = 18, headerColoursAt = 32;
constexpr int frameHeaderBytes = 16, frameCountAt = 6, frameDurationAt = 8, frameLongCountAt = 12;
constexpr int layerModeAt = 10, layerNameAt = 16;
constexpr int tagRepeatAt = 5, tagNameAt = 17;

void patch(QByteArray& bytes, qsizetype at, const FieldWriter& fields) {
    std::ranges::copy(fields.bytes, bytes.begin() + at);
}

Fields fieldsAt(const QByteArray& bytes, qsizetype at) {
    return Fields(QByteArrayView(bytes).sliced(at));
}

/// A name that is no valid UTF-8 keeps its bytes until it is edited.
void patchName(QByteArray& bytes, qsizetype at, const QString& name) {
    if (const QByteArrayView old = fieldsAt(bytes, at).string(); QString::fromUtf8(old) != name)
        bytes.replace(at, 2 + old.size(), FieldWriter().string(name.toUtf8()).bytes);
}

QByteArray newHeader(const Sprite& sprite) {
    constexpr int fileMagic = 0xA5E0;
    constexpr int gridSide = 16;
    FieldWriter fields;
    fields.dword(0).word(fileMagic).zeros(6).word(8 * static_cast<int>(sprite.mode)).dword(0).word(defaultFrameMs);
    fields.zeros(8).byte(sprite.transparentIndex).zeros(5).byte(1).byte(1).zeros(4).word(gridSide).word(gridSide);
    return fields.bytes.leftJustified(headerBytes, '\0');
}

QByteArray newTagEntry() {
    constexpr int grey = 0x60;
    return FieldWriter().zeros(tagNameAt - 4).byte(grey).byte(grey).byte(grey).zeros(3).bytes;
}

void requireWritable(const Sprite& sprite) {
    requireWithinLimits(sprite.size, sprite.frameCount());
    requireAtMost(sprite.layers.size(), limits::layers, "layers");
    requireAtMost(sprite.tags.size(), limits::tags, "tags");
    requireAtMost(sprite.slices.size(), limits::frames, "slices");
    std::size_t cels = 0;
    for (const Layer& layer : sprite.layers) {
        requireAtMost(layer.level + (layer.isGroup() ? 1 : 0), limits::nesting, "groups inside each other");
        requireAtMost(cels += layer.cels.size(), limits::cels, "cels");
    }
}

/// Gives each kind of chunk a place, where Aseprite writes it.
void addMissingPlaces(std::vector<Stretch>& layout, bool isFirstFrame) {
    const auto ensure = [&](StretchKind kind, std::initializer_list<StretchKind> followers) {
        if (std::ranges::count(layout, kind, &Stretch::kind) == 0)
            layout.insert(std::ranges::find_first_of(layout, followers, {}, &Stretch::kind), {kind});
    };
    ensure(StretchKind::Cels, {});
    if (!isFirstFrame)
        return;
    ensure(StretchKind::Layers, {StretchKind::Cels});
    ensure(StretchKind::Slices, {StretchKind::Cels});
    ensure(StretchKind::Tags, {StretchKind::Layers});
    if (std::ranges::count(layout, StretchKind::Palette, &Stretch::kind) == 0)
        layout.insert(layout.begin(), {StretchKind::Palette});
}

class Writer {
public:
    explicit Writer(const Sprite& sprite)
        : m_sprite(sprite), m_header(sprite.header.isEmpty() ? newHeader(sprite) : sprite.header),
          m_firstFrames(sprite.layers.size()) {}

    QByteArray write() {
        constexpr qsizetype roomForAnEdit = 64 << 10;
        m_out.bytes.reserve(m_sprite.storedLength + roomForAnEdit);
        m_out.raw(m_header);
        for (int frame = 0; frame < m_sprite.frameCount(); ++frame)
            writeFrame(frame);
        m_out.raw(m_sprite.trailer);
        patchHeader();
        return std::move(m_out.bytes);
    }

private:
    std::uint32_t headerFlags() const { return fieldsAt(m_header, headerFlagsAt).dword(); }

    void patchHeader() {
        QByteArray& file = m_out.bytes;
        if (file.size() > limits::fileBytes) {
            throw Failure(error(Code::TooLarge, {},
                                QString("the file would be over %1 MB, which is the limit; remove layers or frames")
                                    .arg(limits::fileBytes >> 20)));
        }
        if (file.size() != m_sprite.storedLength)
            patch(file, 0, FieldWriter().dword(file.size()));
        patch(file, headerFramesAt,
              FieldWriter().word(m_sprite.frameCount()).word(m_sprite.size.width).word(m_sprite.size.height));
        patch(file, headerFlagsAt,
              FieldWriter().dword(headerFlags() | (m_sprite.hasLayerOpacity ? HasLayerOpacity : 0U) |
                                  (m_sprite.composesGroups ? ComposesGroups : 0U)));
        if (m_sprite.paletteEdited)
            patch(file, headerColoursAt, FieldWriter().word(m_sprite.paletteSize));
    }

    /// `fill` writes the chunk's data.
    template <typename Fill>
    void chunk(int type, const Fill& fill) {
        const qsizetype start = m_out.bytes.size();
        m_out.dword(0).word(type);
        fill();
        qToLittleEndian(static_cast<quint32>(m_out.bytes.size() - start), m_out.bytes.data() + start);
    }
    void chunkOf(int type, const QByteArray& data) {
        chunk(type, [&] { m_out.raw(data); });
    }

    std::vector<int> layersWithCels(int frame) const {
        std::vector<int> layers;
        for (int layer = 0; layer < m_sprite.layerCount(); ++layer) {
            if (m_sprite.layers[layer].cels.contains(frame))
                layers.push_back(layer);
        }
        const std::vector<int>& listed = m_sprite.frames[frame].celOrder;
        return std::ranges::is_permutation(layers, listed) ? listed : layers;
    }

    void writeFrame(int number) {
        const SpriteFrame& frame = m_sprite.frames[number];
        const qsizetype start = m_out.bytes.size();
        m_out.raw(frame.stored.isEmpty() ? FieldWriter().dword(0).word(frameMagic).zeros(10).bytes : frame.stored);

        std::vector<Stretch> layout = number == 0 ? m_sprite.layout : std::vector<Stretch>();
        layout.insert(layout.end(), frame.layout.begin(), frame.layout.end());
        addMissingPlaces(layout, number == 0);
        const std::vector<int> cels = layersWithCels(number);
        std::map<StretchKind, std::size_t> last;
        for (std::size_t at = 0; at < layout.size(); ++at)
            last[layout[at].kind] = at;
        std::map<StretchKind, int> written;
        for (std::size_t at = 0; at < layout.size(); ++at) {
            const Stretch& stretch = layout[at];
            // The last stretch of a kind takes all that are left.
            const auto writeSome = [&](qsizetype total, const auto& writeOne) {
                int& next = written[stretch.kind];
                const qsizetype end =
                    last[stretch.kind] == at ? total : std::min<qsizetype>(total, next + stretch.count);
                while (next < end)
                    writeOne(next++);
            };
            if (stretch.kind == StretchKind::Layers)
                writeSome(m_sprite.layerCount(), [&](int layer) { writeLayer(m_sprite.layers[layer]); });
            else if (stretch.kind == StretchKind::Slices)
                writeSome(std::ssize(m_sprite.slices), [&](int slice) { writeSlice(m_sprite.slices[slice]); });
            else if (stretch.kind == StretchKind::Cels)
                writeSome(std::ssize(cels), [&](int cel) {
                    // A file may list layers and cels in turns, but no cel before its layer.
                    for (int& next = written[StretchKind::Layers]; number == 0 && next <= cels[cel]; ++next)
                        writeLayer(m_sprite.layers[next]);
                    writeCel(cels[cel], number);
                });
            else if (stretch.kind == StretchKind::Tags)
                writeSome(1, [&](int) { writeTags(); });
            else if (stretch.kind == StretchKind::Palette && number == 0 && m_sprite.paletteEdited)
                writePalette();
            else
                m_out.raw(stretch.chunks);
        }
        patchFrameHeader(start, frame);
    }

    void patchFrameHeader(qsizetype start, const SpriteFrame& frame) {
        QByteArray& file = m_out.bytes;
        std::uint32_t count = 0;
        for (Fields chunks = fieldsAt(file, start + frameHeaderBytes); !chunks.rest().empty(); chunks.block())
            ++count;
        patch(file, start, FieldWriter().dword(file.size() - start));
        if (count != chunkCountOf(fieldsAt(file, start + frameCountAt).word(),
                                  fieldsAt(file, start + frameLongCountAt).dword())) {
            patch(file, start + frameCountAt, FieldWriter().word(std::min<std::uint32_t>(count, 0xFFFF)));
            patch(file, start + frameLongCountAt, FieldWriter().dword(count));
        }
        const bool hasUsualDuration = !frame.stored.isEmpty() && fieldsAt(file, start + frameDurationAt).word() == 0 &&
                                      frame.milliseconds == fieldsAt(m_header, headerSpeedAt).word();
        if (!hasUsualDuration)
            patch(file, start + frameDurationAt, FieldWriter().word(frame.milliseconds));
    }

    void writePalette() {
        chunk(PaletteChunk, [&] {
            m_out.dword(m_sprite.paletteSize).dword(0).dword(m_sprite.paletteSize - 1).zeros(8);
            for (int index = 0; index < m_sprite.paletteSize; ++index) {
                const auto [r, g, b, a] = m_sprite.frames.front().palette[index];
                const bool named = m_sprite.colourNames.contains(index);
                m_out.word(named ? 1 : 0).byte(r).byte(g).byte(b).byte(a);
                if (named)
                    m_out.string(m_sprite.colourNames.at(index));
            }
        });
    }

    void writeLayer(const Layer& layer) {
        QByteArray data = layer.stored;
        if (data.isEmpty()) {
            constexpr int uuidBytes = 16; // An empty one stands for none yet.
            FieldWriter fields;
            fields.zeros(layerNameAt + 2);
            if (layer.kind == Layer::Kind::Tilemap)
                fields.dword(layer.tileset);
            data = fields.zeros((headerFlags() & HasLayerUuids) != 0 ? uuidBytes : 0).bytes;
        }
        patch(data, 0, FieldWriter().word(layer.flags).word(static_cast<int>(layer.kind)).word(layer.level));
        patch(data, layerModeAt, FieldWriter().word(static_cast<int>(layer.mode)).byte(layer.opacity));
        patchName(data, layerNameAt, layer.name);
        chunkOf(LayerChunk, data);
        m_out.raw(layer.userData);
    }

    /// The first cel of a layer to show an image holds it, and the later ones are links.
    void writeCel(int number, int frame) {
        const Layer& layer = m_sprite.layers[number];
        const Cel& cel = layer.cels.at(frame);
        const CelImage& image = *cel.image;
        const int first = m_firstFrames[number].try_emplace(&image, frame).first->second;
        const bool isLink = first != frame;
        const CelType type = isLink                               ? LinkedCel
                             : layer.kind == Layer::Kind::Tilemap ? TilemapCel
                             : image.content.compressed           ? CompressedCel
                                                                  : RawCel;
        chunk(CelChunk, [&] {
            m_out.word(number).signedWord(cel.position.x).signedWord(cel.position.y).byte(cel.opacity).word(type);
            m_out.signedWord(cel.zIndex).raw({cel.reserved.data(), std::ssize(cel.reserved)});
            const Cel* named = isLink && cel.linkTarget < frame ? layer.celAt(cel.linkTarget) : nullptr;
            const auto& [bytes, size, compressed] = image.content;
            if (isLink)
                m_out.word(named && named->image == cel.image ? cel.linkTarget : first);
            else
                m_out.word(size.width).word(size.height).raw(image.tileFields).raw(bytes);
        });
        if (!cel.extra.isEmpty())
            chunkOf(CelExtraChunk, cel.extra);
        m_out.raw(isLink || image.userData.isEmpty() ? cel.linkUserData : image.userData);
    }

    void writeTags() {
        const std::vector<StoredTag>& tags = m_sprite.tags;
        const QByteArray& old = m_sprite.tagFields;
        if (tags.empty() && (old.isEmpty() || Fields(old).word() > 0))
            return;
        chunk(TagsChunk, [&] {
            m_out.word(std::ssize(tags)).raw(old.mid(2).leftJustified(8, '\0'));
            for (const auto& [tag, stored, userData] : tags) {
                QByteArray entry = stored.isEmpty() ? newTagEntry() : stored;
                const bool keepsDirection = readTag(Fields(entry)).direction == tag.direction;
                patch(entry, 0, FieldWriter().word(tag.from).word(tag.to));
                if (!keepsDirection)
                    patch(entry, tagRepeatAt - 1, FieldWriter().byte(static_cast<int>(tag.direction)));
                patch(entry, tagRepeatAt, FieldWriter().word(tag.repeat));
                patchName(entry, tagNameAt, tag.name);
                m_out.raw(entry);
            }
        });
        // The tags' user data follows in their order, so a tag without any must hold the place.
        const auto hasData = [](const StoredTag& tag) { return !tag.userData.isEmpty(); };
        const auto end = std::find_if(tags.rbegin(), tags.rend(), hasData).base();
        for (auto tag = tags.begin(); tag != end; ++tag) {
            if (hasData(*tag))
                m_out.raw(tag->userData);
            else
                chunk(UserDataChunk, [&] { m_out.dword(0); });
        }
    }

    void writeSlice(const StoredSlice& slice) {
        chunkOf(SliceChunk, sliceData(slice));
        m_out.raw(slice.userData);
    }

    const Sprite& m_sprite;
    const QByteArray m_header;
    std::vector<std::map<const CelImage*, int>> m_firstFrames; ///< for each layer
    FieldWriter m_out;
};

} // namespace

std::int64_t inRange(std::int64_t value, std::int64_t least, std::int64_t most) {
    if (value < least || value > most) {
        throw Failure(error(Code::TooLarge, {},
                            QString("this needs the number %1 where an Aseprite file holds %2 to %3; use a smaller "
                                    "size, distance, time or name")
                                .arg(value)
                                .arg(least)
                                .arg(most)));
    }
    return value;
}

QByteArray write(const Sprite& sprite) {
    requireWritable(sprite);
    return Writer(sprite).write();
}

} // namespace wolf::aseprite
