#pragma once

#include "core/model/picture.h"

#include <optional>

namespace wolf {

/// A flat colour around the art, which may stand for transparency.
struct Backdrop {
    Rgb colour;
    bool garish = false; ///< magenta or the like, which hardly anyone draws with
    double border = 0;   ///< its share of the picture's border
    int corners = 0;     ///< how many of the four have it
    double coverage = 0; ///< its share of the picture
    double stroke = 0;   ///< the mean thickness of what lies on it
};

/// Nothing for a picture that has transparency of its own, or only one colour.
std::optional<Backdrop> findBackdrop(const Picture& picture);

/// The colours that would be holes if other files showed them to be keys: those of the corners and of a stretch of the
/// border, and garish ones anywhere. None for a picture that has transparency of its own, or only one colour.
std::vector<Rgb> possibleKeys(const Picture& picture);

} // namespace wolf
