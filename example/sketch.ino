// Wolf Trail on a board. The game itself is in game.cpp.
#include "game.h"

// ---- Your display and buttons. Nothing else depends on your board. ----

// Any display of Adafruit GFX, TFT_eSPI, LovyanGFX or Arduino_GFX will do, from 128x160 up.
#include <Adafruit_ST7735.h>
Adafruit_ST7735 display(/* CS */ 5, /* DC */ 16, /* reset */ 17);

void startDisplay() {
    display.initR(INITR_BLACKTAB);
}

// Each button connects its pin to ground.
const struct {
    Button button;
    uint8_t pin;
} wiring[] = {{ButtonLeft, 32}, {ButtonRight, 33}, {ButtonUp, 25}, {ButtonDown, 26}, {ButtonA, 27}};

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
    updateGame(millis(), buttons);

    const int left = (display.width() - screenWidth) / 2;
    const int top = (display.height() - screenHeight) / 2;
    wa::drawArea(display, left, top, screenWidth, screenHeight, [&](const wa_canvas* band) {
        wa_canvas part = *band;
        part.x -= left;
        part.y -= top;
        drawGame(&part);
    });
}
