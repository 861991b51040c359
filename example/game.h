// The game's state, which game.cpp changes and drawing.cpp shows.
#pragma once

#include "art.h"

namespace game {

constexpr int screenWidth = 128;
constexpr int screenHeight = 160;
constexpr int maxThings = 48; // Further objects of the map are left out.
constexpr int maxHearts = 3;

enum Screen { Title, Playing, Won, Lost };
enum Button { ButtonLeft = 1, ButtonRight = 2, ButtonUp = 4, ButtonDown = 8, ButtonA = 16 };

/// An object of the map: a coin, the chest, a pine or an enemy.
struct Thing {
    const art::Image* image; // null once it is gone
    uint16_t type;
    int x, y, dx, dy;
    int speed; // steps in four ticks
    bool flies;
    int dying; // ticks left
};

struct Hero {
    int x, y, dx, dy, hearts;
    int jumping, resting, blinking; // ticks left
};

extern Screen screen;
extern uint32_t now; // in milliseconds
extern Hero hero;
extern Thing things[maxThings];
extern int coinsLeft, score;

/// Plays on until the clock shows `ms`. `buttons` is the sum of those that are held.
void update(uint32_t ms, unsigned buttons);

/// How many pixels above the ground each is.
int heroLift();
int liftOf(const Thing& thing);

/// How far the screen has faded, from 0 to 255.
uint8_t fade();

} // namespace game
