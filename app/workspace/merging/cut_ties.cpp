#include "app/workspace/merging/cut_ties.h"

#include "app/workspace/merging/project_merge.h"
#include "core/base/failure.h"
#include "core/formats/png/png.h"

#include <algorithm>

namespace wolf {
namespace {

/// The settings that say where a picture's frames lie.
const QStringList gridSettings{"frames", "size", "rect", "margin", "spacing", "shrink", "resize", "source"};
/// The settings that name a picture's frames or pixels, and so change when it is laid out anew.
const QStringList placeSettings{"clips", "boxes", "anchor", "ms_per_frame", "kind"};

using Tables = std::set<QString>;

TomlKeys keysIn(const Tables& tables, const QStringList& settings) {
    TomlKeys keys;
    for (const QString& table : tables) {
        for (const QString& setting : settings)
            keys.insert({table, setting});
    }
    return keys;
}

/// A file's own tables, and the patterns and atlases that cut it.
void addTablesOfFiles(const Project& project, std::map<QString, Tables>& tables) {
    for (const Asset& asset : project.assets) {
        for (const QString& input : asset.inputs) {
            if (!asset.table.key.isEmpty())
                tables[input].insert(asset.table.key);
            for (const auto& [setting, giver] : asset.table.givenBy) {
                if (gridSettings.contains(setting))
                    tables[input].insert(giver);
            }
        }
    }
}

std::optional<Size> sizeOfHeldPng(const ProjectSnapshot& snapshot, const QString& path) {
    try {
        return pngSize(heldBytes(snapshot, path));
    } catch (const Failure&) {
        return std::nullopt;
    }
}

/// One side's changes to assets.toml and to the pictures.
struct SideChanges {
    const ProjectSnapshot& base;
    const ProjectSnapshot& files;
    TomlKeys keys;

    bool changes(const TomlKeys& among) const {
        return std::ranges::any_of(keys, [&among](const TomlPath& key) { return isAmong(key, among); });
    }
    /// Returns the clips whose frames this side changed.
    TomlKeys clipsIn(const Tables& tables) const {
        TomlKeys clips;
        for (const TomlPath& key : keys) {
            if (key.size() == 4 && tables.contains(key[0]) && key[1] == u"clips" && key[3] == u"frames")
                clips.insert(key.first(3));
        }
        return clips;
    }
    /// A picture outside Images/ is listed only while a sheet names it, so its absence is no change.
    bool repaints(const QString& picture) const {
        return (files.contains(picture) || base.paths.isUnderImages(picture)) && !holdSame(base, files, picture);
    }
    bool removes(const QString& picture) const { return repaints(picture) && !files.contains(picture); }
    bool laysOut(const QString& picture, const Tables& tables) const {
        return repaints(picture) &&
               (changes(keysIn(tables, gridSettings)) || sizeOfHeldPng(base, picture) != sizeOfHeldPng(files, picture));
    }
};

TomlKeys wholeTables(const Tables& tables) {
    TomlKeys keys;
    for (const QString& table : tables)
        keys.insert({table});
    return keys;
}

bool breaksWorkOf(const SideChanges& side, const SideChanges& other, const QString& picture, const Tables& tables) {
    if (side.removes(picture))
        return other.changes(wholeTables(tables));
    return side.laysOut(picture, tables) &&
           (other.changes(keysIn(tables, gridSettings)) || !other.clipsIn(tables).empty());
}

/// Without a merge, as when the file is not TOML just now, each key that can be seen to have changed counts.
TomlKeys changedSettings(const Versions& versions, const TomlMerge* merge, const QString& path, Version side) {
    if (merge)
        return merge->changedBy(side);
    if (holdSame(versions.mine, versions.theirs, path))
        return {};
    try {
        return changedKeys(tomlValues(heldBytes(versions.base, path)),
                           tomlValues(heldBytes(side == Version::Mine ? versions.mine : versions.theirs, path)));
    } catch (const Failure&) {
        return {};
    }
}

} // namespace

void tieCutsToPictures(const Versions& versions, const std::map<QString, TomlMerge>& tomls, Version winner,
                       Dispute& dispute) {
    std::set<QString> pictures = differingFiles(versions.mine, versions.theirs);
    const bool settingsDiffer = std::erase_if(pictures, isTomlPath) > 0;
    if (pictures.empty() || (!settingsDiffer && dispute.files.empty()))
        return;
    std::map<QString, Tables> tablesOf;
    std::map<QString, std::set<QString>> partnersOf; // a sheet and the file that lists its frames
    QString toml;
    for (const ProjectSnapshot* snapshot : {&versions.base, &versions.mine, &versions.theirs}) {
        const Project project = resolveProject(*snapshot);
        addTablesOfFiles(project, tablesOf);
        for (const Asset& asset : project.assets) {
            if (const QString companion = asset.companion; !companion.isEmpty()) {
                partnersOf[asset.path].insert(companion);
                partnersOf[companion].insert(asset.path);
            }
        }
        if (snapshot->contains(project.assetsToml))
            toml = project.assetsToml;
    }
    const TomlMerge* merge = tomls.contains(toml) ? &tomls.at(toml) : nullptr;
    const SideChanges mine{versions.base, versions.mine, changedSettings(versions, merge, toml, Version::Mine)};
    const SideChanges theirs{versions.base, versions.theirs, changedSettings(versions, merge, toml, Version::Theirs)};
    const SideChanges& victor = winner == Version::Mine ? mine : theirs;
    const SideChanges& loser = winner == Version::Mine ? theirs : mine;
    TomlKeys& keys = dispute.keys[toml];
    const auto isDisputed = [&](const TomlKeys& among) {
        return std::ranges::any_of(std::array{&mine, &theirs}, [&](const SideChanges* side) {
            return std::ranges::any_of(side->keys, [&](const TomlPath& key) {
                return isAmong(key, among) && (dispute.files.contains(toml) || isAmong(key, keys));
            });
        });
    };
    const auto joinsDispute = [&](const QString& picture) {
        const Tables& tables = tablesOf[picture];
        const bool isLaidOut = mine.laysOut(picture, tables) || theirs.laysOut(picture, tables);
        if (!dispute.files.contains(picture) && !breaksWorkOf(mine, theirs, picture, tables) &&
            !breaksWorkOf(theirs, mine, picture, tables) &&
            !(isLaidOut && isDisputed(keysIn(tables, gridSettings + placeSettings))))
            return false;
        dispute.files.insert(picture);
        if (mine.removes(picture) || theirs.removes(picture))
            keys.merge(wholeTables(tables));
        else if (isLaidOut)
            keys.merge(keysIn(tables, loser.repaints(picture) ? gridSettings + placeSettings : gridSettings));
        if (victor.laysOut(picture, tables))
            keys.merge(loser.clipsIn(tables));
        for (const QString& partner : partnersOf[picture]) {
            if (!holdSame(versions.mine, versions.theirs, partner))
                dispute.files.insert(partner);
        }
        if (!merge && isLaidOut && !holdSame(versions.mine, versions.theirs, toml))
            dispute.files.insert(toml);
        return true;
    };
    // A table may cut several files, so one picture can draw in another.
    while (std::erase_if(pictures, joinsDispute) > 0) {
    }
}

TomlKeys keysTiedTo(const Project& project, const std::set<QString>& pictures) {
    std::map<QString, Tables> tablesOf;
    addTablesOfFiles(project, tablesOf);
    TomlKeys keys;
    for (const QString& picture : pictures)
        keys.merge(keysIn(tablesOf[picture], gridSettings + placeSettings));
    return keys;
}

} // namespace wolf
