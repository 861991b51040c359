#pragma once

#include "core/suggest/preparation.h"

namespace wolf {

/// How sure it is that the picture is cut so, as Guess::confidence.
int confidenceIn(const Survey& survey, const Layout& layout, const Preparation& preparation);

/// The layout as an animation and as a tileset, the likelier first.
std::vector<Guess> sheetGuesses(const Survey& survey, const Layout& layout, Preparation preparation);

} // namespace wolf
