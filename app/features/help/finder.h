#pragma once

namespace wolf {

class Shell;

/// Ctrl+K, which finds a command, an asset or a scene by any words of its name.
void installFinder(Shell& shell);

} // namespace wolf
