#include "core/formats/fonts/bmfont.h"
#include "core/kinds/font/font_sheet.h"
#include "tests/fuzz/fuzz.h"

namespace wolf::fuzz {
namespace {

void check(const QByteArray& bytes) {
    BmFont font = readBmFont(bytes);
    Characters all;
    for (const auto& [character, glyph] : font.glyphs)
        all.insert(character);
    const auto page = [](int) { return blankPicture({64, 64}, {255, 255, 255, 255}); };
    const FontSheet sheet = sheetOfTypeface(typefaceOf(font, all, page), {});
    require(sheet.layout.glyphs.size() == all.size(), "each character has a glyph");
    for (const Glyph& glyph : sheet.layout.glyphs)
        require(glyph.area.width == 0 || glyph.area.fitsIn(sheet.picture.size), "each glyph lies in the sheet");
    for (const KerningPair& pair : sheet.layout.kerning)
        require(sheet.layout.find(pair.left) && sheet.layout.find(pair.right), "only glyphs are kerned");

    for (qsizetype number = 0; number < font.pages.size(); ++number)
        font.pages[number] = QString("new%1.png").arg(number);
    const BmFont renamed = readBmFont(withBmFontPages(bytes, font.pages));
    require(renamed.pages == font.pages && renamed.kerning == font.kerning &&
                renamed.glyphs.size() == font.glyphs.size(),
            "renaming the pages changes nothing else");
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
