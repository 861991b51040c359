// The rules of Wolf Trail: gather the coins, then open the chest. Slimes hurt, unless you land on them.
//
// Names that start with MAP_, and those that art.h uses, come from the export. To change what they stand for, open the
// project in WolfAsset.
#include "game.h"

#include <stdlib.h>

namespace game {

Screen screen = Title;
uint32_t now = 0;
Hero hero;
Thing things[maxThings];
int coinsLeft, score;

namespace {

constexpr uint32_t tickMs = 16;
constexpr int jumpTicks = 28;
constexpr int restTicks = 12; // between two jumps
constexpr int fadeTicks = 17;
constexpr wa_flags walls = MAP_FLAG_SOLID | MAP_FLAG_WATER;

Screen nextScreen = Title;
int darkness = fadeTicks;

int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

const art::Image* imageOf(const wa_object& object) {
    const map_fields_enemy enemy = map_as_enemy(&object);
    switch (object.type) {
    case MAP_CLASS_COIN:
        return art::coin;
    case MAP_CLASS_CHEST:
        return art::chest;
    case MAP_CLASS_PINE:
        return art::pine;
    case MAP_CLASS_ENEMY: // A slime's colour tells its speed.
        return enemy.flies ? art::bat : art::slimes[clamp(int(enemy.speed), 1, 3) - 1];
    default:
        return nullptr;
    }
}

void startLevel() {
    wa_object object = {};
    wa_map_find(art::meadow, MAP_CLASS_SPAWN, &object);
    hero = {int(object.x), int(object.y), 0, 0, maxHearts, 0, 0, 0};
    coinsLeft = score = 0;
    for (unsigned i = 0; i < maxThings && wa_map_object(art::meadow, i, &object); ++i) {
        const map_fields_enemy enemy = map_as_enemy(&object);
        things[i] = {
            imageOf(object), object.type, int(object.x), int(object.y), 1, 1, int(enemy.speed), enemy.flies, 0};
        coinsLeft += object.type == MAP_CLASS_COIN;
    }
}

bool isFree(wa_box box, int x, int y, wa_flags obstacles) {
    const wa_box trunk = art::boxOf(art::pineTrunk);
    for (const Thing& thing : things) {
        if (thing.type == MAP_CLASS_PINE && wa_boxes_overlap(box, x, y, trunk, thing.x, thing.y))
            return false;
    }
    return !wa_map_touches(art::meadow, x + box.x, y + box.y, box.w, box.h, obstacles);
}

bool heroTouches(const art::Part* part, const Thing& thing) {
    return wa_boxes_overlap(art::boxOf(part), hero.x, hero.y, art::boxOf(thing.image), thing.x, thing.y);
}

void moveHero(unsigned held, unsigned pressed) {
    hero.dx = bool(held & ButtonRight) - bool(held & ButtonLeft);
    hero.dy = bool(held & ButtonDown) - bool(held & ButtonUp);
    const wa_box feet = art::boxOf(art::cubFeet);
    if (isFree(feet, hero.x + hero.dx, hero.y, walls))
        hero.x += hero.dx;
    if (isFree(feet, hero.x, hero.y + hero.dy, walls))
        hero.y += hero.dy;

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
    const wa_box box = art::boxOf(enemy.image);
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
        if (heroTouches(art::cubFeet, thing))
            meetEnemy(thing);
    } else if (thing.type == MAP_CLASS_COIN && heroTouches(art::cubBody, thing)) {
        thing.image = nullptr;
        score += 10;
        --coinsLeft;
    } else if (thing.type == MAP_CLASS_CHEST && coinsLeft == 0 && heroTouches(art::cubFeet, thing)) {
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

} // namespace

void update(uint32_t ms, unsigned buttons) {
    static unsigned held = 0, pressed = 0;
    pressed |= buttons & ~held;
    held = buttons;
    // A slow display gets several ticks in a frame, but a long pause is not made up for.
    if (ms - now > 16 * tickMs)
        now = ms - 16 * tickMs;
    for (; ms - now >= tickMs; now += tickMs, pressed = 0)
        tick(held, pressed);
}

int heroLift() {
    return hero.jumping * (jumpTicks - hero.jumping) / 14;
}

int liftOf(const Thing& thing) {
    const bool bobs = thing.type == MAP_CLASS_COIN || thing.type == MAP_CLASS_ENEMY;
    return bobs ? int(now / 250 % 2) : 0;
}

uint8_t fade() {
    return uint8_t(255 * darkness / fadeTicks);
}

} // namespace game
