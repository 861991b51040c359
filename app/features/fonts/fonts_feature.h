#pragma once

namespace wolf {

class Shell;

/// A font's page, and New Font.
void installFonts(Shell& shell);

} // namespace wolf
