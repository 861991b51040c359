// What the player needs of a target. c_front_end.cpp and engine_front_end.cpp each define it.
#pragma once

#include <stdint.h>
#include <vector>

/// Plays on until the clock shows `ms`, with these buttons held.
void playUntil(uint32_t ms, unsigned buttons);

/// The screen in RGB565, row by row.
std::vector<uint16_t> screenPixels();
