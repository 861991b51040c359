#pragma once

#include "core/model/effect.h"

#include <QString>

#include <optional>

namespace wolf {

struct Slot {
    QString name;
    QString enumerator; ///< may be empty: the slot then has none
    Rgb rgb;
    std::optional<Rgb> artRgb;

    /// The colour that the art uses for this slot. Pixels are matched against it; `rgb` is what is exported.
    Rgb key() const { return artRgb.value_or(rgb); }
    bool operator==(const Slot&) const = default;
};

struct Palette {
    QString name;
    QString enumType;
    QString header;
    QString description;
    bool managed = true;
    std::array<std::optional<Slot>, slotCount> entries; ///< by slot; entry 0 only lends its names
    Effects effects;
    bool drawsBlack = false; ///< of the project's Device

    bool operator==(const Palette&) const = default;
};

/// What the device gets. Where 0x0000 is a hole, only a managed palette's black is made visible.
DeviceColours deviceColours(const Palette& palette);

/// Whether we export it, so that it is in flash once however many assets have it.
inline bool isShared(const Palette& palette, const Device& device) {
    return palette.managed || !device.hasOwnPalettes;
}

/// Defined slots among 1 to 31.
int colourCount(const Palette& palette);

/// PALETTE_DEEP_SEA gives DeepSea.
QString enumTypeFor(const QString& paletteName);
/// The `header` of a palette that names none.
QString headerFor(const QString& paletteName, const Target& target);

} // namespace wolf
