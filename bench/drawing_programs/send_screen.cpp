// Prints the bytes that a 320x240 panel is sent for one screen: in bands, then in one push.
#include "tests/exporters/runtime/stand_in_displays.h"
#include "wa_display.hpp"

#include <cstdio>

int main() {
    static uint16_t shown[320 * 240];
    stand_in::AdafruitGfx banded(shown, 320, 240);
    stand_in::AdafruitGfx whole(shown, 320, 240);
    wa::drawScreen<4096>(banded, [](const wa_canvas*) {});
    whole.drawRGBBitmap(0, 0, shown, 320, 240);
    std::printf("%u %u\n", static_cast<unsigned>(banded.bytesSent), static_cast<unsigned>(whole.bytesSent));
}
