#include "exporters/runtime/packed_font.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

namespace wolf {
namespace {

using FontBytes = std::vector<std::uint8_t>;

struct TrimmedGlyph {
    std::array<int, WA_GLYPH_FIELDS> fields{};
    FontBytes pixels;
};

TrimmedGlyph trimmedGlyph(const Glyph& glyph, std::span<const std::uint8_t> sheet, Size sheetSize) {
    const auto slotAt = [&](int x, int y) { return sheet[sheetSize.offsetOf({glyph.area.x + x, glyph.area.y + y})]; };
    Point least{glyph.area.width, glyph.area.height};
    Point most{-1, -1};
    for (int y = 0; y < glyph.area.height; ++y) {
        for (int x = 0; x < glyph.area.width; ++x) {
            if (slotAt(x, y) != 0) {
                least = {std::min(least.x, x), std::min(least.y, y)};
                most = {std::max(most.x, x), y};
            }
        }
    }
    if (most.y < 0)
        return {{0, 0, 0, 0, glyph.advance}};
    // A field holds no more than this, so a glyph that lies further from the pen keeps some of its margin.
    least = {std::min(least.x, INT8_MAX - glyph.offset.x), std::min(least.y, INT8_MAX - glyph.offset.y)};
    TrimmedGlyph trimmed{{most.x - least.x + 1, most.y - least.y + 1, glyph.offset.x + least.x,
                          glyph.offset.y + least.y, glyph.advance}};
    for (int y = least.y; y <= most.y; ++y) {
        for (int x = least.x; x <= most.x; ++x)
            trimmed.pixels.push_back(slotAt(x, y));
    }
    return trimmed;
}

/// What stands for a missing character: a frame of the font's usual size.
TrimmedGlyph boxLike(const std::vector<TrimmedGlyph>& glyphs, std::uint8_t slot) {
    const auto median = [&](int field, int least) {
        std::vector<int> values;
        for (const TrimmedGlyph& glyph : glyphs) {
            if (!glyph.pixels.empty())
                values.push_back(glyph.fields[field]);
        }
        std::ranges::sort(values);
        return values.empty() ? std::max(least, 0) : std::max(least, values[values.size() / 2]);
    };
    const Size size{median(WA_GLYPH_WIDTH, 3), median(WA_GLYPH_HEIGHT, 3)};
    TrimmedGlyph box{{size.width, size.height, 0, median(WA_GLYPH_TOP, INT8_MIN),
                      std::min(median(WA_GLYPH_ADVANCE, size.width + 1), UINT8_MAX)},
                     FontBytes(size.area(), slot)};
    for (int y = 1; y < size.height - 1; ++y)
        std::fill_n(&box.pixels[size.offsetOf({1, y})], size.width - 2, std::uint8_t{0});
    return box;
}

/// The longest stretch of glyphs whose characters follow each other. It needs no list.
std::span<const Glyph> longestRun(std::span<const Glyph> glyphs) {
    std::span<const Glyph> longest;
    for (std::size_t first = 0, last = 0; last < glyphs.size() && glyphs[last].character <= UINT16_MAX; ++last) {
        if (glyphs[last].character - glyphs[first].character != last - first)
            first = last;
        if (last - first >= longest.size())
            longest = glyphs.subspan(first, last - first + 1);
    }
    return longest;
}

void chooseFields(wa_font& font, const std::vector<TrimmedGlyph>& glyphs) {
    for (int field = 0; field < WA_GLYPH_FIELDS; ++field) {
        const auto valueOf = [&](const TrimmedGlyph& glyph) { return glyph.fields[field]; };
        const int least = std::min(valueOf(*std::ranges::min_element(glyphs, {}, valueOf)), INT8_MAX);
        const int most = valueOf(*std::ranges::max_element(glyphs, {}, valueOf));
        font.field_least[field] = static_cast<std::int8_t>(least);
        font.field_bits[field] = static_cast<std::uint8_t>(std::bit_width(static_cast<unsigned>(most - least)));
    }
}

FontBytes bytesOfGlyph(const TrimmedGlyph& glyph, const wa_font& font) {
    FontBytes bytes;
    int written = 0;
    const auto put = [&](int value, int bits) {
        for (int bit = 0; bit < bits; ++bit, ++written) {
            if (written % 8 == 0)
                bytes.push_back(0);
            bytes.back() |= static_cast<std::uint8_t>((value >> bit & 1) << written % 8);
        }
    };
    for (int field = 0; field < WA_GLYPH_FIELDS; ++field)
        put(glyph.fields[field] - font.field_least[field], font.field_bits[field]);
    for (const std::uint8_t slot : glyph.pixels)
        put(font.last_slot == 1 && slot != 0 ? 1 : slot, font.depth);
    return bytes;
}

void putNumber(FontBytes& bytes, std::size_t number, int count) {
    for (int byte = 0; byte < count; ++byte)
        bytes.push_back(static_cast<std::uint8_t>(number >> 8 * byte));
}

FontBytes kerningTable(const std::vector<KerningPair>& kerning, const std::vector<const Glyph*>& stored) {
    std::map<char32_t, std::size_t> numbers;
    for (const Glyph* glyph : stored)
        numbers.emplace(glyph->character, numbers.size() + 1);
    const std::size_t glyphs = stored.size() + 1;
    std::map<std::size_t, int> amounts;
    for (const KerningPair& pair : kerning)
        amounts[numbers.at(pair.left) * glyphs + numbers.at(pair.right)] = pair.amount;
    FontBytes table;
    for (const auto& [key, amount] : amounts) {
        putNumber(table, key, glyphs > 256 ? 4 : 2);
        putNumber(table, amount + 128, 1);
    }
    return table;
}

template <class Numbers>
std::string numbersInBraces(const Numbers& numbers) {
    std::string text;
    for (const auto number : numbers)
        text += (text.empty() ? "{" : ", ") + std::to_string(number);
    return text + '}';
}

} // namespace

wa_font PackedFont::view(const std::uint16_t* palette) const {
    wa_font font = descriptor;
    font.data = bytes.data();
    font.palette = paletteLength > 0 ? palette : nullptr;
    return font;
}

std::string PackedFont::initializer(const std::string& data, const std::string& palette) const {
    const wa_font& font = descriptor;
    std::string text = '{' + data + ", " + (paletteLength > 0 ? palette : "NULL");
    for (const int number : std::initializer_list<int>{
             font.run_start, font.run_length, font.listed, font.kerning_pairs, font.outline_colour, font.shadow_colour,
             font.line_height, font.baseline, font.last_slot, font.depth, font.number_bytes, font.edges})
        text += ", " + std::to_string(number);
    return text + ", " + numbersInBraces(font.field_bits) + ", " + numbersInBraces(font.field_least) + '}';
}

PackedFont packFont(const FontLayout& layout, std::span<const std::uint8_t> sheet, Size sheetSize) {
    const std::span<const Glyph> run = longestRun(layout.glyphs);
    std::vector<const Glyph*> stored;
    stored.reserve(layout.glyphs.size());
    for (const Glyph& glyph : run)
        stored.push_back(&glyph);
    for (const Glyph& glyph : layout.glyphs) {
        if (run.empty() || glyph.character < run.front().character || glyph.character > run.back().character)
            stored.push_back(&glyph);
    }

    std::vector<TrimmedGlyph> glyphs;
    glyphs.reserve(stored.size() + 1);
    std::array<int, WA_SLOTS> uses{};
    for (const Glyph* glyph : stored) {
        for (const std::uint8_t slot : glyphs.emplace_back(trimmedGlyph(*glyph, sheet, sheetSize)).pixels)
            ++uses[slot];
    }
    const auto commonest = static_cast<std::uint8_t>(std::max_element(uses.begin() + 1, uses.end()) - uses.begin());
    glyphs.insert(glyphs.begin(), boxLike(glyphs, commonest));

    PackedFont packed;
    for (int slot = 1, used = 0; slot < WA_SLOTS; ++slot) {
        if (uses[slot] > 0 && ++used > 1)
            packed.paletteLength = slot + 1;
    }
    wa_font& font = packed.descriptor;
    font.run_start = static_cast<std::uint16_t>(run.empty() ? 0 : run.front().character);
    font.run_length = static_cast<std::uint16_t>(run.size());
    font.listed = static_cast<std::uint16_t>(stored.size() - run.size());
    font.kerning_pairs = static_cast<std::uint16_t>(layout.kerning.size());
    font.outline_colour = layout.outline.value_or(0);
    font.shadow_colour = layout.shadow.value_or(0);
    font.edges =
        static_cast<std::uint8_t>((layout.outline ? int{WA_OUTLINE} : 0) | (layout.shadow ? int{WA_SHADOW} : 0));
    font.line_height = static_cast<std::uint8_t>(layout.lineHeight);
    font.baseline = static_cast<std::uint8_t>(layout.baseline);
    font.last_slot = static_cast<std::uint8_t>(std::max(packed.paletteLength - 1, 1));
    font.depth = static_cast<std::uint8_t>(std::bit_width(font.last_slot));
    chooseFields(font, glyphs);

    FontBytes shapes;
    std::map<FontBytes, std::size_t> known;
    std::vector<std::size_t> starts;
    starts.reserve(glyphs.size());
    for (const TrimmedGlyph& glyph : glyphs) {
        const auto [shape, isNew] = known.emplace(bytesOfGlyph(glyph, font), shapes.size());
        if (isNew)
            shapes.insert(shapes.end(), shape->first.begin(), shape->first.end());
        starts.push_back(shape->second);
    }
    const FontBytes kerning = kerningTable(layout.kerning, stored);
    const auto tableBytes = [&](std::size_t each) { return (font.listed + glyphs.size()) * each + kerning.size(); };
    const bool isWide = layout.glyphs.back().character > UINT16_MAX || tableBytes(2) + shapes.size() > UINT16_MAX;
    font.number_bytes = isWide ? 3 : 2;

    FontBytes& bytes = packed.bytes;
    for (std::size_t at = run.size(); at < stored.size(); ++at)
        putNumber(bytes, stored[at]->character, font.number_bytes);
    for (const std::size_t start : starts)
        putNumber(bytes, tableBytes(font.number_bytes) + start, font.number_bytes);
    bytes.insert(bytes.end(), kerning.begin(), kerning.end());
    bytes.insert(bytes.end(), shapes.begin(), shapes.end());
    putNumber(bytes, 0, 3);
    return packed;
}

} // namespace wolf
