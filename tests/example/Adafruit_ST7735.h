// A stand-in for the display library that the example's sketch names, with a margin around the game's screen. It prints
// a digest of each of six frames, and then ends the simulator.
#pragma once

#include <Arduino.h>
#include <avr/sleep.h>

enum { INITR_BLACKTAB };

// Each frame lasts 16 ticks, however fast the code is. A is held in the fourth.
static unsigned framesShown = 0;
#define millis() (framesShown * 256ul)
#define digitalRead(pin) ((pin) == 27 && framesShown == 3 ? LOW : HIGH)

class Adafruit_ST7735 {
public:
    Adafruit_ST7735(int8_t, int8_t, int8_t) {}

    void initR(uint8_t) { Serial.begin(2000000); }
    int16_t width() const { return 128 + 2 * margin; }
    int16_t height() const { return 160 + 2 * margin; }

    void drawRGBBitmap(int16_t x, int16_t y, uint16_t* pixels, int16_t w, int16_t h) {
        if (x != margin)
            return;
        for (int at = 0; at < w * h; ++at)
            m_digest = m_digest * 31 + pixels[at];
        if (y + h < 160 + margin)
            return;
        Serial.print('<');
        Serial.print(m_digest);
        Serial.println('>');
        m_digest = 0;
        if (++framesShown < 6)
            return;
        Serial.flush();
        cli();
        sleep_enable();
        sleep_cpu();
    }

private:
    static constexpr int16_t margin = 2;
    uint32_t m_digest = 0;
};
