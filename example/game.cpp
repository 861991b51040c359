// Wolf Trail: gather the coins, then open the chest. Slimes hurt, unless you land on them.
//
// Names that start with ASSET_, BOX_, EFFECT_, MAP_, PALETTE_ or PL_ come from the export. To change what they stand
// for, open this folder in WolfAsset.
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

namespace {

constexpr uint32_t tickMs = 16;
constexpr int maxThings = 48; // Further objects of the map are left out.
constexpr int jumpTicks = 28;
constexpr int restTicks = 12; // between two jumps
constexpr int fadeTicks = 17;
constexpr wa_flags walls = MAP_FLAG_SOLID | MAP_FLAG_WATER;
const wa_map* const meadow = &ASSET_LEVELS_MEADOW;

/// An object of the map: a coin, the chest, a pine or an enemy.
struct Thing {
    const wa_image* image; // null once it is gone
    uint16_t type;
    int x, y, dx, dy;
    int speed; // steps in four ticks
    bool flies;
    int dying; // ticks left
};

struct Hero {
    const wa_clip* clip;
    unsigned flip;
    int x, y, hearts;
    int jumping, resting, blinking; // ticks left
};

enum Screen { Title, Playing, Won, Lost };

Screen screen = Title, nextScreen = Title;
int darkness = fadeTicks;
uint32_t now = 0;
Hero hero;
Thing things[maxThings];
int coinsLeft, score;

// ---- Rules ----

int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

const wa_image* imageOf(const wa_object& object) {
    static const wa_image* const slimes[] = {&ASSET_ENEMIES_SLIME, &ASSET_ENEMIES_SLIME_BLUE, &ASSET_ENEMIES_SLIME_RED};
    const map_fields_enemy enemy = map_as_enemy(&object);
    switch (object.type) {
    case MAP_CLASS_COIN:
        return &ASSET_ITEMS_COIN;
    case MAP_CLASS_CHEST:
        return &ASSET_ITEMS_CHEST;
    case MAP_CLASS_PINE:
        return &ASSET_FOREST_PINE;
    case MAP_CLASS_ENEMY: // A slime's colour tells its speed.
        return enemy.flies ? &ASSET_ENEMIES_BAT : slimes[clamp(int(enemy.speed), 1, 3) - 1];
    default:
        return nullptr;
    }
}

void startLevel() {
    wa_object object = {};
    wa_map_find(meadow, MAP_CLASS_SPAWN, &object);
    hero = {&ASSET_WOLF_CUB_IDLE, 0, int(object.x), int(object.y), 3, 0, 0, 0};
    coinsLeft = score = 0;
    for (unsigned i = 0; i < maxThings && wa_map_object(meadow, i, &object); ++i) {
        const map_fields_enemy enemy = map_as_enemy(&object);
        things[i] = {
            imageOf(object), object.type, int(object.x), int(object.y), 1, 1, int(enemy.speed), enemy.flies, 0};
        coinsLeft += object.type == MAP_CLASS_COIN;
    }
}

bool isFree(wa_box box, int x, int y, wa_flags obstacles) {
    const wa_box trunk = wa_get_box(&BOX_FOREST_PINE_TRUNK, 0);
    for (const Thing& thing : things) {
        if (thing.type == MAP_CLASS_PINE && wa_boxes_overlap(box, x, y, trunk, thing.x, thing.y))
            return false;
    }
    return !wa_map_touches(meadow, x + box.x, y + box.y, box.w, box.h, obstacles);
}

bool heroTouches(const wa_box* part, const Thing& thing) {
    return wa_boxes_overlap(wa_get_box(part, 0), hero.x, hero.y, wa_image_box(thing.image, 0), thing.x, thing.y);
}

void moveHero(unsigned held, unsigned pressed) {
    const int dx = bool(held & ButtonRight) - bool(held & ButtonLeft);
    const int dy = bool(held & ButtonDown) - bool(held & ButtonUp);
    const wa_box feet = wa_get_box(&BOX_WOLF_CUB_FEET, 0);
    if (isFree(feet, hero.x + dx, hero.y, walls))
        hero.x += dx;
    if (isFree(feet, hero.x, hero.y + dy, walls))
        hero.y += dy;

    hero.flip = dx < 0 ? WA_FLIP_X : 0;
    hero.clip = dx != 0  ? &ASSET_WOLF_CUB_WALK_SIDE
                : dy < 0 ? &ASSET_WOLF_CUB_WALK_UP
                : dy > 0 ? &ASSET_WOLF_CUB_WALK_DOWN
                         : &ASSET_WOLF_CUB_IDLE;
    hero.jumping -= hero.jumping > 0;
    hero.resting -= hero.resting > 0;
    hero.blinking -= hero.blinking > 0;
    if ((pressed & ButtonA) && !hero.resting) {
        hero.jumping = jumpTicks;
        hero.resting = jumpTicks + restTicks;
    }
}

/// Enemies wake when the hero is near, and bounce off walls.
void moveEnemy(Thing& enemy) {
    if (abs(enemy.x - hero.x) > screenWidth || int(now / tickMs % 4) >= enemy.speed)
        return;
    const wa_box box = wa_image_box(enemy.image, 0);
    const wa_flags obstacles = enemy.flies ? MAP_FLAG_SOLID : walls;
    if (isFree(box, enemy.x + enemy.dx, enemy.y, obstacles))
        enemy.x += enemy.dx;
    else
        enemy.dx = -enemy.dx;
    if (isFree(box, enemy.x, enemy.y + enemy.dy, obstacles))
        enemy.y += enemy.dy;
    else
        enemy.dy = -enemy.dy;
}

void meetEnemy(Thing& enemy) {
    if (hero.jumping && hero.jumping < jumpTicks / 2 && !enemy.flies) {
        enemy.dying = 16;
        score += 20 * enemy.speed;
    } else if (!hero.jumping && !hero.blinking) {
        hero.blinking = 90;
        if (--hero.hearts == 0)
            nextScreen = Lost;
    }
}

void updateThing(Thing& thing) {
    if (thing.dying) {
        if (--thing.dying == 0)
            thing.image = nullptr;
    } else if (thing.type == MAP_CLASS_ENEMY) {
        moveEnemy(thing);
        if (heroTouches(&BOX_WOLF_CUB_FEET, thing))
            meetEnemy(thing);
    } else if (thing.type == MAP_CLASS_COIN && heroTouches(&BOX_WOLF_CUB_BODY, thing)) {
        thing.image = nullptr;
        score += 10;
        --coinsLeft;
    } else if (thing.type == MAP_CLASS_CHEST && coinsLeft == 0 && heroTouches(&BOX_WOLF_CUB_FEET, thing)) {
        score += 100 * hero.hearts;
        nextScreen = Won;
    }
}

void tick(unsigned held, unsigned pressed) {
    // One screen fades out, and then the next fades in.
    darkness = clamp(darkness + (nextScreen != screen ? 1 : -1), 0, fadeTicks);
    if (darkness == fadeTicks) {
        screen = nextScreen;
        if (screen == Playing)
            startLevel();
    } else if (screen != Playing && darkness == 0 && (pressed & ButtonA)) {
        nextScreen = screen == Title ? Playing : Title;
    } else if (screen == Playing && nextScreen == Playing) {
        moveHero(held, pressed);
        for (Thing& thing : things) {
            if (thing.image)
                updateThing(thing);
        }
    }
}

// ---- Drawing ----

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
    const bool bobs = thing.type == MAP_CLASS_COIN || thing.type == MAP_CLASS_ENEMY;
    const int lift = bobs ? int(now / 250 % 2) : 0;
    wa_draw_image(canvas, thing.image, thing.x - left, thing.y - top - lift, 0,
                  thing.dying ? EFFECT_ENEMIES_SLIME_HIT : nullptr);
}

