#include "core/edit/slot_ops.h"

#include "core/base/numbered_name.h"
#include "core/base/symbols.h"
#include "core/model/oklab.h"
#include "core/model/target.h"

#include <algorithm>
#include <functional>

namespace wolf {
namespace {

bool isColourSlot(int slot) {
    return slot >= 1 && slot < slotCount;
}

Slot* definedSlot(Palette& palette, int slot) {
    if (!isColourSlot(slot))
        return nullptr;
    std::optional<Slot>& entry = palette.entries[slot];
    return entry ? &*entry : nullptr;
}

void setKey(Slot& entry, Rgb key) {
    entry.artRgb = key == entry.rgb ? std::nullopt : std::optional(key);
}

/// Moves the slot's key as little as it takes to differ from all the others.
void nudgeKey(Palette& palette, int slot, Slot& entry) {
    const Rgb key = entry.key();
    const auto isFree = [&](Rgb candidate) {
        for (int other = 1; other < slotCount; ++other) {
            if (const Slot* rival = definedSlot(palette, other); rival && other != slot && rival->key() == candidate)
                return false;
        }
        return true;
    };
    for (int step = 0;; ++step) {
        for (const auto channel : {&Rgb::b, &Rgb::r, &Rgb::g}) {
            for (const int value : {key.*channel + step, key.*channel - step}) {
                Rgb candidate = key;
                candidate.*channel = static_cast<std::uint8_t>(std::clamp(value, 0, 255));
                if (isFree(candidate)) {
                    setKey(entry, candidate);
                    return;
                }
            }
        }
    }
}

/// "dark green 2" gives DarkGreen2.
QString camelCase(const QString& text) {
    QString joined;
    bool startsWord = true;
    for (const QChar character : text.normalized(QString::NormalizationForm_D)) {
        const bool isKept = character.unicode() < 128 && character.isLetterOrNumber();
        if (isKept)
            joined += startsWord ? character.toUpper() : character;
        if (!character.isMark())
            startsWord = !isKept;
    }
    return joined;
}

/// What the palette's enumerators start with: "PL_FO_", or one made from its enum.
QString enumeratorPrefix(const Palette& palette) {
    for (const auto& entry : palette.entries) {
        if (entry && entry->enumerator.startsWith("PL_") && entry->enumerator.count('_') >= 2)
            return entry->enumerator.section('_', 0, 1) + '_';
    }
    return "PL_" + (camelCase(palette.enumType).isEmpty() ? "Colour" : camelCase(palette.enumType)) + '_';
}

QString hueName(Rgb colour, int high, int range) {
    const int angle = high == colour.r   ? (colour.g - colour.b) * 60 / range
                      : high == colour.g ? 120 + (colour.b - colour.r) * 60 / range
                                         : 240 + (colour.r - colour.g) * 60 / range;
    const int hue = (angle + 360) % 360;
    if (hue >= 15 && hue < 48 && high < 170)
        return "Brown";
    constexpr std::array<std::pair<int, const char*>, 7> limits{
        {{15, "Red"}, {42, "Orange"}, {68, "Yellow"}, {160, "Green"}, {195, "Teal"}, {255, "Blue"}, {300, "Purple"}}};
    for (const auto& [limit, name] : limits) {
        if (hue < limit)
            return name;
    }
    return hue < 345 ? "Pink" : "Red";
}

} // namespace

Rgb nearestDeviceColour(Rgb colour) {
    const auto level = [](int value, int top) { return (value * top + 127) / 255; };
    return expand(static_cast<Rgb565>(level(colour.r, 31) << 11 | level(colour.g, 63) << 5 | level(colour.b, 31)));
}

QString colourName(Rgb colour) {
    const int high = std::max({colour.r, colour.g, colour.b});
    const int low = std::min({colour.r, colour.g, colour.b});
    if (high < 28)
        return "Black";
    if (low > 232)
        return "White";
    const QString hue = high - low < 20 ? "Grey" : hueName(colour, high, high - low);
    return (high < 110 ? "Dark " : low > 150 ? "Light " : "") + hue;
}

QString enumeratorFor(const Palette& palette, int slot, const QString& name, const QSet<QString>& taken) {
    const auto isFree = [&](const QString& candidate) {
        for (int other = 0; other < slotCount; ++other) {
            if (const auto& entry = palette.entries[other]; entry && other != slot && entry->enumerator == candidate)
                return false;
        }
        return !taken.contains(candidate) && candidate != palette.name && candidate != palette.enumType;
    };
    const QString word = camelCase(name);
    const QString stem = enumeratorPrefix(palette) + (word.isEmpty() ? "Slot" + QString::number(slot) : word);
    return firstFreeName(stem, stem.back().isDigit() ? "_" : "", std::not_fn(isFree));
}

Palette copyPalette(Palette palette, const QString& name, const QSet<QString>& taken, const Target& target) {
    palette.name = name;
    palette.managed = true;
    palette.drawsBlack = target.device().drawsBlack;
    palette.enumType = firstFreeName(
        enumTypeFor(name), "", [&](const QString& type) { return taken.contains(type) || target.takesGlobal(type); });
    palette.header = target.paletteHeader(palette.enumType);
    for (auto& entry : palette.entries) {
        if (entry)
            entry->enumerator.clear();
    }
    for (int slot = 0; slot < slotCount; ++slot) {
        if (auto& entry = palette.entries[slot])
            entry->enumerator = enumeratorFor(palette, slot, entry->name, taken);
    }
    return palette;
}

Palette makePalette(const QString& name, std::span<const NamedColour> colours, const QSet<QString>& taken,
                    const Target& target) {
    Palette palette = copyPalette({}, name, taken, target);
    for (int slot = 1; slot < slotCount && slot <= std::ssize(colours); ++slot)
        palette = addSlot(std::move(palette), slot, colours[slot - 1], taken);
    return palette;
}

Palette recolourSlot(Palette palette, int slot, Rgb colour) {
    if (Slot* entry = definedSlot(palette, slot); entry && entry->rgb != colour) {
        const Rgb key = entry->key();
        entry->rgb = colour;
        setKey(*entry, key);
    }
    return palette;
}

Palette rematchSlot(Palette palette, int slot, Rgb colour) {
    if (Slot* entry = definedSlot(palette, slot)) {
        entry->rgb = colour;
        entry->artRgb.reset();
        nudgeKey(palette, slot, *entry);
    }
    return palette;
}

Palette withDistinctKeys(Palette palette) {
    std::vector<Rgb> seen;
    for (int slot = 1; slot < slotCount; ++slot) {
        if (Slot* entry = definedSlot(palette, slot)) {
            if (std::ranges::find(seen, entry->key()) != seen.end())
                nudgeKey(palette, slot, *entry);
            seen.push_back(entry->key());
        }
    }
    return palette;
}

int firstFreeSlot(const Palette& palette) {
    for (int slot = 1; slot < slotCount; ++slot) {
        if (!palette.entries[slot])
            return slot;
    }
    return 0;
}

Palette addSlot(Palette palette, int slot, const NamedColour& colour, const QSet<QString>& taken) {
    if (!isColourSlot(slot))
        return palette;
    const auto isUsed = [&](const QString& name) {
        return std::ranges::any_of(palette.entries, [&](const auto& entry) { return entry && entry->name == name; });
    };
    const QString name = colour.name.isEmpty() ? firstFreeName(colourName(colour.rgb), " ", isUsed) : colour.name;
    palette.entries[slot] = Slot{name, enumeratorFor(palette, slot, name, taken), colour.rgb, {}};
    return rematchSlot(std::move(palette), slot, colour.rgb);
}

Palette clearSlot(Palette palette, int slot) {
    if (isColourSlot(slot))
        palette.entries[slot].reset();
    return palette;
}

Palette renameSlot(Palette palette, int slot, const QString& name) {
    if (Slot* entry = definedSlot(palette, slot))
        entry->name = name;
    return palette;
}

Palette withEnumerator(Palette palette, int slot, const QString& enumerator) {
    if (Slot* entry = definedSlot(palette, slot))
        entry->enumerator = enumerator;
    return palette;
}

int slotAfterMove(const Palette& palette, int slot, int from, int to) {
    if (!isColourSlot(from) || !isColourSlot(to))
        return slot;
    if (slot == from)
        return to;
    if (!palette.entries[to])
        return slot == to ? from : slot;
    if (slot < std::min(from, to) || slot > std::max(from, to))
        return slot;
    return from < to ? slot - 1 : slot + 1;
}

Palette moveSlot(const Palette& palette, int from, int to) {
    Palette moved = palette;
    for (int slot = 1; slot < slotCount; ++slot)
        moved.entries[slotAfterMove(palette, slot, from, to)] = palette.entries[slot];
    return moved;
}

Palette fillRamp(Palette palette, int first, int last, bool rematch, const QSet<QString>& taken) {
    if (first > last)
        std::swap(first, last);
    const Slot* firstEntry = definedSlot(palette, first);
    const Slot* lastEntry = definedSlot(palette, last);
    if (!firstEntry || !lastEntry)
        return palette;
    const Oklab start = toOklab(firstEntry->rgb);
    const Oklab end = toOklab(lastEntry->rgb);
    for (int slot = first + 1; slot < last; ++slot) {
        const auto between = [&](int from, int to) { return from + (to - from) * (slot - first) / (last - first); };
        const Rgb colour =
            nearestDeviceColour(fromOklab({between(start.l, end.l), between(start.a, end.a), between(start.b, end.b)}));
        if (!palette.entries[slot])
            palette = addSlot(std::move(palette), slot, {colour, {}}, taken);
        else
            palette = (rematch ? rematchSlot : recolourSlot)(std::move(palette), slot, colour);
    }
    return palette;
}

std::vector<int> equalSlots(const Palette& palette, int slot) {
    std::vector<int> equal;
    if (!isColourSlot(slot) || !palette.entries[slot])
        return equal;
    const DeviceColours colours = deviceColours(palette);
    for (int other = 1; other < slotCount; ++other) {
        if (other != slot && palette.entries[other] && colours[other] == colours[slot])
            equal.push_back(other);
    }
    return equal;
}

} // namespace wolf
