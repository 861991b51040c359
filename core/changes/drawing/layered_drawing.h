#pragma once

#include "core/changes/drawing/drawing_edits.h"

/// The counterparts of drawing.h and drawing_edits.h for a file with layers. All functions throw Failure.
namespace wolf {

Drawing loadLayeredDrawing(const Project& project, const Asset& asset, std::optional<int> layer,
                           const Drawing* earlier);

DrawingSave saveLayeredDrawing(const Project& project, const Asset& asset, const Drawing& old, const Strip& strip);

/// Paints one frame of the drawing's layer. `drawing` follows, unless this throws.
FileChanges paintLayeredFrame(const Asset& asset, Drawing& drawing, int frame, const Picture& picture);

/// The layer that a sprite opens on: the topmost that is drawn and can be painted, or else the topmost.
int usualLayer(const aseprite::Sprite& sprite, const aseprite::DrawnLayers& drawn);

} // namespace wolf
