#pragma once

#include "core/scenes/stage.h"

/// Where the editor puts a scene's items. Each actor here has art or a font.
namespace wolf {

constexpr int snapToNothing = 1;
constexpr int snapToEdges = 0;

/// The actor's item, moved. Its corner snaps to a grid of `snap` pixels, or a side to one nearby of the screen or of
/// another actor.
SceneItem movedItem(const Stage& stage, int actor, Point by, int snap);

/// The actor's item with its middle on this pixel, but wholly on the screen if it fits.
SceneItem droppedItem(const Actor& actor, Size screen, Point pixel, int snap);

} // namespace wolf
