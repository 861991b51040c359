#pragma once

#include "core/model/renderer.h"

namespace wolf::wolfengine {

/// Draws sprites as the engine does. Its own renderer does not clip, and wa::ClippedRenderer does.
const Renderer& engineRenderer(bool clips);

} // namespace wolf::wolfengine
