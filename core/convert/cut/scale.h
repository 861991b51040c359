#pragma once

#include "core/model/picture.h"

namespace wolf {

/// Each block of `factor` by `factor` pixels becomes its commonest colour, with its index; of equally common ones, the
/// first. The factor must divide both sides.
Picture shrunk(const Picture& picture, int factor);

/// Returns the largest size of these proportions within `bounds`. A size that fits already is not enlarged.
Size fittedSize(Size size, Size bounds);

/// An area average in linear light, weighted by alpha. `size` is no larger than the picture. It has no indices.
Picture averaged(const Picture& picture, Size size);

} // namespace wolf
