#include "GeneratedAssets/WE_Assets.hpp"
#include "GeneratedAssets/palettes/WE_Palette_Forest.hpp"

#include <cstdio>
#include <initializer_list>
#include <iterator>

namespace {

/// Whether the engine would draw something, and leave no hole where the art has a pixel.
bool drawsWhole(const Sprite& sprite) {
    int drawn = 0;
    for (int at = 0; at < sprite.width * sprite.height; ++at) {
        if (sprite.pixels[at] == 0)
            continue;
        if (sprite.palette[sprite.pixels[at]] == 0)
            return false;
        ++drawn;
    }
    return drawn > 0;
}

} // namespace

int main() {
    using namespace Assets;
    int failures = 0;
    const auto expect = [&](bool holds, const char* what) {
        if (!holds)
            std::printf("%d. not so: %s\n", ++failures, what);
    };
    for (const Sprite* sprite : {&WOLF_HERO, &ITEMS_COIN, &FOREST_PINE, &SCENES_MOONRISE, &ENEMIES_OWL, &TITLE})
        expect(drawsWhole(*sprite), "a sprite draws without holes");
    expect(WOLF_HERO.anchorX == 14 && WOLF_HERO.anchorY == 31, "the hero stands on his anchor");
    expect(FOREST_PINE.palette == PALETTE_FOREST, "the pine shares the forest's palette");
    expect(Timed::WOLF_RUN.frameDuration == 3 && Timed::WOLF_RUN.raw->sequence[4] == 0xFF, "the run has four steps");
    expect(TITLE.width == 128 && TITLE.height == 160, "the title fills the screen");
    expect(std::size(WORLD_TILES) == 24, "the tileset has every cell");
    for (const Sprite& tile : WORLD_TILES)
        expect(drawsWhole(tile) && tile.width == 16, "a tile draws without holes");
    expect(Timed::WOLF_CUB_WALK_UP.frameDuration == 4 && Timed::WOLF_CUB_WALK_UP.raw->sequence[4] == 0xFF,
           "the cub walks in four steps");
    for (const Sprite* variant : {&ENEMIES_SLIME_RED, &ENEMIES_SLIME_BLUE})
        expect(drawsWhole(*variant) && variant->pixels == ENEMIES_SLIME.pixels &&
                   variant->palette[5] != PALETTE_FOREST[5],
               "a variant of the slime has its pixels in other colours");
    expect(Effects::ENEMIES_SLIME_HIT[5] == 0xFFFF, "the hit flash is white");
    expect(Effects::FOREST_NIGHT[5] != PALETTE_FOREST[5], "the forest has a night");
    expect(Effects::TITLE_OUT[0][1] == TITLE.palette[1] && Effects::TITLE_OUT[7][1] == 0x0020,
           "the title fades to black");
    expect(std::size(Effects::WORLD_TILES_WATER) == 4 && Effects::WORLD_TILES_WATER_TICKS == 6, "the water cycles");
    expect(wa_measure_text(&FONTS_SMALL, "Press A to start", nullptr).width < 128, "the title's text fits the screen");
    wa_object spawn{};
    expect(wa_map_find(&LEVELS_MEADOW, MAP_CLASS_SPAWN, &spawn) && wa_map_flags(&LEVELS_MEADOW, spawn.x, spawn.y) == 0,
           "the meadow has a free place to start");
    expect(wa_map_touches(&LEVELS_MEADOW, 15, spawn.y, 8, 8, MAP_FLAG_SOLID), "bushes stand around the meadow");
    return failures;
}
