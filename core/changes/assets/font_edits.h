#pragma once

#include "core/changes/edit.h"
#include "core/formats/fonts/typeface.h"
#include "core/project/project.h"

/// Both functions throw Failure.
namespace wolf {

/// A new PNG with WolfAsset's own font, and its table. Each character of `more` that is not ASCII gets a blank cell.
Edit createFont(const Project& project, const QString& path, const QString& more = {});

/// Adds to the `characters` of a font that is not a grid, and keeps the characters that it exported by default.
FileChanges addCharacters(const Project& project, const Asset& font, const FontLayout& exported,
                          const Characters& more);

} // namespace wolf
