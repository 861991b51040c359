#pragma once

namespace wolf {

class Shell;

/// The Scene workspace's page for a map, with its tools, its tiles and its pages of the inspector.
void installMaps(Shell& shell);

} // namespace wolf
