#include "core/formats/fonts/font_file.h"

#include "core/base/failure.h"
#include "core/base/limits.h"

#include <QtEndian>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MODULE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

namespace wolf {
namespace {

constexpr int smallestPixelFont = 4;
constexpr int largestPixelFont = 64;
constexpr std::size_t glyphsToJudgeBy = 100;

[[noreturn]] void refuseDamaged(const QString& what) {
    throw Failure("the font is damaged or cut short: " + what + "; get a new copy of it");
}

void requireKnownSignature(const QByteArray& bytes) {
    for (const QByteArrayView signature :
         {QByteArrayView("\0\1\0\0", 4), QByteArrayView("true"), QByteArrayView("OTTO"), QByteArrayView("ttcf"),
          QByteArrayView("STARTFONT")}) {
        if (bytes.startsWith(signature))
            return;
    }
    throw Failure(bytes.startsWith("wOF") ? "this is a web font (WOFF), which is not read; convert it to TTF or OTF"
                                          : "this is not a TrueType, OpenType or BDF font; get a new copy of it");
}

/// FreeType passes over a table that lies past the file's end, and the font would then lose its kerning or widths.
void requireWholeTables(const QByteArray& bytes) {
    constexpr qsizetype headerBytes = 12;
    constexpr qsizetype entryBytes = 16;
    constexpr qint64 padding = 3;
    const int tables = bytes.size() < headerBytes ? 0 : qFromBigEndian<quint16>(bytes.constData() + 4);
    for (qsizetype table = 0; table < tables && headerBytes + (table + 1) * entryBytes <= bytes.size(); ++table) {
        const char* entry = bytes.constData() + headerBytes + table * entryBytes;
        if (qint64{qFromBigEndian<quint32>(entry + 8)} + qFromBigEndian<quint32>(entry + 12) > bytes.size() + padding)
            refuseDamaged("a table lies past its end");
    }
}

/// An open font. Each has a library of its own, because FreeType's objects may not be shared between threads.
class Face {
public:
    explicit Face(const QByteArray& bytes) : m_bytes(bytes.startsWith("\xEF\xBB\xBF") ? bytes.mid(3) : bytes) {
        requireKnownSignature(m_bytes);
        // FreeType's BDF reader misses a last line that has no line end.
        if (m_bytes.startsWith("STARTFONT"))
            m_bytes += '\n';
        else if (!m_bytes.startsWith("ttcf"))
            requireWholeTables(m_bytes);
        // FT_Init_FreeType would let the environment change the hinting, and so the export.
        FT_Library library = nullptr;
        if (FT_New_Library(&m_memory, &library) != 0)
            throw std::bad_alloc();
        m_library.reset(library);
        FT_Add_Default_Modules(library);
        if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(m_bytes.constData()),
                               static_cast<FT_Long>(m_bytes.size()), 0, &m_face) != 0)
            refuseDamaged("it cannot be opened");
        if (m_face->num_charmaps == 0 || (!FT_IS_SCALABLE(m_face) && m_face->num_fixed_sizes == 0))
            refuseDamaged("it has no characters");
        m_isUnicode = m_face->charmap != nullptr;
        if (!m_isUnicode)
            FT_Set_Charmap(m_face, m_face->charmaps[0]);
    }

    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    FT_Face get() const { return m_face; }
    FT_Face operator->() const { return m_face; }

    /// 0 when the font lacks it. Other encodings than Unicode agree with it only in ASCII, which a symbol font keeps
    /// from U+F000 on.
    FT_UInt indexOf(char32_t character) const {
        if (m_isUnicode)
            return FT_Get_Char_Index(m_face, character);
        const bool isSymbol = m_face->charmap && m_face->charmap->encoding == FT_ENCODING_MS_SYMBOL;
        const FT_UInt symbol = isSymbol && character < 0x7F ? FT_Get_Char_Index(m_face, 0xF000 + character) : 0;
        return symbol != 0 || character >= 0x7F ? symbol : FT_Get_Char_Index(m_face, character);
    }

    /// From the space on, in rising order.
    std::vector<char32_t> characters(std::size_t most) const {
        std::vector<char32_t> found;
        FT_UInt index = 1;
        for (FT_ULong code = ' '; index != 0 && code <= (m_isUnicode ? 0x10FFFF : 0x7E) && found.size() < most;
             code = m_isUnicode ? FT_Get_Next_Char(m_face, code, &index) : code + 1) {
            if (indexOf(static_cast<char32_t>(code)) != 0)
                found.push_back(static_cast<char32_t>(code));
        }
        return found;
    }

