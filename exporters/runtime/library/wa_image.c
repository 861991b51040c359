/* Draws images. The data is always read forwards; flips and turns only change the steps through the canvas. */
#include "wa_draw.h"

/* The columns of an image that fall on the canvas, or its rows. */
typedef struct {
    int first, count;
    ptrdiff_t start; /* what the first of them adds to an index into the canvas */
    ptrdiff_t step;  /* what each further one adds */
} wa_range;

/* What is left to do after clipping. */
typedef struct {
    uint16_t* pixels;        /* where the first column of the first row goes */
    const uint16_t* colours; /* ready to store: readable as plain memory, and in the canvas's byte order */
    const uint8_t* data;     /* after the first byte */
    int width, height, depth;
    wa_range columns, rows;
} wa_job;

/* One of the canvas's two directions. */
typedef struct {
    wa_wide anchor; /* where the anchor goes, from the canvas's edge */
    int length;
    ptrdiff_t stride;
    bool backwards;
} wa_axis;

/* Lays one side of an image along an axis. Returns false if none of it is on the canvas. */
static bool wa_lay_side(wa_range* range, int side, int anchor, const wa_axis* axis) {
    /* How many of the side's pixels pass before the canvas begins; negative if the canvas begins first. */
    const wa_wide before = anchor + (axis->backwards ? axis->anchor - axis->length + 1 : -axis->anchor);
    if (axis->length <= 0 || before >= side || before <= -axis->length)
        return false;
    const int margin = before < 0 ? -(int)before : 0;
    const int room = axis->length - margin;
    range->first = before < 0 ? 0 : (int)before;
    range->count = side - range->first < room ? side - range->first : room;
    range->start = (axis->backwards ? room - 1 : margin) * axis->stride;
    range->step = axis->backwards ? -axis->stride : axis->stride;
    return true;
}

static void wa_draw_bits(const wa_job* job) {
    const uint16_t* const colours = job->colours;
    const ptrdiff_t step = job->columns.step;
    const int depth = job->depth;
    const size_t mask = (1u << depth) - 1;
    const uint32_t row_bits = (uint32_t)(job->width * depth);
    uint32_t bit = (uint32_t)job->rows.first * row_bits + (uint32_t)(job->columns.first * depth);

    for (int row = 0; row < job->rows.count; ++row, bit += row_bits) {
        uint16_t* const to = job->pixels + row * job->rows.step;
        const uint8_t* next = job->data + (size_t)(bit / 8);
        size_t window = WA_READ_8(next++);
        int unread = 8 - (int)(bit % 8); /* the window's low bits */
        ptrdiff_t at = 0;
        int left = job->columns.count;
        do {
            unread -= depth;
            if (unread < 0) {
                window = window << 8 | WA_READ_8(next++);
                unread += 8;
            }
            const size_t slot = window >> unread & mask;
            if (slot)
                to[at] = colours[slot];
            at += step;
        } while (--left);
    }
}

/* Passes over the runs that make up this many pixels. They must end with a row. */
static const uint8_t* wa_skip_runs(const uint8_t* next, int depth, int pixels) {
    while (pixels > 0)
        pixels -= (WA_READ_8(next++) >> depth) + 1;
    return next;
}

/* The first run of the job's first row. */
static const uint8_t* wa_first_run(const wa_job* job) {
    const unsigned row = (unsigned)job->rows.first;
    const uint8_t* runs = job->data + (unsigned)(job->height - 1) / WA_STRIP_ROWS * 3;
    if (row >= WA_STRIP_ROWS) {
        const uint8_t* const entry = job->data + (row / WA_STRIP_ROWS - 1) * 3;
        runs += (size_t)(WA_READ_8(entry) | (uint32_t)WA_READ_8(entry + 1) << 8 | (uint32_t)WA_READ_8(entry + 2) << 16);
    }
    /* That is at most 15 * 2,048 pixels, which a 16-bit int holds. */
    return wa_skip_runs(runs, job->depth, (int)(row % WA_STRIP_ROWS) * job->width);
}

