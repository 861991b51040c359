#pragma once

#include "core/convert/damage.h"
#include "core/pipeline/build.h"

namespace wolf {

struct AssetReview {
    Damage damage;
    std::int64_t trimSaves = 0; ///< the bytes of flash that `trim = "even"` would save

    bool operator==(const AssetReview&) const = default;
};

/// `built` is the asset's, with `palette`. An empty review unless it has its artwork and is converted.
AssetReview reviewAsset(const BuiltAsset& built, const Asset& asset, const Palette* palette);

/// One for each of Project::assets, on all cores. It reads the art again. Throws Failure when that has gone.
std::vector<AssetReview> reviewProject(const Project& project, const ProjectBuild& build,
                                       const Progress& progress = {});

std::int64_t totalTrimSaving(const std::vector<AssetReview>& reviews);

} // namespace wolf
