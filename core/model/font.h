#pragma once

#include "core/model/colour.h"
#include "core/model/geometry.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace wolf {

/// The keys of assets.toml that only a font has.
struct FontSettings {
    static constexpr int smallestSize = 4;
    static constexpr int largestSize = 96;
    static constexpr int mostSpacing = 32;

    std::optional<int> size;           ///< `font_size`
    std::optional<QString> characters; ///< of a grid, in the order of its cells
    QStringList charactersFrom;        ///< patterns, from the project's root
    bool measure = false;              ///< a grid's glyphs get their own widths
    bool kerning = true;
    int letterSpacing = 0;
    std::optional<Rgb> outline;
    std::optional<Rgb> shadow;

    bool operator==(const FontSettings&) const = default;
};

enum class TextAlign { Left, Centre, Right };

/// What a game passes to the drawing code.
struct StyledText {
    static constexpr int longest = 2000;
    static constexpr int widest = 2048;

    QString words;
    Rgb colour{255, 255, 255}; ///< for a font of one colour
    int width = 0; ///< lines are wrapped to it and aligned in it; with 0, they are aligned about the position
    TextAlign align = TextAlign::Left;

    bool operator==(const StyledText&) const = default;
};

struct Glyph {
    char32_t character = 0;
    Rect area;    ///< of its pixels in the font's sheet; empty for a space
    Point offset; ///< of that area's corner, from the pen at the top of the line
    int advance = 0;

    bool operator==(const Glyph&) const = default;
};

struct KerningPair {
    char32_t left = 0;
    char32_t right = 0;
    int amount = 0;

    auto operator<=>(const KerningPair&) const = default;
};

/// The layout of the glyphs in a font's sheet. The sheet is converted like any other picture.
struct FontLayout {
    int lineHeight = 0;
    int baseline = 0;                 ///< the rows above it
    std::vector<Glyph> glyphs;        ///< in the order of their characters
    std::vector<KerningPair> kerning; ///< sorted
    std::optional<Rgb565> outline;
    std::optional<Rgb565> shadow;

    const Glyph* find(char32_t character) const;
    bool operator==(const FontLayout&) const = default;
};

} // namespace wolf
