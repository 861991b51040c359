/* Boxes, which follow their images through flips and turns. */
#include "wa_draw.h"

/* Where a stretch of pixels starts after it is flipped about the anchor's pixel. */
static int16_t wa_flipped_start(int16_t start, int16_t length) {
    return (int16_t)(1 - (wa_wide)start - length);
}

static wa_box wa_oriented(wa_box box, unsigned flags) {
    if (box.w == 0)
        return box;
    if (flags & WA_TURN) {
        const wa_box turned = {wa_flipped_start(box.y, box.h), box.x, box.h, box.w};
        box = turned;
    }
    if (flags & WA_FLIP_X)
        box.x = wa_flipped_start(box.x, box.w);
    if (flags & WA_FLIP_Y)
        box.y = wa_flipped_start(box.y, box.h);
    return box;
}

static bool wa_stretches_overlap(wa_wide a, int a_length, wa_wide b, int b_length) {
    return a_length > 0 && b_length > 0 && a < b + b_length && b < a + a_length;
}

wa_box wa_get_box(const wa_box* box, unsigned flags) {
    wa_box own = {0, 0, 0, 0};
    if (box)
        WA_READ(own, box);
    return wa_oriented(own, flags);
}

wa_box wa_clip_box(const wa_clip* clip, const wa_box* boxes, uint32_t ms, unsigned flags) {
    return wa_get_box(boxes ? boxes + wa_clip_step(clip, ms) : NULL, flags);
}

wa_box wa_image_box(const wa_image* image, unsigned flags) {
    wa_image own = {NULL, NULL, 0, 0, 0, 0};
    if (image)
        WA_READ(own, image);
    const wa_box box = {(int16_t)-own.anchor_x, (int16_t)-own.anchor_y, own.width, own.height};
    return wa_oriented(box, flags);
}

bool wa_boxes_overlap(wa_box a, int a_x, int a_y, wa_box b, int b_x, int b_y) {
    return wa_stretches_overlap((wa_wide)a_x + a.x, a.w, (wa_wide)b_x + b.x, b.w) &&
           wa_stretches_overlap((wa_wide)a_y + a.y, a.h, (wa_wide)b_y + b.y, b.h);
}
