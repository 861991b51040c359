// The example on the stand-in engine. It starts as on a board, from the checkout's src/main.cpp.
#include "WolfEngine/WolfEngine.hpp"
#include "front_end.h"
#include "game.h"

extern "C" void app_main(); // NOLINT(readability-identifier-naming): ESP-IDF names it.

namespace {

/// It stops the engine after each frame, so that the player chooses the time and the buttons of the next.
struct Display : DisplayDriver {
    std::vector<uint16_t> shown;

    void initialize() override {}

    void flush(const uint16_t* frame, int, int, int width, int height) override {
        shown.assign(frame, frame + width * height);
        Engine().RequestQuit();
    }
};

Display display;

float axisOf(unsigned buttons, game::Button less, game::Button more) {
    return (buttons & more ? 1.0f : 0.0f) - (buttons & less ? 1.0f : 0.0f);
}

} // namespace

DisplayDriver* GetDriver() {
    return &display;
}

void playUntil(uint32_t ms, unsigned buttons) {
    if (display.shown.empty())
        app_main();
    Controller* pad = Input().getController(0);
    pad->simulateJoystick(JoyAxis::X, axisOf(buttons, game::ButtonLeft, game::ButtonRight));
    pad->simulateJoystick(JoyAxis::Y, axisOf(buttons, game::ButtonUp, game::ButtonDown));
    pad->hold(buttons & game::ButtonA ? std::optional(Button::A) : std::nullopt);
    WETime::nowMs = ms;
    Engine().StartGame();
}

std::vector<uint16_t> screenPixels() {
    return display.shown;
}
