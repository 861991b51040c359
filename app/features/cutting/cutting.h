#pragma once

namespace wolf {

class Shell;

/// The dialog of proposals for the art that is offered to the shell or is in the project, and the command that opens
/// the cutting view. Other features have buttons for these commands, so it comes before them.
void installCuttingCommands(Shell& shell);

void installCutView(Shell& shell);

} // namespace wolf
