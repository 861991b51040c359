#pragma once

#include "core/layers/cel_pixels.h"

/// Edits of whole cels. All throw Failure, also for a locked layer, and may leave the sprite half edited.
namespace wolf::aseprite {

struct CelPlace {
    int layer = 0;
    int frame = 0;

    auto operator<=>(const CelPlace&) const = default;
};

/// Whether another cel of its layer is the same picture, so that painting one paints both.
bool isLinked(const Sprite& sprite, CelPlace place);

/// Cels that were linked to it stay.
void clearCel(Sprite& sprite, CelPlace place);

/// These three replace the cel at `to`. A moved cel keeps its links while it stays in its layer.
void moveCel(Sprite& sprite, CelPlace from, CelPlace to);
void copyCel(Sprite& sprite, CelPlace from, CelPlace to);
/// Within one layer, since the format has no other links.
void linkCel(Sprite& sprite, CelPlace from, CelPlace to);

void unlinkCel(Sprite& sprite, CelPlace place);

/// Shows a reference layer's cel, and those linked to it, in these bounds.
void placeReference(Sprite& sprite, CelPlace place, const QRectF& bounds);

/// Links the layer's cels in these frames to the first of them that there is.
void linkCels(Sprite& sprite, int layer, const std::vector<int>& frames);

} // namespace wolf::aseprite
