// Draws the test's cases on an Arduino Uno, and prints what came of them. The test writes cases.h.
#include "src/wa_display.hpp"

#include "cases.h"
#include "stand_in_displays.h"

#include <avr/sleep.h>

uint16_t pixels[SIDE * SIDE];

void printPixels() {
    uint32_t digest = 0;
    for (uint16_t pixel : pixels)
        digest = digest * 31 + pixel;
    Serial.print('<');
    Serial.print(digest);
    Serial.println('>');
}

void drawCase(const Case& test) {
    // Of three cases, one has the image's own palette, one another from flash, and one the same from RAM.
    uint16_t inRam[WA_SLOTS];
    memcpy_P(inRam, OTHER_PALETTE, sizeof inRam);
    const uint16_t* palette = test.palette == 0 ? nullptr : test.palette == 1 ? OTHER_PALETTE : inRam;
    const unsigned flags = test.flags | (test.palette == 1 ? 0 : WA_RAM_PALETTE);

    const wa_canvas canvas = {pixels, test.corner, test.corner, SIDE, SIDE, false};
    wa_fill(&canvas, 0);
    wa_draw_image(&canvas, test.image, test.x, test.y, flags, palette);
    printPixels();

    stand_in::TftEspi display(pixels, SIDE, SIDE);
    wa_fill(&canvas, 0);
    wa::drawImage<64>(display, test.image, test.x, test.y, flags, palette);
    printPixels();
    wa::drawScreen<64>(display,
                       [&](const wa_canvas* band) { wa_draw_image(band, test.image, test.x, test.y, flags, palette); });
    wa_tint(&canvas, 0xFD20, 200);
    printPixels();
}

const wa_step STEPS[] WA_FLASH = {{&IMAGE0, 70000}, {&IMAGE1, 70100}};
const wa_clip CLIP WA_FLASH = {STEPS, 2, true};
const wa_box SWORD[] WA_FLASH = {{0, 0, 0, 0}, {4, -8, 12, 6}};
const wa_effect CYCLE WA_FLASH = {OTHER_PALETTE, 70000, 4, 8, true};

bool timingAndBoxesHold() {
    const wa_box box = wa_clip_box(&CLIP, SWORD, 140150, WA_FLIP_X);
    return wa_clip_ms(&CLIP) == 70100 && wa_clip_image(&CLIP, 69999) == &IMAGE0 &&
           wa_clip_image(&CLIP, 140150) == &IMAGE1 && wa_effect_ms(&CYCLE) == 280000 &&
           wa_effect_palette(&CYCLE, 420000) == OTHER_PALETTE + 16 && box.x == -15 && box.y == -8 && box.w == 12 &&
           wa_boxes_overlap(box, INT_MIN, INT_MAX, box, INT_MIN, INT_MAX) &&
           !wa_boxes_overlap(box, INT_MIN, 0, box, INT_MAX, 0);
}

void setup() {
    Serial.begin(2000000);
    for (const Case& inFlash : CASES) {
        Case test;
        WA_READ(test, &inFlash);
        drawCase(test);
    }
    Serial.println(timingAndBoxesHold() ? "<1>" : "<0>");
    Serial.flush();
    // The simulator ends when the chip sleeps with interrupts off.
    cli();
    sleep_enable();
    sleep_cpu();
}

void loop() {}
