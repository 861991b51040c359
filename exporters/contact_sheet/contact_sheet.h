#pragma once

#include "core/pipeline/build.h"

namespace wolf {

struct SheetItem {
    QString symbol;
    std::shared_ptr<const ConvertedAsset> asset;
    std::optional<EffectColours> effect; ///< to show it under
    /// Of a symbol of a Product, which has no `asset`.
    Picture picture;
    QString facts;

    bool isVariant() const { return effect && !effect->variant.isEmpty(); }
};

/// Converts these assets as the export does, and adds what is wrong to `problems`. Those that the export skips
/// are left out. Those that have the effect, or whose palette has it, are shown under it, and so is each of their
/// variants; throws Failure when none does.
std::vector<SheetItem> sheetItems(const Project& project, const std::vector<const Asset*>& assets,
                                  Diagnostics& problems, const QString& effect = {});

/// Every frame of every item as the device draws it, on a checkerboard, under its symbol, size and palette.
/// A `scale` of 0 is 3, or less where the sheet would be too large. Throws Failure when it is over the limits.
Picture contactSheet(const std::vector<SheetItem>& items, int scale = 0);

/// The same as a GIF, in which each clip and effect plays at the engine's tick.
QByteArray playedSheet(const std::vector<SheetItem>& items, const Device& device, int scale = 0);

} // namespace wolf
