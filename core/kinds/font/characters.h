#pragma once

#include "core/base/diagnostic.h"
#include "core/formats/fonts/typeface.h"

#include <map>

/// Which characters a font exports.
namespace wolf {

/// The characters that take a glyph, as the drawing code sees them: no line ends or other controls, and a tab is a
/// space.
Characters charactersIn(const QString& text);

/// `"é" (U+00E9), "ü" (U+00FC) and 3 more`.
QString listOfCharacters(const Characters& characters, int most = 8);

/// A file that `characters_from` matches.
struct GameText {
    QString path;
    QString text;
};

/// All that a font file should export. Throws Failure (`too-large`) over limits::glyphs.
Characters wantedCharacters(const FontSettings& settings, const std::vector<GameText>& texts);

/// A `missing-character` error for the setting and for each file that asks for what the font lacks. Printable ASCII is
/// only the default, so a font may lack some of it.
Diagnostics missingCharacters(const FontLayout& font, const FontSettings& settings, const std::vector<GameText>& texts);

/// Returns the characters of the text that the font lacks, which would be drawn as boxes.
Characters lackedBy(const FontLayout& font, const QString& text);

} // namespace wolf
