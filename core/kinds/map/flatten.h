#pragma once

#include "core/kinds/map/map_inks.h"
#include "core/kinds/map/stamps.h"

#include <span>

namespace wolf {

/// Layers that the game never moves apart, and so needs only as one.
struct LayerStack {
    std::vector<const MapLayer*> layers; ///< the lowest first
    bool blends = false;                 ///< it lies on something else, which shows through its partial alpha
    std::optional<Rect> within;          ///< only the cells that touch this are wanted
};

struct Flattened {
    CellGrid cells; ///< entries of `tiles`; 0 by 0 when nothing shows
    std::vector<FlatTile> tiles;
};

/// Draws the layers on each other, and cuts the result into cells. Each different cell is drawn once, so the time is
/// linear in the cells and in the pixels of the different tiles. Throws Failure.
Flattened flattenStack(const MapLevel& level, const LayerStack& stack, Stamps& stamps, MapInks& inks);

} // namespace wolf
