#pragma once

#include "core/model/target.h"

namespace wolf {

/// Plain C with our drawing code, for any RGB565 display.
const Target& cTarget();

} // namespace wolf
