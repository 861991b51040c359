#pragma once

#include "core/settings/settings_table.h"

namespace wolf {

/// `layers`: a list of names, or one name.
Setting layersSetting();

} // namespace wolf
