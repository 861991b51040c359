#include "drawing.h"
#include "front_end.h"

void playUntil(uint32_t ms, unsigned buttons) {
    game::update(ms, buttons);
}

std::vector<uint16_t> screenPixels() {
    std::vector<uint16_t> pixels(game::screenWidth * game::screenHeight);
    const wa_canvas canvas = {pixels.data(), 0, 0, game::screenWidth, game::screenHeight, false};
    drawGame(&canvas);
    return pixels;
}
