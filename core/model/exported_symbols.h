#pragma once

#include "core/model/converted.h"

/// The names that the game gets. The emitters, the flash count and the check for clashes all follow these.
namespace wolf {

/// One way in which all of an asset's pictures are exported.
struct Rendition {
    int variant = -1; ///< its position in ConvertedAsset::variants; -1 for the asset's own colours
    bool mirrored = false;

    bool operator==(const Rendition&) const = default;
};

/// The plain one first.
std::vector<Rendition> renditionsOf(const ConvertedAsset& asset);

/// The name of its variant; empty for the plain colours.
QString variantName(Rendition rendition, const ConvertedAsset& asset);

/// What follows a symbol: "_RED_MIRRORED".
QString suffixOf(Rendition rendition, const ConvertedAsset& asset);

struct ExportedSymbol {
    enum class Type {
        Sprite,
        Tiles,     ///< an array with a Sprite for each frame
        Animation, ///< and its namesake in `Timed`
    };

    Type type = Type::Sprite;
    QString name;
    std::size_t clip = 0; ///< of an animation: its position in ConvertedAsset::clips
    Rendition rendition;
};

/// All pictures that the asset with this symbol exports, rendition by rendition.
std::vector<ExportedSymbol> symbolsOf(const QString& symbol, const ConvertedAsset& asset);

/// What the game gets where there is no box. The engine takes 0x0 for a point, which still hits, so it lies far off in
/// both directions. Two such points never meet, and a game can still mirror or move it within int16_t.
constexpr Rect absentBox{-30'000, -30'000, 0, 0};

struct ExportedBox {
    QString symbol; ///< of SymbolGroup::Box
    QString name;   ///< in assets.toml
    bool isArray = false;
    std::vector<Rect> areas; ///< one, or one for each step of a timed clip or cell of a tileset
};

std::vector<ExportedBox> boxSymbolsOf(const QString& symbol, const ConvertedAsset& asset);

} // namespace wolf
