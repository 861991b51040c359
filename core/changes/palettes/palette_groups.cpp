#include "core/changes/palettes/palette_groups.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/palettes/import_export.h"
#include "core/changes/toml_file_edit.h"
#include "core/convert/grouping.h"
#include "core/convert/histogram.h"

#include <algorithm>

namespace wolf {
namespace {

/// Reports work that takes up the parts `first` to `last` of `parts`.
Progress partOf(const Progress& progress, std::size_t first, std::size_t last, std::size_t parts) {
    if (!progress)
        return {};
    return [=](std::size_t done, std::size_t total) {
        constexpr std::size_t steps = 100;
        progress(first * steps + (last - first) * steps * done / std::max<std::size_t>(total, 1), parts * steps);
    };
}

Grouping groupingOf(const std::vector<LoadedSprite>& loadedSprites, int count, const SharingRules& rules,
                    const Progress& progress) {
    GroupingRules wanted{static_cast<std::size_t>(count), std::min(rules.colours, maxColours)};
    for (int slot = 1; slot < slotCount; ++slot) {
        if (const auto& entry = rules.base.entries[slot]; entry && rules.locked[slot])
            wanted.locked.push_back(packVisible(entry->key()));
    }
    // sharedPalette() says so when too many are locked.
    wanted.colours = std::max(wanted.colours, static_cast<int>(wanted.locked.size()));

    std::vector<std::vector<WeightedColour>> colours(loadedSprites.size());
    parallelFor(loadedSprites.size(), 0, [&](std::size_t at) { colours[at] = coloursOf(loadedSprites[at]); });
    const auto drawn = std::ranges::count_if(colours, [](const auto& own) { return !own.empty(); });
    if (drawn < count) {
        refuseEdit({}, counted(drawn, "sprite") + " with visible pixels cannot fill " + counted(count, "palette") +
                           "; choose more sprites, or fewer palettes");
    }
    return groupByPalette(colours, wanted, progress);
}

Project withEdit(const Project& project, const FileChanges& changes) {
    return resolveProject(withChanges(project.snapshot, changes));
}

} // namespace

QString groupPaletteName(const QString& name, int position) {
    return name + '_' + QString::number(position + 1);
}

PaletteGroups groupedPalettes(const Project& project, const QString& name,
                              const std::vector<LoadedSprite>& loadedSprites, int count, const SharingRules& rules,
                              const Progress& progress) {
    if (count < 1 || count > mostPaletteGroups)
        refuseEdit({}, QString("from 1 to %1 palettes can be built at once").arg(mostPaletteGroups));
    // The search takes some eight times as long as one trial of all sprites.
    const auto searchParts = static_cast<std::size_t>(count) * 8;
    const std::size_t parts = searchParts + static_cast<std::size_t>(count);
    const Grouping grouping = groupingOf(loadedSprites, count, rules, partOf(progress, 0, searchParts, parts));
    PaletteGroups groups(grouping.palettes.size());
    for (std::size_t at = 0; at < loadedSprites.size(); ++at)
        groups[grouping.groupOf[at]].loadedSprites.push_back(loadedSprites[at]);

    Project grown = project; // so that each palette avoids the C++ names of those before it
    for (std::size_t number = 0; number < groups.size(); ++number) {
        PaletteGroup& group = groups[number];
        SharingRules own = rules;
        own.start = grouping.palettes[number];
        group.palette =
            sharedPalette(grown, groupPaletteName(name, static_cast<int>(number)), group.loadedSprites, own);
        grown = withEdit(grown, storePalette(grown, group.palette).files);

        group.trials.resize(group.loadedSprites.size());
        const auto tryOne = [&](std::size_t at) {
            group.trials[at] = tryPalette(group.loadedSprites[at], group.palette, Distance::Rgb);
        };
        parallelFor(group.trials.size(), 0, tryOne,
                    partOf(progress, searchParts + number, searchParts + number + 1, parts));
    }
    return groups;
}

GroupsDamage damageOfGroups(const PaletteGroups& groups) {
    GroupsDamage damage;
    int count = 0;
    for (const PaletteGroup& group : groups) {
        for (const Trial& trial : group.trials) {
            damage.mean += trial.damage.figure;
            damage.worst = std::max(damage.worst, trial.damage.figure);
            count += trial.converted ? 1 : 0;
        }
    }
    damage.mean /= std::max(count, 1);
    return damage;
}

PaletteGroup oneGroup(const Project& project, const QString& name, const std::vector<LoadedSprite>& loadedSprites,
                      const SharingRules& rules, const Progress& progress) {
    PaletteGroup group{sharedPalette(project, name, loadedSprites, rules, partOf(progress, 0, 1, 4)), loadedSprites,
                       std::vector<Trial>(loadedSprites.size())};
    parallelFor(
        loadedSprites.size(), 0,
        [&](std::size_t at) { group.trials[at] = tryPalette(loadedSprites[at], group.palette); },
        partOf(progress, 1, 4, 4));
    return group;
}

Edit storeGroups(const Project& project, const PaletteGroups& groups, bool assign) {
    Edit all;
    Project grown = project;
    const auto apply = [&](const FileChanges& changes) {
        for (const auto& [path, bytes] : changes)
            all.files[path] = bytes;
        grown = withEdit(grown, changes);
    };
    for (const PaletteGroup& group : groups) {
        Edit stored = storePalette(grown, group.palette);
        all.colours.rebuilt.merge(stored.colours.rebuilt);
        apply(stored.files);
        if (!assign)
            continue;
        std::map<Distance, std::vector<QString>> ids;
        for (std::size_t at = 0; at < group.loadedSprites.size(); ++at)
            ids[group.trials[at].distance].push_back(group.loadedSprites[at].asset.id);
        for (const auto& some : ids) {
            apply(changeSettings(grown, some.second, [&](AssetSettings& settings) {
                assignShared(settings, group.palette.name, some.first);
            }));
        }
    }
    return all;
}

} // namespace wolf
