#include "core/changes/check/reach.h"

#include "core/base/symbols.h"
#include "core/project/engine_toml.h"
#include "core/scenes/scenes_toml.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

/// Whether the two are built alike from the same files. Line numbers don't count.
bool isSameRecipe(const Asset& old, const Asset& now) {
    return old.id == now.id && old.symbol == now.symbol && old.format == now.format && old.inputs == now.inputs &&
           old.device == now.device && old.blocked == now.blocked && old.entry == now.entry &&
           old.settings() == now.settings() &&
           std::ranges::equal(old.uses, now.uses, [](const UsedAsset& was, const UsedAsset& is) {
               return was.palette == is.palette && isSameRecipe(was.asset, is.asset);
           });
}

enum class PaletteFate { Recoloured, Replaced };

/// For each palette that is not as it was, by its name.
QHash<QString, PaletteFate> paletteFates(const Project& before, const Project& after) {
    const auto sameKey = [](const std::optional<Slot>& old, const std::optional<Slot>& now) {
        return old && now ? old->key() == now->key() : old.has_value() == now.has_value();
    };
    QHash<QString, PaletteFate> fates;
    for (const PaletteFile& old : before.palettes) {
        const PaletteFile* now = after.findPalette(old.palette.name);
        if (now && now->usable == old.usable && now->palette == old.palette)
            continue;
        const bool recoloured =
            now && now->usable && old.usable &&
            std::ranges::equal(old.palette.entries, now->palette.entries, sameKey) &&
            std::ranges::equal(old.palette.effects, now->palette.effects, {}, &Effect::name, &Effect::name);
        fates.insert(old.palette.name, recoloured ? PaletteFate::Recoloured : PaletteFate::Replaced);
    }
    return fates;
}

void copyFile(const QString& path, const ProjectSnapshot& from, ProjectSnapshot& to) {
    if (const auto file = from.files.find(path); file != from.files.end())
        to.files.insert(*file);
}

Project withoutAssets(const Project& project, Listed listed) {
    Project part{{project.snapshot.paths}, project.assetsToml, project.palettes, {}, project.device};
    copyFile(engineTomlPath(project.snapshot), project.snapshot, part.snapshot);
    if (listed == Listed::AllAssets)
        part.problems = project.problems;
    return part;
}

void addAsset(const Asset& asset, const ProjectSnapshot& files, Project& part) {
    part.assets.push_back(asset);
    for (const QString& path : asset.inputs)
        copyFile(path, files, part.snapshot);
}

void addUnchangedFiles(const ProjectSnapshot& files, Project& part) {
    copyFile(engineTomlPath(files), files, part.snapshot);
    for (const Asset& asset : part.assets) {
        for (const QString& path : asset.inputs)
            copyFile(path, files, part.snapshot);
    }
}

void sortAssets(Reach& reach) {
    for (Project* side : {&reach.before, &reach.after})
        std::ranges::sort(side->assets, {}, &Asset::id);
}

/// The asset after the edit: by its new id, or else by its symbol, as when a task gets its file.
const Asset* successorOf(const Asset& old, const Project& before, const Project& after, const Renames& renames) {
    const auto renamed = [&renames](const QString& id) {
        const auto found = renames.assets.find(id);
        return found == renames.assets.end() ? id : found->second;
    };
    const QString id = old.atlas.isEmpty() || renames.assets.contains(old.id)
                           ? renamed(old.id)
                           : renamed(old.atlas) + old.id.mid(old.atlas.size());
    if (const Asset* now = after.find(id))
        return now;
    const Asset* namesake = after.findBySymbol(old.symbol);
    return namesake && !before.find(namesake->id) ? namesake : nullptr;
}

/// The symbols of the items that are not as they were.
QStringList spritesOfChangedItems(const Project& before, const Project& after) {
    const SceneFile old = readScenes(before.snapshot);
    const SceneFile now = readScenes(after.snapshot);
    QStringList sprites;
    for (const WrittenScene& written : old.scenes) {
        const Scene& scene = written.scene;
        const WrittenScene* next = now.find(scene.name);
        for (std::size_t item = 0; item < scene.items.size(); ++item) {
            const bool remains = next && item < next->scene.items.size();
            if (remains && next->scene.effect == scene.effect && next->scene.items[item] == scene.items[item])
                continue;
            sprites << scene.items[item].sprite;
            if (remains)
                sprites << next->scene.items[item].sprite;
        }
    }
    for (QString& sprite : sprites)
        sprite = symbolFromName(sprite.section("::", -1));
    return sprites;
}

} // namespace

Reach reachOf(const Project& before, const Project& after, const Edit& edit, Listed listed) {
    Reach reach{withoutAssets(before, listed), withoutAssets(after, listed), {}, edit.renames};
    const QHash<QString, PaletteFate> fates = paletteFates(before, after);
    const auto isTouched = [&](const Asset& asset) {
        const AssetSettings& settings = asset.settings();
        if (const auto fate = fates.constFind(settings.palette); fate != fates.cend()) {
            if (*fate == PaletteFate::Replaced || !settings.effects.empty() || asset.givesProduct())
                return true;
        }
        return std::ranges::any_of(asset.inputs, [&edit](const QString& path) { return edit.files.contains(path); });
    };
    std::vector<bool> hasPredecessor(after.assets.size());
    for (const Asset& old : before.assets) {
        const Asset* now =
            listed == Listed::AllAssets ? successorOf(old, before, after, edit.renames) : after.find(old.id);
        if (now)
            hasPredecessor[now - after.assets.data()] = true;
        else if (listed == Listed::ChangedAssets)
            now = &old;
        if (now && (now == &old || isSameRecipe(old, *now)) && !isTouched(old))
            continue;
        addAsset(old, before.snapshot, reach.before);
        if (now) {
            addAsset(*now, after.snapshot, reach.after);
            reach.successors[old.id] = now->id;
        }
    }
    for (std::size_t position = 0; position < after.assets.size(); ++position) {
        if (!hasPredecessor[position])
            addAsset(after.assets[position], after.snapshot, reach.after);
    }
    if (listed == Listed::ChangedAssets)
        addUnchangedFiles(before.snapshot, reach.after);
    sortAssets(reach);
    if (edit.files.contains(engineTomlPath(before.snapshot)))
        addOwnersOf(spritesOfChangedItems(before, after), before, reach);
    return reach;
}

Reach wholeReach(const Project& before, const Project& after, const Renames& renames) {
    Reach reach{before, after, {}, renames};
    for (const Asset& old : before.assets) {
        if (const Asset* now = successorOf(old, before, after, renames))
            reach.successors[old.id] = now->id;
    }
    return reach;
}

bool addOwnersOf(const QStringList& symbols, const Project& whole, Reach& reach) {
    QSet<QString> owners;
    for (const QString& symbol : symbols) {
        for (qsizetype length = symbol.size(); length > 0; length = symbol.lastIndexOf('_', length - 1))
            owners << symbol.left(length);
    }
    std::vector<const Asset*> added;
    for (const Asset& asset : whole.assets) {
        if (owners.contains(asset.symbol) && !reach.before.find(asset.id))
            added.push_back(&asset);
    }
    for (const Asset* asset : added) {
        addAsset(*asset, whole.snapshot, reach.before);
        addAsset(*asset, whole.snapshot, reach.after);
        reach.successors[asset->id] = asset->id;
    }
    sortAssets(reach);
    return !added.empty();
}

} // namespace wolf
