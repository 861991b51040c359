#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

/// Each adds to the files of an edit what keeps the scenes naming the same things. `project` is as it was before.
namespace wolf {

/// For the assets that the edit renames.
void followAssetsInScenes(const Project& project, Edit& edit);

/// For a clip of this asset, by its Clip::tag, that has another symbol now. Variants and mirrors follow.
void followClipInScenes(const Project& project, FileChanges& files, const QString& id, const QString& tag,
                        const QString& newSymbol);

} // namespace wolf
