#pragma once

#include "core/changes/palettes/colour_roles.h"
#include "core/convert/damage.h"
#include "core/convert/quantize.h"
#include "core/pipeline/build.h"

#include <bitset>

/// Building one palette for several sprites.
namespace wolf {

struct LoadedSprite {
    Asset asset;
    std::shared_ptr<const Artwork> artwork;
    ColourRoles roles; ///< with the palette that it has now; a trial keeps them apart
};

/// `palette` is the one that the asset has now. It converts the art if an effect names slots.
LoadedSprite loadedSpriteOf(const Asset& asset, std::shared_ptr<const Artwork> artwork, const Palette* palette);

/// Loads these assets in the project's order, without those that are still undrawn. An atlas stands for its entries.
/// Throws Failure.
std::vector<LoadedSprite> loadSprites(const Project& project, const std::vector<const Asset*>& assets,
                                      const Progress& progress = {});
/// The same for a selection, by id; see withoutReferenceArt().
std::vector<LoadedSprite> loadSelectedSprites(const Project& project, const std::vector<QString>& ids,
                                              const Progress& progress = {});

/// The colours of the pixels that are drawn.
std::vector<WeightedColour> coloursOf(const LoadedSprite& loadedSprite);

struct SharingRules {
    int colours = maxColours; ///< at most, the locked ones among them
    Palette base;
    std::bitset<slotCount> locked; ///< slots of `base` that stay as and where they are
    std::vector<Rgb565> start;     ///< see quantize()
};

/// Every sprite counts alike, whatever its size. Colours that all fit keep their 8-bit values. Those of a cycle, and
/// those that an effect tells apart from their nearest, get slots of their own in up to half of the free ones.
/// The free slots are ordered into ramps. For a name in use the result replaces that palette. Throws Failure.
Palette sharedPalette(const Project& project, const QString& name, const std::vector<LoadedSprite>& loadedSprites,
                      const SharingRules& rules, const Progress& progress = {});

/// How a sprite would fare with a palette.
struct Trial {
    std::shared_ptr<const ConvertedAsset> converted; ///< none when the asset has errors
    Distance distance = Distance::Rgb;               ///< the one that was tried
    Damage damage;
    QString refusal; ///< why there is no conversion
};

/// Tries the sprite with this palette, or with its own if that is null. Its other settings stay as they are.
Trial trialOf(LoadedSprite loadedSprite, const Palette* palette);

/// Gives a sprite a palette that was built anew, and drops the settings that name slots of an earlier one.
void assignShared(AssetSettings& settings, const QString& palette, Distance distance);

/// The trial after assignShared().
Trial tryPalette(LoadedSprite loadedSprite, const Palette& palette, Distance distance);

/// The same with the sprite's own distance, or the other where that is better.
Trial tryPalette(const LoadedSprite& loadedSprite, const Palette& palette);

} // namespace wolf
