#include "core/changes/palettes/shared_palette.h"

#include "core/base/failure.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/changes/palettes/import_export.h"
#include "core/changes/palettes/palette_files.h"
#include "core/convert/cut/transparency.h"
#include "core/convert/histogram.h"
#include "core/edit/colour_sets.h"
#include "core/edit/slot_ops.h"
#include "core/pipeline/artwork.h"
#include "core/project/asset_lookup.h"

#include <algorithm>

namespace wolf {
namespace {

/// In order of value, so black comes first. Weights are as if each sprite had the largest size, so that a backdrop
/// doesn't outvote a coin.
std::vector<WeightedColour> pooledColours(const std::vector<LoadedSprite>& loadedSprites, const Progress& progress) {
    std::map<Rgb, std::uint32_t> weights;
    for (std::size_t at = 0; at < loadedSprites.size(); ++at) {
        if (progress)
            progress(at, loadedSprites.size());
        const std::vector<WeightedColour> own = coloursOf(loadedSprites[at]);
        std::uint64_t total = 0;
        for (const WeightedColour& entry : own)
            total += entry.weight;
        for (const WeightedColour& entry : own) {
            const std::uint64_t share = std::uint64_t{entry.weight} * usualSpriteSide * usualSpriteSide / total;
            weights[entry.colour] += std::max<std::uint32_t>(static_cast<std::uint32_t>(share), 1);
        }
    }
    std::vector<WeightedColour> pooled;
    pooled.reserve(weights.size());
    for (const auto& [colour, weight] : weights)
        pooled.push_back({colour, weight});
    return pooled;
}

std::vector<Rgb> chooseColours(const std::vector<WeightedColour>& art, const std::vector<Rgb>& lockedKeys, int room,
                               std::span<const Rgb565> start) {
    std::vector<Rgb> chosen;
    for (const WeightedColour& entry : art) {
        if (std::ranges::find(lockedKeys, entry.colour) == lockedKeys.end())
            chosen.push_back(entry.colour);
    }
    if (std::ssize(chosen) <= room)
        return chosen;

    std::vector<Rgb565> locked(lockedKeys.size());
    std::ranges::transform(lockedKeys, locked.begin(), [](Rgb key) { return packVisible(key); });
    const Quantized quantized = quantize(art, room + static_cast<int>(locked.size()), locked, start);
    chosen.clear();
    for (const Rgb565 device : std::span(quantized.palette).subspan(locked.size())) {
        // Of the 8-bit values that give this device colour, the art's own is the one to paint with.
        WeightedColour best{expand(device), 0};
        for (const WeightedColour& entry : art) {
            if (packVisible(entry.colour) == device && entry.weight > best.weight)
                best = entry;
        }
        // Oklab puts the darkest blue nearer to black than the engine's black is, but an outline should stay black.
        const bool standsForBlack = device == pack({0, 0, 8}) && art.front().colour == Rgb{} &&
                                    art.front().weight > best.weight &&
                                    std::ranges::count(quantized.palette, visibleBlack) == 0;
        chosen.push_back(standsForBlack ? Rgb{} : best.colour);
    }
    return chosen;
}

/// chooseColours(), around the colours that effects need. Each round adds those that found their slot taken.
std::vector<Rgb> chooseForEffects(const std::vector<LoadedSprite>& loadedSprites,
                                  const std::vector<WeightedColour>& art, const std::vector<Rgb>& lockedKeys, int room,
                                  std::span<const Rgb565> start) {
    constexpr int mostRounds = 6;
    std::vector<Rgb> fixed = lockedKeys;
    const auto fixedCount = [&] { return static_cast<int>(fixed.size() - lockedKeys.size()); };
    const auto fix = [&](Rgb colour) {
        if (fixedCount() < (room + 1) / 2 && fixedCount() + 1 < room && std::ranges::count(fixed, colour) == 0)
            fixed.push_back(colour);
    };
    for (const LoadedSprite& loadedSprite : loadedSprites)
        std::ranges::for_each(cycledColours(loadedSprite.roles), fix);
    for (int round = 1;; ++round) {
        std::vector<Rgb> keys =
            chooseColours(art, fixed, room - fixedCount(), fixedCount() == 0 ? start : start.first(0));
        keys.insert(keys.begin(), fixed.begin(), fixed.end());
        Palette draft;
        for (std::size_t at = 0; at < keys.size(); ++at)
            draft.entries[at + 1] = Slot{.rgb = keys[at]};
        const int fixedBefore = fixedCount();
        for (const LoadedSprite& loadedSprite : loadedSprites) {
            const ColourMap displaced =
                mapKeepingRolesApart(loadedSprite.roles, draft, loadedSprite.asset.settings().distance, {});
            const auto pixels = [&](const auto& entry) { return loadedSprite.roles.at(entry.first).pixels; };
            if (!displaced.empty())
                fix(std::ranges::max_element(displaced, {}, pixels)->first);
        }
        if (fixedCount() == fixedBefore || round == mostRounds)
            return {keys.begin() + std::ssize(lockedKeys), keys.end()};
    }
}

} // namespace

LoadedSprite loadedSpriteOf(const Asset& asset, std::shared_ptr<const Artwork> artwork, const Palette* palette) {
    ColourRoles roles = rolesOf(artwork, asset, palette);
    return {asset, std::move(artwork), std::move(roles)};
}

std::vector<LoadedSprite> loadSprites(const Project& project, const std::vector<const Asset*>& assets,
                                      const Progress& progress) {
    std::vector<LoadedSprite> loadedSprites;
    const QSet<const Asset*> wanted(assets.begin(), assets.end());
    for (const Asset& asset : project.assets) {
        const bool isOfAtlas = asset.isForTheGame() && wanted.contains(project.find(asset.atlas));
        if (asset.hasFile() && asset.givesSprites() && (wanted.contains(&asset) || isOfAtlas))
            loadedSprites.push_back({asset, {}});
    }
    const auto load = [&](std::size_t at) {
        const Asset& asset = loadedSprites[at].asset;
        loadedSprites[at].artwork = std::make_shared<Artwork>(
            inFile(asset.path, [&] { return loadArtwork(project.snapshot, asset, FramesWanted::Exported); }));
        loadedSprites[at].roles = rolesOf(loadedSprites[at].artwork, asset, project.paletteOf(asset));
    };
    parallelFor(loadedSprites.size(), 0, load, progress);
    return loadedSprites;
}

std::vector<LoadedSprite> loadSelectedSprites(const Project& project, const std::vector<QString>& ids,
                                              const Progress& progress) {
    std::vector<const Asset*> assets;
    for (const QString& id : ids) {
        if (const Asset* asset = project.find(id))
            assets.push_back(asset);
    }
    return loadSprites(project, withoutReferenceArt(std::move(assets)), progress);
}

std::vector<WeightedColour> coloursOf(const LoadedSprite& loadedSprite) {
    const std::optional<Artwork> exported = exportedArtwork(*loadedSprite.artwork, loadedSprite.asset.settings().alpha);
    return histogramOf((exported ? *exported : *loadedSprite.artwork).frames).colours;
}

Palette sharedPalette(const Project& project, const QString& name, const std::vector<LoadedSprite>& loadedSprites,
                      const SharingRules& rules, const Progress& progress) {
    Palette palette = emptyPalette(project, name);
    const PaletteFile* old = project.findPalette(name);
    const QSet<QString> taken = takenNames(project, old ? old->path : QString());
    std::vector<Rgb> lockedKeys;
    for (int slot = 1; slot < slotCount; ++slot) {
        if (std::optional<Slot> entry = rules.base.entries[slot]; entry && rules.locked[slot]) {
            if (rules.base.name != name)
                entry->enumerator = enumeratorFor(palette, slot, entry->name, taken);
            lockedKeys.push_back(entry->key());
            palette.entries[slot] = entry;
        }
    }
    const int room = std::min(rules.colours, maxColours) - static_cast<int>(lockedKeys.size());
    if (room < 0) {
        throw Failure(error(Code::TooManyColours, {},
                            counted(std::ssize(lockedKeys), "slot") + " are locked, in a palette of " +
                                counted(rules.colours, "colour") + "; unlock some, or allow more colours"));
    }
    const std::vector<WeightedColour> art = pooledColours(loadedSprites, progress);
    if (art.empty())
        throw Failure(error(Code::EmptySprite, {}, "these sprites have no visible pixels; choose some that are drawn"));
    for (const Rgb colour : orderedIntoRamps(chooseForEffects(loadedSprites, art, lockedKeys, room, rules.start)))
        palette = addSlot(palette, firstFreeSlot(palette), {colour, {}}, taken);
    return palette;
}

Trial trialOf(LoadedSprite loadedSprite, const Palette* palette) {
    AssetSettings& settings = loadedSprite.asset.table.settings;
    const bool isAnother = palette && palette->name != settings.palette;
    assignPalette(settings, palette ? palette->name : QString());
    if (isAnother && !settings.keepIndices)
        settings.map = mapKeepingRolesApart(loadedSprite.roles, *palette, settings.distance, settings.map);
    settings.declared.runtime = true;
    loadedSprite.asset.blocked = false;
    const BuiltAsset built = buildAsset(loadedSprite.artwork, loadedSprite.asset, palette);
    Trial trial{built.converted, settings.distance};
    if (trial.converted)
        trial.damage = measureDamage(*loadedSprite.artwork, *trial.converted, palette);
    for (const Diagnostic& problem : built.problems) {
        if (problem.severity == Severity::Error)
            trial.refusal = problem.message;
    }
    return trial;
}

void assignShared(AssetSettings& settings, const QString& palette, Distance distance) {
    assignPalette(settings, palette);
    settings.distance = distance;
    settings.keepIndices = false;
    settings.map.clear();
}

Trial tryPalette(LoadedSprite loadedSprite, const Palette& palette, Distance distance) {
    assignShared(loadedSprite.asset.table.settings, palette.name, distance);
    loadedSprite.asset.table.settings.map = mapKeepingRolesApart(loadedSprite.roles, palette, distance, {});
    return trialOf(std::move(loadedSprite), &palette);
}

Trial tryPalette(const LoadedSprite& loadedSprite, const Palette& palette) {
    const Trial usual = tryPalette(loadedSprite, palette, loadedSprite.asset.settings().distance);
    const Trial other =
        tryPalette(loadedSprite, palette, usual.distance == Distance::Rgb ? Distance::Oklab : Distance::Rgb);
    return other.damage.figure < usual.damage.figure ? other : usual;
}

} // namespace wolf
