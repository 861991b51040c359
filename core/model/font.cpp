#include "core/model/font.h"

#include <algorithm>

namespace wolf {

const Glyph* FontLayout::find(char32_t character) const {
    const auto found = std::ranges::lower_bound(glyphs, character, {}, &Glyph::character);
    return found != glyphs.end() && found->character == character ? &*found : nullptr;
}

} // namespace wolf
