#pragma once

#include "core/model/picture.h"

namespace wolf {

struct Enlargement {
    /// With fewer colour changes than this, a blocky sprite could be mistaken for an enlarged one.
    static constexpr int tellingChanges = 10;

    int factor = 1;
    /// At how many columns and rows the colours change.
    int changes = 0;
};

/// The largest blocks, counted from the corner and dividing the picture, that hold one colour each. A rare stray pixel
/// is forgiven.
Enlargement findEnlargement(const Picture& picture);

} // namespace wolf
