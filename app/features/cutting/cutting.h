#pragma once

namespace wolf {

class Shell;

/// The dialog of proposals for the art that is offered to the shell or is in the project.
void installCuttingCommands(Shell& shell);

void installSheetTools(Shell& shell);

} // namespace wolf
