// The art that the rules need, by its names in the export.
#pragma once

#include "src/GeneratedAssets/assets.h"

namespace art {

using Image = wa_image;
using Part = wa_box;

const wa_map* const meadow = &ASSET_LEVELS_MEADOW;
const Image* const coin = &ASSET_ITEMS_COIN;
const Image* const chest = &ASSET_ITEMS_CHEST;
const Image* const pine = &ASSET_FOREST_PINE;
const Image* const bat = &ASSET_ENEMIES_BAT;
const Image* const slimes[] = {&ASSET_ENEMIES_SLIME, &ASSET_ENEMIES_SLIME_BLUE, &ASSET_ENEMIES_SLIME_RED};
const Part* const cubBody = &BOX_WOLF_CUB_BODY;
const Part* const cubFeet = &BOX_WOLF_CUB_FEET;
const Part* const pineTrunk = &BOX_FOREST_PINE_TRUNK;

inline wa_box boxOf(const Image* image) {
    return wa_image_box(image, 0);
}

inline wa_box boxOf(const Part* part) {
    return wa_get_box(part, 0);
}

} // namespace art
