#include "core/formats/aseprite/aseprite_fields.h"

#include <algorithm>

namespace wolf::aseprite {
namespace {

enum SliceFlag : std::uint32_t { HasCentre = 1, HasPivot = 2 };
constexpr int mostSliceNumber = 0xFFFF; // as for the canvas and the frames

} // namespace

StoredSlice readSlice(Fields chunk) {
    const auto anyNumber = [&] { return static_cast<std::int32_t>(chunk.dword()); };
    // No export depends on the centre, so a wild one does not cost the slice.
    const auto nearNumber = [&] { return std::clamp(anyNumber(), -mostSliceNumber, mostSliceNumber); };
    const auto number = [&](bool isSigned) {
        const std::int32_t value = anyNumber();
        if (value < (isSigned ? -mostSliceNumber : 0) || value > mostSliceNumber)
            damaged("a number is out of range");
        return value;
    };
    StoredSlice slice{.stored = chunk.rest().toByteArray()};
    std::uint32_t count = chunk.dword();
    const std::uint32_t flags = chunk.dword();
    chunk.skip(4);
    slice.name = QString::fromUtf8(chunk.string());
    for (; count > 0; --count) {
        StoredSliceKey entry{{number(false), {number(true), number(true), number(false), number(false)}}};
        if ((flags & HasCentre) != 0)
            entry.centre = Rect{nearNumber(), nearNumber(), nearNumber(), nearNumber()};
        if ((flags & HasPivot) != 0)
            entry.key.pivot = Point{number(true), number(true)};
        slice.keys.push_back(entry);
    }
    std::ranges::stable_sort(slice.keys, {}, [](const StoredSliceKey& entry) { return entry.key.frame; });
    return slice;
}

QByteArray sliceData(const StoredSlice& slice) {
    if (!slice.stored.isEmpty()) {
        if (const StoredSlice old = readSlice(Fields(slice.stored)); old.name == slice.name && old.keys == slice.keys)
            return slice.stored;
    }
    std::uint32_t flags = 0;
    for (const auto& [key, centre] : slice.keys)
        flags |= (centre ? HasCentre : 0U) | (key.pivot ? HasPivot : 0U);
    FieldWriter fields;
    const auto numbers = [&](std::initializer_list<int> values) {
        for (const int value : values)
            fields.signedDword(inRange(value, -mostSliceNumber, mostSliceNumber));
    };
    fields.dword(std::ssize(slice.keys)).dword(flags).dword(0).string(slice.name.toUtf8());
    for (const auto& [key, centre] : slice.keys) {
        numbers({key.frame, key.bounds.x, key.bounds.y, key.bounds.width, key.bounds.height});
        if (const Rect area = centre.value_or(Rect{}); (flags & HasCentre) != 0)
            fields.signedDword(area.x).signedDword(area.y).signedDword(area.width).signedDword(area.height);
        if (const Point pivot = key.pivot.value_or(Point{}); (flags & HasPivot) != 0)
            numbers({pivot.x, pivot.y});
    }
    return fields.bytes;
}

} // namespace wolf::aseprite
