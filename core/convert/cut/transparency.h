#pragma once

#include "core/model/artwork.h"

#include <span>

namespace wolf {

/// `transparent`: pixels of this colour lose their alpha.
void keyOut(Picture& picture, Rgb colour);

/// `alpha`: every pixel becomes opaque or transparent. See AssetSettings::alpha.
void settleAlpha(Picture& picture, int alpha);

/// Returns the artwork as the export sees it: `alpha` is applied, and only exported frames are loaded. Returns nothing
/// if the artwork is like that already.
std::optional<Artwork> exportedArtwork(const Artwork& artwork, int alpha);

/// `trim`: around the visible pixels of all frames, and around the anchor, which the engine needs inside a sprite.
Rect trimmedBounds(std::span<const Frame> frames, Point anchor);

/// `trim = "even"`: `bounds`, widened until opposite sides of the frame lose equally. At 90 and 270 degrees the engine
/// does not turn a sprite about its anchor, so any other trim moves it.
Rect evenBounds(Rect bounds, Size frame);

} // namespace wolf
