#pragma once

#include "core/model/picture.h"

#include <QString>

namespace wolf {

/// A difference in the export that an edit makes without meaning to.
struct UnmeantChange {
    enum class Kind { Symbol, Pixels, Timing, Box, Effect, Scene, Error };

    Kind kind = Kind::Symbol;
    QString text; ///< names what changes and how, as in "HERO_WALK would show other frames"
    /// The pictures before and after, as the device draws them. A picture is empty where there is nothing to show.
    Picture before;
    Picture after;
};

using UnmeantChanges = std::vector<UnmeantChange>;

} // namespace wolf
