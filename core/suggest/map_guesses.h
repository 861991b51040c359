#pragma once

#include "core/project/project.h"
#include "core/suggest/guess.h"

namespace wolf {

/// Adds a suggestion for each map at or under `paths` that is no asset yet; without paths, for all. It takes away those
/// for the pictures that such a map reads, since a table would export the whole picture besides.
void addMapSuggestions(const Project& project, const std::vector<QString>& paths, std::vector<Suggestion>& suggestions);

} // namespace wolf
