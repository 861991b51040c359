#pragma once

#include "core/formats/aseprite/aseprite_sprite.h"

#include <QStringList>

/// Which layers of a sprite are drawn, and its frames as Aseprite draws them.
namespace wolf::aseprite {

/// For each layer, whether it is drawn. The groups of a drawn layer are drawn too.
using DrawnLayers = std::vector<bool>;

/// "Group/Layer".
QString pathOf(const Sprite& sprite, int layer);

/// The layers whose path this is. When there are none, those that have this name.
std::vector<int> layersNamed(const Sprite& sprite, const QString& name);

/// With no names, the visible layers. Otherwise the named ones, hidden or not, and the visible members of named groups.
/// A reference layer is never drawn. Throws Failure for a name that the sprite lacks.
DrawnLayers drawnLayers(const Sprite& sprite, const QStringList& names = {});

/// The colour of a stored pixel, on any layer but the background.
Rgba colourOf(const Sprite& sprite, const FilePalette& palette, const std::uint8_t* stored);

/// Throws Failure, and checks the limits before it draws anything.
std::vector<Frame> render(const Sprite& sprite, const DrawnLayers& drawn);

/// Pixels that stand in for one layer's cel while it is being painted.
struct Sketch {
    int layer = -1;
    Picture picture; ///< of the canvas's size
};

/// Throws Failure when drawing all frames would be over the limits.
void requireDrawable(const Sprite& sprite, const DrawnLayers& drawn);

/// One frame of a sprite that has passed requireDrawable(). Throws Failure.
Picture renderFrame(const Sprite& sprite, const DrawnLayers& drawn, int frame, const Sketch& sketch = {});

} // namespace wolf::aseprite