    FT_GlyphSlot load(char32_t character, FT_Int32 flags) const {
        if (FT_Load_Glyph(m_face, indexOf(character), flags) != 0)
            refuseDamaged(QString::asprintf("the character U+%04X cannot be drawn", unsigned{character}));
        return m_face->glyph;
    }

private:
    QByteArray m_bytes;
    FT_MemoryRec_ m_memory{nullptr, [](FT_Memory, long size) { return std::malloc(size); },
                           [](FT_Memory, void* block) { std::free(block); },
                           [](FT_Memory, long, long size, void* block) { return std::realloc(block, size); }};
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_Library)> m_library{nullptr, FT_Done_Library};
    FT_Face m_face = nullptr; ///< closed with the library
    bool m_isUnicode = false;
};

/// Adds where the outline's edges lie. False, with nothing added, when it has a curve or a slope. Points in the
/// middle of an edge do not count, since some pixel fonts have them at half pixels.
bool addEdges(const FT_Outline& outline, std::set<FT_Pos>& edges) {
    std::set<FT_Pos> found;
    for (int contour = 0, first = 0; contour < outline.n_contours; first = outline.contours[contour++] + 1) {
        const int last = outline.contours[contour];
        for (int point = first; point <= last; ++point) {
            const FT_Vector from = outline.points[point];
            const FT_Vector to = outline.points[point == last ? first : point + 1];
            if (from.x != to.x && from.y != to.y)
                return false;
            if (from.x != to.x || from.y != to.y)
                found.insert(from.x == to.x ? from.x : from.y);
        }
    }
    edges.merge(found);
    return true;
}

/// The smallest size at which the outlines' edges lie between pixels. It does not depend on the characters in use.
std::optional<int> sizeOfPixelOutlines(const Face& face) {
    std::set<FT_Pos> edges;
    int square = 0;
    int round = 0;
    for (const char32_t character : face.characters(glyphsToJudgeBy)) {
        const FT_Outline& outline = face.load(character, FT_LOAD_NO_SCALE)->outline;
        if (outline.n_contours > 0)
            ++(addEdges(outline, edges) ? square : round);
    }
    if (square <= 9 * round)
        return std::nullopt;
    const std::int64_t em = face->units_per_EM;
    for (int size = smallestPixelFont; size <= largestPixelFont; ++size) {
        // Where a pixel is no whole number of units, an edge is up to a unit off.
        const std::int64_t slack = em % size != 0 && em >= 32 * size ? size : 0;
        const auto isBetweenPixels = [&](std::int64_t edge) {
            const std::int64_t rest = std::abs(edge) * size % em;
            return std::min(rest, em - rest) <= slack;
        };
        if (std::ranges::all_of(edges, isBetweenPixels))
            return size;
    }
    return std::nullopt;
}

int sizeOfStrike(const FT_Bitmap_Size& strike) {
    return static_cast<int>((strike.y_ppem + 32) / 64);
}

std::optional<int> ownSizeOf(const Face& face) {
    return FT_IS_SCALABLE(face.get()) ? sizeOfPixelOutlines(face) : sizeOfStrike(face->available_sizes[0]);
}

void selectSize(const Face& face, int size) {
    if (FT_IS_SCALABLE(face.get())) {
        if (FT_Set_Pixel_Sizes(face.get(), 0, static_cast<FT_UInt>(size)) != 0)
            refuseDamaged(QString("it cannot be scaled to %1 pixels").arg(size));
        return;
    }
    QStringList sizes;
    for (int strike = 0; strike < face->num_fixed_sizes; ++strike) {
        if (sizeOfStrike(face->available_sizes[strike]) == size && FT_Select_Size(face.get(), strike) == 0)
            return;
        sizes << QString::number(sizeOfStrike(face->available_sizes[strike]));
    }
    throw Failure(error(Code::InvalidValue, {.setting = "font_size"},
                        "this bitmap font comes only at " + sizes.join(" or ") + " pixels; remove font_size"));
}

/// Font units as pixels, with halves rounded away from 0.
int roundedPixels(const Face& face, std::int64_t units, int size) {
    const std::int64_t em = face->units_per_EM;
    return static_cast<int>((units * size * 2 + (units < 0 ? -em : em)) / (2 * em));
}

Picture pictureOfBitmap(const FT_Bitmap& bitmap) {
    const int depth = bitmap.pixel_mode == FT_PIXEL_MODE_MONO    ? 1
                      : bitmap.pixel_mode == FT_PIXEL_MODE_GRAY2 ? 2
                      : bitmap.pixel_mode == FT_PIXEL_MODE_GRAY4 ? 4
                                                                 : 8;
    const Size size{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)};
    if (size.area() == 0 || bitmap.buffer == nullptr)
        return {};
    Picture picture = blankPicture(size);
    for (int y = 0; y < size.height; ++y) {
        const unsigned char* row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
        for (int x = 0; x < size.width; ++x) {
            // A grey pixel's top bit says whether it is at least half covered.
            if ((row[x * depth / 8] << x * depth % 8 & 0x80) != 0)
                picture.at({x, y}) = {255, 255, 255, 255};
        }
    }
    return picture;
}

