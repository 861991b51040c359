#include "core/kinds/font/font_product.h"

#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/kinds/font/font_sheet.h"
#include "core/model/bounds.h"
#include "core/model/renderer.h"

#include <algorithm>

namespace wolf {
namespace {

wa_text_style libraryStyleOf(const StyledText& text, const DeviceColours* colours = nullptr) {
    const unsigned flags = text.align == TextAlign::Centre  ? unsigned{WA_ALIGN_CENTRE}
                           : text.align == TextAlign::Right ? unsigned{WA_ALIGN_RIGHT}
                                                            : 0;
    return {pack(text.colour), text.width, flags, 0, colours ? colours->data() : nullptr};
}

/// How far any pixel may lie outside the box of its lines.
int overhangOfGlyphs(const FontLayout& layout) {
    int most = 0;
    for (const Glyph& glyph : layout.glyphs) {
        most = std::max({most, -glyph.offset.x, -glyph.offset.y, glyph.offset.x + glyph.area.width - glyph.advance,
                         glyph.offset.y + glyph.area.height - layout.lineHeight});
    }
    for (const KerningPair& pair : layout.kerning)
        most = std::max(most, -pair.amount);
    constexpr int outlineAndShadow = 2;
    constexpr int smallestBox = 3;
    return 2 * most + outlineAndShadow + smallestBox;
}

bool haveSameEffects(const ConvertedAsset& one, const ConvertedAsset& other) {
    const auto looksAlike = [&](const DeviceColours& first, const DeviceColours& second) {
        return std::ranges::equal(one.frame(0), other.frame(0), [&](std::uint8_t slot, std::uint8_t otherSlot) {
            return slot == 0 || first[slot] == second[otherSlot];
        });
    };
    return std::ranges::equal(one.effects, other.effects, [&](const EffectColours& first, const EffectColours& second) {
        return first.ticksPerStep == second.ticksPerStep && std::ranges::equal(first.steps, second.steps, looksAlike);
    });
}

} // namespace

FontProduct::FontProduct(FontLayout layout, ConvertedAsset sheet)
    : m_layout(std::move(layout)), m_sheet(std::make_shared<const ConvertedAsset>(std::move(sheet))),
      m_packed(packFont(m_layout, m_sheet->frame(0), m_sheet->size)) {}

void FontProduct::draw(std::span<Rgb565> pixels, Size screen, Point at, const StyledText& text,
                       const DeviceColours* colours) const {
    const wa_canvas canvas{pixels.data(), 0, 0, screen.width, screen.height, false};
    const wa_font font = m_packed.view(m_sheet->colours.data());
    const wa_text_style style = libraryStyleOf(text, colours);
    wa_draw_paragraph(&canvas, &font, at.x, at.y, text.words.toUtf8().constData(), &style);
}

Rect FontProduct::boxOf(const StyledText& text) const {
    const wa_font font = m_packed.view(m_sheet->colours.data());
    const wa_text_style style = libraryStyleOf(text);
    const wa_text_size size = wa_measure_text(&font, text.words.toUtf8().constData(), &style);
    const int left = text.align == TextAlign::Centre  ? text.width / 2 - size.width / 2
                     : text.align == TextAlign::Right ? text.width - size.width
                                                      : 0;
    return {left, 0, size.width, size.height};
}

TextPicture FontProduct::pictureOf(const StyledText& text) const {
    const Rect box = boxOf(text);
    const int margin = overhangOfGlyphs(m_layout);
    const Point at{margin - box.x, margin};
    Picture picture = blankPicture({box.width + 2 * margin, box.height + 2 * margin});
    // Any colour may be ink, so the pixels that are drawn are those that come out alike on two grounds.
    FrameBuffer onBlack(picture.size, 0x0000);
    FrameBuffer onWhite(picture.size, 0xFFFF);
    draw(onBlack.pixels, picture.size, at, text);
    draw(onWhite.pixels, picture.size, at, text);
    std::ranges::transform(onBlack.pixels, onWhite.pixels, picture.pixels.begin(),
                           [](Rgb565 one, Rgb565 other) { return one == other ? opaque(expand(one)) : Rgba{}; });
    const Rect ink = visibleBounds(picture);
    return ink.width == 0 ? TextPicture{} : TextPicture{cropped(picture, ink), {ink.x - at.x, ink.y - at.y}};
}

QStringList FontProduct::effectSuffixes() const {
    QStringList suffixes;
    for (const EffectColours& effect : m_sheet->effects) {
        suffixes << '_' + symbolFromName(effect.name);
        if (effect.ticksPerStep > 0)
            suffixes << suffixes.last() + "_TICKS";
    }
    return suffixes;
}

Picture FontProduct::picture(qsizetype, Size most) const {
    constexpr int border = 2;
    constexpr int emsInALine = 16;
    constexpr Rgb slate{64, 72, 96};
    // Letters show best what a font looks like, and a thumbnail may have room for only a few characters.
    std::u32string characters;
    for (const Glyph& glyph : m_layout.glyphs) {
        if (glyph.character != ' ' && glyph.character != '-')
            characters += glyph.character;
    }
    std::ranges::stable_partition(characters, [](char32_t character) { return QChar::isLetter(character); });
    if (m_layout.find('-'))
        characters += '-';
    const StyledText text{QString::fromStdU32String(characters),
                          {255, 255, 255},
                          std::max(1, std::min(most.width - 2 * border, emsInALine * m_layout.lineHeight))};
    const Rect box = boxOf(text);
    FrameBuffer buffer({std::min(most.width, box.width + 2 * border), std::min(most.height, box.height + 2 * border)},
                       pack(slate));
    draw(buffer.pixels, buffer.size, {border, border}, text);
    return screenPicture(buffer);
}

QString FontProduct::facts(qsizetype) const {
    return counted(std::ssize(m_layout.glyphs), "character") + QString(", %1 high").arg(m_layout.lineHeight);
}

std::int64_t FontProduct::flashBytes() const {
    std::int64_t bytes = m_packed.flashBytes() + m_packed.paletteLength * std::int64_t{sizeof(Rgb565)};
    for (const EffectColours& effect : m_sheet->effects)
        bytes += std::ssize(effect.steps) * std::int64_t{sizeof(DeviceColours)};
    return bytes;
}

Aspects FontProduct::changesFrom(const Product& earlier) const {
    const auto& old = dynamic_cast<const FontProduct&>(earlier);
    const auto isInk = [](std::uint8_t slot) { return slot != 0; };
    if (m_layout != old.m_layout || !std::ranges::equal(m_sheet->frame(0), old.m_sheet->frame(0), {}, isInk, isInk))
        return Aspect::Pixels;
    if (hasOneColour() != old.hasOneColour() ||
        (!hasOneColour() && devicePicture(*m_sheet, 0) != devicePicture(*old.m_sheet, 0)))
        return Aspect::Colours;
    return haveSameEffects(*m_sheet, *old.m_sheet) ? Aspects() : Aspect::Effects;
}

} // namespace wolf
