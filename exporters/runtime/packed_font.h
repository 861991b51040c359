#pragma once

#include "core/model/font.h"
#include "core/model/picture.h"
#include "exporters/runtime/library/wa_text.h"

#include <span>
#include <string>

namespace wolf {

/// The bytes of a wa_font on a 32-bit device.
constexpr int fontDescriptorBytes = 36;

/// A font as the drawing code reads it. wa_text.h describes the bytes.
struct PackedFont {
    std::vector<std::uint8_t> bytes;
    wa_font descriptor{};  ///< without its pointers
    int paletteLength = 0; ///< 0 for a font of one colour; otherwise one more than the highest slot that it uses

    /// What wa_draw_text takes. It borrows `bytes` and the palette, which a font of one colour does without.
    wa_font view(const std::uint16_t* palette) const;
    /// With the descriptor, and without the palette.
    std::int64_t flashBytes() const { return std::ssize(bytes) + fontDescriptorBytes; }
    /// The descriptor as C, in braces, with these expressions for its pointers.
    std::string initializer(const std::string& data, const std::string& palette) const;
};

/// `sheet` is the SlotMap of the font's picture. Each glyph is trimmed to its pixels, and equal ones are stored once.
PackedFont packFont(const FontLayout& layout, std::span<const std::uint8_t> sheet, Size sheetSize);

} // namespace wolf
