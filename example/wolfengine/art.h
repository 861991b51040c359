// The art that the rules need, by its names in the export.
#pragma once

#include "GeneratedAssets/WE_Assets.hpp"

namespace art {

using Image = Sprite;
using Part = Assets::Box;

const wa_map* const meadow = &Assets::LEVELS_MEADOW;
const Image* const coin = &Assets::ITEMS_COIN;
const Image* const chest = &Assets::ITEMS_CHEST;
const Image* const pine = &Assets::FOREST_PINE;
const Image* const bat = &Assets::ENEMIES_BAT;
const Image* const slimes[] = {&Assets::ENEMIES_SLIME, &Assets::ENEMIES_SLIME_BLUE, &Assets::ENEMIES_SLIME_RED};
const Part* const cubBody = &Assets::Boxes::WOLF_CUB_BODY;
const Part* const cubFeet = &Assets::Boxes::WOLF_CUB_FEET;
const Part* const pineTrunk = &Assets::Boxes::FOREST_PINE_TRUNK;

inline wa_box boxOf(const Image* image) {
    return {int16_t(-image->anchorX), int16_t(-image->anchorY), image->width, image->height};
}

inline wa_box boxOf(const Part* part) {
    return {part->x, part->y, part->w, part->h};
}

} // namespace art
