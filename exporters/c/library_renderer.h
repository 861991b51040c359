#pragma once

#include "core/model/renderer.h"

namespace wolf::c {

/// Draws sprites with the drawing code that games get, from the bytes that they get.
const Renderer& libraryRenderer();

} // namespace wolf::c
