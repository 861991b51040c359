#pragma once

#include "core/model/target.h"

namespace wolf {

const Target& wolfEngineTarget();

} // namespace wolf
