/* Draws a line with the drawing code, and its glyphs as sprites, for callgrind to count. It fails if the two differ.
 * It prints the bytes that the characters of its argument's file would take as Adafruit's GFXfont. */
#include "wa_text.h"

#include <stdio.h>
#include <string.h>

extern const wa_font ASSET_FONT;

enum { WIDTH = 512, HEIGHT = 32, LONGEST = 40, SIDE = 48 };

typedef struct {
    uint8_t slots[SIDE * HEIGHT];
    int x, width, height;
} sprite;

static const char line[] = "Score: 1,280 XP!";
static uint16_t by_sprites[WIDTH * HEIGHT], by_library[WIDTH * HEIGHT], alone[SIDE * SIDE];
static sprite sprites[LONGEST];

/* What WolfEngine does for each pixel of a sprite: it turns, looks up, tests and swaps. Its commands are not counted.
 */
static void draw_sprites(int count, int turns, const uint16_t* palette, const volatile bool* swaps) {
    for (const sprite* one = sprites; one < sprites + count; ++one) {
        for (int y = 0; y < one->height; ++y) {
            for (int x = 0; x < one->width; ++x) {
                const int from = turns == 1   ? (one->height - 1 - x) * one->width + y
                                 : turns == 2 ? (one->height - y) * one->width - 1 - x
                                 : turns == 3 ? (x + 1) * one->width - 1 - y
                                              : y * one->width + x;
                const uint8_t slot = one->slots[from];
                const uint16_t colour = slot == 0 || slot >= WA_SLOTS ? 0 : palette[slot];
                if (colour)
                    by_sprites[y * WIDTH + one->x + x] = *swaps ? wa_swap_bytes(colour) : colour;
            }
        }
    }
}

static void draw_line(void) {
    const wa_canvas screen = {by_library, 0, 0, WIDTH, HEIGHT, false};
    wa_draw_text(&screen, &ASSET_FONT, 0, 0, line, 0xFFFF);
}

/* Calls through these cannot be inlined, so callgrind finds both functions by name. */
static void (*volatile as_sprites)(int, int, const uint16_t*, const volatile bool*) = draw_sprites;
static void (*volatile as_text)(void) = draw_line;

/* Draws one character into `alone`, a third of the way in. */
static wa_text_size draw_alone(const char* character) {
    const wa_canvas canvas = {alone, -SIDE / 3, -SIDE / 3, SIDE, SIDE, false};
    const wa_text_style style = {1, 0, 0, 0, NULL};
    wa_fill(&canvas, 0);
    return wa_draw_paragraph(&canvas, &ASSET_FONT, 0, 0, character, &style);
}

/* A GFXfont has 16 bytes on a 32-bit device. Each glyph has 8, and the bits of its tight box in whole bytes. */
static int bytes_as_gfx_font(FILE* characters) {
    int bytes = 16;
    for (char character[8]; fgets(character, sizeof character, characters); bytes += 8) {
        int left = SIDE, right = -1, top = SIDE, bottom = -1;
        draw_alone(character);
        for (int at = 0; at < SIDE * SIDE; ++at) {
            if (alone[at]) {
                left = at % SIDE < left ? at % SIDE : left;
                right = at % SIDE > right ? at % SIDE : right;
                top = top == SIDE ? at / SIDE : top;
                bottom = at / SIDE;
            }
        }
        bytes += bottom < 0 ? 0 : ((right - left + 1) * (bottom - top + 1) + 7) / 8;
    }
    return bytes;
}

int main(int count, char** arguments) {
    if (count > 1) {
        FILE* const characters = fopen(arguments[1], "r");
        return !characters || printf("%d\n", bytes_as_gfx_font(characters)) < 0;
    }
    int made = 0, pen = 0;
    for (const char* next = line; *next; ++next) {
        const char character[] = {*next, 0};
        const wa_text_size size = draw_alone(character);
        sprite* const one = &sprites[made];
        one->x = pen;
        one->width = size.width;
        one->height = size.height;
        for (int at = 0; at < size.width * size.height; ++at)
            one->slots[at] = (uint8_t)alone[(SIDE / 3 + at / size.width) * SIDE + SIDE / 3 + at % size.width];
        pen += size.width;
        made += *next != ' ';
    }
    const uint16_t palette[WA_SLOTS] = {0, 0xFFFF};
    const volatile bool swaps = false;
    as_sprites(made, 0, palette, &swaps);
    as_text();
    return memcmp(by_sprites, by_library, sizeof by_sprites) != 0;
}
