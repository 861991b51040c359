#pragma once

#include "core/model/converted.h"
#include "core/model/palette.h"

#include <string>

namespace wolf {

struct ExportedAsset {
    QString symbol;
    QString source;
    const ConvertedAsset* converted = nullptr;
    const Palette* palette = nullptr; ///< none: the asset has its own colours
};

/// The text of `sprites/<symbol in lower case>.cpp`.
std::string emitAssetSource(const ExportedAsset& asset);

/// What the header needs for the assets that are no sprites.
struct SharedDeclarations {
    std::string includes;
    std::string text;
};

/// The text of WE_Assets.hpp. It names the assets and says nothing else of them, so editing one leaves it alone.
/// `effects` are the palettes'.
std::string emitAssetsHeader(const std::vector<ExportedAsset>& assets, std::vector<EffectColours> effects,
                             const SharedDeclarations& shared, const QString& source);

} // namespace wolf