DrawnGlyph drawnGlyph(const Face& face, char32_t character, FT_Int32 flags, int baseline) {
    FT_GlyphSlot slot = face.load(character, flags);
    // The check comes first, so that an absurd outline takes no memory.
    if (std::max(slot->metrics.width, slot->metrics.height) > FT_Pos{limits::glyphSide} * 64) {
        throw Failure(
            error(Code::TooLarge, {.setting = "font_size"},
                  QString::asprintf("the character U+%04X is larger than %d pixels; choose a smaller font_size",
                                    unsigned{character}, limits::glyphSide)));
    }
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_MONO) != 0)
        refuseDamaged(QString::asprintf("the character U+%04X cannot be drawn", unsigned{character}));
    return {character,
            pictureOfBitmap(slot->bitmap),
            {slot->bitmap_left, baseline - slot->bitmap_top},
            static_cast<int>((slot->advance.x + 32) >> 6)};
}

/// The pairs of glyphs that the `kern` table lists. FreeType cannot list them, and asking it about all pairs of
/// thousands of characters would take minutes.
std::set<std::pair<FT_UInt, FT_UInt>> listedPairs(const Face& face) {
    FT_ULong length = 0;
    if (!FT_HAS_KERNING(face.get()) || FT_Load_Sfnt_Table(face.get(), TTAG_kern, 0, nullptr, &length) != 0)
        return {};
    std::vector<FT_Byte> table(length);
    if (FT_Load_Sfnt_Table(face.get(), TTAG_kern, 0, table.data(), &length) != 0)
        return {};
    const auto word = [&](std::size_t at) { return qFromBigEndian<quint16>(table.data() + at); };
    constexpr std::size_t headerBytes = 14;
    constexpr std::size_t pairBytes = 6;
    std::set<std::pair<FT_UInt, FT_UInt>> pairs;
    for (std::size_t at = 4; at + headerBytes <= length;) {
        const std::size_t count = word(at + 6);
        at += headerBytes;
        for (std::size_t pair = 0; pair < count && at + pairBytes <= length; ++pair, at += pairBytes)
            pairs.emplace(word(at), word(at + 2));
    }
    return pairs;
}

std::vector<KerningPair> kerningOf(const Face& face, const std::vector<DrawnGlyph>& glyphs, int size) {
    std::map<FT_UInt, std::vector<char32_t>> charactersOf;
    for (const DrawnGlyph& glyph : glyphs)
        charactersOf[face.indexOf(glyph.character)].push_back(glyph.character);
    std::vector<KerningPair> kerning;
    for (const auto& [left, right] : listedPairs(face)) {
        FT_Vector units{};
        if (!charactersOf.contains(left) || !charactersOf.contains(right) || !FT_IS_SCALABLE(face.get()) ||
            FT_Get_Kerning(face.get(), left, right, FT_KERNING_UNSCALED, &units) != 0)
            continue;
        const int amount = roundedPixels(face, units.x, size);
        for (const char32_t first : charactersOf[left]) {
            for (const char32_t second : charactersOf[right]) {
                if (amount != 0 && std::ssize(kerning) <= limits::kerningPairs)
                    kerning.push_back({first, second, amount});
            }
        }
    }
    return kerning;
}

} // namespace

FontFileFacts examineFontFile(const QByteArray& bytes) {
    const Face face(bytes);
    const std::vector<char32_t> characters = face.characters(SIZE_MAX);
    return {ownSizeOf(face), {characters.begin(), characters.end()}};
}

Typeface readFontFile(const QByteArray& bytes, const Characters& wanted, std::optional<int> askedSize) {
    const Face face(bytes);
    const std::optional<int> ownSize = ownSizeOf(face);
    const int size = askedSize.value_or(ownSize.value_or(usualFontSize));
    selectSize(face, size);

    // Hinting differs between FreeType's versions, and outlines that lie between pixels need none.
    const bool isExact = FT_IS_SCALABLE(face.get()) && ownSize && size % *ownSize == 0;
    const FT_Int32 flags = isExact ? FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP : FT_LOAD_TARGET_MONO;
    const FT_Size_Metrics& metrics = face->size->metrics;
    Typeface typeface;
    typeface.baseline = isExact ? roundedPixels(face, face->ascender, size) : static_cast<int>(metrics.ascender / 64);
    typeface.lineHeight = typeface.baseline - (isExact ? roundedPixels(face, face->descender, size)
                                                       : static_cast<int>(metrics.descender / 64));
    std::int64_t pixels = 0;
    for (const char32_t character : wanted) {
        if (face.indexOf(character) == 0)
            continue;
        typeface.glyphs.push_back(drawnGlyph(face, character, flags, typeface.baseline));
        requireFewGlyphPixels(pixels += std::ssize(typeface.glyphs.back().picture.pixels));
    }
    typeface.kerning = kerningOf(face, typeface.glyphs, size);
    return typeface;
}

} // namespace wolf
