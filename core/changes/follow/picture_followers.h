#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

/// The followers of paths, frames, canvases and symbols, in the order in which followed() runs them.
namespace wolf {

/// When a file's pixels are rearranged, this keeps the art of each sprite that reads it. The sprite's `rect` moves, or
/// its frames are rearranged too. If neither would do, the sprite gets a copy of the file as it was.
void followInParts(const Project& before, Edit& edit);

/// The sprites that read a layered file whose frames or canvas have changed keep their anchors, clips and boxes.
void followInLayeredParts(const Project& before, Edit& edit);

/// Each `layers` goes on naming the same layers. A new layer joins those of the sprite in which it was made.
void followInLayerNames(const Project& before, Edit& edit);

/// Clips, listed durations and boxes stay with their frames and pixels. A new frame joins the clips of the one that it
/// was made from.
void followInFrameSettings(const Project& before, Edit& edit);

/// Updates each `source` so that it matches the same files in the same order. Another file joins them only if it comes
/// from outside and is numbered like their frames.
void followInSources(const Project& before, Edit& edit);

/// A map, a tileset or any other file that names further files keeps naming them. Only those names change in its text.
void followInReferringFiles(const Project& before, Edit& edit);

/// The tables of renamed assets get their new keys.
void followInTableKeys(const Project& before, Edit& edit);

/// A pattern whose files all go to one other folder goes with them, and one that is left with no file is removed.
void followInPatterns(const Project& before, Edit& edit);

/// An asset whose files moved keeps its settings, whichever patterns it has left or entered.
void followInInheritance(const Project& before, Edit& edit);

/// Maps, tilesets and templates of Tiled keep their tiles when these move in their picture, or it gains or loses some.
void followTilesInMaps(const Project& before, Edit& edit);

/// Each item of a scene keeps showing the same art, with the same tiles at the same distances.
void followInSceneItems(const Project& before, Edit& edit);

/// A scene keeps its map when that gets another symbol.
void followMapsInScenes(const Project& before, Edit& edit);

/// Whether the pattern of some `source` matches this path.
bool matchesASource(const Project& project, const QString& path);

} // namespace wolf
