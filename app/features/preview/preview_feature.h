#pragma once

namespace wolf {

class Shell;

/// The inspecting tool, the canvas's switches and the stage.
void installPreview(Shell& shell);

} // namespace wolf
