/* Finds the step of a clip or an effect for a time. */
#include "wa_draw.h"

static uint32_t wa_end_of_step(const wa_step* steps, unsigned step) {
    uint32_t end_ms;
    WA_READ(end_ms, &steps[step].end_ms);
    return end_ms;
}

uint32_t wa_clip_ms(const wa_clip* clip) {
    if (!clip)
        return 0;
    wa_clip own;
    WA_READ(own, clip);
    return wa_end_of_step(own.steps, own.step_count - 1u);
}

unsigned wa_clip_step(const wa_clip* clip, uint32_t ms) {
    if (!clip)
        return 0;
    wa_clip own;
    WA_READ(own, clip);
    unsigned first = 0;
    unsigned last = own.step_count - 1u;
    const uint32_t pass_ms = wa_end_of_step(own.steps, last);
    if (own.looping && pass_ms)
        ms %= pass_ms;
    while (first < last) {
        const unsigned middle = first + (last - first) / 2;
        if (ms < wa_end_of_step(own.steps, middle))
            last = middle;
        else
            first = middle + 1;
    }
    return first;
}

const wa_image* wa_clip_image(const wa_clip* clip, uint32_t ms) {
    if (!clip)
        return NULL;
    wa_clip own;
    wa_step step;
    WA_READ(own, clip);
    WA_READ(step, own.steps + wa_clip_step(clip, ms));
    return step.image;
}

uint32_t wa_effect_ms(const wa_effect* effect) {
    if (!effect)
        return 0;
    wa_effect own;
    WA_READ(own, effect);
    return own.step_ms * own.step_count;
}

const uint16_t* wa_effect_palette(const wa_effect* effect, uint32_t ms) {
    if (!effect)
        return NULL;
    wa_effect own;
    WA_READ(own, effect);
    uint32_t step = own.step_ms ? ms / own.step_ms : 0;
    if (step >= own.step_count)
        step = own.looping ? step % own.step_count : own.step_count - 1u;
    return own.palettes + (size_t)step * own.palette_length;
}
