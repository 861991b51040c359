#include "core/convert/cut/left_out.h"

#include "core/base/text.h"
#include "core/model/grid.h"

#include <algorithm>

namespace wolf {
namespace {

std::optional<Point> firstDrawnIn(const Artwork& whole, std::initializer_list<Rect> areas, std::optional<Rgb> key) {
    for (const Frame& frame : whole.frames) {
        for (const Rect area : areas) {
            for (int y = area.y; y < area.y + area.height; ++y) {
                for (int x = area.x; x < area.x + area.width; ++x) {
                    if (const Rgba pixel = frame.picture.at({x, y}); pixel.visible() && pixel.rgb() != key)
                        return Point{x, y};
                }
            }
        }
    }
    return std::nullopt;
}

/// A grid's whole cells, also those after `frames`, and the part of the picture that they lie in.
struct GridExtent {
    Rect part;
    Rect cells;

    Rect rightOfCells() const {
        return {cells.x + cells.width, part.y, part.x + part.width - cells.x - cells.width, part.height};
    }
    Rect belowCells() const {
        return {part.x, cells.y + cells.height, part.width, part.y + part.height - cells.y - cells.height};
    }
};

GridExtent extentOf(Size picture, Rect first, const AssetSettings& settings) {
    const Rect part = settings.rect.value_or(Rect{0, 0, picture.width, picture.height});
    const auto span = [&](int length, int side) {
        const int step = side + settings.spacing;
        return (length - settings.margin + settings.spacing) / step * step - settings.spacing;
    };
    return {part, {first.x, first.y, span(part.width, first.width), span(part.height, first.height)}};
}

/// Some sheets have lines between their cells, or repeat each cell's edge there. Their border is no art either.
bool hasDrawnGaps(const Artwork& whole, const GridExtent& grid, Size cell, const AssetSettings& settings) {
    const auto [part, cells] = grid;
    const Rect afterColumn{cells.x + cell.width, cells.y, cells.width > cell.width ? settings.spacing : 0,
                           cells.height};
    const Rect afterRow{cells.x, cells.y + cell.height, cells.width, cells.height > cell.height ? settings.spacing : 0};
    return firstDrawnIn(whole,
                        {{part.x, part.y, part.width, settings.margin},
                         {part.x, part.y, settings.margin, part.height},
                         afterColumn,
                         afterRow},
                        settings.transparent)
        .has_value();
}

std::optional<Point> drawnBesideCells(const Artwork& whole, const GridExtent& grid, Size cell,
                                      const AssetSettings& settings) {
    const Rect right = grid.rightOfCells();
    const Rect below = grid.belowCells();
    const std::optional<Point> drawn = firstDrawnIn(whole, {right, below}, settings.transparent);
    const bool isBorder = drawn && isGridBorder(right.width, settings) && isGridBorder(below.height, settings) &&
                          hasDrawnGaps(whole, grid, cell, settings);
    return isBorder ? std::nullopt : drawn;
}

std::optional<Point> drawnInLaterCells(const Artwork& whole, Rect cells, Rect last, const AssetSettings& settings) {
    for (Rect cell = last;;) {
        cell.x += cell.width + settings.spacing;
        if (cell.x >= cells.x + cells.width)
            cell = {cells.x, cell.y + cell.height + settings.spacing, cell.width, cell.height};
        if (cell.y >= cells.y + cells.height)
            return std::nullopt;
        if (const std::optional<Point> drawn = firstDrawnIn(whole, {cell}, settings.transparent))
            return drawn;
    }
}

} // namespace

std::optional<Diagnostic> artLeftOut(const Artwork& whole, const AssetSettings& settings, Framing framing,
                                     const QString& giver) {
    // An asset's own clips, or its `frames` in a `rect`, say just which cells are meant.
    const bool picksCells = hasClips(settings) || (settings.rect && settings.declared.frames);
    if (!hasGrid(whole, settings, framing) || fillsPicture(settings) || (picksCells && giver.isEmpty()))
        return std::nullopt;
    const std::vector<Rect> areas = cutAreas(whole, settings, framing).value_or(std::vector<Rect>());
    const Size cell = areas.front().size();
    const GridExtent grid = extentOf(whole.size(), areas.front(), settings);
    const std::optional<Point> beside = drawnBesideCells(whole, grid, cell, settings);
    const std::optional<Point> lost =
        beside || picksCells ? beside : drawnInLaterCells(whole, grid.cells, areas.back(), settings);
    if (!lost)
        return std::nullopt;
    const QString key = beside && settings.declared.size ? "size" : "frames";
    const QString what =
        QString("the grid takes %1 of %2 from the %3 picture, and leaves out drawn pixels, the first at (%4, %5)")
            .arg(counted(std::ssize(areas), "cell"), sizeText(cell), sizeText(whole.size()), QString::number(lost->x),
                 QString::number(lost->y));
    if (giver.isEmpty())
        return warning(Code::ArtLeftOut, {.setting = key},
                       what + "; correct \"" + key + R"(", or say with "rect" which part is meant)");
    return error(Code::ArtLeftOut, {.setting = key},
                 what + "; the grid comes from \"" + giver +
                     "\", so give this file its own in a table, or narrow the pattern");
}

} // namespace wolf
