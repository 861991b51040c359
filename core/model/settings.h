#pragma once

#include "core/model/declaration.h"

namespace wolf {

enum class Distance { Rgb, Oklab };
enum class Dither { None, Ordered, FloydSteinberg };
enum class AssetKind { Sprite, Animation };

/// One table of assets.toml.
struct AssetSettings {
    QString palette; ///< empty: a palette of its own ("auto")
    Distance distance = Distance::Rgb;
    Dither dither = Dither::None;
    bool keepIndices = false;
    std::optional<Point> anchor;
    QString source;
    std::optional<AssetKind> kind;
    Declaration declared;

    bool operator==(const AssetSettings&) const = default;
};

} // namespace wolf
