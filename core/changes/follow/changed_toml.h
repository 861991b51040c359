#pragma once

#include "core/changes/follow/edited_files.h"

/// What an edit did to palette files and to assets.toml, found without resolving the project again.
namespace wolf {

struct ChangedPalette {
    QString path;
    const Palette* before = nullptr; ///< none for a new file
    std::optional<Palette> after;    ///< none for a deleted one
    bool rebuilt = false;            ///< see ColourMoves

    /// Whether single slots were moved, changed, added or cleared.
    bool hasSlotEdits() const { return before && after && !rebuilt && before->entries != after->entries; }
};

std::vector<ChangedPalette> changedPalettes(const Project& before, const Edit& edit);

/// A table that is not there is empty.
struct ChangedTable {
    QString key;
    AssetTable before;
    AssetTable after;
};

/// The tables of assets.toml whose text differs.
std::vector<ChangedTable> changedTables(const Project& before, const Edit& edit);

} // namespace wolf
