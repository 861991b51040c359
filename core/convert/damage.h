#pragma once

#include "core/model/artwork.h"
#include "core/model/converted.h"
#include "core/model/palette.h"

namespace wolf {

/// At this damage or more, an artist sees a difference between source and result side by side.
constexpr double noticeableDamage = 5;

/// Some colours of the art, and the one that the device shows for them.
struct ColourChange {
    std::vector<Rgb> from; ///< those that matter most first
    Rgb to;

    bool operator==(const ColourChange&) const = default;
};

/// How much conversion hurt a sprite, to the eye. The parts are on the scale of the figure.
struct Damage {
    double figure = 0; ///< in tenths, from 0 (exact) to 100 (nothing is left)

    double colour = 0;   ///< colours shifted; errors that cancel among neighbours, as in dithering, count little
    double merged = 0;   ///< neighbouring shades became one colour
    double lost = 0;     ///< pixels are not drawn
    double hardened = 0; ///< see-through pixels are drawn solid

    double faintShare = 0; ///< of the source's pixels, those that are not drawn for their alpha, from 0 to 1
    double holeShare = 0;  ///< and those whose slot is 0x0000, which the engine skips
    ColourChange worstShift;
    ColourChange worstMerge;

    bool operator==(const Damage&) const = default;
};

/// A pixel is exact when the device shows its colour as well as any palette could: packed into RGB565, and black as
/// its stand-in. A slot of `palette` (none: auto) that was recoloured on purpose counts as the colour that the art has.
Damage measureDamage(const Artwork& source, const ConvertedAsset& converted, const Palette* palette);

/// "12.5".
QString damageText(double figure);

} // namespace wolf
