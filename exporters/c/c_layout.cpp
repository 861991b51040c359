#include "exporters/c/c_layout.h"

#include "exporters/runtime/packed_image.h"

#include <algorithm>
#include <set>

namespace wolf::c {

// A tick of this target is a millisecond.
std::vector<HeldFrame> heldFramesOf(const Clip& clip) {
    std::vector<HeldFrame> held;
    for (std::size_t step = 0; step < clip.timedSteps.size(); ++step) {
        if (held.empty() || held.back().frame != clip.timedSteps[step])
            held.push_back({clip.timedSteps[step], step});
        held.back().endMs = static_cast<std::int64_t>(step + 1) * clip.ticksPerStep;
    }
    return held;
}

std::vector<int> exportedImages(const ConvertedAsset& asset) {
    std::set<int> images;
    if (asset.clips.empty())
        images.insert(asset.imageOfFrame.begin(), asset.imageOfFrame.end());
    for (const Clip& clip : asset.clips) {
        for (const HeldFrame& held : heldFramesOf(clip))
            images.insert(asset.imageOfFrame[held.frame]);
    }
    return {images.begin(), images.end()};
}

std::vector<ExportedSymbol> unmirroredSymbols(const QString& symbol, const ConvertedAsset& asset) {
    std::vector<ExportedSymbol> symbols = symbolsOf(symbol, asset);
    std::erase_if(symbols, [](const ExportedSymbol& one) { return one.rendition.mirrored; });
    return symbols;
}

std::vector<ExportedBox> unmirroredBoxes(const QString& symbol, const ConvertedAsset& asset) {
    std::vector<ExportedBox> boxes = boxSymbolsOf(symbol, asset);
    boxes.resize(asset.mirror ? boxes.size() / 2 : boxes.size());
    std::size_t arrays = 0; // A box that changes has one for each clip in turn.
    for (ExportedBox& box : boxes) {
        std::ranges::replace(box.areas, absentBox, Rect{});
        if (!box.isArray || asset.clips.empty())
            continue;
        const std::vector<HeldFrame> held = heldFramesOf(asset.clips[arrays++ % asset.clips.size()]);
        std::vector<Rect> areas(held.size());
        std::ranges::transform(held, areas.begin(), [&](const HeldFrame& one) { return box.areas[one.firstStep]; });
        box.areas = std::move(areas);
    }
    return boxes;
}

std::vector<std::vector<Rgb565>> ownPalettesOf(const ConvertedAsset& asset) {
    if (asset.sharesColours)
        return {};
    const auto cut = [](const DeviceColours& colours) {
        int length = slotCount;
        while (length > 1 && !colours.has(length - 1))
            --length;
        return std::vector<Rgb565>(colours.begin(), colours.begin() + length);
    };
    if (asset.cellPalettes.empty())
        return {cut(asset.colours)};
    std::vector<std::vector<Rgb565>> palettes(asset.cellPalettes.size());
    std::ranges::transform(asset.cellPalettes, palettes.begin(), cut);
    return palettes;
}

std::int64_t flashCost(const ConvertedAsset& asset) {
    constexpr std::size_t stepBytes = 8;
    constexpr std::size_t clipBytes = 8;
    const std::vector<int> images = exportedImages(asset);
    std::size_t bytes = asset.clips.empty() ? 0 : images.size() * imageDescriptorBytes * (asset.variants.size() + 1);
    for (const int image : images)
        bytes += packedLength(asset.images[image], asset.size);
    for (const std::vector<Rgb565>& palette : ownPalettesOf(asset))
        bytes += palette.size() * sizeof(Rgb565);
    for (const ExportedSymbol& symbol : unmirroredSymbols({}, asset)) {
        if (symbol.type == ExportedSymbol::Type::Animation)
            bytes += clipBytes + heldFramesOf(asset.clips[symbol.clip]).size() * stepBytes;
        else
            bytes +=
                (symbol.type == ExportedSymbol::Type::Tiles ? asset.imageOfFrame.size() : 1) * imageDescriptorBytes;
    }
    for (const ExportedBox& box : unmirroredBoxes({}, asset))
        bytes += box.areas.size() * sizeof(wa_box);
    for (const EffectColours& effect : exportedEffects(asset))
        bytes += flashCost(effect);
    return static_cast<std::int64_t>(bytes);
}

std::int64_t flashCost(const EffectColours& effect) {
    constexpr int descriptorBytes = 12;
    return std::ssize(effect.steps) * paletteFlashBytes + (effect.ticksPerStep > 0 ? descriptorBytes : 0);
}

} // namespace wolf::c
