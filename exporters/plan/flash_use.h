#pragma once

#include "core/pipeline/build.h"

namespace wolf {

struct PaletteUse {
    QString name; ///< empty for the assets with palettes of their own
    int assets = 0;
    std::int64_t assetBytes = 0;
    std::int64_t sharedBytes = 0; ///< the one copy of a managed palette, or of each atlas's
};

/// Every usable palette, used or not, and last the auto palettes.
std::vector<PaletteUse> flashByPalette(const Project& project, const ProjectBuild& build);

struct EffectUse {
    EffectColours effect;
    QString asset;   ///< the symbol of its asset, in whose bytes it counts; or else
    QString palette; ///< the name of its palette
};

std::vector<EffectUse> flashByEffect(const Project& project, const ProjectBuild& build);

/// An `over-budget` error, or nothing.
Diagnostics checkBudget(const Project& project, const ProjectBuild& build, std::int64_t budget);

} // namespace wolf
