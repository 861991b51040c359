#pragma once

#include "core/base/transaction.h"
#include "core/changes/follow/colour_moves.h"
#include "core/changes/follow/picture_moves.h"

namespace wolf {

/// The names that an edit changed, from old to new, so that views can keep showing the same things.
struct Renames {
    std::map<QString, QString> assets;   ///< by id
    std::map<QString, QString> palettes; ///< by name
    std::map<QString, QString> files;    ///< by path
};

/// What a command did: the files that it wrote itself, and what it moved. followed() then mends what refers to the
/// moved things. Most commands move nothing, and are written as their FileChanges alone.
struct Edit {
    Edit(FileChanges changed = {}, Renames renamed = {}) : files(std::move(changed)), renames(std::move(renamed)) {}
    Edit(std::initializer_list<FileChanges::value_type> changed) : files(changed) {}

    FileChanges files;
    Renames renames;
    PictureMoves pictures;
    ColourMoves colours;
};

} // namespace wolf
