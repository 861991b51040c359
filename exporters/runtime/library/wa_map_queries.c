/* Tells a map's flags and objects. */
#include "wa_map.h"

const char wa_no_text[1] WA_FLASH = "";

wa_rect wa_map_bounds(const wa_map* map) {
    wa_rect bounds = {0, 0, 0, 0};
    if (map)
        WA_READ(bounds, &map->bounds);
    return bounds;
}

/* All flags in a rectangle. */
static wa_flags wa_flags_within(const wa_map* map, int x, int y, int width, int height) {
    wa_flags found = 0;
    if (!map)
        return found;
    wa_map own;
    WA_READ(own, map);
    for (unsigned index = 0; index < own.flag_grid_count; ++index) {
        wa_grid grid;
        WA_READ(grid, own.flag_grids + index);
        int32_t left, top;
        const int32_t columns = wa_cells_touched((wa_wide)x - grid.x, width, grid.cell_width, grid.columns, &left);
        const int32_t rows = wa_cells_touched((wa_wide)y - grid.y, height, grid.cell_height, grid.rows, &top);
        for (int32_t row = top; row < top + rows; ++row) {
            for (int32_t column = left; column < left + columns; ++column) {
                const unsigned number = wa_number_at(grid.numbers, grid.bits, (uint32_t)(row * grid.columns + column));
                wa_flags set = 0;
                if (number)
                    WA_READ(set, own.flag_sets + (number - 1));
                found |= set;
            }
        }
    }
    return found;
}

wa_flags wa_map_flags(const wa_map* map, int x, int y) {
    return wa_flags_within(map, x, y, 1, 1);
}

bool wa_map_touches(const wa_map* map, int x, int y, int width, int height, wa_flags flags) {
    return (wa_flags_within(map, x, y, width, height) & flags) != 0;
}

bool wa_map_object(const wa_map* map, unsigned index, wa_object* object) {
    if (!map)
        return false;
    wa_map own;
    WA_READ(own, map);
    if (index >= own.object_count)
        return false;
    WA_READ(*object, own.objects + index);
    return true;
}

bool wa_map_find(const wa_map* map, unsigned type, wa_object* object) {
    wa_object next;
    for (unsigned index = 0; wa_map_object(map, index, &next); ++index) {
        if (next.type == type) {
            *object = next;
            return true;
        }
    }
    return false;
}
