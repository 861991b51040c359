#pragma once

#include "core/changes/edit.h"
#include "core/model/artwork.h"
#include "core/project/project.h"

/// Edits of an asset's boxes. Areas count the pixels of its Artwork. Those that take a project throw Failure.
namespace wolf {

/// Where the box lies in each frame; empty where it does not, and everywhere when it has an error.
std::vector<Rect> areasOfBox(const Artwork& artwork, const BoxSetting& box);

/// The box with this area in that frame; an empty one takes it out of the frame. "auto" and "slice" become rectangles.
BoxSetting withBoxArea(const Artwork& artwork, const BoxSetting& box, int frame, Rect area);

/// The box as another kind, from its area in that frame.
BoxSetting withBoxKind(const Artwork& artwork, const BoxSetting& box, int frame, BoxSetting::Kind kind);

/// "box", "box_2" and so on.
QString freeBoxName(const AssetSettings& settings);

/// A box for each slice that has none yet.
std::vector<BoxSetting> boxesForSlices(const Artwork& artwork, const AssetSettings& settings);

/// The boxes for a copy of the frames that has no slices.
std::vector<BoxSetting> withoutSlices(const Artwork& artwork, std::vector<BoxSetting> boxes);

/// Returns `own` and the `inherited` boxes that it does not replace, since a table cannot drop a pattern's box. An
/// inherited box that names another sprite's frames or slices would be an error, and is emptied.
std::vector<BoxSetting> withHarmlessBoxes(std::vector<BoxSetting> own, const std::vector<BoxSetting>& inherited);

/// Refuses a name that is taken.
FileChanges addBox(const Project& project, const Asset& asset, const BoxSetting& box);

/// Adds boxes, or replaces those of their names.
FileChanges putBoxes(const Project& project, const Asset& asset, const std::vector<BoxSetting>& boxes);

/// Stores withBoxArea(). A box that follows a slice of an Aseprite file moves that slice instead.
FileChanges placeBox(const Project& project, const Asset& asset, const Artwork& artwork, const BoxSetting& box,
                     int frame, Rect area);

/// Makes the box follow the slice of its name. An Aseprite file that has none gets one where the box lies.
FileChanges followSlice(const Project& project, const Asset& asset, const Artwork& artwork, const BoxSetting& box);

/// Renames a box. If the box follows a slice of an Aseprite file, the slice is renamed; otherwise the box gets the
/// slice's rectangles.
FileChanges renameBox(const Project& project, const Asset& asset, const QString& name, const QString& newName);

FileChanges deleteBox(const Project& project, const Asset& asset, const QString& name);

} // namespace wolf
