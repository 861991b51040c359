#include "core/changes/assets/asset_edits.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_name.h"
#include "core/changes/assets/assets_by_id.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/inheritance.h"
#include "core/project/source_files.h"
#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"
#include "core/sources/source_format.h"

#include <QSet>

#include <algorithm>
#include <set>

namespace wolf {
namespace {

void requireFreeKey(const TomlEditor& editor, const TomlPath& path) {
    if (editor.contains(path))
        refuseEdit({}, "there is a key \"" + path.last() + "\" already; remove one of the two");
}

/// The patterns before this one that match one of its assets too.
std::set<std::size_t> patternsUnder(const Project& project, const QString& pattern) {
    const auto position = static_cast<std::size_t>(std::ranges::find(project.patterns, pattern, &AssetTable::key) -
                                                   project.patterns.begin());
    const Inheritance inheritance(project);
    const QString name = comparableName(pattern);
    const auto matches = [&](const QString& path) {
        return matchesPattern(name, comparableName(project.snapshot.paths.underImages(path)));
    };
    std::set<std::size_t> under;
    for (const Asset& asset : project.assets) {
        if (position > 0 && std::ranges::any_of(asset.inputs, matches))
            std::ranges::copy(inheritance.patternsOf(asset), std::inserter(under, under.end()));
    }
    under.erase(under.lower_bound(position), under.end());
    return under;
}

} // namespace

FileChanges changeSettings(const Project& project, const std::vector<QString>& ids, const SettingsEdit& edit) {
    const std::vector<const Asset*> assets = assetsWithIds(project, ids);
    const Inheritance inheritance(project);
    const auto write = [&](TomlEditor& editor) {
        QSet<QString> done; // sources in conflict share a table
        for (const Asset* asset : assets) {
            AssetSettings settings = asset->settings();
            edit(settings);
            const QString table = ownTableOf(*asset);
            if (settings == asset->settings() || done.contains(table))
                continue;
            done << table;
            writeSettings(editor, table, asset->settings(), settings, inheritance.inheritedBy(*asset).settings);
            // A BMP, and a file that a `source` takes, is an asset only while it has a table.
            if (asset->origin != Asset::Origin::File ||
                !(asset->sharesInput || (asset->hasFile() && asset->format->optIn)))
                editor.removeIfEmpty({table});
        }
    };
    const bool oneTable = assets.size() == 1 && project.assetsTomlParsed;
    return editTomlFile(project.snapshot, project.assetsToml, write,
                        oneTable ? ownTableOf(*assets.front()) : QString());
}

FileChanges changePattern(const Project& project, const QString& pattern, const SettingsEdit& edit) {
    if (!isPattern(pattern))
        refuseEdit(project.assetsToml, "a pattern needs a *, as in \"enemies/*\"");
    const auto known = std::ranges::find(project.patterns, pattern, &AssetTable::key);
    const AssetTable own = known == project.patterns.end() ? AssetTable() : *known;
    AssetSettings before = own.settings;
    AssetSettings after = before;
    edit(after);
    // A default has to be written out where an earlier pattern would give another value.
    AssetSettings overruled;
    for (const std::size_t at : patternsUnder(project, pattern)) {
        const AssetTable& earlier = project.patterns[at];
        const AssetSettings was = withOwnTable(earlier, own).settings;
        AssetSettings now = was;
        edit(now);
        for (const Setting& setting : allSettings()) {
            const auto isDefault = [&](const AssetSettings& one) { return setting.toml(one) == setting.toml({}); };
            if (!setting.isTable && isDefault(after) && isDefault(now) && !isDefault(was) &&
                !isDefault(earlier.settings)) {
                setting.copy(was, before);
                setting.copy(earlier.settings, overruled);
            }
        }
    }
    return editTomlFile(project.snapshot, project.assetsToml, [&](TomlEditor& editor) {
        writeSettings(editor, pattern, before, after, overruled);
        editor.removeIfEmpty({pattern});
    });
}

FileChanges declareAsset(const Project& project, const QString& name, const AssetSettings& settings) {
    requireUsableName(project, project.assetsToml, name);
    if (const Asset* other = project.findBySymbol(symbolFromName(name)))
        refuseEdit(other->path, "this asset is " + other->symbol + " already; choose another name");
    return editTomlFile(project.snapshot, project.assetsToml, [&](TomlEditor& editor) {
        requireFreeKey(editor, {name});
        editor.addTable({name});
        writeSettings(editor, name, {}, settings);
    });
}

FileChanges applyFix(const Project& project, const Fix& fix) {
    return editTomlFile(project.snapshot, project.assetsToml, [&](TomlEditor& editor) {
        switch (fix.kind) {
        case Fix::Kind::SetValue:
            editor.set({fix.table, fix.key}, tomlString(fix.text));
            break;
        case Fix::Kind::RenameKey:
            requireFreeKey(editor, {fix.table, fix.text});
            editor.rename({fix.table, fix.key}, fix.text);
            break;
        case Fix::Kind::RenameTable:
            requireFreeKey(editor, {fix.text});
            editor.rename({fix.table}, fix.text);
            break;
        case Fix::Kind::RemoveTable:
            editor.remove({fix.table});
            break;
        }
    });
}

} // namespace wolf
