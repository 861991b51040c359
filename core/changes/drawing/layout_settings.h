#pragma once

#include "core/model/settings.h"

/// The settings that say how a drawn sheet is cut and anchored.
namespace wolf {

/// Whether a sheet of this size is cut into frames of that size.
bool cutsInto(Size sheet, const Declaration& declared, Size frame);

/// Sets the cutting of a sheet that holds `count` frames row by row from its corner.
void assignLayout(AssetSettings& settings, int count, Size frame, Size sheet);

/// Updates the settings of a file that has frames of its own, which `frames` and `size` only check.
void assignOwnFrames(AssetSettings& settings, int count, Size frame);

/// A named anchor stays while it means this pixel.
void assignAnchor(AssetSettings& settings, std::optional<Point> anchor, Size frame);

/// The anchor of a frame that has no slices; nothing for "pivot".
std::optional<Point> anchorInFrame(const AssetSettings& settings, Size frame);

} // namespace wolf
