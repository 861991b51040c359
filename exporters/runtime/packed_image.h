#pragma once

#include "core/model/geometry.h"
#include "exporters/runtime/library/wa_draw.h"

#include <cstdint>
#include <span>
#include <vector>

namespace wolf {

/// The bytes of a wa_image on a 32-bit device.
constexpr int imageDescriptorBytes = 16;

/// An image as the drawing code reads it. wa_draw.h describes the bytes.
struct PackedImage {
    Size size;
    Point anchor;
    std::vector<std::uint8_t> bytes;
    int paletteLength = 1; ///< one more than the highest slot that it uses

    /// What wa_draw_image takes. It borrows `bytes` and the palette.
    wa_image view(const std::uint16_t* palette) const;
    bool operator==(const PackedImage&) const = default;
};

/// The smallest packing of a SlotMap of this size, whose slots are below WA_SLOTS. Throws Failure (`too-large`) for a
/// side of more than WA_MAX_SIDE.
PackedImage packImage(std::span<const std::uint8_t> slotMap, Size size, Point anchor);

/// The count of the bytes that packImage() would give, found quickly.
std::size_t packedLength(std::span<const std::uint8_t> slotMap, Size size);

} // namespace wolf
