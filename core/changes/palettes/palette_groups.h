#pragma once

#include "core/changes/edit.h"
#include "core/changes/palettes/shared_palette.h"

/// Building several shared palettes at once, and choosing which sprite gets which. All of it throws Failure, and
/// belongs off the GUI thread.
namespace wolf {

constexpr int mostPaletteGroups = 32;

struct PaletteGroup {
    Palette palette;
    std::vector<LoadedSprite> loadedSprites; ///< at least one, in the order given
    std::vector<Trial> trials;               ///< for each of them, after assignShared()
};
using PaletteGroups = std::vector<PaletteGroup>;

/// sharedPalette() for all sprites, each with the distance that suits it.
PaletteGroup oneGroup(const Project& project, const QString& name, const std::vector<LoadedSprite>& loadedSprites,
                      const SharingRules& rules, const Progress& progress = {});

/// PALETTE_X and 0 give PALETTE_X_1.
QString groupPaletteName(const QString& name, int position);

/// `count` groups, from 1 to the number of sprites and mostPaletteGroups. `rules` hold for each palette. Sprites
/// match by RGB, and the result is the same on every machine.
PaletteGroups groupedPalettes(const Project& project, const QString& name,
                              const std::vector<LoadedSprite>& loadedSprites, int count, const SharingRules& rules,
                              const Progress& progress = {});

/// Over all sprites that have no errors.
struct GroupsDamage {
    double mean = 0;
    double worst = 0;
};

GroupsDamage damageOfGroups(const PaletteGroups& groups);

/// Creates or replaces the palettes. With `assign` each sprite gets its own, as it was tried.
Edit storeGroups(const Project& project, const PaletteGroups& groups, bool assign);

} // namespace wolf
