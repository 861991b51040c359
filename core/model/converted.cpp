#include "core/model/converted.h"

#include "core/base/symbols.h"
#include "core/model/animation_layout.h"
#include "core/model/exported_symbols.h"

#include <algorithm>
#include <numeric>

namespace wolf {

std::vector<int> exportedFrames(const ConvertedAsset& asset) {
    std::vector<int> frames(asset.clips.empty() ? asset.imageOfFrame.size() : 0);
    std::iota(frames.begin(), frames.end(), 0);
    for (const Clip& clip : asset.clips)
        frames.insert(frames.end(), clip.steps.begin(), clip.steps.end());
    std::ranges::sort(frames);
    frames.erase(std::unique(frames.begin(), frames.end()), frames.end());
    return frames;
}

Picture devicePicture(const ConvertedAsset& asset, int frame) {
    return devicePicture(asset, frame, asset.coloursOf(frame));
}

Picture devicePicture(const ConvertedAsset& asset, int frame, const DeviceColours& colours) {
    Picture picture = blankPicture(asset.size);
    const SlotMap& image = asset.frame(frame);
    for (std::size_t at = 0; at < image.size(); ++at) {
        if (image[at] != 0 && colours[image[at]] != 0)
            picture.pixels[at] = opaque(expand(colours[image[at]]));
    }
    return picture;
}

std::vector<EffectColours> exportedEffects(const ConvertedAsset& asset) {
    std::vector<EffectColours> effects = asset.effects;
    effects.insert(effects.end(), asset.variantEffects.begin(), asset.variantEffects.end());
    return effects;
}

const EffectColours* findVariantEffect(const ConvertedAsset& asset, const QString& variant, const QString& effect) {
    if (variant.isEmpty())
        return nullptr;
    const QString variantPart = symbolFromName(variant);
    const QString effectPart = symbolFromName(effect);
    const auto found = std::ranges::find_if(asset.variantEffects, [&](const EffectColours& one) {
        return symbolFromName(one.name) == effectPart && symbolFromName(one.variant) == variantPart;
    });
    return found == asset.variantEffects.end() ? nullptr : &*found;
}

ConvertedAsset mirrored(ConvertedAsset asset) {
    for (SlotMap& image : asset.images) {
        for (auto row = image.begin(); row != image.end(); row += asset.size.width)
            std::reverse(row, row + asset.size.width);
    }
    asset.anchor.x = asset.size.width - 1 - asset.anchor.x;
    for (HitBox& box : asset.boxes)
        std::ranges::transform(box.areas, box.areas.begin(), mirroredBox);
    return asset;
}

std::int64_t flashBytes(const ConvertedAsset& asset) {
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
        bytes += effect.flashBytes();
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

} // namespace wolf
