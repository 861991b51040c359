#pragma once

#include "core/formats/fonts/typeface.h"

#include <QStringList>

#include <functional>
#include <map>

/// AngelCode's BMFont, as text or as XML.
namespace wolf {

struct BmGlyph {
    Rect area;
    Point offset;
    int advance = 0;
    int page = 0;    ///< a position in BmFont::pages
    int channel = 0; ///< in a packed font: 1, 2, 4 or 8 for blue, green, red or alpha; otherwise 0
    int line = 0;

    bool operator==(const BmGlyph&) const = default;
};

struct BmFont {
    int lineHeight = 0;
    int baseline = 0;
    QStringList pages; ///< the pictures, as the file names them
    std::map<char32_t, BmGlyph> glyphs;
    std::vector<KerningPair> kerning;

    bool operator==(const BmFont&) const = default;
};

/// Judges by the first bytes, which tell a font's XML from an atlas's.
bool looksLikeBmFont(const QByteArray& bytes);

/// Throws Failure, which names the format of a `.fnt` file that is another.
BmFont readBmFont(const QByteArray& bytes);

/// The file with another name for each of its pages, and nothing else changed. Throws Failure.
QByteArray withBmFontPages(const QByteArray& bytes, const QStringList& names);

/// Returns the glyphs of the wanted characters that the font has. `loadPage` is called once for each page that they lie
/// on. Throws Failure.
Typeface typefaceOf(const BmFont& font, const Characters& wanted, const std::function<Picture(int)>& loadPage);

} // namespace wolf
