#pragma once

#include "core/sources/snapshot.h"

namespace wolf {

/// The sample's art, palettes and scenes, by their paths in a project.
FileChanges sampleFiles();

/// The example's rules and its code for one target, by their paths in the folder of the game's code.
FileChanges exampleCode(const QString& target);

} // namespace wolf
