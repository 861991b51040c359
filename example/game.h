// What a front end needs of the game. There are two: the Arduino sketch, and desktop/main.cpp.
#pragma once

#include "src/GeneratedAssets/assets.h"

constexpr int screenWidth = 128;
constexpr int screenHeight = 160;

enum Button { ButtonLeft = 1, ButtonRight = 2, ButtonUp = 4, ButtonDown = 8, ButtonA = 16 };

/// Plays on until the clock shows `ms`. `buttons` is the sum of those that are held.
void updateGame(uint32_t ms, unsigned buttons);

/// The canvas may be the whole screen or any part of it.
void drawGame(const wa_canvas* canvas);
