#pragma once

#include "core/changes/edit.h"
#include "core/formats/swatches/swatches.h"
#include "core/model/hex_text.h"
#include "core/project/project.h"

/// Between a project's palettes and the palette files of other programs.
namespace wolf {

/// Throws Failure: `unknown-palette` with the nearest name, or because its file has errors.
const PaletteFile& requirePalette(const Project& project, const QString& name);

/// A palette with no colours, to fill. For a name in use it has that palette's enum, header and description.
/// Throws Failure when that one may not be replaced.
Palette emptyPalette(const Project& project, const QString& name);

/// Creates the palette, or replaces the one of its name. Throws Failure.
Edit storePalette(const Project& project, const Palette& palette);

/// Returns the entries of a file that go into slots 1 and up. Padding is dropped. A blank first entry is slot 0, and
/// other blank ones stay, for undefined slots, as long as everything fits. Over 31 entries are therefore all colours.
std::vector<Swatch> importableSwatches(const SwatchFile& file);

/// Returns, for each swatch, whether it survives merging the closest ones down to 31.
std::vector<bool> keptByMerging(const std::vector<Swatch>& swatches);
/// Returns the swatches that survive that merging, in their order.
std::vector<Swatch> reducedSwatches(const std::vector<Swatch>& swatches);

/// Throws Failure (`too-many-colours`) for more than 31. When it replaces a palette, slots keep their enumerators,
/// and those whose key comes back unchanged keep their recolouring.
Palette importedPalette(const Project& project, const QString& name, const std::vector<Swatch>& swatches);

/// The slots' keys, with a blank entry for an undefined slot before the last. Throws Failure for an empty palette.
SwatchFile exportedSwatches(const Palette& palette, SwatchFormat format, bool transparentFirst);

/// A sentence for each slot whose key is not what the device shows.
std::vector<QString> keysThatDiffer(const Palette& palette);

} // namespace wolf
