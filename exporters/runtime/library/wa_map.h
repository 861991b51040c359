/* WolfAsset's drawing code for maps: it draws them, and tells their flags and objects. What wa_draw.h says holds here
 * too. A position is a pixel of the map, where 0,0 is the corner of cell 0,0. */
#ifndef WA_MAP_H
#define WA_MAP_H

#include "wa_draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- What a game reads ---- */

/* A sum of the MAP_FLAG_ constants that the export defines. */
typedef uint64_t wa_flags;

typedef struct {
    int32_t x, y;
} wa_point;

typedef struct {
    int32_t x, y, w, h;
} wa_rect;

/* What a name or a field of text holds when it is not set. */
extern const char wa_no_text[1];

typedef struct {
    const char* name;   /* never null */
    const void* fields; /* its custom properties: the export defines a map_as_... function for each class */
    int32_t id;         /* what a property that refers to an object holds */
    int32_t x, y, w, h;
    uint16_t type; /* one of the MAP_CLASS_ constants */
} wa_object;

/* ---- How a map is stored ---- */

/* A number for each cell, row by row, in 1, 2, 4, 8 or 16 bits. The lowest bits and bytes come first. 0 is nothing. */
typedef struct {
    const uint8_t* numbers;
    int32_t x, y, columns, rows;
    uint16_t cell_width, cell_height;
    uint8_t bits;
} wa_grid;

typedef struct {
    wa_grid grid;                   /* n is the map's nth tile */
    int16_t parallax_x, parallax_y; /* how far it moves while the camera moves 256 pixels */
    uint16_t repeat_x, repeat_y;    /* it is drawn again after so many pixels; 0 for never */
    uint8_t side;                   /* WA_BACK or WA_FRONT */
} wa_layer;

/* The low bits of a tile's `details` are a place in the map's inks, where each of its slots but 0 has the number of a
 * colour. Without `data`, they are a place in the map's steps. The high bits are these. */
#define WA_TILE_PLACE 0x003FFFFFul
#define WA_TILE_MORE 0x00400000ul   /* the next tile of the list is drawn on this one */
#define WA_TILE_OPAQUE 0x00800000ul /* it hides all of its cell */
enum {
    WA_TILE_FLIPS_SHIFT = 24, /* WA_FLIP_X, WA_FLIP_Y and WA_TURN */
    WA_TILE_CLEAR_SHIFT = 27  /* how much of what lies under it shows through, out of 32 */
};

typedef struct {
    const uint8_t* data; /* as an image's; null for an animation */
    uint32_t details;
} wa_tile;

/* An animation's steps follow one that has the length of its loop. */
typedef struct {
    uint32_t end_ms;
    uint32_t tile; /* n is the map's nth, and 0 is none */
} wa_tile_step;

typedef struct {
    wa_rect bounds; /* of an infinite map: around all that was painted */
    uint16_t tile_width, tile_height;
    uint16_t background; /* RGB565, and 0 if the map has none. It is not drawn. */
    uint16_t object_count;
    const wa_object* objects;
    const void* fields; /* the map's own properties, for map_properties_of() */

    const uint16_t* colours;
    const uint8_t* inks;
    const wa_tile* tiles;
    const wa_tile_step* steps;
    const wa_layer* layers;
    const wa_grid* flag_grids; /* n is the nth of flag_sets */
    const wa_flags* flag_sets;
    wa_point resting_camera; /* where the camera is when parallax moves nothing */
    uint16_t layer_count, flag_grid_count;
    uint8_t ink_bits;
} wa_map;

/* An effect of a map. A map may have more colours than a palette holds, so it is no wa_effect. */
typedef struct {
    const uint16_t* colours; /* those of each step, one after the other */
    uint32_t colour_count;
    uint32_t step_ms; /* may be 0 if there is one step */
    uint16_t step_count;
    bool looping; /* a cycle loops, and a fade stays on its last step */
} wa_map_effect;

/* ---- Drawing. A null map draws nothing, and has no flags and no objects. ---- */

/* Every layer. The camera is the map's pixel at the screen's top left corner, and `ms` plays the animated tiles. */
void wa_draw_map(const wa_canvas* canvas, const wa_map* map, int camera_x, int camera_y, uint32_t ms);

enum { WA_BACK = 1, WA_FRONT = 2 };

/* The layers behind the sprites, those in front of them, or both. Null colours are the map's own. */
void wa_draw_map_layers(const wa_canvas* canvas, const wa_map* map, int camera_x, int camera_y, uint32_t ms,
                        unsigned sides, const uint16_t* colours);

/* The colours to pass to wa_draw_map_layers, `ms` after the effect began. A null effect gives null. */
const uint16_t* wa_map_colours(const wa_map_effect* effect, uint32_t ms);

/* ---- Flags and objects ---- */

wa_rect wa_map_bounds(const wa_map* map);

/* There are none outside the map. */
wa_flags wa_map_flags(const wa_map* map, int x, int y);
/* Whether any pixel of a rectangle has any of the flags. */
bool wa_map_touches(const wa_map* map, int x, int y, int width, int height, wa_flags flags);

/* Copies an object out of flash. Returns false when `index` is past the last, so that a loop can count from 0. */
bool wa_map_object(const wa_map* map, unsigned index, wa_object* object);
/* The same for the first object of a class. */
bool wa_map_find(const wa_map* map, unsigned type, wa_object* object);

/* For the drawing code itself: one number of a grid or of the inks. */
static inline unsigned wa_number_at(const uint8_t* numbers, unsigned bits, uint32_t index) {
    if (bits == 8)
        return WA_READ_8(numbers + (size_t)index);
    const uint8_t* const at = numbers + (size_t)(index * bits / 8);
    if (bits == 16)
        return WA_READ_8(at) | (unsigned)WA_READ_8(at + 1) << 8;
    return (unsigned)WA_READ_8(at) >> (index * bits % 8) & ((1u << bits) - 1);
}

/* For the drawing code itself: the cells along one side of a grid that `length` pixels touch, which begin `from` pixels
 * after the grid does. Returns their count. */
static inline int32_t wa_cells_touched(wa_wide from, wa_wide length, int32_t side, int32_t count, int32_t* first) {
    const int32_t all = side * count;
    *first = 0;
    if (length <= 0 || from >= all || from + length <= 0)
        return 0;
    *first = from > 0 ? (int32_t)from / side : 0;
    return (from + length < all ? (int32_t)(from + length - 1) / side + 1 : count) - *first;
}

#ifdef __cplusplus
}
#endif

#endif
