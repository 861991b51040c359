/* Lays out and draws text. Each pass over the string draws one layer: the shadow, the outline or the letters. */
#include "wa_text.h"

/* Stands for broken UTF-8. No font has it. */
#define WA_BROKEN_CHARACTER 0x110000ul

/* A font in RAM, with the places of its tables. */
typedef struct {
    wa_font font;
    const uint8_t* starts;
    const uint8_t* pairs;
    unsigned glyphs;
    unsigned field_mask[WA_GLYPH_FIELDS];
    unsigned field_start[WA_GLYPH_FIELDS + 1]; /* in bits; the last is that of the pixels */
} wa_face;

typedef struct {
    int field[WA_GLYPH_FIELDS];
    const uint8_t* data;
    unsigned first_bit; /* of the pixels */
} wa_glyph;

/* One layer. Each glyph is drawn at every offset from `from` to `to`, across and down. */
typedef struct {
    const wa_canvas* canvas;
    uint16_t colours[WA_SLOTS]; /* in the canvas's byte order */
    int from, to;
} wa_brush;

/* ---- Reading the font ---- */

static uint32_t wa_read_number(const uint8_t* at, unsigned bytes) {
    uint32_t number = WA_READ_8(at) | (uint32_t)WA_READ_8(at + 1) << 8;
    if (bytes > 2)
        number |= (uint32_t)WA_READ_8(at + 2) << 16;
    if (bytes > 3)
        number |= (uint32_t)WA_READ_8(at + 3) << 24;
    return number;
}

/* The lowest 17 bits of the result are those from `bit` on. A macro, because -Os would call a function. */
#define WA_BITS_AT(data, bit)                                                                                          \
    ((WA_READ_8((data) + (bit) / 8) | (uint32_t)WA_READ_8((data) + (bit) / 8 + 1) << 8 |                               \
      (uint32_t)WA_READ_8((data) + (bit) / 8 + 2) << 16) >>                                                            \
     (bit) % 8)

/* The position of the record that starts with this key, or `count`. */
static unsigned wa_find_key(const uint8_t* table, unsigned count, unsigned stride, unsigned key_bytes, uint32_t key) {
    unsigned low = 0, high = count;
    while (low < high) {
        const unsigned middle = low + (high - low) / 2;
        const uint32_t found = wa_read_number(table + (size_t)middle * stride, key_bytes);
        if (found == key)
            return middle;
        if (found < key)
            low = middle + 1;
        else
            high = middle;
    }
    return count;
}

static unsigned wa_glyph_number(const wa_font* font, uint32_t character) {
    if (character - font->run_start < font->run_length)
        return 1 + (unsigned)(character - font->run_start);
    const unsigned at = wa_find_key(font->data, font->listed, font->number_bytes, font->number_bytes, character);
    return at < font->listed ? 1u + font->run_length + at : 0;
}

static int wa_kerning(const wa_face* face, unsigned left, unsigned right) {
    const unsigned key_bytes = face->glyphs > 256 ? 4 : 2;
    const unsigned count = face->font.kerning_pairs;
    const unsigned at =
        wa_find_key(face->pairs, count, key_bytes + 1, key_bytes, (uint32_t)left * face->glyphs + right);
    return at < count ? WA_READ_8(face->pairs + (size_t)at * (key_bytes + 1) + key_bytes) - 128 : 0;
}

/* Takes a field from the low end of `window`. */
#define WA_TAKE_FIELD(name)                                                                                            \
    (glyph->field[name] = font->field_least[name] + (int)(window & face->field_mask[name]),                            \
     window >>= font->field_bits[name])

static void wa_read_glyph(wa_glyph* glyph, const wa_face* face, unsigned number) {
    const wa_font* const font = &face->font;
    const uint8_t* const data =
        font->data + (size_t)wa_read_number(face->starts + (size_t)number * font->number_bytes, font->number_bytes);
    /* A field has at most 8 bits, so three bytes hold the first three. */
    uint32_t window = WA_BITS_AT(data, 0u);
    WA_TAKE_FIELD(WA_GLYPH_WIDTH);
    WA_TAKE_FIELD(WA_GLYPH_HEIGHT);
    WA_TAKE_FIELD(WA_GLYPH_LEFT);
    window = WA_BITS_AT(data, face->field_start[WA_GLYPH_TOP]);
    WA_TAKE_FIELD(WA_GLYPH_TOP);
    WA_TAKE_FIELD(WA_GLYPH_ADVANCE);
    glyph->data = data;
    glyph->first_bit = face->field_start[WA_GLYPH_FIELDS];
}

