#pragma once

#include "core/model/artwork.h"
#include "core/project/project.h"

#include <memory>

namespace wolf {

/// Decodes an asset's source and takes it through the steps to its frames and clips, all but `alpha` and `trim`, which
/// belong to the conversion. An undrawn task gives its checkered placeholder, and an atlas its whole picture.
/// Throws Failure, also for an asset that gives a Product, and for a frame that the engine cannot draw, unless the
/// asset has `runtime = false`.
Artwork loadArtwork(const ProjectSnapshot& snapshot, const Asset& asset, FramesWanted wanted = FramesWanted::All);

/// What a drawn asset is cut from, whatever its settings and size: the whole of a PNG, a BMP or a sheet's picture, or
/// the frames of a GIF or Aseprite file. Throws Failure only when the file cannot be read.
std::shared_ptr<const Artwork> loadUncut(const ProjectSnapshot& snapshot, const Asset& asset);

/// The key of the pattern that gives the asset its `size` or `frames`; empty when none does.
QString giverOfGrid(const Asset& asset);

/// Whether the frames are anything else than the source's own, or than a plain strip or grid that fills it.
bool isCut(const Asset& asset);

/// Where each frame lies in the file pictureOf(asset), pixel for pixel. Pixels of the `transparent` colour are holes.
/// Throws Failure, `not-drawable` with the reason when the frames are no such rectangles.
std::vector<Rect> areasInFile(const ProjectSnapshot& snapshot, const Asset& asset);

} // namespace wolf
