/* WolfAsset's drawing code. It draws packed images into memory, and clips them on all sides.
 *
 * It is C99 that also compiles as C++11, and has no heap, no floating point and no state. Any position, canvas and
 * time is safe. Images, clips, effects, boxes and palettes lie in flash (see wa_flash.h); a canvas lies in RAM. */
#ifndef WA_DRAW_H
#define WA_DRAW_H

#include "wa_flash.h"

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Holds the sum of a few ints, so that no position overflows. */
#if INT_MAX == 32767
typedef int32_t wa_wide;
#else
typedef int64_t wa_wide;
#endif

/* ---- Canvases ---- */

typedef struct {
    uint16_t* pixels;        /* RGB565, width * height, row by row */
    int x, y, width, height; /* the part of the screen that it holds */
    bool swap_bytes;         /* each pixel's two bytes are exchanged, as most SPI panels want them */
} wa_canvas;

static inline uint16_t wa_swap_bytes(uint16_t colour) {
    return (uint16_t)((unsigned)colour << 8 | colour >> 8);
}

/* Colours are plain RGB565 in every call, whatever the canvas's byte order. */
void wa_fill(const wa_canvas* canvas, uint16_t colour);

/* Mixes all of the canvas towards a colour, from 0 (not at all) to 255: a whole-screen fade. */
void wa_tint(const wa_canvas* canvas, uint16_t colour, uint8_t amount);

/* ---- Images ---- */

/* Flags. The turn comes before the flips, and the anchor's pixel stays where it is. */
enum {
    WA_FLIP_X = 1,      /* left and right change places on the screen */
    WA_FLIP_Y = 2,      /* top and bottom do */
    WA_TURN = 4,        /* a quarter turn clockwise */
    WA_RAM_PALETTE = 8, /* the palette that is passed lies in RAM; this matters where WA_SEPARATE_FLASH is 1 */
    WA_RAM_IMAGE = 16   /* so does the wa_image itself, but not its data */
};

/* A pixel is the number of a slot in the palette, and slot 0 is transparent. The first byte of an image's data has its
 * highest slot, whose count of bits is the image's depth (at least 1). Pixels follow row by row, with no padding:
 *
 * - Without WA_RUNS in that byte, each pixel takes `depth` bits, from a byte's top bit down.
 * - With it, each byte is a run within one row: its slot in the low `depth` bits, and its length less one above them.
 *   Before the runs stands a table, so that a band can start near its first row. For each strip of WA_STRIP_ROWS rows
 *   but the first, it has the count of runs before that strip, in three bytes with the lowest first. */
enum { WA_SLOTS = 32, WA_RUNS = 0x80, WA_STRIP_ROWS = 16, WA_MAX_SIDE = 2048 };

typedef struct {
    const uint8_t* data;
    const uint16_t* palette;
    int16_t width, height; /* 1 to WA_MAX_SIDE */
    int16_t anchor_x, anchor_y;
} wa_image;

/* The anchor goes to x, y. A null palette is the image's own; another needs a colour for each slot that the image
 * uses. A null image draws nothing. */
void wa_draw_image(const wa_canvas* canvas, const wa_image* image, int x, int y, unsigned flags,
                   const uint16_t* palette);

/* ---- Clips and effects. Their time counts milliseconds from their start. ---- */

typedef struct {
    const wa_image* image;
    uint32_t end_ms; /* from the clip's start; never less than that of the step before */
} wa_step;

typedef struct {
    const wa_step* steps;
    uint16_t step_count; /* at least 1 */
    bool looping;        /* otherwise the clip stays on its last step */
} wa_clip;

const wa_image* wa_clip_image(const wa_clip* clip, uint32_t ms);
unsigned wa_clip_step(const wa_clip* clip, uint32_t ms);
/* How long one pass lasts. */
uint32_t wa_clip_ms(const wa_clip* clip);

typedef struct {
    const uint16_t* palettes; /* one after the other */
    uint32_t step_ms;         /* may be 0 if there is one step */
    uint16_t step_count;      /* at least 1 */
    uint8_t palette_length;
    bool looping; /* a cycle loops, and a fade stays on its last step */
} wa_effect;

/* The palette to pass to wa_draw_image. A null effect gives a null palette, which is the image's own. */
const uint16_t* wa_effect_palette(const wa_effect* effect, uint32_t ms);
/* How long one pass lasts. */
uint32_t wa_effect_ms(const wa_effect* effect);

/* ---- Boxes ---- */

/* Counted from the anchor. Where there is no box, w is 0. */
typedef struct {
    int16_t x, y, w, h;
} wa_box;

/* A box from flash, flipped and turned as its image is with these flags. */
wa_box wa_get_box(const wa_box* box, unsigned flags);
/* The same for a box that changes: `boxes` has one for each step of the clip. */
wa_box wa_clip_box(const wa_clip* clip, const wa_box* boxes, uint32_t ms, unsigned flags);
/* The whole image as a box, transparent pixels included. */
wa_box wa_image_box(const wa_image* image, unsigned flags);
/* Whether two boxes share a pixel, when their anchors are at these positions. */
bool wa_boxes_overlap(wa_box a, int a_x, int a_y, wa_box b, int b_x, int b_y);

#ifdef __cplusplus
}
#endif

#endif
