/* Draws maps. A tile is an image, whose palette is put together from the map's colours just before it is drawn. */
#include "wa_map.h"

enum { WA_PATCH_SIDE = 8, WA_RECENT_CELLS = 32 };

/* What all cells of a layer have in common. Positions count from the canvas's corner. */
typedef struct {
    wa_canvas canvas;
    const wa_map* map; /* a copy in RAM */
    const uint16_t* colours;
    uint32_t ms;
    int width, height;
} wa_tiling;

/* An opaque cell that was drawn in its full width. Copying it is several times quicker than unpacking it again. */
typedef struct {
    const uint16_t* pixels;
    uint16_t number;
    uint8_t top, bottom; /* its rows that were drawn; the export makes no cell higher than 64 */
} wa_drawn_cell;

/* Lets the compiler move four pixels at once, where the processor can. */
typedef struct {
    uint16_t pixels[4];
} wa_four_pixels;

/* `clear` is the share of the lower colour, out of 32. Green moves to the upper half, so that one sum mixes all three
 * channels. */
static uint16_t wa_mix_colours(uint32_t upper, uint32_t lower, uint32_t clear) {
    const uint32_t channels = 0x07E0F81Ful;
    const uint32_t halves = 0x02008010ul;
    const uint32_t sum = ((upper | upper << 16) & channels) * (32 - clear) + ((lower | lower << 16) & channels) * clear;
    const uint32_t mixed = (sum + halves) >> 5 & channels;
    return (uint16_t)(mixed | mixed >> 16);
}

/* Mixes a translucent image into the canvas. Its slots go into a small patch first, which tells where its pixels are.
 */
static void wa_mix_image(const wa_tiling* tiling, const wa_image* image, wa_point corner, wa_point anchor,
                         uint32_t details) {
    const wa_canvas* const canvas = &tiling->canvas;
    const unsigned flags = (unsigned)(details >> WA_TILE_FLIPS_SHIFT) % 8 | WA_RAM_PALETTE | WA_RAM_IMAGE;
    uint16_t numbers[WA_SLOTS];
    for (unsigned slot = 0; slot < WA_SLOTS; ++slot)
        numbers[slot] = (uint16_t)slot;

    const int32_t right = corner.x + tiling->width < canvas->width ? corner.x + tiling->width : canvas->width;
    const int32_t bottom = corner.y + tiling->height < canvas->height ? corner.y + tiling->height : canvas->height;
    for (int32_t top = corner.y < 0 ? 0 : corner.y; top < bottom; top += WA_PATCH_SIDE) {
        for (int32_t left = corner.x < 0 ? 0 : corner.x; left < right; left += WA_PATCH_SIDE) {
            uint16_t found[WA_PATCH_SIDE * WA_PATCH_SIDE];
            const wa_canvas patch = {found, (int)left, (int)top, WA_PATCH_SIDE, WA_PATCH_SIDE, false};
            wa_fill(&patch, 0);
            wa_draw_image(&patch, image, (int)anchor.x, (int)anchor.y, flags, numbers);
            for (int at = 0; at < WA_PATCH_SIDE * WA_PATCH_SIDE; ++at) {
                const int32_t x = left + at % WA_PATCH_SIDE;
                const int32_t y = top + at / WA_PATCH_SIDE;
                if (!found[at] || x >= right || y >= bottom)
                    continue;
                uint16_t* const pixel = canvas->pixels + (ptrdiff_t)y * canvas->width + (ptrdiff_t)x;
                const uint16_t mixed =
                    wa_mix_colours(image->palette[found[at]], canvas->swap_bytes ? wa_swap_bytes(*pixel) : *pixel,
                                   details >> WA_TILE_CLEAR_SHIFT);
                *pixel = canvas->swap_bytes ? wa_swap_bytes(mixed) : mixed;
            }
        }
    }
}

