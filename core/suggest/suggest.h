#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"
#include "core/suggest/guess.h"

namespace wolf {

/// Guesses about the art that no setting cuts, scales or leaves out yet, in the order of its paths. Plain sprites get
/// none. `paths` are files and folders, relative to the root; none means all. Whatever is sure has been built without
/// an error. Numbered files that only may be an animation can each have a suggestion of their own as well.
std::vector<Suggestion> suggest(const Project& project, const std::vector<QString>& paths = {},
                                const Progress& progress = {});

/// Adds to each `too-large` error the likeliest guess about its file, tried out as suggest() does. It reads nothing
/// when there is no such error.
void addSuggestions(const Project& project, Diagnostics& problems);

} // namespace wolf
