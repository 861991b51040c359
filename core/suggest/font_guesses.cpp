#include "core/suggest/font_guesses.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/convert/cut/transparency.h"
#include "core/formats/fonts/bmfont.h"
#include "core/formats/fonts/font_file.h"
#include "core/kinds/font/font_sources.h"
#include "core/model/bounds.h"
#include "core/model/hex_text.h"
#include "core/sources/references.h"
#include "core/suggest/preparation.h"
#include "core/suggest/product_guesses.h"
#include "core/suggest/weights.h"

#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

constexpr int narrowestCell = 3;
constexpr int lowestCell = 5;
constexpr int largestCell = 64;
constexpr int mostFontCells = 512;
constexpr int controlCells = 32; ///< in a sheet that starts at character 0

/// A picture cut into cells, of which the space is the one at `first`.
struct AsciiGrid {
    const Picture& picture;
    Size cell;
    int first = 0;

    int columns() const { return picture.size.width / cell.width; }
    int count() const { return columns() * (picture.size.height / cell.height); }
    Rect cellAt(int number) const {
        return {number % columns() * cell.width, number / columns() * cell.height, cell.width, cell.height};
    }
    /// Within its cell.
    Rect inkOfCharacter(char character) const {
        const Rect area = cellAt(first + character - ' ');
        const Rect ink = visibleBounds(picture, area);
        return ink.width == 0 ? ink : Rect{ink.x - area.x, ink.y - area.y, ink.width, ink.height};
    }
};

/// Few pictures have an empty cell, and then a dash, a dot, ten digits and the capitals, each in its place.
bool hasShapesOfAscii(const AsciiGrid& grid) {
    if (grid.count() <= grid.first + 'Z' - ' ' || grid.count() > mostFontCells || grid.inkOfCharacter(' ').width > 0)
        return false;
    const Rect capital = grid.inkOfCharacter('H');
    const Rect dash = grid.inkOfCharacter('-');
    const Rect dot = grid.inkOfCharacter('.');
    const auto isSmall = [&](Rect ink) { return ink.height > 0 && ink.height * 3 <= capital.height * 2; };
    const auto standsWithH = [&](char character) {
        const Rect ink = grid.inkOfCharacter(character);
        const int slack = capital.height / 4;
        return std::abs(ink.y - capital.y) <= slack && std::abs(ink.height - capital.height) <= slack;
    };
    return isSmall(dash) && isSmall(dot) && dash.width >= dash.height && dash.y > capital.y && dot.y > dash.y &&
           std::ranges::all_of(std::string_view("0123456789ABCDEFGIKLMNOPRSTUVWXYZ"), standsWithH);
}

/// An opaque sheet's ground is the colour of its first pixel that marks no width.
std::optional<Rgb> groundOfFontSheet(const Picture& picture) {
    const auto ground = std::ranges::find_if(picture.pixels, [](Rgba pixel) { return pixel != widthMark; });
    if (ground == picture.pixels.end() || !std::ranges::all_of(picture.pixels, &Rgba::visible))
        return std::nullopt;
    const bool isKeyedInMagenta = std::ranges::count(picture.pixels, widthMark) * 2 > std::ssize(picture.pixels);
    return isKeyedInMagenta ? widthMark.rgb() : ground->rgb();
}

Guess guessAboutGrid(const AsciiGrid& grid, const Picture& original, std::optional<Rgb> ground) {
    Guess guess{"a font of " + sizeText(grid.cell),
                "its cells have the shapes of ASCII",
                weights::confidence::named,
                {.kind = AssetKind::Font}};
    guess.settings.declared.size = grid.cell;
    std::vector<Rect> cells(grid.count());
    for (int number = 0; number < grid.count(); ++number)
        cells[number] = grid.cellAt(number);
    FontSettings font{.measure = ground != widthMark.rgb() && hasWidthMarks(original, cells)};
    if (font.measure)
        addToGuess(guess, "with widths", "magenta columns mark them");
    if (grid.first > 0) {
        const int top = grid.cellAt(grid.first).y;
        guess.settings.rect = Rect{0, top, original.size.width, original.size.height - top};
    }
    guess.settings.own.set(font);
    return prepared(std::move(guess), {.transparent = ground});
}

