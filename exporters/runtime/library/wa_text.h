/* Text in packed fonts. Fonts lie in flash, and strings in RAM.
 *
 * A string is UTF-8, and "\n" starts a new line. A character that the font lacks is drawn as a box, and so is broken
 * UTF-8. Nothing is read past the string's end. A null font or string is no text. */
#ifndef WA_TEXT_H
#define WA_TEXT_H

#include "wa_draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What is stored before each glyph's pixels, in this order. Left and top count from the pen and the line's top. */
enum { WA_GLYPH_WIDTH, WA_GLYPH_HEIGHT, WA_GLYPH_LEFT, WA_GLYPH_TOP, WA_GLYPH_ADVANCE, WA_GLYPH_FIELDS };

enum { WA_OUTLINE = 1, WA_SHADOW = 2 };

/* Glyph 0 is the box. Next come the `run_length` characters from `run_start` on, and then the listed ones.
 * Numbers in the data have their lowest byte or bit first. It holds, one after the other:
 *
 * - The listed characters in rising order, of `number_bytes` each.
 * - For each glyph, where it starts in the data, of `number_bytes` each.
 * - The kerning pairs in rising order of their key, left * glyphs + right. The key has two bytes, or four in a font of
 *   more than 256 glyphs. One more byte holds the amount plus 128.
 * - The glyphs. Each has its fields and then its pixels, row by row with no padding, of `depth` bits each.
 * - Three spare bytes, since bits are fetched three bytes at a time. */
typedef struct {
    const uint8_t* data;
    const uint16_t* palette; /* null in a font of one colour */
    uint16_t run_start, run_length, listed, kerning_pairs;
    uint16_t outline_colour, shadow_colour;
    uint8_t line_height, baseline; /* the baseline counts the rows above it */
    uint8_t last_slot, depth, number_bytes;
    uint8_t edges; /* WA_OUTLINE and WA_SHADOW */
    uint8_t field_bits[WA_GLYPH_FIELDS];
    int8_t field_least[WA_GLYPH_FIELDS]; /* is added to what is stored */
} wa_font;

/* x, y is the first line's top left corner. Returns the width of the widest line. A font of several colours keeps them,
 * and ignores `colour`. An outline and a shadow lie around the letters, and count in no width or height. */
int wa_draw_text(const wa_canvas* canvas, const wa_font* font, int x, int y, const char* utf8, uint16_t colour);

/* Flags of a style, beside WA_RAM_PALETTE. Lines start at the left unless one of these is set. */
enum { WA_ALIGN_CENTRE = 32, WA_ALIGN_RIGHT = 64 };

typedef struct {
    uint16_t colour;
    /* Lines are wrapped to this width, and aligned in it. With 0 none is wrapped, and they are aligned about x. */
    int width;
    unsigned flags;
    int line_gap;            /* extra pixels between lines; may be negative */
    const uint16_t* palette; /* for a font of several colours, such as an effect's; null is the font's own */
} wa_text_style;

typedef struct {
    int width, height, lines;
} wa_text_size;

/* Lines wrap at spaces, after hyphens, and between Chinese and Japanese characters. A word that is too long for a line
 * is broken. A null style is all zeros. */
wa_text_size wa_draw_paragraph(const wa_canvas* canvas, const wa_font* font, int x, int y, const char* utf8,
                               const wa_text_style* style);

/* What wa_draw_paragraph would return. */
wa_text_size wa_measure_text(const wa_font* font, const char* utf8, const wa_text_style* style);

#ifdef __cplusplus
}
#endif

#endif
