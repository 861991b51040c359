#pragma once

#include "core/changes/drawing/drawing_edits.h"
#include "core/changes/layers/layered_file.h"

/// Turns a PNG, GIF or BMP into an Aseprite file.
namespace wolf {

/// The Aseprite file that takes the place of the asset's own.
QString layeredPathOf(const Asset& asset);

/// Why the asset's file cannot become one, with the cure; empty when it can.
QString whyNoLayers(const Project& project, const Asset& asset);

/// Every asset that reads the file exports as before. The frames become the new file's frames, and plain clips its
/// tags. A sheet that is cut in any other way stays a sheet, on one layer. `change` then edits the new sprite.
/// Throws Failure.
DrawingSave convertToLayers(const Project& project, const Asset& asset, const SpriteChange& change = {});

} // namespace wolf
