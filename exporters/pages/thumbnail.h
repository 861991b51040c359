#pragma once

#include "core/model/artwork.h"

namespace wolf::pages {

/// A small picture with its data inside it. An animation is a column of frames, which todo.js plays.
QString thumbnailMarkup(const Artwork& artwork, const QString& name);

} // namespace wolf::pages
