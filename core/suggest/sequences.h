#pragma once

#include "core/suggest/preparation.h"

#include <span>

namespace wolf {

/// The paths, each once, in runs whose names differ only by a number that goes up by one. Most runs have one path.
std::vector<std::vector<QString>> numberedRuns(const std::vector<QString>& paths);

/// Returns the guess that a run of two or more files is one animation. `source` is left to the caller.
Guess sequenceGuess(std::span<const Survey> run, std::span<const Preparations> preparations);

} // namespace wolf