void drawLevel(const wa_canvas* canvas) {
    const wa_rect bounds = wa_map_bounds(meadow);
    const int left = clamp(hero.x - screenWidth / 2, 0, int(bounds.w) - screenWidth);
    const int top = clamp(hero.y - screenHeight / 2, 0, int(bounds.h) - screenHeight);
    wa_draw_map_layers(canvas, meadow, left, top, now, WA_BACK, wa_map_colours(&EFFECT_LEVELS_MEADOW_WATER, now));

    for (const Thing& thing : things) {
        if (thing.y <= hero.y)
            drawThing(canvas, thing, left, top);
    }
    const int lift = hero.jumping * (jumpTicks - hero.jumping) / 14;
    if (hero.blinking % 10 < 5)
        wa_draw_image(canvas, wa_clip_image(hero.clip, now), hero.x - left, hero.y - top - lift, hero.flip, nullptr);
    for (const Thing& thing : things) {
        if (thing.y > hero.y)
            drawThing(canvas, thing, left, top);
    }
    wa_draw_map_layers(canvas, meadow, left, top, now, WA_FRONT, nullptr);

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

void updateGame(uint32_t ms, unsigned buttons) {
    static unsigned held = 0, pressed = 0;
    pressed |= buttons & ~held;
    held = buttons;
    // A slow display gets several ticks in a frame, but a long pause is not made up for.
    if (ms - now > 16 * tickMs)
        now = ms - 16 * tickMs;
    for (; ms - now >= tickMs; now += tickMs, pressed = 0)
        tick(held, pressed);
}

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
    if (darkness > 0)
        wa_tint(canvas, colour(PL_FO_Outline), uint8_t(255 * darkness / fadeTicks));
}
