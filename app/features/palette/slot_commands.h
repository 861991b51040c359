#pragma once

namespace wolf {

class PaletteSession;
class Shell;

/// The Palette menu's items for slots and colours.
void addSlotCommands(Shell& shell, PaletteSession& session);

} // namespace wolf
