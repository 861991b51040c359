#pragma once

#include "core/project/moved_files.h"
#include "core/project/project.h"

namespace wolf {

/// Checks what needs no picture, and blocks the asset on an error. `tables` are all that claim its symbol.
void checkAsset(Project& project, Asset& asset, const std::vector<const AssetTable*>& tables);

/// For a table that names no asset. `unclaimed` are the files under Images/ and the entries that have no table.
void reportOrphan(Project& project, const AssetTable& table, const std::vector<FileWithSymbol>& unclaimed);

} // namespace wolf
