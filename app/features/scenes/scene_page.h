#pragma once

namespace wolf {

class Shell;

/// The Scene workspace, with its panels.
void installScenes(Shell& shell);

} // namespace wolf
