#include "core/model/exported_symbols.h"

#include "core/base/symbols.h"

#include <algorithm>

namespace wolf {
namespace {

/// "_RED" for "red", and "_2" for "2".
QString symbolPart(const QString& name) {
    return symbolFromName('_' + name);
}

} // namespace

std::vector<Rendition> renditionsOf(const ConvertedAsset& asset) {
    std::vector<Rendition> renditions;
    for (int variant = -1; variant < std::ssize(asset.variants); ++variant) {
        renditions.push_back({variant, false});
        if (asset.mirror)
            renditions.push_back({variant, true});
    }
    return renditions;
}

QString variantName(Rendition rendition, const ConvertedAsset& asset) {
    return rendition.variant < 0 ? QString() : asset.variants[rendition.variant].name;
}

QString suffixOf(Rendition rendition, const ConvertedAsset& asset) {
    return (rendition.variant < 0 ? QString() : symbolPart(asset.variants[rendition.variant].name)) +
           (rendition.mirrored ? "_MIRRORED" : "");
}

std::vector<ExportedSymbol> symbolsOf(const QString& symbol, const ConvertedAsset& asset) {
    using Type = ExportedSymbol::Type;
    std::vector<ExportedSymbol> symbols;
    for (const Rendition rendition : renditionsOf(asset)) {
        const QString suffix = suffixOf(rendition, asset);
        if (asset.kind != AssetKind::Animation)
            symbols.push_back(
                {asset.kind == AssetKind::Tileset ? Type::Tiles : Type::Sprite, symbol + suffix, 0, rendition});
        for (std::size_t clip = 0; clip < asset.clips.size(); ++clip)
            symbols.push_back({Type::Animation, asset.clips[clip].symbol + suffix, clip, rendition});
    }
    return symbols;
}

std::vector<ExportedBox> boxSymbolsOf(const QString& symbol, const ConvertedAsset& asset) {
    std::vector<ExportedBox> boxes;
    for (const HitBox& box : asset.boxes) {
        const QString part = symbolPart(box.name);
        if (!box.changes || asset.kind != AssetKind::Animation) {
            boxes.push_back({symbol + part, box.name, box.changes && asset.kind == AssetKind::Tileset, box.areas});
            continue;
        }
        for (const Clip& clip : asset.clips) {
            std::vector<Rect> areas(clip.timedSteps.size());
            std::ranges::transform(clip.timedSteps, areas.begin(), [&](int frame) { return box.at(frame); });
            boxes.push_back({clip.symbol + part, box.name, true, std::move(areas)});
        }
    }
    for (std::size_t plain = 0, count = asset.mirror ? boxes.size() : 0; plain < count; ++plain) {
        ExportedBox box = boxes[plain];
        box.symbol += "_MIRRORED";
        std::ranges::transform(box.areas, box.areas.begin(), mirroredBox);
        boxes.push_back(std::move(box));
    }
    for (ExportedBox& box : boxes)
        std::ranges::replace(box.areas, Rect{}, absentBox);
    return boxes;
}

} // namespace wolf
