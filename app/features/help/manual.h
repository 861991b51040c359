#pragma once

namespace wolf {

class Shell;

/// The manual, which is compiled into the editor, and the list of keys.
void installManual(Shell& shell);

} // namespace wolf