static void wa_open_font(wa_face* face, const wa_font* in_flash) {
    const wa_font* const font = &face->font;
    WA_READ(face->font, in_flash);
    face->glyphs = 1u + font->run_length + font->listed;
    face->starts = font->data + (size_t)font->listed * font->number_bytes;
    face->pairs = face->starts + (size_t)face->glyphs * font->number_bytes;
    face->field_start[0] = 0;
    for (int field = 0; field < WA_GLYPH_FIELDS; ++field) {
        face->field_mask[field] = ~(~0u << font->field_bits[field]);
        face->field_start[field + 1] = face->field_start[field] + font->field_bits[field];
    }
}

/* ---- Drawing a glyph ---- */

/* At most 16 columns of a glyph that has a bit for each pixel. */
static void wa_draw_ink(uint16_t* row, ptrdiff_t stride, const uint8_t* data, unsigned bit, unsigned row_bits,
                        int columns, int rows, uint16_t colour) {
    const uint32_t mask = ((uint32_t)1 << columns) - 1;
    for (;; bit += row_bits, row += stride) {
        /* Most glyphs are narrow, and two bytes hold any nine columns. */
        const uint8_t* const from = data + bit / 8;
        uint32_t window = WA_READ_8(from) | (uint32_t)WA_READ_8(from + 1) << 8;
        if (columns > 9)
            window |= (uint32_t)WA_READ_8(from + 2) << 16;
        unsigned ink = (unsigned)(window >> bit % 8 & mask);
        uint16_t* to = row;
        do {
            if (ink & 1)
                *to = colour;
            ++to;
        } while (ink >>= 1);
        if (--rows == 0)
            return;
    }
}

/* x, y is the corner of the glyph's pixels, counted from the canvas's. */
static void wa_draw_glyph(const wa_brush* brush, const wa_glyph* glyph, unsigned depth, wa_wide x, wa_wide y) {
    const wa_canvas* const canvas = brush->canvas;
    const int width = glyph->field[WA_GLYPH_WIDTH], height = glyph->field[WA_GLYPH_HEIGHT];
    if (width == 0 || x >= canvas->width || y >= canvas->height || x <= -width || y <= -height)
        return;
    const int cut_left = x < 0 ? -(int)x : 0, cut_top = y < 0 ? -(int)y : 0;
    const int columns = (x + width > canvas->width ? (int)(canvas->width - x) : width) - cut_left;
    const int rows = (y + height > canvas->height ? (int)(canvas->height - y) : height) - cut_top;
    uint16_t* const corner = canvas->pixels + (ptrdiff_t)(y + cut_top) * canvas->width + (ptrdiff_t)(x + cut_left);
    const unsigned first = (unsigned)cut_top * (unsigned)width + (unsigned)cut_left;

    if (depth == 1) {
        for (int done = 0; done < columns; done += 16) {
            wa_draw_ink(corner + done, canvas->width, glyph->data, glyph->first_bit + first + (unsigned)done,
                        (unsigned)width, columns - done < 16 ? columns - done : 16, rows, brush->colours[1]);
        }
        return;
    }
    for (int row = 0; row < rows; ++row) {
        uint16_t* const to = corner + (ptrdiff_t)row * canvas->width;
        uint32_t bit = glyph->first_bit + (uint32_t)(first + (unsigned)row * (unsigned)width) * depth;
        for (int column = 0; column < columns; ++column, bit += depth) {
            const unsigned slot = (unsigned)WA_BITS_AT(glyph->data, bit) & ~(~0u << depth);
            if (slot)
                to[column] = brush->colours[slot];
        }
    }
}

/* ---- Reading the string ---- */

/* Takes one character, or the bytes that are all there is of a broken one. A zero byte is never one of those. */
static uint32_t wa_take_wide_character(const char** text) {
    const unsigned lead = (uint8_t)(*text)[0];
    ++*text;
    if (lead < 0xC2 || lead > 0xF4)
        return WA_BROKEN_CHARACTER;
    const unsigned more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    uint32_t character = lead & 0x3Fu >> more;
    for (unsigned left = more; left > 0; --left, ++*text) {
        if (((uint8_t)(*text)[0] & 0xC0) != 0x80)
            return WA_BROKEN_CHARACTER;
        character = character << 6 | ((uint8_t)(*text)[0] & 0x3Fu);
    }
    const bool too_long = character < (more == 3 ? 0x10000ul : more == 2 ? 0x800ul : 0x80ul);
    return too_long || character > WA_BROKEN_CHARACTER ? WA_BROKEN_CHARACTER : character;
}

