#pragma once

namespace wolf {

class Shell;

/// The Box tool, and its commands in the Sprite menu.
void installBoxes(Shell& shell);

} // namespace wolf
