#pragma once

#include "core/kinds/font/characters.h"
#include "core/kinds/font/font_sheet.h"
#include "core/sources/source_format.h"

/// The files that a font is read from.
namespace wolf {

extern const SourceFormat fontFileFormat; ///< TTF, OTF and BDF
extern const SourceFormat bmFontFormat;

/// Whether the asset is a font whose source is a grid in a picture.
bool isGridFont(const Asset& asset);

/// Row by row. Throws Failure.
std::vector<Rect> cellsOfGridFont(Size picture, const AssetSettings& settings);

/// The files that `characters_from` matches. A pattern that matches none, and a file that is no text, are errors.
std::vector<GameText> gameTextsOf(const ProjectSnapshot& snapshot, const Asset& asset, Diagnostics& problems);

/// Throws Failure.
FontSheet loadFontSheet(const ProjectSnapshot& snapshot, const Asset& asset, const std::vector<GameText>& texts);

} // namespace wolf
