#include "core/formats/aseprite/aseprite_sprite.h"

#include "core/formats/aseprite/aseprite_fields.h"

#include <zlib.h>

#include <algorithm>
#include <cmath>

namespace wolf::aseprite {
namespace {

constexpr int celExtraBytes = 36;
constexpr int preciseFieldBytes = 20;
constexpr double fixedOne = 65536;

} // namespace

std::optional<QRectF> preciseBounds(const Cel& cel) {
    Fields fields(cel.extra);
    if (cel.extra.size() < preciseFieldBytes || (fields.dword() & 1) == 0)
        return std::nullopt;
    const auto fixed = [&] { return static_cast<std::int32_t>(fields.dword()) / fixedOne; };
    const QRectF bounds{fixed(), fixed(), fixed(), fixed()};
    return bounds.isEmpty() ? std::nullopt : std::optional(bounds);
}

void setPreciseBounds(Cel& cel, const QRectF& bounds) {
    cel.extra = cel.extra.leftJustified(celExtraBytes, '\0');
    FieldWriter fields;
    fields.dword(Fields(cel.extra).dword() | 1);
    for (const double value : {bounds.x(), bounds.y(), bounds.width(), bounds.height()})
        fields.signedDword(std::llround(value * fixedOne));
    cel.extra.replace(0, preciseFieldBytes, fields.bytes);
}

QRectF shownBounds(const Cel& cel) {
    const auto [x, y, width, height] = cel.bounds();
    return preciseBounds(cel).value_or(QRectF(x, y, width, height));
}

const Cel* Layer::celAt(int frame) const {
    const auto found = cels.find(frame);
    return found == cels.end() ? nullptr : &found->second;
}

int parentOf(const Sprite& sprite, int layer) {
    const int level = sprite.layers[layer].level;
    if (level == 0)
        return topLevel;
    while (sprite.layers[layer].level >= level)
        --layer;
    return layer;
}

int endOf(const Sprite& sprite, int layer) {
    int end = layer + 1;
    while (end < sprite.layerCount() && sprite.layers[end].level > sprite.layers[layer].level)
        ++end;
    return end;
}

std::vector<Tag> tagsOf(const Sprite& sprite) {
    std::vector<Tag> tags(sprite.tags.size());
    std::ranges::transform(sprite.tags, tags.begin(), &StoredTag::tag);
    return tags;
}

std::vector<Slice> slicesOf(const Sprite& sprite) {
    std::vector<Slice> slices(sprite.slices.size());
    std::ranges::transform(sprite.slices, slices.begin(), [](const StoredSlice& stored) {
        Slice slice{stored.name, std::vector<SliceKey>(stored.keys.size())};
        std::ranges::transform(stored.keys, slice.keys.begin(), &StoredSliceKey::key);
        return slice;
    });
    return slices;
}

QByteArray unpack(const Packed& packed, std::size_t length) {
    constexpr std::size_t bestDeflateRatio = 1032;
    const auto available = static_cast<std::size_t>(packed.bytes.size());
    if (length > available * (packed.compressed ? bestDeflateRatio : 1))
        damaged("some pixels are missing");
    if (!packed.compressed || length == 0)
        return packed.bytes.left(static_cast<qsizetype>(length));
    QByteArray bytes(static_cast<qsizetype>(length), Qt::Uninitialized);
    auto unpacked = static_cast<uLongf>(length);
    if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &unpacked,
                   reinterpret_cast<const Bytef*>(packed.bytes.constData()), static_cast<uLong>(available)) != Z_OK ||
        unpacked != length)
        damaged("some pixels cannot be unpacked");
    return bytes;
}

Packed pack(const QByteArray& pixels, Size size) {
    constexpr qsizetype qtLengthPrefix = 4;
    return {qCompress(pixels).mid(qtLengthPrefix), size};
}

} // namespace wolf::aseprite
