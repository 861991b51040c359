#include "core/kinds/font/font_sheet.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/kinds/font/characters.h"
#include "core/model/bounds.h"

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

constexpr int narrowestSheet = 128;

bool isMarkedColumn(const Picture& picture, Rect cell, int x) {
    for (int y = cell.y; y < cell.y + cell.height; ++y) {
        if (picture.at({x, y}) != widthMark)
            return false;
    }
    return true;
}

Rect withoutMarkedColumns(const Picture& picture, Rect cell) {
    while (cell.width > 0 && isMarkedColumn(picture, cell, cell.x + cell.width - 1))
        --cell.width;
    for (; cell.width > 0 && isMarkedColumn(picture, cell, cell.x); --cell.width)
        ++cell.x;
    return cell;
}

/// The character of each cell. Line ends only part the rows of a long string.
std::u32string orderOfCells(const FontSettings& settings, std::size_t cells) {
    std::u32string order = settings.characters.value_or(QString()).toStdU32String();
    std::erase_if(order, [](char32_t character) { return character == '\n' || character == '\r'; });
    for (char32_t character = ' '; character <= '~' && order.size() < cells && !settings.characters; ++character)
        order += character;
    if (order.size() > cells) {
        throw Failure(error(Code::FrameCount, {.setting = "characters"},
                            "\"characters\" lists " + counted(std::ssize(order), "character") +
                                ", but the grid has only " + counted(static_cast<qint64>(cells), "cell") +
                                "; list fewer, or correct \"size\""));
    }
    return order;
}

/// A grid does not say where its letters stand, but a capital or a digit shows it.
int baselineOfGrid(const FontSheet& sheet) {
    for (const char32_t character : {U'H', U'A', U'0'}) {
        const Glyph* glyph = sheet.layout.find(character);
        if (const Rect ink = glyph ? visibleBounds(sheet.picture, glyph->area) : Rect{}; ink.height > 0)
            return ink.y + ink.height - glyph->area.y;
    }
    return sheet.layout.lineHeight;
}

void requireStorable(const Glyph& glyph) {
    const bool isBlank = glyph.area.size().area() == 0;
    const int farthest = isBlank ? 0 : std::max(std::abs(glyph.offset.x), std::abs(glyph.offset.y));
    if (std::max({glyph.area.width, glyph.area.height, glyph.advance}) > limits::glyphSide ||
        farthest > limits::glyphOffset) {
        throw Failure(error(Code::TooLarge, {},
                            "the character " + listOfCharacters({glyph.character}) +
                                QString(" is larger than %1 pixels, or lies more than %2 from its place; use a "
                                        "smaller font")
                                    .arg(limits::glyphSide)
                                    .arg(limits::glyphOffset)));
    }
}

/// Applies the settings that all sources share, and checks what the drawing code can store.
void finishLayout(FontLayout& layout, const FontSettings& settings) {
    if (layout.glyphs.empty()) {
        throw Failure(error(Code::MissingCharacter, {.setting = "characters"},
                            "the font has none of the characters that are asked for; list some that it has in "
                            "\"characters\""));
    }
    if (layout.lineHeight < 1 || layout.lineHeight > limits::glyphSide) {
        throw Failure(error(Code::TooLarge, {},
                            QString("a line is %1 pixels high, and must be 1 to %2; use another size")
                                .arg(layout.lineHeight)
                                .arg(limits::glyphSide)));
    }
    layout.baseline = std::clamp(layout.baseline, 0, limits::glyphSide);
    for (Glyph& glyph : layout.glyphs) {
        // An accent that is laid over the letter before it has no advance, and gets no spacing.
        glyph.advance = glyph.advance > 0 ? std::max(0, glyph.advance + settings.letterSpacing) : 0;
        requireStorable(glyph);
    }
    std::vector<KerningPair>& kerning = layout.kerning;
    if (!settings.kerning)
        kerning.clear();
    const auto charactersOf = [](KerningPair pair) { return std::pair(pair.left, pair.right); };
    std::ranges::stable_sort(kerning, {}, charactersOf);
    kerning.erase(std::ranges::unique(kerning, {}, charactersOf).begin(), kerning.end());
    for (KerningPair& pair : kerning)
        pair.amount = std::clamp(pair.amount, -limits::glyphOffset, limits::glyphOffset);
    if (std::ssize(kerning) > limits::kerningPairs) {
        throw Failure(error(Code::TooLarge, {},
                            QString("the characters have more than %1 kerning pairs; ask for fewer, or set kerning = "
                                    "false")
                                .arg(limits::kerningPairs)));
    }
}

} // namespace

