#pragma once

#include "core/suggest/pixels/lines.h"

namespace wolf {

/// One way to cut a picture into cells, and how much its pixels speak for it.
struct Cutting {
    enum class Sign {
        None,    ///< only a name or a neighbour proposed it
        Told,    ///< a map or an atlas cuts it so
        Figures, ///< figures stand apart, at even distances
        Seams,   ///< the colours change along its lines
        Gaps,    ///< blank lines lie between the cells
    };

    Size cell;
    int margin = 0;
    int spacing = 0;
    Sign sign = Sign::None;
    double score = 0; ///< see weights.h

    bool cutsAs(const Cutting& other) const {
        return cell == other.cell && margin == other.margin && spacing == other.spacing;
    }
    /// The columns and rows of whole cells.
    Size countIn(Size picture) const {
        return {(picture.width - margin + spacing) / (cell.width + spacing),
                (picture.height - margin + spacing) / (cell.height + spacing)};
    }
    Rect cellAt(Point place) const {
        return {margin + place.x * (cell.width + spacing), margin + place.y * (cell.height + spacing), cell.width,
                cell.height};
    }
};

/// Strips and grids of figures.
std::vector<Cutting> cuttingsByFigures(const Plane& plane, const PictureLines& lines);

/// Square tiles that touch.
std::vector<Cutting> cuttingsBySeams(const PictureLines& lines);

/// Cells with a margin and spacing.
std::vector<Cutting> cuttingsByGaps(const PictureLines& lines);

} // namespace wolf
