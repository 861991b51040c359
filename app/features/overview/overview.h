#pragma once

namespace wolf {

class Shell;

/// The Library, and the commands that steer a match.
void installOverview(Shell& shell);

} // namespace wolf
