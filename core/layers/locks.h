#pragma once

#include "core/formats/aseprite/aseprite_sprite.h"

/// These functions say why something in a layered sprite cannot be edited. Each gives the reason with its cure, or an
/// empty string.
namespace wolf::aseprite {

/// For a layer that is locked, or lies in a locked group.
QString whyLocked(const Sprite& sprite, int layer);
/// Hidden layers are left to the caller, which knows what is shown.
QString whyNotPaintable(const Sprite& sprite, int layer);
QString whyNoBlending(const Sprite& sprite, int layer);
QString whyNoMergeDown(const Sprite& sprite, int layer);
QString whyFramesAreLocked(const Sprite& sprite);
QString whyNoTurning(const Sprite& sprite);

/// Throws Failure (`not-drawable`) unless the reason is empty.
void refuseFor(const QString& reason);

} // namespace wolf::aseprite
