#include "exporters/wolfengine/flash_cost.h"

#include "core/model/exported_symbols.h"
#include "exporters/wolfengine/animation_layout.h"

#include <algorithm>

namespace wolf::wolfengine {

std::int64_t flashCost(const ConvertedAsset& asset) {
    constexpr std::size_t pointerBytes = 4;
    constexpr std::size_t spriteBytes = 2 * pointerBytes + 4;
    constexpr std::size_t rawBytes = 2 * pointerBytes;
    constexpr std::size_t timedBytes = 2 * pointerBytes;
    const AnimationLayout layout = layoutOf(asset);
    const bool animated = asset.kind == AssetKind::Animation;
    std::size_t bytes =
        (animated ? layout.images.size() : asset.images.size()) * asset.size.area() * (asset.mirror ? 2 : 1);
    const std::size_t renditions = renditionsOf(asset).size();
    bytes += layout.images.size() * spriteBytes * renditions;
    for (const std::vector<int>& table : layout.tables)
        bytes += table.size() * pointerBytes * renditions;
    for (const ExportedBox& box : boxSymbolsOf({}, asset))
        bytes += box.areas.size() * 4 * sizeof(std::int16_t);
    for (const EffectColours& effect : exportedEffects(asset))
        bytes += flashCost(effect);
    for (const ExportedSymbol& symbol : symbolsOf({}, asset)) {
        if (symbol.type != ExportedSymbol::Type::Animation) {
            bytes += (symbol.type == ExportedSymbol::Type::Tiles ? asset.imageOfFrame.size() : 1) * spriteBytes;
            continue;
        }
        const ClipLayout& clip = layout.clips[symbol.clip];
        bytes += clip.sequence.size() + rawBytes + timedBytes +
                 (clip.timedSequence.empty() ? 0 : clip.timedSequence.size() + rawBytes);
    }
    const std::size_t palettes = asset.sharesColours ? 0 : std::max<std::size_t>(asset.cellPalettes.size(), 1);
    return static_cast<std::int64_t>(bytes + palettes * paletteFlashBytes);
}

std::int64_t flashCost(const EffectColours& effect) {
    constexpr int paceBytes = sizeof(std::uint32_t);
    return std::ssize(effect.steps) * paletteFlashBytes + (effect.ticksPerStep > 0 ? paceBytes : 0);
}

} // namespace wolf::wolfengine
