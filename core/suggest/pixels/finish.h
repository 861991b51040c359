#pragma once

#include "core/model/picture.h"

#include <optional>

namespace wolf {

/// How a picture would take being scaled down.
struct Finish {
    bool pixelArt = true; ///< it has few colours or hard edges, which averaging blurs
    /// The mean thickness of what is drawn, in pixels. Nothing when the picture has no holes, so that nothing can
    /// vanish.
    std::optional<double> stroke;
};

/// Finish::stroke alone.
std::optional<double> strokeOf(const Picture& picture, std::optional<Rgb> transparent);

Finish finishOf(const Picture& picture, std::optional<Rgb> transparent = {});

} // namespace wolf
