#pragma once

#include "core/suggest/pixels/cutting.h"

namespace wolf {

/// How alike pairs of drawn cells are, on average.
struct CellLikeness {
    double colours = 0; ///< see sharedColours()
    Overlay overlay;
    int pairs = 0;
};

/// What the cells of a cutting hold.
struct Cells {
    /// What lies beyond the last whole cell. The grid's own closing line or margin does not count.
    enum class Leftover { None, Blank, Drawn };

    Size count;
    std::vector<bool> drawn; ///< row by row
    Rect bounds;             ///< around what all of them draw, from a cell's corner
    double solid = 0;        ///< the share of the drawn ones that have next to no transparency
    CellLikeness across;     ///< each with the one to its right
    CellLikeness down;       ///< each with the one below
    CellLikeness wrapped;    ///< the last of a row with the first of the next
    bool runsDown = false;   ///< each column, not each row, is one movement
    bool hasHoles = false;   ///< some pixel of some cell is not drawn
    Leftover leftover = Leftover::None;

    bool isDrawn(Point place) const { return drawn[count.offsetOf(place)]; }
    bool isStrip() const { return across.pairs == 0 || down.pairs == 0; }
    int drawnCount() const;
    /// Row by row, up to the last that is drawn.
    int usedCount() const;
    /// Whether neighbours are the same picture, as in a texture.
    bool repeat() const;
};

Cells cellsOf(const Plane& plane, const Cutting& cutting);

} // namespace wolf
