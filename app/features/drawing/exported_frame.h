#pragma once

#include "core/model/picture.h"

namespace wolf {

struct Studio;

/// A frame of the drawing, or a sketch of it, as the device draws it. Its pixels are taken from the asset's build.
/// Those that no build has seen yet, as in a stroke under way, have the colour of the paint that they are.
Picture asExported(const Studio& studio, int frame, const Picture& cel);

} // namespace wolf