/// Nothing for XML that is no font.
std::optional<Guess> guessAboutFontFile(const ProjectSnapshot& snapshot, const QString& path) {
    Guess guess{"a font", "it is a font file", weights::confidence::told, {.kind = AssetKind::Font}};
    try {
        const QByteArray bytes = snapshot.read(path);
        if (extensionOf(path) == u"xml" && !looksLikeBmFont(bytes))
            return std::nullopt;
        if (bmFontFormat.reads(extensionOf(path))) {
            guess.words = QString("a font with lines of %1 pixels").arg(readBmFont(bytes).lineHeight);
            guess.reason = "it is a BMFont";
        } else if (const std::optional<int> size = examineFontFile(bytes).ownSize) {
            guess.words = QString("a pixel font of %1 pixels").arg(*size);
            guess.reason = "its letters are whole pixels at that size";
        } else {
            guess.words = QString("a font, at %1 pixels").arg(usualFontSize);
            guess.reason = "its outlines have no size of their own; font_size chooses one";
            guess.settings.own.set(FontSettings{.size = usualFontSize});
        }
    } catch (const Failure& failure) {
        doubt(guess, "it would not export: " + failure.diagnostic().message);
    }
    return guess;
}

/// Returns the fonts that no asset reads, by their symbols. A pack often has one font in several formats, and then a
/// font file comes before a BMFont.
std::map<QString, std::vector<Suggestion>> unreadFonts(const Project& project, const std::vector<QString>& paths) {
    const ProjectSnapshot& snapshot = project.snapshot;
    QSet<QString> read;
    for (const Asset& asset : project.assets) {
        if (asset.givesProduct())
            read << withoutExtension(asset.path);
    }
    std::map<QString, std::vector<Suggestion>> fonts;
    for (const SourceFormat* format : {&fontFileFormat, &bmFontFormat}) {
        for (const auto& [path, file] : snapshot.files) {
            if (!format->reads(extensionOf(path)) || !snapshot.paths.isUnderImages(path) ||
                read.contains(withoutExtension(path)) || !isAskedAbout(paths, path))
                continue;
            if (std::optional<Guess> guess = guessAboutFontFile(snapshot, path))
                fonts[symbolFromPath(snapshot.paths.underImages(path))].push_back({{path}, {}, {std::move(*guess)}});
        }
    }
    return fonts;
}

} // namespace

void addFontSuggestions(const Project& project, const std::vector<QString>& paths,
                        std::vector<Suggestion>& suggestions) {
    std::map<QString, std::vector<Suggestion>> fonts = unreadFonts(project, paths);
    if (fonts.empty())
        return;
    const FileFinder files(project.snapshot);
    QSet<QString> pages;
    for (auto& [symbol, alike] : fonts) {
        for (const Suggestion& font : alike) {
            for (const QString& page : referredFiles(files, bmFontFormat, font.files.front()))
                pages << page;
        }
        const QString key = symbolForProduct(project, symbol, "_FONT", pages);
        Suggestion& first = alike.front();
        first.table = key.toLower();
        if (key != symbol || alike.size() > 1)
            first.guesses.front().settings.source = project.snapshot.paths.underImages(first.files.front());
        suggestions.push_back(std::move(first));
    }
    dropAbsorbed(suggestions, pages);
}

std::vector<Guess> fontGridGuesses(const Picture& picture) {
    if (picture.size.area() > Size{largestCell, largestCell}.area() * mostFontCells)
        return {};
    const std::optional<Rgb> ground = groundOfFontSheet(picture);
    std::optional<Picture> keyed;
    if (ground) {
        keyOut(keyed.emplace(picture), *ground);
        keyOut(*keyed, widthMark.rgb());
    }
    for (Size cell{narrowestCell, 0}; cell.width <= largestCell; ++cell.width) {
        for (cell.height = lowestCell; cell.height <= largestCell; ++cell.height) {
            if (picture.size.width % cell.width != 0 || picture.size.height % cell.height != 0)
                continue;
            for (const int first : {0, controlCells}) {
                const AsciiGrid grid{keyed ? *keyed : picture, cell, first};
                if (first % grid.columns() == 0 && hasShapesOfAscii(grid))
                    return {guessAboutGrid(grid, picture, ground)};
            }
        }
    }
    return {};
}

} // namespace wolf
