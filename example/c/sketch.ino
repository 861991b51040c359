// Wolf Trail on a board. The game itself is in game.cpp and drawing.cpp.
#include "drawing.h"

// ---- Your display and buttons. Nothing else depends on your board. ----

// Any display of Adafruit GFX, TFT_eSPI, LovyanGFX or Arduino_GFX will do, from 128x160 up.
#include <Adafruit_ST7735.h>
Adafruit_ST7735 display(/* CS */ 5, /* DC */ 16, /* reset */ 17);

void startDisplay() {
    display.initR(INITR_BLACKTAB);
}

// Each button connects its pin to ground.
const struct {
    game::Button button;
    uint8_t pin;
} wiring[] = {
    {game::ButtonLeft, 32}, {game::ButtonRight, 33}, {game::ButtonUp, 25}, {game::ButtonDown, 26}, {game::ButtonA, 27}};

// ---- The same on every board ----

void setup() {
    for (const auto& wire : wiring)
        pinMode(wire.pin, INPUT_PULLUP);
    startDisplay();
    wa::drawScreen(display, [](const wa_canvas*) {}); // black, for the margins of a larger display
}

void loop() {
    unsigned buttons = 0;
    for (const auto& wire : wiring) {
        if (digitalRead(wire.pin) == LOW)
            buttons |= wire.button;
    }
    game::update(millis(), buttons);

    const int left = (display.width() - game::screenWidth) / 2;
    const int top = (display.height() - game::screenHeight) / 2;
    wa::drawArea(display, left, top, game::screenWidth, game::screenHeight, [&](const wa_canvas* band) {
        wa_canvas part = *band;
        part.x -= left;
        part.y -= top;
        drawGame(&part);
    });
}
