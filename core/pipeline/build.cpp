#include "core/pipeline/build.h"

#include "core/base/failure.h"
#include "core/base/parallel.h"
#include "core/base/symbols.h"
#include "core/convert/convert.h"
#include "core/model/exported_symbols.h"
#include "core/pipeline/artwork.h"
#include "core/pipeline/build_cache.h"
#include "core/pipeline/build_product.h"
#include "core/pipeline/effects_of_assets.h"
#include "core/pipeline/idle_settings.h"
#include "core/pipeline/referee.h"
#include "core/pipeline/symbol_clashes.h"
#include "core/project/unused_files.h"
#include "core/scenes/scene_problems.h"
#include "core/sources/source_format.h"

#include <set>

namespace wolf {
namespace {

BuiltAsset attributed(BuiltAsset built, const Asset& asset) {
    for (Diagnostic& problem : built.problems) {
        problem.symbol = asset.symbol;
        if (!problem.location.setting.isEmpty())
            problem.location = asset.table.locationOf(problem.location.setting);
        if (problem.location.file.isEmpty())
            problem.location.file = asset.path;
        if (problem.code == Code::NoEffect)
            problem.severity = isIdleByInheritance(problem, asset) ? Severity::Note : Severity::Warning;
        // An asset that the game does not use must not fail the game's build.
        if (!asset.settings().declared.runtime)
            problem.severity = Severity::Note;
    }
    return built;
}

void convertInto(BuiltAsset& built, const Asset& asset, const Palette* palette) {
    AssetSettings settings = asset.settings();
    // A placeholder has no indices to keep.
    settings.keepIndices = settings.keepIndices && asset.hasFile();
    if (asset.blocked && palette == nullptr)
        settings.keepIndices = false;
    Conversion conversion = convert(*built.artwork, asset.symbol, settings, palette, asset.device);
    for (Diagnostic& problem : conversion.problems) {
        // A blocked asset is converted only so that one run reports all of its errors.
        if (!asset.blocked || problem.severity == Severity::Error)
            built.problems.push_back(std::move(problem));
    }
    if (!conversion.asset)
        return;
    for (const Clip& clip : conversion.asset->clips) {
        if (clip.symbol == asset.symbol)
            continue;
        if (const auto problem = asset.target().symbolProblem(clip.symbol, {}, "rename the tag \"" + clip.tag + '"'))
            built.problems.push_back(*problem);
    }
    for (const ExportedBox& box : boxSymbolsOf(asset.symbol, *conversion.asset)) {
        if (const auto problem =
                asset.target().symbolProblem(box.symbol, {.setting = "boxes." + box.name}, "rename the box"))
            built.problems.push_back(*problem);
    }
    if (!asset.blocked && !hasErrors(built.problems))
        built.converted = std::make_shared<const ConvertedAsset>(std::move(*conversion.asset));
    refreshEffects(built, asset, palette);
}

void nameHiddenOriginal(const Project& project, const Asset& asset, Diagnostics& problems) {
    for (Diagnostic& problem : problems) {
        const QString original = problem.code == Code::TooLarge ? originalHiddenBy(project, asset) : QString();
        if (!original.isEmpty()) {
            problem.message += "; this file hides " + original + ", which source = \"" +
                               project.snapshot.paths.underImages(original) + "\" would use";
        }
    }
}

/// The project with each file that several assets read in memory; nothing when none is still on disk.
std::optional<Project> withSharedInputsRead(const Project& project) {
    std::optional<Project> loaded;
    for (const Asset& asset : project.assets) {
        for (const QString& path : asset.inputs) {
            if (!asset.sharesInput || !asset.isForTheGame() ||
                (loaded ? *loaded : project).snapshot.files.at(path).bytes)
                continue;
            if (!loaded)
                loaded = project;
            try {
                loaded->snapshot.files[path].bytes = project.snapshot.read(path);
            } catch (const Failure&) {
                // The failure is ignored here, since each asset's build reports it.
            }
        }
    }
    return loaded;
}

} // namespace

BuiltAsset buildAsset(const ProjectSnapshot& snapshot, const Asset& asset, const Palette* palette,
                      FramesWanted wanted) {
    if (asset.givesProduct())
        return attributed(buildProduct(snapshot, asset, palette), asset);
    try {
        return buildAsset(std::make_shared<const Artwork>(loadArtwork(snapshot, asset, wanted)), asset, palette);
    } catch (const Failure& failure) {
        return attributed({.problems = {failure.diagnostic()}}, asset);
    }
}

BuiltAsset buildAsset(std::shared_ptr<const Artwork> artwork, const Asset& asset, const Palette* palette) {
    BuiltAsset built{std::move(artwork)};
    const Declaration& declared = asset.settings().declared;
    if (!declared.runtime)
        return built;
    built.problems = built.artwork->problems;
    if (!asset.givesSprites())
        return attributed(std::move(built), asset);
    const AssetTable& table = asset.table;
    const bool listed = canBeDrawnOn(asset) && !sourceFileOf(asset).companion.isEmpty();
    append(built.problems, referee(declared, {table.location, table.locationOf("frames"), table.locationOf("size")},
                                   {.file = listed ? sourceFileOf(asset).companion : asset.path,
                                    .frames = static_cast<int>(built.artwork->frames.size()),
                                    .size = built.artwork->cutSize.value_or(built.artwork->size())}));
    if (!asset.hasFile())
        built.problems.push_back(note(Code::Undrawn, table.location, "still to draw; a placeholder is exported"));
    else
        append(built.problems, idleFrameSettings(*built.artwork, asset.settings()));
    convertInto(built, asset, palette != nullptr && colourCount(*palette) > 0 ? palette : nullptr);
    return attributed(std::move(built), asset);
}

BuiltAsset refreshed(BuiltAsset earlier, const Asset& asset, const Palette* palette) {
    if (asset.givesProduct())
        return attributed(std::move(earlier), asset);
    const ConvertedAsset* was = earlier.converted.get();
    if (was && palette &&
        (was->colours != deviceColours(*palette) || was->sharesColours != isShared(*palette, asset.device))) {
        auto recoloured = std::make_shared<ConvertedAsset>(*was);
        recoloured->colours = deviceColours(*palette);
        recoloured->sharesColours = isShared(*palette, asset.device);
        Diagnostics& problems = earlier.problems;
        std::erase_if(problems, [](const Diagnostic& problem) { return problem.code == Code::ColoursMerged; });
        for (const Diagnostic& merged : mergedSlots(*recoloured)) // Where convertInto() has it.
            problems.insert(std::ranges::find(problems, Code::ReservedSymbol, &Diagnostic::code), merged);
        earlier.converted = std::move(recoloured);
    }
    refreshEffects(earlier, asset, palette);
    return attributed(std::move(earlier), asset);
}

ProjectBuild gatherAssets(const Project& project, std::vector<BuiltAsset> assets) {
    ProjectBuild build{std::move(assets), project.problems, {}, &project.target()};
    for (std::size_t position = 0; position < build.assets.size(); ++position) {
        Diagnostics problems = build.assets[position].problems;
        nameHiddenOriginal(project, project.assets[position], problems);
        std::erase_if(problems,
                      [&](const Diagnostic& one) { return isIdleByInheritance(one, project.assets[position]); });
        append(build.problems, problems);
    }
    append(build.problems, idleInheritedSettings(project, build.assets));
    for (const PaletteFile& file : project.palettes)
        build.paletteEffects.push_back(file.usable ? paletteEffectsOf(file, project.device, build.problems)
                                                   : std::vector<EffectColours>());
    rejectSharedSymbols(project, build);
    for (const Kind* kind : allKinds()) {
        if (kind->checkTogether)
            kind->checkTogether(project, build);
    }
    sortByLocation(build.problems);
    return build;
}

ProjectBuild finishBuild(const Project& project, std::vector<BuiltAsset> assets) {
    ProjectBuild build = gatherAssets(project, std::move(assets));
    append(build.problems, checkScenes(project, build));
    sortByLocation(build.problems);
    return build;
}

ProjectBuild buildProject(const Project& scanned, const BuildOptions& options) {
    const std::optional<Project> loaded = withSharedInputsRead(scanned);
    const Project& project = loaded ? *loaded : scanned;
    std::vector<BuiltAsset> assets(project.assets.size());
    std::optional<BuildCache> cache;
    if (!options.cacheFolder.isEmpty())
        cache.emplace(project, options.cacheFolder);
    const auto buildOne = [&](std::size_t position) {
        const Asset& asset = project.assets[position];
        if (asset.isForTheGame()) {
            assets[position] =
                cache ? cache->build(position)
                      : buildAsset(project.snapshot, asset, project.paletteOf(asset), FramesWanted::Exported);
            assets[position].artwork.reset();
        }
    };
    parallelFor(assets.size(), options.jobs, buildOne, options.progress);
    if (cache)
        cache->save();
    return finishBuild(project, std::move(assets));
}

std::int64_t sharedColourBytes(const ProjectBuild& build, const std::optional<QString>& palette) {
    std::set<std::pair<QString, DeviceColours>> shared;
    for (const BuiltAsset& built : build.assets) {
        const ConvertedAsset* asset = built.converted.get();
        if (asset && asset->sharesColours && (!palette || asset->palette == *palette))
            shared.emplace(asset->palette, asset->colours);
    }
    return std::ssize(shared) * paletteFlashBytes;
}

std::int64_t flashBytes(const ProjectBuild& build) {
    std::int64_t bytes = sharedColourBytes(build);
    for (const BuiltAsset& built : build.assets)
        bytes += built.converted ? build.target->flashBytes(*built.converted)
                 : built.product ? built.product->flashBytes()
                                 : 0;
    std::set<std::uint64_t> stored;
    for (const BuiltAsset& built : build.assets) {
        if (const auto* shared = built.product ? built.product->sharedBytes() : nullptr) {
            for (const auto& [digest, size] : *shared)
                bytes -= stored.insert(digest).second ? 0 : size;
        }
    }
    for (const std::vector<EffectColours>& effects : build.paletteEffects) {
        for (const EffectColours& effect : effects)
            bytes += build.target->flashBytes(effect);
    }
    return bytes;
}

} // namespace wolf
