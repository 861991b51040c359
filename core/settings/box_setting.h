#pragma once

#include "core/settings/settings_table.h"

/// The row of settings_table.cpp for hit boxes.
namespace wolf::spelling {

constexpr int farthestBoxSide = 4096;

Setting boxesSetting(Setting setting);

} // namespace wolf::spelling
