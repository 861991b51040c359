#pragma once

#include "core/layers/cel_pixels.h"

/// Edits of a sprite's layers. Layers are numbered from the bottom, and a group takes its members along. A function
/// that gives a number gives that of the layer afterwards. All throw Failure, and may leave the sprite half edited.
namespace wolf::aseprite {

/// One layer that shows these frames, which are of one size. It is indexed when they have indices and a palette is
/// given.
Sprite spriteOfFrames(const std::vector<Frame>& frames, const std::vector<Rgba>& palette = {});

std::optional<int> siblingBelow(const Sprite& sprite, int layer);
std::optional<int> siblingAbove(const Sprite& sprite, int layer);

/// "Layer 1", "Layer 2" and so on: the first that no layer has.
QString freeLayerName(const Sprite& sprite, const QString& word);

/// An empty layer above that one, or at the top of it if it is a group.
int addLayer(Sprite& sprite, int above, const QString& name);
/// Shows the picture in every frame, scaled down to the canvas if it is larger, and is never exported.
int addReferenceLayer(Sprite& sprite, int above, const QString& name, const Picture& picture);
/// A new group in the layer's place, which holds it.
int groupLayer(Sprite& sprite, int layer, const QString& name);
int duplicateLayer(Sprite& sprite, int layer);
/// Gives a neighbour. The last layer stays.
int deleteLayer(Sprite& sprite, int layer);

/// Refuses an empty name, and one that another layer of the same group has.
void renameLayer(Sprite& sprite, int layer, const QString& name);
void setBlending(Sprite& sprite, int layer, BlendMode mode, int opacity);

enum class Beside { Below, Above, Inside };
int moveLayer(Sprite& sprite, int layer, Beside side, int target);

/// Paints the layer into the one below it, pixels beyond the canvas too. Cels that were linked in both stay linked.
int mergeDown(Sprite& sprite, int layer);

} // namespace wolf::aseprite
