#pragma once

#include "core/settings/settings_table.h"

/// The rows of keys that take more than one type of value. Each completes the row that it is given.
namespace wolf {

/// A point or a name.
Setting anchorSetting(Setting setting);
/// A text or a list.
Setting sourceSetting(Setting setting);
/// A number or a list.
Setting paceSetting(Setting setting);
/// A number or "dither".
Setting alphaSetting(Setting setting);
/// A boolean or "even".
Setting trimSetting(Setting setting);

} // namespace wolf
