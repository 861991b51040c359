#include "exporters/code/font_code.h"

#include "core/kinds/font/font_product.h"
#include "exporters/code/generated_text.h"

namespace wolf {

ProductCode fontCode(std::span<const NamedProduct> fonts, const CodeNames&) {
    ProductCode code;
    for (const auto& [symbol, product] : fonts) {
        const auto& font = dynamic_cast<const FontProduct&>(*product);
        const PackedFont& packed = font.packed();
        const std::string data = CodeNames{"wa_font_data_"}.of(symbol);
        const std::string palette = CodeNames{"wa_font_palette_"}.of(symbol);
        code.data += "static const uint8_t " + data + "[] WA_FLASH = {";
        addList(code.data, packed.bytes, 24, [](std::uint8_t byte) { return std::to_string(byte); });
        if (!font.hasOneColour()) {
            code.data += "static const uint16_t " + palette + "[] WA_FLASH = {";
            addList(code.data, std::span(font.sheet()->colours.data(), packed.paletteLength), 8, hexLiteral);
        }
        code.constants.push_back({"wa_font", symbol, {}, packed.initializer(data, palette)});
        code.effects.insert(code.effects.end(), font.sheet()->effects.begin(), font.sheet()->effects.end());
    }
    return code;
}

} // namespace wolf
