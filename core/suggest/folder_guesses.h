#pragma once

#include "core/suggest/guess.h"
#include "core/suggest/survey.h"

namespace wolf {

/// For the pictures of one folder, in the order of numberedRuns(). The suggestions have no table and no `source` yet.
/// Numbered files that may be an animation are one suggestion; unless that is sure, each file may have its own too.
/// `described` are the suggestions for the folder's files that say what they are; the result has them too.
std::vector<Suggestion> folderSuggestions(std::vector<Survey> folder, Size screen,
                                          std::vector<Suggestion> described = {});

} // namespace wolf
