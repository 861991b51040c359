// Draws Wolf Trail. Names that start with ASSET_, EFFECT_, PALETTE_ or PL_ come from the export.
#include "drawing.h"

#include <stdio.h>

using namespace game;

namespace {

uint16_t colour(int slot) {
    return WA_READ_COLOUR(&PALETTE_FOREST[slot], true); // AVR cannot read flash as plain memory.
}

/// A %d in the text stands for the number.
void drawLine(const wa_canvas* canvas, int y, const char* text, int number = 0, unsigned align = WA_ALIGN_CENTRE) {
    char line[40];
    snprintf(line, sizeof line, text, number);
    const wa_text_style style = {colour(PL_FO_Cream), screenWidth - 8, align, 0, nullptr};
    wa_draw_paragraph(canvas, &ASSET_FONTS_SMALL, 4, y, line, &style);
}

void drawThing(const wa_canvas* canvas, const Thing& thing, int left, int top) {
    wa_draw_image(canvas, thing.image, thing.x - left, thing.y - top - liftOf(thing), 0,
                  thing.dying ? EFFECT_ENEMIES_SLIME_HIT : nullptr);
}

void drawHero(const wa_canvas* canvas, int left, int top) {
    const wa_clip* clip = hero.dx != 0  ? &ASSET_WOLF_CUB_WALK_SIDE
                          : hero.dy < 0 ? &ASSET_WOLF_CUB_WALK_UP
                          : hero.dy > 0 ? &ASSET_WOLF_CUB_WALK_DOWN
                                        : &ASSET_WOLF_CUB_IDLE;
    wa_draw_image(canvas, wa_clip_image(clip, now), hero.x - left, hero.y - top - heroLift(),
                  hero.dx < 0 ? WA_FLIP_X : 0, nullptr);
}

/// Where the screen starts along one axis, so that it is centred on the hero but stays within the map.
int scrollTo(int at, int screenLength, int mapLength) {
    const int start = at - screenLength / 2, last = mapLength - screenLength;
    return start < 0 ? 0 : start > last ? last : start;
}

void drawLevel(const wa_canvas* canvas) {
    const wa_rect bounds = wa_map_bounds(art::meadow);
    const int left = scrollTo(hero.x, screenWidth, int(bounds.w));
    const int top = scrollTo(hero.y, screenHeight, int(bounds.h));
    wa_draw_map_layers(canvas, art::meadow, left, top, now, WA_BACK, wa_map_colours(&EFFECT_LEVELS_MEADOW_WATER, now));

    for (const Thing& thing : things) {
        if (thing.y <= hero.y)
            drawThing(canvas, thing, left, top);
    }
    if (hero.blinking % 10 < 5)
        drawHero(canvas, left, top);
    for (const Thing& thing : things) {
        if (thing.y > hero.y)
            drawThing(canvas, thing, left, top);
    }
    wa_draw_map_layers(canvas, art::meadow, left, top, now, WA_FRONT, nullptr);

    for (int i = 0; i < hero.hearts; ++i)
        wa_draw_image(canvas, &ASSET_UI_HEART, 10 + i * wa_image_box(&ASSET_UI_HEART, 0).w, 9, 0, nullptr);
    drawLine(canvas, 5, "%d", score, WA_ALIGN_RIGHT);
    drawLine(canvas, 147, coinsLeft ? "Coins to find: %d" : "Now open the chest!", coinsLeft);
}

void drawEnding(const wa_canvas* canvas, const wa_image* picture, const char* words) {
    wa_draw_image(canvas, picture, screenWidth / 2, 60, 0, nullptr);
    drawLine(canvas, 116, words);
    drawLine(canvas, 128, "Score: %d", score);
}

} // namespace

void drawGame(const wa_canvas* canvas) {
    wa_fill(canvas, colour(PL_FO_DeepShade));
    if (screen == Title)
        wa_draw_image(canvas, &ASSET_TITLE, 0, 0, 0, nullptr);
    else if (screen == Playing)
        drawLevel(canvas);
    else if (screen == Won)
        drawEnding(canvas, &ASSET_SCENES_MOONRISE, "You win!");
    else
        drawEnding(canvas, &ASSET_ENEMIES_GHOST, "Game over");
    if (screen != Playing && now % 1000 < 700)
        drawLine(canvas, 147, screen == Title ? "Press A to start" : "Press A");
    if (fade() > 0)
        wa_tint(canvas, colour(PL_FO_Outline), fade());
}
