#pragma once

#include "core/model/asset_kind.h"
#include "core/model/box.h"
#include "core/model/effect.h"
#include "core/model/picture.h"

#include <QString>

namespace wolf {

/// One slot number a pixel, row by row.
using SlotMap = std::vector<std::uint8_t>;

/// One animation. Steps are frame numbers of the source; ConvertedAsset::imageOfFrame leads on to their pixels.
struct Clip {
    QString symbol;
    QString tag;                 ///< as the artist named it; empty for a whole file
    std::vector<int> steps;      ///< one step per frame
    std::vector<int> timedSteps; ///< each lasts `ticksPerStep`
    int ticksPerStep = 1;
    bool looping = true;

    bool operator==(const Clip&) const = default;
};

/// Exactly what is exported, and so exactly what the preview draws.
struct ConvertedAsset {
    AssetKind kind = AssetKind::Sprite;
    Size size;
    Point anchor;
    std::vector<SlotMap> images; ///< equal frames once; those of exportedFrames() come first
    /// A frame that no clip shows has the nearest of the asset's colours, or the first image if it was not loaded.
    std::vector<int> imageOfFrame;
    std::vector<int> frameMs; ///< each frame's asked duration
    std::vector<Clip> clips;  ///< of an animation
    Point origin;             ///< where the trimmed frame's corner lies in the artwork
    /// Of a tileset whose colours do not fit in one palette: its cells' palettes, equal ones once. Otherwise empty.
    std::vector<DeviceColours> cellPalettes;
    std::vector<int> paletteOfFrame;
    std::vector<HitBox> boxes;
    ArtSlots artSlots;

    // The members above do not depend on those below, so these can change without a new conversion.
    DeviceColours colours{};
    QString palette;            ///< the named palette; empty when `colours` is the asset's own
    bool sharesColours = false; ///< a managed palette or an atlas's is in flash once; the engine's, in each user
    std::vector<EffectColours> effects;  ///< its own
    std::vector<EffectColours> variants; ///< its own effects or its palette's, of one step each
    bool mirror = false;
    std::vector<EffectColours> variantEffects; ///< for each variant, each other effect of the asset or its palette

    const SlotMap& frame(int number) const { return images[imageOfFrame[number]]; }
    const DeviceColours& coloursOf(int number) const {
        return cellPalettes.empty() ? colours : cellPalettes[paletteOfFrame[number]];
    }
    bool operator==(const ConvertedAsset&) const = default;
};

/// The numbers of the frames that the game gets, in rising order: of an animation, those that its clips show.
std::vector<int> exportedFrames(const ConvertedAsset& asset);

/// A frame as the device draws it: slot 0 and a slot without a colour are holes.
Picture devicePicture(const ConvertedAsset& asset, int frame);
/// The same under other colours, as with the engine's palette override.
Picture devicePicture(const ConvertedAsset& asset, int frame, const DeviceColours& colours);

/// All effects that the asset exports: its own, and then those of its variants.
std::vector<EffectColours> exportedEffects(const ConvertedAsset& asset);

/// An effect as it is exported for a variant. Both names count in any letter case.
const EffectColours* findVariantEffect(const ConvertedAsset& asset, const QString& variant, const QString& effect);

/// The pictures, the anchor and the boxes flipped left to right, as `_MIRRORED` has them.
ConvertedAsset mirrored(ConvertedAsset asset);

constexpr int paletteFlashBytes = slotCount * sizeof(Rgb565);

} // namespace wolf