FontSheet sheetOfTypeface(const Typeface& typeface, const FontSettings& settings) {
    FontSheet sheet{.layout = {typeface.lineHeight, typeface.baseline, {}, typeface.kerning}};
    std::vector<Glyph>& glyphs = sheet.layout.glyphs;
    glyphs.reserve(typeface.glyphs.size());
    for (const DrawnGlyph& drawn : typeface.glyphs) {
        const Size size = drawn.picture.size;
        glyphs.push_back({drawn.character,
                          {0, 0, size.width, size.height},
                          size.area() > 0 ? drawn.offset : Point{},
                          drawn.advance});
    }
    finishLayout(sheet.layout, settings);

    // The glyphs stand on one line in each row, so that the sheet reads like text.
    int top = limits::glyphOffset;
    int bottom = -limits::glyphOffset;
    int length = 0;
    int widest = 1;
    for (const Glyph& glyph : glyphs) {
        if (glyph.area.width == 0)
            continue;
        top = std::min(top, glyph.offset.y);
        bottom = std::max(bottom, glyph.offset.y + glyph.area.height);
        length += glyph.area.width + 1;
        widest = std::max(widest, glyph.area.width);
    }
    const int rowHeight = std::max(bottom - top, 1) + 1;
    const auto squareSide = static_cast<int>(std::sqrt(static_cast<double>(length) * rowHeight));
    const int width = std::max({std::min(narrowestSheet, length - 1), squareSide, widest});
    Point pen;
    for (Glyph& glyph : glyphs) {
        if (glyph.area.width == 0)
            continue;
        if (pen.x + glyph.area.width > width)
            pen = {0, pen.y + rowHeight};
        glyph.area.x = pen.x;
        glyph.area.y = pen.y + glyph.offset.y - top;
        pen.x += glyph.area.width + 1;
    }
    sheet.picture = blankPicture({width, pen.y + rowHeight - 1});
    for (std::size_t at = 0; at < glyphs.size(); ++at)
        overwrite(sheet.picture, typeface.glyphs[at].picture, {glyphs[at].area.x, glyphs[at].area.y});
    return sheet;
}

bool hasWidthMarks(const Picture& picture, const std::vector<Rect>& cells) {
    return std::ranges::any_of(cells,
                               [&](Rect cell) { return isMarkedColumn(picture, cell, cell.x + cell.width - 1); });
}

FontSheet sheetOfGrid(const Picture& picture, const std::vector<Rect>& cells, const FontSettings& settings) {
    const Size cellSize = cells.front().size();
    const std::u32string order = orderOfCells(settings, cells.size());
    const bool isMarked = settings.measure && hasWidthMarks(picture, cells);
    const int spaceWidth = settings.measure ? (cellSize.width + 1) / 2 : cellSize.width;

    FontSheet sheet{blankPicture(picture.size), {cellSize.height}};
    std::map<char32_t, Glyph> glyphs;
    int unnamed = 0;
    for (std::size_t number = 0; number < cells.size(); ++number) {
        const Rect area = isMarked ? withoutMarkedColumns(picture, cells[number]) : cells[number];
        const Rect ink = visibleBounds(picture, area);
        if (number >= order.size()) {
            unnamed += ink.width > 0 ? 1 : 0;
            continue;
        }
        // A repeated character or a control skips its cell. So does a blank cell that nobody named.
        const char32_t character = order[number];
        if (glyphs.contains(character) || QChar::category(character) == QChar::Other_Control ||
            (ink.width == 0 && !settings.characters && character != ' '))
            continue;
        Glyph glyph{character, area, {}, area.width};
        if (settings.measure && !isMarked) {
            glyph.offset.x = ink.width > 0 ? area.x - ink.x : 0;
            glyph.advance = ink.width > 0 ? ink.width + 1 : spaceWidth;
        }
        if (area.width > 0)
            overwrite(sheet.picture, cropped(picture, area), {area.x, area.y});
        glyphs.emplace(character, glyph);
    }
    // Nobody draws a space, so a grid need not have one.
    glyphs.emplace(' ', Glyph{' ', {}, {}, spaceWidth});
    sheet.layout.glyphs.reserve(glyphs.size());
    for (const auto& [character, glyph] : glyphs)
        sheet.layout.glyphs.push_back(glyph);
    sheet.layout.baseline = baselineOfGrid(sheet);
    finishLayout(sheet.layout, settings);
    if (unnamed > 0) {
        sheet.problems.push_back(note(Code::ArtLeftOut, {.setting = "characters"},
                                      "no character is named for the last " + counted(unnamed, "drawn cell") +
                                          "; list all of the grid's characters in \"characters\" to export them"));
    }
    return sheet;
}

} // namespace wolf
