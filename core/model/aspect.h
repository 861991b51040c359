#pragma once

#include <QFlags>

namespace wolf {

/// One side of an asset that a game can see, and that an edit may mean to change.
enum class Aspect {
    Names = 1 << 0,   ///< its clips, boxes and effects stay, under other names
    Symbols = 1 << 1, ///< the asset, its clips or its mirror come or go
    Pixels = 1 << 2,  ///< which pixels are drawn, where and in which colours
    Colours = 1 << 3, ///< only the colours of the drawn pixels
    Canvas = 1 << 4,  ///< the empty border, which decides where a turned sprite is drawn
    Frames = 1 << 5,  ///< frames or tiles come or go
    Order = 1 << 6,   ///< the same frames or tiles change places
    Timing = 1 << 7,  ///< durations and looping
    Boxes = 1 << 8,
    Effects = 1 << 9, ///< effects and variants
    Errors = 1 << 10, ///< it may stop exporting: the user types its settings, and sees the error beside them
    Turn = 1 << 11,   ///< each frame keeps its pixels, turned
};
Q_DECLARE_FLAGS(Aspects, Aspect)

} // namespace wolf

// Inside our namespace these operators would hide those of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(wolf::Aspects)

namespace wolf {

/// All that can change when a file is cut into frames in another way. Effects are not among them.
constexpr Aspects cuttingAspects = Aspect::Symbols | Aspect::Pixels | Aspect::Frames | Aspect::Timing | Aspect::Boxes;

} // namespace wolf
