#include "core/changes/check/check.h"

#include "core/base/parallel.h"
#include "core/changes/check/compare_assets.h"
#include "core/changes/check/compare_products.h"
#include "core/changes/check/compare_scenes.h"
#include "core/pipeline/effects_of_assets.h"

#include <QSet>

#include <algorithm>
#include <iterator>
#include <numeric>

namespace wolf {
namespace {

using ChangeKind = UnmeantChange::Kind;

/// One side of the edit, built.
struct BuiltSide {
    const Project& project;
    ProjectBuild build;

    const BuiltAsset& builtOf(const Asset& asset) const { return build.assets[&asset - project.assets.data()]; }
    const std::shared_ptr<const ConvertedAsset>& artOf(const Asset& asset) const { return builtOf(asset).converted; }
    /// The asset must be exported.
    Picture pictureOf(const Asset& asset) const {
        return artOf(asset) ? sampleOf(*artOf(asset)) : builtOf(asset).product->thumbnail;
    }
    SceneArt sceneArt() const {
        return SceneArt(project, [this](const Asset& asset) { return builtOf(asset); });
    }
    const Diagnostic* errorOf(const Asset& asset) const {
        const auto found = std::ranges::find_if(build.problems, [&asset](const Diagnostic& problem) {
            return problem.severity == Severity::Error && problem.symbol == asset.symbol;
        });
        return found == build.problems.end() ? nullptr : &*found;
    }
};

/// Builds the assets that `built` lacks, by their ids.
void buildMissing(const Project& project, std::map<QString, BuiltAsset>& built, const AssetBuilder& builder,
                  const Progress& progress) {
    std::vector<std::pair<const Asset*, BuiltAsset*>> missing;
    for (const Asset& asset : project.assets) {
        if (const auto [place, isNew] = built.try_emplace(asset.id); isNew && asset.isForTheGame())
            missing.emplace_back(&asset, &place->second);
    }
    const auto buildOne = [&](std::size_t at) {
        const auto [asset, result] = missing[at];
        *result = builder ? builder(project, *asset) : buildAsset(project.snapshot, *asset, project.paletteOf(*asset));
        result->artwork.reset();
    };
    parallelFor(missing.size(), missing.size() > 1 ? 0 : 1, buildOne, progress);
}

BuiltSide finishedSide(const Project& project, const std::map<QString, BuiltAsset>& built) {
    std::vector<BuiltAsset> assets;
    assets.reserve(project.assets.size());
    for (const Asset& asset : project.assets)
        assets.push_back(built.at(asset.id));
    return {project, gatherAssets(project, std::move(assets))};
}

QSet<QString> symbolsOfSide(const Project& project, const std::map<QString, BuiltAsset>& built) {
    QSet<QString> symbols;
    for (const Asset& asset : project.assets) {
        if (const auto& product = built.at(asset.id).product) {
            for (const QString& symbol : symbolsOf(asset.symbol, *product))
                symbols << symbol;
        }
        if (const auto& art = built.at(asset.id).converted) {
            for (const ExportedSymbol& symbol : symbolsOf(asset.symbol, *art))
                symbols << symbol.name;
            for (const ExportedBox& box : boxSymbolsOf(asset.symbol, *art))
                symbols << box.symbol;
            for (const EffectColours& effect : art->effects)
                symbols << effect.symbol;
        }
    }
    return symbols;
}

ComparedAsset comparedAsset(const Asset& asset, const ConvertedAsset& art, const Palette* palette) {
    ComparedAsset compared{asset.symbol, art, &asset.target()};
    const AssetSettings& settings = asset.settings();
    Effects recipes = settings.effects;
    if (palette) {
        std::ranges::copy_if(palette->effects, std::back_inserter(recipes),
                             [&settings](const Effect& effect) { return !findEffect(settings.effects, effect.name); });
    }
    for (const Effect& recipe : recipes) {
        if (std::optional<EffectColours> colours = effectNamed(recipe.name, art, palette, asset.device))
            compared.effects.push_back(comparedEffect(std::move(*colours), recipe, effectBaseOf(asset, art, palette)));
    }
    for (const BoxSetting& box : settings.boxes) {
        if (box.kind == BoxSetting::Kind::Auto)
            compared.autoBoxes << box.name;
    }
    return compared;
}

void appendChanges(UnmeantChanges& to, UnmeantChanges more) {
    std::ranges::move(more, std::back_inserter(to));
}

const Diagnostic* newEffectWarning(const BuiltAsset& before, const BuiltAsset& after) {
    const auto found = std::ranges::find_if(after.problems, [&before](const Diagnostic& problem) {
        return problem.severity == Severity::Warning && problem.location.setting.startsWith(u"effects") &&
               std::ranges::count(before.problems, problem.code, &Diagnostic::code) == 0;
    });
    return found == after.problems.end() ? nullptr : &*found;
}

UnmeantChanges changesOfAsset(const Asset& old, const Reach& reach, const BuiltSide& before, const BuiltSide& after,
                              const Intent& intent) {
    const BuiltAsset& was = before.builtOf(old);
    if (!was.isExported())
        return {};
    Aspects meant = intent.of(old);
    const auto successor = reach.successors.find(old.id);
    const Asset* now = successor == reach.successors.end() ? nullptr : reach.after.find(successor->second);
    if (!now || !now->isForTheGame()) {
        if (meant.testFlag(Aspect::Symbols))
            return {};
        return {{ChangeKind::Symbol, old.symbol + " would no longer be exported", before.pictureOf(old)}};
    }
    const BuiltAsset& next = after.builtOf(*now);
    if (!next.isExported()) {
        if (meant.testFlag(Aspect::Errors))
            return {};
        const Diagnostic* problem = after.errorOf(*now);
        return {{ChangeKind::Error,
                 old.symbol + " would no longer be exported" + (problem ? ": " + problem->message : ""),
                 before.pictureOf(old)}};
    }
    const bool isPlaceholder = !old.hasFile() && !now->hasFile();
    if (isPlaceholder)
        meant |= Aspect::Pixels;
    UnmeantChanges changes =
        was.converted && next.converted
            ? compareAssets(comparedAsset(old, *was.converted, before.project.paletteOf(old)),
                            comparedAsset(*now, *next.converted, after.project.paletteOf(*now)), meant, intent.clip)
            : compareProducts(old, was, *now, next, meant);
    // A placeholder shows nothing of what its effects will do, so only a warning tells that one is broken.
    if (isPlaceholder && !meant.testFlag(Aspect::Effects) && was.converted && next.converted) {
        if (const Diagnostic* warning = newEffectWarning(was, next))
            changes.push_back({ChangeKind::Effect, old.symbol + " would get a warning: " + warning->message});
    }
    const bool renamed = reach.renames.assets.contains(old.id) || reach.renames.assets.contains(old.atlas);
    if (old.symbol != now->symbol && !renamed && !meant.testFlag(Aspect::Symbols))
        changes.push_back({ChangeKind::Symbol, old.symbol + " would become " + now->symbol, before.pictureOf(old),
                           after.pictureOf(*now)});
    return changes;
}

/// A palette as an asset with one pixel of each slot.
ConvertedAsset swatchesOf(const Palette& palette) {
    ConvertedAsset art{.size = {slotCount / 4, 4}, .images = {SlotMap(slotCount)}, .imageOfFrame = {0}};
    for (int slot = 1; slot < slotCount; ++slot)
        art.images.front()[slot] = palette.entries[slot] ? static_cast<std::uint8_t>(slot) : 0;
    art.colours = deviceColours(palette);
    art.palette = palette.name;
    return art;
}

UnmeantChanges changesOfPalette(const Palette& old, const Reach& reach, const Intent& intent) {
    const auto renamed = reach.renames.palettes.find(old.name);
    const PaletteFile* file =
        reach.after.findPalette(renamed == reach.renames.palettes.end() ? old.name : renamed->second);
    Aspects meant = intent.ofPalette(old.name);
    if (file && file->palette == old)
        return {};
    const ConvertedAsset art = swatchesOf(old);
    if (!file || !file->usable) {
        if (meant.testFlag(Aspect::Symbols))
            return {};
        return {{ChangeKind::Symbol, old.name + " would no longer be exported", sampleOf(art)}};
    }
    // When slots come, go or get other keys, only the art that uses them can tell what has changed.
    const auto keyOf = [](const std::optional<Slot>& slot) { return slot ? std::optional(slot->key()) : std::nullopt; };
    ConvertedAsset next = swatchesOf(file->palette);
    if (!std::ranges::equal(old.entries, file->palette.entries, {}, keyOf, keyOf)) {
        next.images.front().assign(slotCount, 0);
        meant |= Aspect::Pixels;
    }
    const Asset standIn{.symbol = old.name, .device = reach.before.device};
    return compareAssets(comparedAsset(standIn, art, &old), comparedAsset(standIn, next, &file->palette), meant);
}

UnmeantChanges newAssets(const Reach& reach, const BuiltSide& after) {
    QSet<QString> known;
    for (const auto& [old, now] : reach.successors)
        known << now;
    UnmeantChanges changes;
    for (const Asset& asset : reach.after.assets) {
        if (after.builtOf(asset).isExported() && !known.contains(asset.id))
            changes.push_back({ChangeKind::Symbol, asset.symbol + " would be new", {}, after.pictureOf(asset)});
    }
    return changes;
}

/// The errors that no asset's own comparison has reported.
UnmeantChanges newErrors(const Reach& reach, const BuiltSide& before, const BuiltSide& after, const Intent& intent) {
    QSet<QString> settled; // The symbols of assets that had an error, may have one, or were reported as lost.
    for (const auto& [oldId, newId] : reach.successors) {
        const Asset& old = *reach.before.find(oldId);
        const Asset& now = *reach.after.find(newId);
        if (before.errorOf(old) || intent.of(old).testFlag(Aspect::Errors) ||
            (before.builtOf(old).isExported() && !after.builtOf(now).isExported()))
            settled << now.symbol;
    }
    const bool typed = intent.anywhere().testFlag(Aspect::Errors);
    std::map<Code, int> known;
    for (const Diagnostic& problem : before.build.problems)
        known[problem.code] += problem.severity == Severity::Error && problem.symbol.isEmpty();
    UnmeantChanges changes;
    for (const Diagnostic& problem : after.build.problems) {
        if (problem.severity != Severity::Error || settled.contains(problem.symbol))
            continue;
        const auto isOld = [&problem](const Diagnostic& old) {
            return old.code == problem.code && old.symbol == problem.symbol;
        };
        const bool wasThere =
            problem.symbol.isEmpty() ? known[problem.code]-- > 0 : std::ranges::any_of(before.build.problems, isOld);
        if (!wasThere && !typed)
            changes.push_back(
                {ChangeKind::Error, "The export would fail at " + problem.location.file + ": " + problem.message});
    }
    return changes;
}

} // namespace

UnmeantChanges unmeantChanges(const Project& whole, Reach reach, const Intent& intent, const AssetBuilder& builder,
                              const Progress& progress) {
    std::map<QString, BuiltAsset> built[2];
    const auto buildBoth = [&] {
        buildMissing(reach.before, built[0], builder, progress);
        buildMissing(reach.after, built[1], builder, progress);
    };
    buildBoth();
    // A new symbol may be one that an asset outside the reach has.
    const QSet<QString> gained = symbolsOfSide(reach.after, built[1]) - symbolsOfSide(reach.before, built[0]);
    if (!gained.isEmpty() && addOwnersOf(gained.values(), whole, reach))
        buildBoth();
    const BuiltSide before = finishedSide(reach.before, built[0]);
    const BuiltSide after = finishedSide(reach.after, built[1]);

    UnmeantChanges changes;
    for (const Asset& asset : reach.before.assets)
        appendChanges(changes, changesOfAsset(asset, reach, before, after, intent));
    if (!intent.addsAssets && !intent.anywhere().testFlag(Aspect::Symbols))
        appendChanges(changes, newAssets(reach, after));
    for (const PaletteFile& file : reach.before.palettes) {
        if (file.usable)
            appendChanges(changes, changesOfPalette(file.palette, reach, intent));
    }
    if (!reach.before.assets.empty())
        appendChanges(changes, compareScenes(before.sceneArt(), after.sceneArt(), intent));
    appendChanges(changes, newErrors(reach, before, after, intent));
    return changes;
}

UnmeantChanges unmeantChanges(const Project& project, const Edit& edit, const Intent& intent) {
    return unmeantChanges(project, reachOf(project, resolveProject(withChanges(project.snapshot, edit.files)), edit),
                          intent);
}

} // namespace wolf
