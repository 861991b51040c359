#include "exporters/plan/flash_use.h"

#include "core/base/text.h"

namespace wolf {

std::vector<PaletteUse> flashByPalette(const Project& project, const ProjectBuild& build) {
    std::vector<PaletteUse> uses;
    for (const PaletteFile& file : project.palettes) {
        if (file.usable)
            uses.push_back({file.palette.name});
    }
    uses.emplace_back();
    for (const BuiltAsset& built : build.assets) {
        for (PaletteUse& use : uses) {
            if (!built.converted || built.converted->palette != use.name)
                continue;
            ++use.assets;
            use.assetBytes += project.target().flashBytes(*built.converted);
        }
    }
    for (PaletteUse& use : uses)
        use.sharedBytes = sharedColourBytes(build, use.name);
    return uses;
}

std::vector<EffectUse> flashByEffect(const Project& project, const ProjectBuild& build) {
    std::vector<EffectUse> uses;
    for (std::size_t position = 0; position < project.palettes.size(); ++position) {
        for (const EffectColours& effect : build.paletteEffects[position])
            uses.push_back({effect, {}, project.palettes[position].palette.name});
    }
    for (std::size_t position = 0; position < project.assets.size(); ++position) {
        if (const auto& converted = build.assets[position].converted) {
            for (const EffectColours& effect : exportedEffects(*converted))
                uses.push_back({effect, project.assets[position].symbol});
        }
    }
    return uses;
}

Diagnostics checkBudget(const Project& project, const ProjectBuild& build, std::int64_t budget) {
    const std::int64_t bytes = flashBytes(build);
    if (bytes <= budget)
        return {};
    return {error(
        Code::OverBudget, {project.snapshot.paths.images},
        QString("the assets take %1 of flash, and the budget is %2; \"wolfasset-export report\" shows the largest")
            .arg(counted(bytes, "byte"), counted(budget, "byte")))};
}

} // namespace wolf
