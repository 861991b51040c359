#pragma once

#include "core/base/diagnostic.h"
#include "core/formats/fonts/typeface.h"

/// Every source of a font becomes one picture and a layout. Failures are placed by Location::setting.
namespace wolf {

constexpr Rgba widthMark{255, 0, 255, 255};

struct FontSheet {
    Picture picture;
    FontLayout layout;
    Diagnostics problems; ///< notes
};

/// The glyphs side by side, in rows.
FontSheet sheetOfTypeface(const Typeface& typeface, const FontSettings& settings);

/// Returns the picture as a font's sheet, without the parts that are not glyphs. With `measure`, a glyph is as wide as
/// its ink and one pixel more, unless the picture marks the unused columns of its cells in magenta, as GB Studio's
/// fonts do.
FontSheet sheetOfGrid(const Picture& picture, const std::vector<Rect>& cells, const FontSettings& settings);

/// Whether any cell ends in a whole column of magenta.
bool hasWidthMarks(const Picture& picture, const std::vector<Rect>& cells);

} // namespace wolf