static void wa_draw_part(const wa_tiling* tiling, wa_tile tile, wa_point corner) {
    uint16_t palette[WA_SLOTS];
    const uint32_t before_inks = (uint32_t)(tile.details & WA_TILE_PLACE) - 1;
    for (unsigned slot = WA_READ_8(tile.data) % WA_SLOTS; slot > 0; --slot) {
        const unsigned ink = wa_number_at(tiling->map->inks, tiling->map->ink_bits, (uint32_t)(before_inks + slot));
        palette[slot] = WA_READ_COLOUR(tiling->colours + ink, true);
    }

    /* The image's first pixel is its anchor, and the flags decide in which corner of the cell that lies. */
    const unsigned flags = (unsigned)(tile.details >> WA_TILE_FLIPS_SHIFT) % 8;
    const bool turned = (flags & WA_TURN) != 0;
    const wa_image image = {tile.data,
                            palette,
                            (int16_t)(turned ? tiling->height : tiling->width),
                            (int16_t)(turned ? tiling->width : tiling->height),
                            0,
                            0};
    const wa_point anchor = {corner.x + (((flags & WA_FLIP_X) != 0) != turned ? tiling->width - 1 : 0),
                             corner.y + (flags & WA_FLIP_Y ? tiling->height - 1 : 0)};
    if (tile.details >> WA_TILE_CLEAR_SHIFT)
        wa_mix_image(tiling, &image, corner, anchor, tile.details);
    else
        wa_draw_image(&tiling->canvas, &image, (int)anchor.x, (int)anchor.y, flags | WA_RAM_PALETTE | WA_RAM_IMAGE,
                      palette);
}

/* The tile that an animation shows now. */
static uint32_t wa_due_tile(const wa_tile_step* steps, uint32_t ms) {
    wa_tile_step step;
    WA_READ(step, steps);
    ms %= step.end_ms;
    do {
        ++steps;
        WA_READ(step, steps);
    } while (ms >= step.end_ms);
    return step.tile;
}

/* Returns whether the cell is now hidden whole. An animation's frames are never animations themselves. */
static bool wa_draw_tile(const wa_tiling* tiling, uint32_t number, wa_point corner) {
    wa_tile tile;
    bool opaque = false;
    do {
        WA_READ(tile, tiling->map->tiles + (size_t)(number - 1));
        ++number;
        opaque = opaque || (tile.details & WA_TILE_OPAQUE);
        if (tile.data) {
            wa_draw_part(tiling, tile, corner);
        } else {
            const uint32_t due = wa_due_tile(tiling->map->steps + (size_t)(tile.details & WA_TILE_PLACE), tiling->ms);
            opaque = (due && wa_draw_tile(tiling, due, corner)) || opaque;
        }
    } while (tile.details & WA_TILE_MORE);
    return opaque;
}

static void wa_copy_cell(uint16_t* to, const uint16_t* from, int width, int height, int stride) {
    for (; height > 0; --height, to += stride, from += stride) {
        ptrdiff_t left = width;
        while (left % 4) {
            --left;
            to[left] = from[left];
        }
        while ((left -= 4) >= 0)
            *(wa_four_pixels*)(to + left) = *(const wa_four_pixels*)(from + left);
    }
}

