#pragma once

#include "core/model/converted.h"
#include "core/model/product.h"
#include "exporters/runtime/packed_font.h"

namespace wolf {

/// A text by itself, on a transparent ground.
struct TextPicture {
    Picture picture; ///< around its pixels; 0x0 when it has none
    Point corner;    ///< from the text's position
};

/// Exactly what is exported of a font. All text that WolfAsset shows is drawn from it, by the game's own drawing code.
class FontProduct : public Product {
public:
    FontProduct(FontLayout layout, ConvertedAsset sheet);

    const FontLayout& layout() const { return m_layout; }
    /// The glyphs as one sprite, with the font's colours and effects.
    const std::shared_ptr<const ConvertedAsset>& sheet() const { return m_sheet; }
    const PackedFont& packed() const { return m_packed; }
    bool hasOneColour() const { return m_packed.paletteLength == 0; }

    /// Into a screen's pixels. `colours` replace those of a font of several.
    void draw(std::span<Rgb565> pixels, Size screen, Point at, const StyledText& text,
              const DeviceColours* colours = nullptr) const;
    /// Around the lines, from the text's position. Accents and outlines may lie outside it.
    Rect boxOf(const StyledText& text) const;
    /// Throws Failure (`too-large`).
    TextPicture pictureOf(const StyledText& text) const;

    QStringList effectSuffixes() const override;
    Picture picture(qsizetype position, Size most) const override;
    QString facts(qsizetype position) const override;
    std::int64_t flashBytes() const override;
    Aspects changesFrom(const Product& earlier) const override;

private:
    FontLayout m_layout;
    std::shared_ptr<const ConvertedAsset> m_sheet;
    PackedFont m_packed;
};

} // namespace wolf