/* A tab is a space. Gives 0 for what takes no room: a carriage return, or a byte order mark. */
static uint32_t wa_take_character(const char** text) {
    const unsigned byte = (uint8_t)(*text)[0];
    if (byte >= 0x80) {
        const uint32_t character = wa_take_wide_character(text);
        return character == 0xFEFF ? 0 : character;
    }
    ++*text;
    return byte == '\r' ? 0 : byte == '\t' ? ' ' : byte;
}

/* Chinese and Japanese are written with no spaces. */
static bool wa_is_ideographic(uint32_t character) {
    return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFF9F) || (character >= 0x20000 && character <= 0x3FFFF);
}

/* Whether a character is in a list that ends with 0. */
static bool wa_is_listed(const uint16_t* list, uint32_t character) {
    for (;; ++list) {
        uint16_t listed;
        WA_READ(listed, list);
        if (listed == 0 || listed == character)
            return listed != 0;
    }
}

static bool wa_may_break_between(uint32_t before, uint32_t after) {
    /* No line starts with a stop, a closing bracket, a mark of length or a small kana, or ends with an opening bracket.
     */
    static const uint16_t closing[] WA_FLASH = {
        '!',    ')',    ',',    '.',    ':',    '?',    0x2026, 0x3001, 0x3002, 0x3005, 0x300D, 0x300F, 0x3011, 0x3063,
        0x3083, 0x3085, 0x3087, 0x30C3, 0x30E3, 0x30E5, 0x30E7, 0x30FC, 0xFF01, 0xFF09, 0xFF0C, 0xFF1A, 0xFF1F, 0};
    static const uint16_t opening[] WA_FLASH = {'(', 0x300C, 0x300E, 0x3010, 0xFF08, 0};
    if (!wa_is_ideographic(before) && !wa_is_ideographic(after))
        return before == '-' && after > '9';
    return !wa_is_listed(closing, after) && !wa_is_listed(opening, before);
}

/* ---- Lines ---- */

typedef struct {
    const char* end;
    const char* next; /* where the next line starts; null after the last */
    wa_wide width;
} wa_line;

/* Where the line that starts at `text` ends. A `limit` of 0 or less wraps nothing. */
static wa_line wa_find_line(const wa_face* face, const char* text, int limit) {
    wa_line last_break = {NULL, NULL, 0};
    wa_wide pen = 0;
    uint32_t before = 0;
    unsigned left = 0;
    bool has_word = false;
    while (*text && *text != '\n') {
        const wa_line here = {text, text, pen};
        const uint32_t character = wa_take_character(&text);
        if (character == 0)
            continue;
        wa_glyph glyph;
        const unsigned number = wa_glyph_number(&face->font, character);
        wa_read_glyph(&glyph, face, number);
        pen += wa_kerning(face, left, number) + glyph.field[WA_GLYPH_ADVANCE];
        if (limit > 0 && has_word) {
            /* The spaces at a break belong to neither line. */
            if (before != ' ' && (character == ' ' || wa_may_break_between(before, character)))
                last_break = here;
            if (character == ' ')
                last_break.next = text;
            else if (pen > limit)
                return last_break.end ? last_break : here;
        }
        has_word = has_word || character != ' ';
        before = character;
        left = number;
    }
    wa_line line = {text, NULL, pen};
    if (before == ' ' && last_break.end)
        line = last_break;
    line.next = *text ? text + 1 : NULL;
    return line;
}

/* Draws up to `end`, or with a null `end` up to the line break. x, y counts from the canvas's corner. */
static wa_line wa_draw_line(const wa_brush* brush, const wa_face* face, const char* text, const char* end, wa_wide x,
                            wa_wide y) {
    wa_wide pen = x;
    unsigned left = 0;
    while (text != end && *text && *text != '\n') {
        const uint32_t character = wa_take_character(&text);
        if (character == 0)
            continue;
        wa_glyph glyph;
        const unsigned number = wa_glyph_number(&face->font, character);
        wa_read_glyph(&glyph, face, number);
        if (face->font.kerning_pairs)
            pen += wa_kerning(face, left, number);
        for (int down = brush->from; down <= brush->to; ++down) {
            for (int across = brush->from; across <= brush->to; ++across) {
                wa_draw_glyph(brush, &glyph, face->font.depth, pen + glyph.field[WA_GLYPH_LEFT] + across,
                              y + glyph.field[WA_GLYPH_TOP] + down);
            }
        }
        pen += glyph.field[WA_GLYPH_ADVANCE];
        left = number;
    }
    const wa_line line = {text, *text ? text + 1 : NULL, pen - x};
    return line;
}

