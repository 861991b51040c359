#include "core/formats/fonts/font_file.h"
#include "core/kinds/font/characters.h"
#include "core/kinds/font/font_sheet.h"
#include "tests/fuzz/fuzz.h"

namespace wolf::fuzz {
namespace {

/// FreeType has fuzzers of its own. This one is for what we do with its outlines, bitmaps and `kern` table.
void check(const QByteArray& bytes) {
    const FontSheet sheet = sheetOfTypeface(readFontFile(bytes, charactersIn(" AViЖ狼")), {});
    for (const Glyph& glyph : sheet.layout.glyphs)
        require(glyph.area.width == 0 || glyph.area.fitsIn(sheet.picture.size), "each glyph lies in the sheet");
    for (const KerningPair& pair : sheet.layout.kerning)
        require(sheet.layout.find(pair.left) && sheet.layout.find(pair.right), "only glyphs are kerned");
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
