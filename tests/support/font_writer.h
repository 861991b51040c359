#pragma once

#include "core/model/font.h"

#include <QByteArray>

#include <map>

/// Small fonts in each format, all from the same drawings.
namespace wolf::test {

/// Each letter is its rows, in which `w` is ink. It stands on the baseline, and advances by its width and one more.
struct SampleFont {
    static constexpr int size = 8; ///< to the em, and of a line
    static constexpr int baseline = 6;

    std::map<char32_t, QStringList> letters;
    std::vector<KerningPair> kerning;
};

/// A space, "A", "V", "i", "Ж" and "狼". "AV" is kerned by -1.
SampleFont sampleFont();

/// A square for each pixel, with a needless point in the middle of its top edge, as Press Start 2P has.
QByteArray writeTtf(const SampleFont& font, int unitsPerEm = 1024);
QByteArray writeBdf(const SampleFont& font);

struct BmFontFiles {
    QByteArray text;
    QByteArray xml;
    std::map<QString, QByteArray> pages; ///< page0.png and page1.png, which take the letters in turn
};

BmFontFiles writeBmFont(const SampleFont& font);

} // namespace wolf::test
