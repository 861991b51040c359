#pragma once

namespace wolf {

class Shell;

/// The drawing tools and their commands.
void installDrawing(Shell& shell);

} // namespace wolf
