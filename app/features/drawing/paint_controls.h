#pragma once

class QToolBar;

namespace wolf {

struct Studio;

/// The foreground and the background, with the button that swaps them.
void addWells(Studio& studio, QToolBar& bar);
/// In sight while the dither brush is on.
void addDitherShare(Studio& studio, QToolBar& bar);
/// The inspector's page for the shading ramp, and for colours that the Palette panel does not offer.
void addPaintsPage(Studio& studio);

} // namespace wolf
