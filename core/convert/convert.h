#pragma once

#include "core/base/diagnostic.h"
#include "core/model/artwork.h"
#include "core/model/converted.h"
#include "core/model/palette.h"
#include "core/model/settings.h"

namespace wolf {

struct Conversion {
    std::optional<ConvertedAsset> asset; ///< none after an error
    Diagnostics problems;                ///< with no location: the caller knows the files
    QString faultyKey;                   ///< the setting that an `invalid-value` error is about
};

/// The one conversion, for the preview and the export alike. Without `palette` the asset gets its own.
Conversion convert(const Artwork& artwork, const QString& symbol, const AssetSettings& settings,
                   const Palette* palette);

} // namespace wolf
