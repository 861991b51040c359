// What a front end needs of the game. There are two: the Arduino sketch, and desktop/main.cpp.
#pragma once

#include "game.h"

/// The canvas may be the whole screen or any part of it.
void drawGame(const wa_canvas* canvas);
