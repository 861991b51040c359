#include "core/review/review.h"

#include "core/base/parallel.h"
#include "core/pipeline/artwork.h"

#include <algorithm>

namespace wolf {

AssetReview reviewAsset(const BuiltAsset& built, const Asset& asset, const Palette* palette) {
    if (!built.artwork || !built.converted)
        return {};
    AssetReview review;
    if (!asset.hasFile()) // A placeholder is nobody's art.
        return review;
    review.damage = measureDamage(*built.artwork, *built.converted, palette);
    if (asset.settings().trim)
        return review;
    Asset trimmed = asset;
    trimmed.table.settings.trim = true;
    trimmed.table.settings.trimsEvenly = true;
    if (const auto smaller = buildAsset(built.artwork, trimmed, palette).converted)
        review.trimSaves = std::max<std::int64_t>(
            asset.target().flashBytes(*built.converted) - asset.target().flashBytes(*smaller), 0);
    return review;
}

std::vector<AssetReview> reviewProject(const Project& project, const ProjectBuild& build, const Progress& progress) {
    std::vector<AssetReview> reviews(project.assets.size());
    const auto reviewOne = [&](std::size_t at) {
        const Asset& asset = project.assets[at];
        if (const auto& converted = build.assets[at].converted) {
            const auto artwork =
                std::make_shared<const Artwork>(loadArtwork(project.snapshot, asset, FramesWanted::Exported));
            // The file may have been saved since it was built.
            if (artwork->frames.size() == converted->imageOfFrame.size())
                reviews[at] = reviewAsset({artwork, converted}, asset, project.paletteOf(asset));
        }
    };
    parallelFor(reviews.size(), 0, reviewOne, progress);
    return reviews;
}

std::int64_t totalTrimSaving(const std::vector<AssetReview>& reviews) {
    std::int64_t bytes = 0;
    for (const AssetReview& review : reviews)
        bytes += review.trimSaves;
    return bytes;
}

} // namespace wolf
