#pragma once

#include "core/settings/settings_table.h"

/// The rows of settings_table.cpp for effects and variants.
namespace wolf::spelling {

Setting effectsSetting(Setting setting);
Setting variantsSetting(Setting setting);

} // namespace wolf::spelling
