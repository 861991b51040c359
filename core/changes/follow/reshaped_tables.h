#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

namespace wolf {

/// The keys of the tables in assets.toml whose change may give a sprite other symbols or another size. It parses only
/// the tables that changed, so it is quick enough for each step of a drag.
QStringList reshapedTables(const Project& before, const Edit& edit);

} // namespace wolf
