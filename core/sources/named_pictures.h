#pragma once

#include "core/sources/source_format.h"

namespace wolf {

/// Adds to the asset's inputs, in their order, those of the pictures that its file names which are there. A lone one
/// that is missing gives way to the PNG of the file's own name, with a note.
void addNamedPictures(Asset& asset, const QStringList& names, const FileFinder& files, Diagnostics& problems);

} // namespace wolf
