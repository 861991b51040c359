#include "core/model/palette.h"

#include "core/model/target.h"

#include <QStringList>

#include <algorithm>

namespace wolf {

DeviceColours deviceColours(const Palette& palette) {
    DeviceColours colours{{}, palette.drawsBlack};
    for (int slot = 1; slot < slotCount; ++slot) {
        if (const auto& entry = palette.entries[slot])
            colours.putPacked(slot, palette.managed ? colours.pack(entry->rgb) : pack(entry->rgb));
    }
    return colours;
}

int colourCount(const Palette& palette) {
    return static_cast<int>(std::count_if(palette.entries.begin() + 1, palette.entries.end(),
                                          [](const auto& entry) { return entry.has_value(); }));
}

QString enumTypeFor(const QString& paletteName) {
    QStringList words = paletteName.split('_', Qt::SkipEmptyParts);
    if (words.size() > 1 && words.front().toUpper() == "PALETTE" && !words[1].front().isDigit())
        words.removeFirst();
    QString type;
    for (const QString& word : words)
        type += word.left(1).toUpper() + word.mid(1).toLower();
    if (type.isEmpty() || type.front().isDigit())
        type.prepend("Palette");
    return type == paletteName ? type + "Slot" : type;
}

QString headerFor(const QString& paletteName, const Target& target) {
    return target.paletteHeader(enumTypeFor(paletteName));
}

} // namespace wolf
