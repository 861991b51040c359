#pragma once

namespace wolf {

class Shell;

/// Shows what an edit would change without meaning to, as pictures before and after, and lets the user refuse it.
void installQuestionDialog(Shell& shell);

} // namespace wolf