static int wa_within_int(wa_wide number) {
    return number > INT_MAX ? INT_MAX : number < 0 ? 0 : (int)number;
}

/* One pass. With no brush it only measures. */
static wa_text_size wa_lay_out(const wa_brush* brush, const wa_face* face, wa_wide x, wa_wide y, const char* text,
                               const wa_text_style* style) {
    const unsigned align = style->flags & (WA_ALIGN_CENTRE | WA_ALIGN_RIGHT);
    const int box = style->width > 0 ? style->width : 0;
    wa_wide widest = 0, top = 0, lines = 0;
    for (; text; ++lines, top += (wa_wide)face->font.line_height + style->line_gap) {
        wa_line line;
        if (brush && !align && !box) {
            line = wa_draw_line(brush, face, text, NULL, x, y + top);
        } else {
            line = wa_find_line(face, text, box);
            /* Each is halved by itself, so that lines sit alike in a box and about its middle. */
            const wa_wide indent = align == WA_ALIGN_CENTRE ? box / 2 - line.width / 2 : align ? box - line.width : 0;
            if (brush)
                wa_draw_line(brush, face, text, line.end, x + indent, y + top);
        }
        widest = line.width > widest ? line.width : widest;
        text = line.next;
    }
    const wa_text_size size = {wa_within_int(widest), wa_within_int(top - style->line_gap), wa_within_int(lines)};
    return size;
}

/* ---- Layers ---- */

/* A null palette gives every slot `colour`. */
static void wa_dip(wa_brush* brush, unsigned last_slot, uint16_t colour, const uint16_t* palette, bool in_flash) {
    for (unsigned slot = 1; slot <= last_slot; ++slot) {
        const uint16_t taken = palette ? WA_READ_COLOUR(palette + slot, in_flash) : colour;
        brush->colours[slot] = brush->canvas->swap_bytes ? wa_swap_bytes(taken) : taken;
    }
}

wa_text_size wa_draw_paragraph(const wa_canvas* canvas, const wa_font* font, int x, int y, const char* utf8,
                               const wa_text_style* style) {
    const wa_text_size nothing = {0, 0, 0};
    const wa_text_style plain = {0, 0, 0, 0, NULL};
    if (!font || !utf8 || !*utf8)
        return nothing;
    if (!style)
        style = &plain;
    wa_face face;
    const wa_font* const own = &face.font;
    wa_open_font(&face, font);
    if (!canvas || !canvas->pixels || canvas->width <= 0 || canvas->height <= 0)
        return wa_lay_out(NULL, &face, 0, 0, utf8, style);

    const wa_wide left = (wa_wide)x - canvas->x, top = (wa_wide)y - canvas->y;
    const int outline = own->edges & WA_OUTLINE ? 1 : 0;
    wa_brush brush;
    brush.canvas = canvas;
    brush.from = -outline;
    brush.to = outline;
    if (own->edges & WA_SHADOW) {
        wa_dip(&brush, own->last_slot, own->shadow_colour, NULL, false);
        wa_lay_out(&brush, &face, left + 1, top + 1, utf8, style);
    }
    if (outline) {
        wa_dip(&brush, own->last_slot, own->outline_colour, NULL, false);
        wa_lay_out(&brush, &face, left, top, utf8, style);
    }
    const bool replaced = own->palette && style->palette;
    brush.from = brush.to = 0;
    wa_dip(&brush, own->last_slot, style->colour, replaced ? style->palette : own->palette,
           !(replaced && (style->flags & WA_RAM_PALETTE)));
    return wa_lay_out(&brush, &face, left, top, utf8, style);
}

int wa_draw_text(const wa_canvas* canvas, const wa_font* font, int x, int y, const char* utf8, uint16_t colour) {
    const wa_text_style style = {colour, 0, 0, 0, NULL};
    return wa_draw_paragraph(canvas, font, x, y, utf8, &style).width;
}

wa_text_size wa_measure_text(const wa_font* font, const char* utf8, const wa_text_style* style) {
    return wa_draw_paragraph(NULL, font, 0, 0, utf8, style);
}
