/* Draws every image with the drawing code and with a plain loop, for callgrind to count. It fails if the two differ,
 * and otherwise prints the count of pixels. Its argument is the flags: 0 or WA_FLIP_X. */
#include "wa_draw.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const wa_image* const all_images[]; /* ends with a null */

enum { SIDE = 96, KEY = 0xF81F };

static uint16_t plain[SIDE * SIDE], by_loop[SIDE * SIDE], by_library[SIDE * SIDE];

static void draw_keyed(uint16_t* to, const uint16_t* from, int width, int height) {
    for (int y = 0; y < height; ++y, to += SIDE, from += width) {
        for (int x = 0; x < width; ++x) {
            if (from[x] != KEY)
                to[x] = from[x];
        }
    }
}

static void draw_packed(const wa_canvas* canvas, const wa_image* image, unsigned flags) {
    wa_draw_image(canvas, image, 0, 0, flags, NULL);
}

/* Calls through these cannot be inlined, so callgrind finds both functions by name. */
static void (*volatile keyed)(uint16_t*, const uint16_t*, int, int) = draw_keyed;
static void (*volatile packed)(const wa_canvas*, const wa_image*, unsigned) = draw_packed;

int main(int count, char** arguments) {
    const unsigned flags = count > 1 ? (unsigned)atoi(arguments[1]) : 0;
    long pixels = 0;
    for (const wa_image* const* image = all_images; *image; ++image) {
        const wa_box box = wa_image_box(*image, flags);
        const wa_canvas unpacked = {plain, box.x, box.y, box.w, box.h, false};
        const wa_canvas screen = {by_library, box.x, box.y, SIDE, SIDE, false};
        if (box.w > SIDE || box.h > SIDE)
            return 1;
        wa_fill(&unpacked, KEY);
        wa_draw_image(&unpacked, *image, 0, 0, flags, NULL);
        keyed(by_loop, plain, box.w, box.h);
        packed(&screen, *image, flags);
        if (memcmp(by_loop, by_library, sizeof by_loop) != 0)
            return 1;
        pixels += box.w * box.h;
    }
    printf("%ld\n", pixels);
    return 0;
}
