#pragma once

#include "core/changes/edit.h"
#include "core/formats/aseprite/aseprite_sprite.h"
#include "core/project/project.h"

#include <functional>

/// Edits of an asset whose file has layers. All functions throw Failure.
namespace wolf {

using SpriteChange = std::function<void(aseprite::Sprite&)>;

/// Whether it is read from one file that has layers.
bool isLayered(const Asset& asset);

/// Refuses a file that is not the project's to change, or that a save would not give back whole.
aseprite::Sprite openLayers(const Project& project, const Asset& asset);

/// The same, with nothing for an asset whose file cannot be edited.
std::optional<aseprite::Sprite> openLayersIfEditable(const Project& project, const Asset& asset);

FileChanges saveLayers(const Asset& asset, const aseprite::Sprite& sprite);

/// For a change that keeps the frames and the canvas. The settings that name layers follow.
Edit editLayers(const Project& project, const Asset& asset, const SpriteChange& change);

/// Whether its frames are those of the file, one for one, rather than cells of a grid or a slice.
bool showsFramesOfFile(const Asset& asset, const aseprite::Sprite& sprite);

/// Whether its frames are also the whole canvas, at its own size.
bool showsCanvasOfFile(const Asset& asset, const aseprite::Sprite& sprite);

/// An artwork with the sprite's size, tags and slices, and with frames that are not loaded, but for the first.
Artwork bareArtworkOf(const aseprite::Sprite& sprite);

} // namespace wolf
