#include "core/model/converted.h"

#include "core/base/symbols.h"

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
        if (image[at] != 0 && colours.has(image[at]))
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

} // namespace wolf
