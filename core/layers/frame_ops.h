#pragma once

#include "core/edit/strip.h"
#include "core/formats/aseprite/aseprite_sprite.h"

/// Edits of a layered sprite's frames, tags and slices. All throw Failure, and may leave the sprite half edited.
namespace wolf::aseprite {

/// Gives the sprite one frame for each origin. Tags and slices stay with their frames, and a new frame joins the tags
/// of the one that it was made from. A copy's cels are links on continuous and reference layers. An empty frame has
/// the background and the references. A tag that has no frame left is removed.
void rearrangeFrames(Sprite& sprite, const std::vector<FrameOrigin>& origins);

/// Adds a tag, or with a number replaces that one and keeps its colour and user data. The tags are then in
/// Aseprite's order: by their first frames, and the longer first.
void putTag(Sprite& sprite, const Tag& tag, std::optional<int> number = {});

/// For each frame, where the slice lies. Empty bounds hide it.
std::vector<StoredSliceKey> sliceInEachFrame(const StoredSlice& slice, int frameCount);

/// Gives the slice its bounds in each frame. Its pivot and centre keep their places within it.
void placeSlice(Sprite& sprite, int slice, const std::vector<Rect>& bounds);

} // namespace wolf::aseprite
