#pragma once

#include "core/model/asset_kind.h"
#include "core/model/box.h"
#include "core/model/colour.h"
#include "core/model/declaration.h"
#include "core/model/effect.h"
#include "core/model/own_settings.h"

#include <QStringList>

#include <map>
#include <vector>

namespace wolf {

enum class Distance { Rgb, Oklab };
enum class Dither { None, Ordered, FloydSteinberg };
enum class NamedAnchor { Centre, Bottom, TopLeft, Pivot };

constexpr int defaultAlpha = 128;
constexpr int ditheredAlpha = -1; ///< `alpha = "dither"`

/// `[asset.clips.NAME]`.
struct ClipSettings {
    QString name;
    std::vector<int> frames;
    std::optional<int> msPerFrame;
    std::vector<int> frameMs; ///< `ms_per_frame` as a list
    std::optional<PlayStyle> style;

    bool operator==(const ClipSettings&) const = default;
};

/// One table of assets.toml.
struct AssetSettings {
    QString palette; ///< empty: a palette of its own ("auto")
    Distance distance = Distance::Rgb;
    Dither dither = Dither::None;
    bool keepIndices = false;
    std::optional<Point> anchor;
    QString source; ///< one file or a pattern, under Images/
    std::optional<AssetKind> kind;
    Declaration declared;

    // Other spellings of three keys above. Each counts only while the plain one is not set.
    NamedAnchor namedAnchor = NamedAnchor::Centre;
    QStringList sourceList;
    std::vector<int> frameMs; ///< `ms_per_frame` as a list

    // From a file to frames, in the order applied. The grid's `size` and `frames` are in `declared`.
    QStringList layers; ///< empty: the visible ones
    std::optional<Rgb> transparent;
    std::optional<Rect> rect;
    int margin = 0;
    int spacing = 0;
    int shrink = 1;
    std::optional<Size> resize;
    int alpha = defaultAlpha;
    bool trim = false;
    bool trimsEvenly = false; ///< `trim = "even"`: with `trim`, opposite sides lose equally

    std::vector<ClipSettings> clips;
    std::map<Rgb, int> map; ///< colours of the art, and the slots that they go to
    bool mirror = false;
    std::vector<BoxSetting> boxes;
    Effects effects;
    QStringList variants;

    OwnSettings own;

    bool operator==(const AssetSettings&) const = default;
};

/// The one way to give an asset a palette. An empty name is its own, which cannot keep indices.
inline void assignPalette(AssetSettings& settings, const QString& palette) {
    if (palette != settings.palette)
        settings.map.clear(); // It names slots of the old one.
    settings.palette = palette;
    settings.keepIndices = settings.keepIndices && !palette.isEmpty();
}

} // namespace wolf