/* The usual case, which needs no clipping inside a row: whole rows that go from left to right. */
static void wa_draw_whole_rows(const wa_job* job) {
    const uint16_t* const colours = job->colours;
    const int depth = job->depth;
    const size_t mask = (1u << depth) - 1;
    const uint8_t* next = wa_first_run(job);

    for (int row = 0; row < job->rows.count; ++row) {
        uint16_t* to = job->pixels + row * job->rows.step;
        const uint16_t* const end = to + job->width;
        do {
            size_t run = WA_READ_8(next++);
            const size_t slot = run & mask;
            uint16_t* const start = to;
            run >>= depth;
            to += run + 1;
            if (slot) {
                const uint16_t colour = colours[slot];
                do
                    start[run] = colour;
                while (run--);
            }
        } while (to != end);
    }
}

/* Every other case: rows that are cut, flipped or turned. */
static void wa_draw_runs(const wa_job* job) {
    const ptrdiff_t step = job->columns.step;
    const int depth = job->depth;
    const int mask = (1 << depth) - 1;
    const int count = job->columns.count;
    const uint8_t* next = wa_first_run(job);

    for (int row = 0; row < job->rows.count; ++row) {
        uint16_t* const to = job->pixels + row * job->rows.step;
        int column = 0;
        int run_end = -job->columns.first; /* both count from the first column that is drawn */
        do {
            const int run = WA_READ_8(next++);
            run_end += (run >> depth) + 1;
            const int stop = run_end < count ? run_end : count;
            if (run & mask) {
                const uint16_t colour = job->colours[run & mask];
                for (; column < stop; ++column)
                    to[column * step] = colour;
            } else if (stop > 0) {
                column = stop;
            }
        } while (run_end < count);
        next = wa_skip_runs(next, depth, job->width - job->columns.first - run_end);
    }
}

void wa_draw_image(const wa_canvas* canvas, const wa_image* image, int x, int y, unsigned flags,
                   const uint16_t* palette) {
    if (!canvas || !canvas->pixels || !image)
        return;
    wa_image own;
    if (WA_SEPARATE_FLASH && (flags & WA_RAM_IMAGE))
        own = *image;
    else
        WA_READ(own, image);

    /* A turn lays the columns down the screen, and the rows from right to left. */
    const bool turned = (flags & WA_TURN) != 0;
    const wa_axis across = {(wa_wide)x - canvas->x, canvas->width, 1, ((flags & WA_FLIP_X) != 0) != turned};
    const wa_axis down = {(wa_wide)y - canvas->y, canvas->height, canvas->width, (flags & WA_FLIP_Y) != 0};
    wa_job job;
    if (!wa_lay_side(&job.columns, own.width, own.anchor_x, turned ? &down : &across) ||
        !wa_lay_side(&job.rows, own.height, own.anchor_y, turned ? &across : &down))
        return;

    const unsigned header = WA_READ_8(own.data);
    const unsigned last_slot = header % WA_SLOTS;
    job.pixels = canvas->pixels + job.columns.start + job.rows.start;
    job.colours = palette ? palette : own.palette;
    job.data = own.data + 1;
    job.width = own.width;
    job.height = own.height;
    job.depth = 1;
    while (last_slot >> job.depth)
        ++job.depth;

    /* A copy of the palette spares the loops from reading flash and swapping bytes. */
    uint16_t copy[WA_SLOTS];
    const bool in_flash = WA_SEPARATE_FLASH && !(palette && (flags & WA_RAM_PALETTE));
    if (in_flash || canvas->swap_bytes) {
        for (unsigned slot = 1; slot <= last_slot; ++slot) {
            const uint16_t colour = WA_READ_COLOUR(job.colours + slot, in_flash);
            copy[slot] = canvas->swap_bytes ? wa_swap_bytes(colour) : colour;
        }
        job.colours = copy;
    }

    /* A call through a pointer keeps the loops out of this function, so that each has the registers to itself. */
    const bool whole_rows = job.columns.step == 1 && job.columns.count == own.width;
    void (*const draw)(const wa_job*) = !(header & WA_RUNS) ? wa_draw_bits
                                        : whole_rows        ? wa_draw_whole_rows
                                                            : wa_draw_runs;
    draw(&job);
}
