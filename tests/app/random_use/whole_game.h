#pragma once

#include "tests/support/scratch.h"

namespace wolf::test {

/// A small project with every feature at once, and no error: patterns, parts, numbered files, an atlas, clips, boxes,
/// effects, variants, a task and scenes.
void writeWholeGame(const Scratch& project);

} // namespace wolf::test
