#pragma once

#include "core/base/diagnostic.h"
#include "core/model/artwork.h"
#include "core/model/converted.h"
#include "core/model/palette.h"
#include "core/model/settings.h"

namespace wolf {

struct Conversion {
    std::optional<ConvertedAsset> asset; ///< none after an error
    Diagnostics problems;                ///< placed by Location::setting alone: the caller knows the files
};

/// The one conversion, for the preview and the export alike. Without `palette` the asset gets its own.
Conversion convert(const Artwork& artwork, const QString& symbol, const AssetSettings& settings, const Palette* palette,
                   const Device& device = defaultDevice());

/// The `too-large` error for a frame that the engine cannot draw, if it is one.
std::optional<Diagnostic> sizeProblem(Size frame, const AssetSettings& settings, const Device& device,
                                      const QString& what, const QString& cure);

/// The `colours-merged` note for slots in use that look the same on the device, if there are any.
Diagnostics mergedSlots(const ConvertedAsset& asset);

} // namespace wolf
