#pragma once

#include "core/model/font.h"
#include "core/model/picture.h"

#include <set>

namespace wolf {

using Characters = std::set<char32_t>;

struct DrawnGlyph {
    char32_t character = 0;
    Picture picture; ///< may be 0x0
    Point offset;    ///< of its corner, from the pen at the top of the line
    int advance = 0;
};

/// Some characters of a font file, as pictures.
struct Typeface {
    int lineHeight = 0;
    int baseline = 0;
    std::vector<DrawnGlyph> glyphs; ///< in the order of their characters
    std::vector<KerningPair> kerning;
};

/// Throws Failure (`too-large`) over limits::glyphPixels.
void requireFewGlyphPixels(std::int64_t pixels);

} // namespace wolf
