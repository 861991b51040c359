#pragma once

#include "core/model/device.h"
#include "core/suggest/preparation.h"

/// Making art fit that is larger than the engine draws.
namespace wolf {

/// Trims or resizes frames that are too large. `drawn` lies around what they draw; both are before shrinking.
void makeFramesFit(Guess& guess, Size frame, Rect drawn);

/// Sets `resize` for frames of this size, which is before shrinking.
void resizeToFit(Guess& guess, Size frame, Size bounds);

/// Guesses are made for a sprite of usualSpriteSide. This takes back the resizing of those that fit the device's screen
/// as they are, if it draws sprites of that size.
void keepSizesThatFit(std::vector<Guess>& guesses, const Device& device);

/// Leaves it to the user to scale pixel art or thin lines down, and keeps those lines from vanishing.
void doubtScaling(Guess& guess, const Finish& finish);

/// Figures that lie in one folder appear together. Where fitting would give them different scales, each becomes a
/// choice, and those of a like size are first offered one scale. `suggestions` are all of the folder's.
void agreeOnScale(std::vector<Suggestion>& suggestions, const std::vector<Survey>& folder,
                  const std::vector<Preparations>& preparations);

} // namespace wolf
