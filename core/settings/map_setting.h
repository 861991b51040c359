#pragma once

#include "core/settings/settings_table.h"

namespace wolf {

/// The row of `map`. A field spells it "#FFD700 = 5, #C65D18 = 6".
Setting mapSetting();

} // namespace wolf