/* `x, y` is the grid's pixel at the canvas's corner. */
static void wa_draw_grid(const wa_tiling* tiling, const wa_grid* grid, wa_wide x, wa_wide y) {
    const wa_canvas* const canvas = &tiling->canvas;
    int32_t first_column, first_row;
    const int32_t columns = wa_cells_touched(x, canvas->width, tiling->width, grid->columns, &first_column);
    const int32_t rows = wa_cells_touched(y, canvas->height, tiling->height, grid->rows, &first_row);
    wa_drawn_cell recent[WA_RECENT_CELLS];
    for (int at = 0; at < WA_RECENT_CELLS; ++at)
        recent[at].number = 0;

    for (int32_t row = first_row; row < first_row + rows; ++row) {
        for (int32_t column = first_column; column < first_column + columns; ++column) {
            const unsigned number = wa_number_at(grid->numbers, grid->bits, (uint32_t)(row * grid->columns + column));
            if (!number)
                continue;
            const wa_point corner = {(int32_t)(column * tiling->width - x), (int32_t)(row * tiling->height - y)};
            /* The part of the cell that is on the canvas. */
            const int left = corner.x < 0 ? (int)-corner.x : 0;
            const int top = corner.y < 0 ? (int)-corner.y : 0;
            const int right =
                canvas->width - corner.x < tiling->width ? (int)(canvas->width - corner.x) : tiling->width;
            const int bottom =
                canvas->height - corner.y < tiling->height ? (int)(canvas->height - corner.y) : tiling->height;
            uint16_t* const to =
                canvas->pixels + (ptrdiff_t)(corner.y + top) * canvas->width + (ptrdiff_t)(corner.x + left);

            wa_drawn_cell* const drawn = &recent[number % WA_RECENT_CELLS];
            if (drawn->number == number && top >= drawn->top && bottom <= drawn->bottom) {
                wa_copy_cell(to, drawn->pixels + (ptrdiff_t)(top - drawn->top) * canvas->width + left, right - left,
                             bottom - top, canvas->width);
            } else if (wa_draw_tile(tiling, number, corner) && right - left == tiling->width) {
                const wa_drawn_cell whole = {to, (uint16_t)number, (uint8_t)top, (uint8_t)bottom};
                *drawn = whole;
            }
        }
    }
}

/* The layer's pixel at the canvas's edge, along one axis. With a repeat, it lies in the first copy. */
static wa_wide wa_layer_pixel(int camera, int32_t resting, int parallax, wa_wide edge, int32_t repeat) {
    /* In two steps, so that the product fits in 32 bits on a chip whose int has 16. Both round down. */
    const wa_wide moved = (wa_wide)camera - resting;
    const int32_t rest = (int32_t)(moved & 255) * parallax;
    const wa_wide pixel = resting + (moved - (moved & 255)) / 256 * parallax + (rest - (rest & 255)) / 256 + edge;
    return repeat ? (pixel % repeat + repeat) % repeat : pixel;
}

void wa_draw_map_layers(const wa_canvas* canvas, const wa_map* map, int camera_x, int camera_y, uint32_t ms,
                        unsigned sides, const uint16_t* colours) {
    if (!canvas || !canvas->pixels || !map)
        return;
    wa_map own;
    WA_READ(own, map);
    wa_tiling tiling = {*canvas, &own, colours ? colours : own.colours, ms, 0, 0};
    tiling.canvas.x = tiling.canvas.y = 0;

    for (unsigned index = 0; index < own.layer_count; ++index) {
        wa_layer layer;
        WA_READ(layer, own.layers + index);
        if (!(layer.side & sides))
            continue;
        tiling.width = (int)layer.grid.cell_width;
        tiling.height = (int)layer.grid.cell_height;
        const wa_wide first_x = wa_layer_pixel(camera_x, own.resting_camera.x, layer.parallax_x,
                                               (wa_wide)canvas->x - layer.grid.x, layer.repeat_x);
        wa_wide y = wa_layer_pixel(camera_y, own.resting_camera.y, layer.parallax_y, (wa_wide)canvas->y - layer.grid.y,
                                   layer.repeat_y);
        do {
            wa_wide x = first_x;
            do {
                wa_draw_grid(&tiling, &layer.grid, x, y);
                x -= layer.repeat_x;
            } while (layer.repeat_x && -x < canvas->width);
            y -= layer.repeat_y;
        } while (layer.repeat_y && -y < canvas->height);
    }
}

void wa_draw_map(const wa_canvas* canvas, const wa_map* map, int camera_x, int camera_y, uint32_t ms) {
    wa_draw_map_layers(canvas, map, camera_x, camera_y, ms, WA_BACK | WA_FRONT, NULL);
}

const uint16_t* wa_map_colours(const wa_map_effect* effect, uint32_t ms) {
    if (!effect)
        return NULL;
    wa_map_effect own;
    WA_READ(own, effect);
    uint32_t step = own.step_ms ? ms / own.step_ms : 0;
    if (step >= own.step_count)
        step = own.looping ? step % own.step_count : own.step_count - 1u;
    return own.colours + (size_t)(step * own.colour_count);
}
