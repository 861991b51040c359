#pragma once

#include "core/formats/fonts/typeface.h"

#include <QByteArray>

/// TrueType, OpenType and BDF, through FreeType. Both functions throw Failure.
namespace wolf {

/// For a font that has no size of its own.
constexpr int usualFontSize = 16;

struct FontFileFacts {
    std::optional<int> ownSize; ///< of a pixel font, in pixels to the em
    Characters characters;
};

FontFileFacts examineFontFile(const QByteArray& bytes);

/// Draws the wanted characters that the font has, in white, with no smoothing. A failure of the size is placed at the
/// setting `font_size`.
Typeface readFontFile(const QByteArray& bytes, const Characters& wanted, std::optional<int> size = {});

} // namespace wolf
