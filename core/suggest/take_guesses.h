#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"
#include "core/suggest/guess.h"

namespace wolf {

/// A guess that is taken, perhaps after its settings were changed.
struct TakenGuess {
    std::vector<QString> files;
    QString table;
    AssetSettings settings;
};

TakenGuess takenGuess(const Suggestion& suggestion, std::size_t rank = 0);

/// The first guess of each suggestion that is sure.
std::vector<TakenGuess> sureGuesses(const std::vector<Suggestion>& suggestions);

/// Writes the settings that are not the defaults, and keeps all others. Each file gets a table of its own, since a
/// pattern would also cut, key or shrink the files that come later. A file that is taken as a frame loses the guess
/// about itself. Throws Failure.
Edit takeGuesses(const Project& project, std::vector<TakenGuess> guesses);

} // namespace wolf
