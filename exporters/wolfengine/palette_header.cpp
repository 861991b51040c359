#include "exporters/wolfengine/palette_header.h"

#include "exporters/code/generated_text.h"

namespace wolf {

std::string emitPaletteHeader(const Palette& palette, const QString& source) {
    std::string text = generatedBanner(source) + "#pragma once\n#include <stdint.h>\n\n";
    if (const std::string description = commentText(palette.description); !description.empty())
        text += "// " + description + '\n';
    text += "enum " + palette.enumType.toStdString() + " : uint8_t {\n";
    for (int slot = 0; slot < slotCount; ++slot) {
        if (const auto& entry = palette.entries[slot]; entry && !entry->enumerator.isEmpty())
            text += "    " + entry->enumerator.toStdString() + " = " + std::to_string(slot) + ",\n";
    }
    text += "};\n\ninline constexpr uint16_t " + palette.name.toStdString() + "[32] = {\n";
    const DeviceColours colours = deviceColours(palette);
    for (int slot = 0; slot < slotCount; ++slot) {
        const auto& entry = palette.entries[slot];
        const std::string name = slot == 0 ? "(transparent)" : entry ? commentText(entry->name) : "(undefined)";
        text += "    " + hexLiteral(colours[slot]) + ", // " + std::to_string(slot) + (name.empty() ? "" : " ") + name +
                '\n';
    }
    return text + "};\n";
}

} // namespace wolf
