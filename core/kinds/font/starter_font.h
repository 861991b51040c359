#pragma once

#include "core/model/picture.h"
#include "core/model/settings.h"

/// WolfAsset's own pixel font. New Font starts from it, and contact sheets are labelled in it.
namespace wolf {

class FontProduct;

constexpr Size starterFontCell{6, 9};

/// A grid of printable ASCII, in white and in 16 columns.
Picture starterFontPicture();

/// The table that makes that picture a font.
AssetSettings starterFontSettings();

const std::shared_ptr<const FontProduct>& starterFont();

/// One line in that font, a cell high, on a transparent ground.
Picture labelPicture(const QString& text, Rgb ink);

} // namespace wolf
