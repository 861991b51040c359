#pragma once

#include "core/formats/aseprite/aseprite_sprite.h"

#include <QtEndian>

#include <algorithm>
#include <limits>
#include <utility>

/// What the parser and the writer share.
namespace wolf::aseprite {

constexpr int headerBytes = 128;
constexpr int frameMagic = 0xF1FA;

enum ChunkType {
    OldPaletteChunk = 0x0004,
    SixBitPaletteChunk = 0x0011,
    LayerChunk = 0x2004,
    CelChunk = 0x2005,
    CelExtraChunk = 0x2006,
    TagsChunk = 0x2018,
    PaletteChunk = 0x2019,
    UserDataChunk = 0x2020,
    SliceChunk = 0x2022,
    TilesetChunk = 0x2023,
};
enum CelType { RawCel, LinkedCel, CompressedCel, TilemapCel };
enum HeaderFlag : std::uint32_t { HasLayerOpacity = 1, ComposesGroups = 2, HasLayerUuids = 4 };

/// A frame's header counts its chunks twice, and older files have only the short count.
constexpr std::uint32_t chunkCountOf(std::uint32_t shortCount, std::uint32_t longCount) {
    return shortCount == 0xFFFF || shortCount == 0 ? std::max(shortCount, longCount) : shortCount;
}

/// Little-endian fields of one block of the file, which it never reads past.
class Fields {
public:
    explicit Fields(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView take(std::int64_t count) {
        if (count < 0 || count > m_rest.size())
            damaged("a part of it ends too early");
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }
    void skip(std::int64_t count) { take(count); }
    QByteArrayView rest() const { return m_rest; }

    std::uint8_t byte() { return read<quint8>(); }
    int word() { return read<quint16>(); }
    int signedWord() { return read<qint16>(); }
    std::uint32_t dword() { return read<quint32>(); }
    Size size() { return {word(), word()}; }
    QByteArrayView string() { return take(word()); }
    /// A frame or a chunk: it starts with its length, which counts itself.
    Fields block() { return Fields(take(std::int64_t{dword()} - 4)); }
    /// The same with its length.
    QByteArrayView wholeBlock() {
        const QByteArrayView start = m_rest;
        block();
        return start.chopped(m_rest.size());
    }

private:
    template <typename Number>
    Number read() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    QByteArrayView m_rest;
};

/// Returns the value, or throws Failure.
std::int64_t inRange(std::int64_t value, std::int64_t least, std::int64_t most);

/// Appends little-endian fields, and throws Failure for a number that does not fit its field.
struct FieldWriter {
    QByteArray bytes;

    FieldWriter& byte(std::int64_t value) { return add<quint8>(value); }
    FieldWriter& word(std::int64_t value) { return add<quint16>(value); }
    FieldWriter& signedWord(std::int64_t value) { return add<qint16>(value); }
    FieldWriter& dword(std::int64_t value) { return add<quint32>(value); }
    FieldWriter& signedDword(std::int64_t value) { return add<qint32>(value); }
    FieldWriter& string(QByteArrayView text) { return word(text.size()).raw(text); }
    FieldWriter& zeros(qsizetype count) { return raw(QByteArray(count, '\0')); }
    FieldWriter& raw(QByteArrayView more) {
        bytes.append(more);
        return *this;
    }

    template <typename Number>
    FieldWriter& add(std::int64_t value) {
        using Limits = std::numeric_limits<Number>;
        const Number stored = qToLittleEndian(static_cast<Number>(inRange(value, Limits::min(), Limits::max())));
        return raw({reinterpret_cast<const char*>(&stored), qsizetype{sizeof stored}});
    }
};

/// Throws Failure when the file has more of `what` than the limit.
void requireAtMost(std::size_t count, int limit, const QString& what);

/// One entry of the tags' chunk. Throws Failure.
Tag readTag(Fields entry);

/// The data of a slice's chunk. Both throw Failure.
StoredSlice readSlice(Fields chunk);
QByteArray sliceData(const StoredSlice& slice);

} // namespace wolf::aseprite
