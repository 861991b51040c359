/* What is done to a whole canvas. */
#include "wa_draw.h"

static size_t wa_pixel_count(const wa_canvas* canvas) {
    if (!canvas || !canvas->pixels || canvas->width <= 0 || canvas->height <= 0)
        return 0;
    return (size_t)canvas->width * (size_t)canvas->height;
}

static uint16_t wa_in_order(uint16_t colour, bool swap_bytes) {
    return swap_bytes ? wa_swap_bytes(colour) : colour;
}

/* One channel of a mix, in its place in the pixel. The weight of `to` is out of 256, and the result is rounded. */
static uint32_t wa_mix_channel(uint32_t from, uint32_t to, uint32_t weight, uint32_t channel) {
    const uint32_t lowest_bit = channel & ~(channel << 1);
    return ((from & channel) * (256 - weight) + (to & channel) * weight + lowest_bit * 128) >> 8 & channel;
}

void wa_fill(const wa_canvas* canvas, uint16_t colour) {
    const size_t count = wa_pixel_count(canvas);
    for (size_t at = 0; at < count; ++at)
        canvas->pixels[at] = wa_in_order(colour, canvas->swap_bytes);
}

void wa_tint(const wa_canvas* canvas, uint16_t colour, uint8_t amount) {
    const size_t count = amount ? wa_pixel_count(canvas) : 0;
    const uint32_t weight = amount < 128 ? amount : amount + 1u;
    for (size_t at = 0; at < count; ++at) {
        const uint16_t pixel = wa_in_order(canvas->pixels[at], canvas->swap_bytes);
        const uint32_t mixed = wa_mix_channel(pixel, colour, weight, 0xF800) |
                               wa_mix_channel(pixel, colour, weight, 0x07E0) |
                               wa_mix_channel(pixel, colour, weight, 0x001F);
        canvas->pixels[at] = wa_in_order((uint16_t)mixed, canvas->swap_bytes);
    }
}
