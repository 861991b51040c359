#pragma once

#include "core/project/project.h"
#include "core/suggest/guess.h"

namespace wolf {

/// Adds a suggestion for each TTF, OTF, BDF and BMFont file at or under `paths` that is no asset yet; without paths,
/// for all. It takes away those for a BMFont's pages.
void addFontSuggestions(const Project& project, const std::vector<QString>& paths,
                        std::vector<Suggestion>& suggestions);

/// One guess for a picture whose cells have the shapes of ASCII, in its order. Any other picture gets none.
std::vector<Guess> fontGridGuesses(const Picture& picture);

} // namespace wolf
