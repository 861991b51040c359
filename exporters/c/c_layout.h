#pragma once

#include "core/model/exported_symbols.h"

/// How an asset lies in flash. The emitter and the flash count both follow this.
namespace wolf::c {

/// A wa_step: a frame that is shown without a break.
struct HeldFrame {
    int frame = 0;
    std::size_t firstStep = 0; ///< in Clip::timedSteps
    std::int64_t endMs = 0;
};

std::vector<HeldFrame> heldFramesOf(const Clip& clip);

/// The positions in ConvertedAsset::images of those that the game gets, in rising order.
std::vector<int> exportedImages(const ConvertedAsset& asset);

/// Without the mirrors, which WA_FLIP_X draws. A box that changes in a clip has an area for each HeldFrame.
std::vector<ExportedSymbol> unmirroredSymbols(const QString& symbol, const ConvertedAsset& asset);
std::vector<ExportedBox> unmirroredBoxes(const QString& symbol, const ConvertedAsset& asset);

/// The palettes that the asset alone has, each as long as its images need. None when its colours are shared.
std::vector<std::vector<Rgb565>> ownPalettesOf(const ConvertedAsset& asset);

std::int64_t flashCost(const ConvertedAsset& asset);
std::int64_t flashCost(const EffectColours& effect);

} // namespace wolf::c
