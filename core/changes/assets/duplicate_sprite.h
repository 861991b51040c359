#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

/// A second asset that exports as the first does, from files of its own. `name` lies under Images/ and has no
/// extension: "enemies/bat_copy".
namespace wolf {

/// Why the copy cannot have this name, and the cure; empty when it can.
QString duplicateFault(const Project& project, const QString& name);

/// The asset's name with a word such as "copy", so that duplicateFault() accepts it, if a usual way does.
QString nameBeside(const Project& project, const Asset& asset, const QString& word);

/// Copies the asset's files and all of its settings. An atlas's entry, and a rectangle of a PNG that a `source` names,
/// become a PNG of just their frames. A task becomes another task. Throws Failure.
Edit duplicateSprite(const Project& project, const Asset& asset, const QString& name);

} // namespace wolf
