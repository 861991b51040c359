#pragma once

#include "core/base/progress.h"
#include "core/model/artwork.h"
#include "core/model/converted.h"
#include "core/model/product.h"
#include "core/project/project.h"

#include <memory>

namespace wolf {

struct BuiltAsset {
    std::shared_ptr<const Artwork> artwork;          ///< none when it cannot be read
    std::shared_ptr<const ConvertedAsset> converted; ///< none after an error, and with `runtime = false`
    Diagnostics problems;
    /// The result of a kind that gives a Product; such an asset has no `artwork` or `converted`. It is null in the
    /// cases where a sprite's `converted` would be.
    std::shared_ptr<const Product> product;

    bool isExported() const { return converted || product; }
    /// Takes the asset out of the export.
    void withhold() {
        converted.reset();
        product.reset();
    }
    /// None for an asset of another kind.
    template <class Own>
    const Own* productAs() const {
        return dynamic_cast<const Own*>(product.get());
    }
    bool operator==(const BuiltAsset&) const = default;
};

/// Loads, checks and converts one asset: a pure function of its files, its settings and the palette, which is
/// normally Project::paletteOf(asset). A blocked asset is checked, but gets no `converted`.
BuiltAsset buildAsset(const ProjectSnapshot& snapshot, const Asset& asset, const Palette* palette,
                      FramesWanted wanted = FramesWanted::All);

/// The same for artwork that is loaded already.
BuiltAsset buildAsset(std::shared_ptr<const Artwork> artwork, const Asset& asset, const Palette* palette);

/// What buildAsset would give, with no conversion, from an earlier result with the same inputKey().
BuiltAsset refreshed(BuiltAsset earlier, const Asset& asset, const Palette* palette);

struct ProjectBuild {
    std::vector<BuiltAsset> assets;                         ///< one for each of Project::assets
    Diagnostics problems;                                   ///< all of them, in order of place
    std::vector<std::vector<EffectColours>> paletteEffects; ///< for each of Project::palettes
    const Target* target = &defaultTarget();                ///< the project's
};

/// Adds what only shows across assets, such as two clips with one symbol, and gathers their problems.
ProjectBuild gatherAssets(const Project& project, std::vector<BuiltAsset> assets);

/// The same, with the warnings about scenes too.
ProjectBuild finishBuild(const Project& project, std::vector<BuiltAsset> assets);

struct BuildOptions {
    int jobs = 0;
    Progress progress;
    QString cacheFolder; ///< where a BuildCache is kept; empty for none
};

/// Builds all that is exported, on all cores, and keeps no artwork.
ProjectBuild buildProject(const Project& project, const BuildOptions& options = {});

/// The managed palettes in use and those of atlases, once each. `palette` asks for one name; the atlases' is empty.
std::int64_t sharedColourBytes(const ProjectBuild& build, const std::optional<QString>& palette = {});

/// The exported assets and, once each, the shared palettes that they use, and the palettes' effects.
std::int64_t flashBytes(const ProjectBuild& build);

} // namespace wolf
