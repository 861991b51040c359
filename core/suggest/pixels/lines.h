#pragma once

#include "core/suggest/pixels/plane.h"

namespace wolf {

/// A picture summed up column by column, or row by row.
struct Lines {
    bool across = true;        ///< the lines are columns
    std::vector<int> drawn;    ///< pixels in each line
    std::vector<int> joined;   ///< places where the art goes on from the line before; two outlines that touch do not
    std::vector<int> change;   ///< how much the colours differ from the line before
    std::vector<int> straight; ///< how many pixels differ from the line before as part of a long, straight edge
    std::vector<bool> flat;    ///< all of one colour, or empty
    int first = 0;             ///< the first line with anything drawn
    int end = 0;               ///< after the last

    int length() const { return static_cast<int>(drawn.size()); }
};

struct PictureLines {
    Lines columns;
    Lines rows;
};

PictureLines linesOf(const Plane& plane);

} // namespace wolf
