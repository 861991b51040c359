#pragma once

#include "core/changes/drawing/drawing.h"
#include "core/changes/edit.h"

/// Edits of a sprite's pixels and frames, with the settings that cut it and the palette keys that it needs. All throw
/// Failure.
namespace wolf {

struct DrawingSave {
    Edit changes;
    std::vector<QString> losses; ///< to ask about before the changes are made
};

/// Why the count and size of its frames cannot change, with the cure; empty when they can.
QString whyFramesAreFixed(const Asset& asset);

/// Makes the asset show `strip`. While the frames' count and size stay, so do their places in the file. Frames that a
/// .anim or a `source` lists change their order in that list. `layer` is that of loadDrawing().
DrawingSave saveDrawing(const Project& project, const Asset& asset, const Strip& strip, std::optional<int> layer = {});

/// This overload is for a caller that has already loaded the asset's drawing.
DrawingSave saveDrawing(const Project& project, const Asset& asset, const Drawing& old, const Strip& strip);

/// Whether the timeline may change the order of the frames in its file. Otherwise only a clip gives them another.
bool framesMoveInFile(const Asset& asset);

/// saveDrawing() of the frames in another order, which names each once.
DrawingSave saveFrameOrder(const Project& project, const Asset& asset, const std::vector<int>& order);

/// Whether encoding the whole file would make a stroke lag.
bool needsDraft(const Drawing& drawing);

/// saveDrawing() for one frame of a drawing that has layers or needsDraft(), without decoding or encoding the others.
/// `drawing` is the asset's, and follows. Gives nothing when only saveDrawing() can do it.
std::optional<FileChanges> paintFrame(const Project& project, const Asset& asset, Drawing& drawing, int frame,
                                      const Picture& picture);

} // namespace wolf
