#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/moved_names.h"
#include "core/changes/follow/picture_followers.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/assets_from_tables.h"
#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

bool isSourcePath(const ProjectPaths& paths, const QString& path) {
    return paths.isUnderImages(path) && sourceFormatOf(path);
}

/// The asset's `source` may name the file with or without Images/.
bool sourceMatches(const ProjectPaths& paths, const Asset& asset, const QString& path) {
    return std::ranges::any_of(sourceNames(asset.settings()), [&](const QString& name) {
        return isPattern(name) && !namesMatching(name, {paths.underImages(path), path}).isEmpty();
    });
}

/// Whether the paths differ only in their digits, as "run_1.png" and "run_12.png" do.
bool areNumberedAlike(const QString& one, const QString& other) {
    const auto letters = [](const QString& path) {
        return comparableName(path).removeIf([](QChar character) { return character.isDigit(); });
    };
    return letters(one) == letters(other);
}

bool takesInAStranger(const Project& before, const Edit& edit, const Asset& asset, const QStringList& arrivals) {
    return std::ranges::any_of(arrivals, [&](const QString& path) {
        if (!sourceMatches(before.snapshot.paths, asset, path))
            return false;
        const auto isMovedHere = [&](const auto& move) { return move.second == path; };
        return edit.pictures.newSprites.contains(path) || std::ranges::any_of(edit.renames.files, isMovedHere) ||
               !areNumberedAlike(path, asset.sequence.back().path);
    });
}

/// A pattern stays one where it can, and becomes a list otherwise.
AssetSettings withSourceMoved(AssetSettings settings, const MovedNames& names, const QStringList& allNames) {
    if (!settings.source.isEmpty() && !isPattern(settings.source)) {
        settings.source = names.after.front();
        return settings;
    }
    for (const QString& pattern : {settings.source, inNewFolder(settings.source, names)}) {
        QStringList matched = isPattern(pattern) ? namesMatching(pattern, allNames) : QStringList();
        std::ranges::sort(matched, inNaturalOrder);
        if (matched == names.after) {
            settings.source = pattern;
            return settings;
        }
    }
    settings.source.clear();
    settings.sourceList = names.after;
    return settings;
}

/// False when the edit has removed the table or given it another `source`, which is then what it means to have.
bool hasItsOldSource(const TomlEditor& editor, const Asset& asset) {
    const TomlNode* table = editor.root().find(asset.table.key);
    const TomlNode* source = table ? table->find("source") : nullptr;
    if (!source || source->type != TomlNode::Type::Array)
        return source && source->string == asset.settings().source;
    return std::ranges::equal(source->children, sourceNames(asset.settings()), {}, &TomlNode::string);
}

} // namespace

void followInSources(const Project& before, Edit& edit) {
    const ProjectPaths& paths = before.snapshot.paths;
    QStringList arrivals;
    for (const auto& [path, bytes] : edit.files) {
        if (bytes && isSourcePath(paths, path) && !before.snapshot.contains(path))
            arrivals << path;
    }
    if (arrivals.isEmpty() && edit.renames.files.empty())
        return;
    std::vector<std::pair<const Asset*, MovedNames>> stale;
    for (const Asset& asset : before.assets) {
        if (!asset.hasFile() || sourceNames(asset.settings()).isEmpty())
            continue;
        MovedNames names = sourceNamesOf(before, edit, asset);
        // A file that another asset still reads is copied when its own asset moves, so only the id tells.
        if (asset.origin == Asset::Origin::File)
            names.after = {paths.underImages(nameNow(edit.renames.assets, asset.id))};
        if (names.before != names.after || (!asset.sequence.empty() && takesInAStranger(before, edit, asset, arrivals)))
            stale.emplace_back(&asset, std::move(names));
    }
    if (stale.empty())
        return;
    QStringList allNames;
    for (const auto& [path, file] : withChanges(before.snapshot, edit.files).files) {
        if (isSourcePath(paths, path))
            allNames << paths.underImages(path);
    }
    amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
        for (const auto& [asset, names] : stale) {
            if (hasItsOldSource(editor, *asset))
                writeSettings(editor, asset->table.key, asset->settings(),
                              withSourceMoved(asset->settings(), names, allNames));
        }
    });
}

bool matchesASource(const Project& project, const QString& path) {
    return std::ranges::any_of(project.assets,
                               [&](const Asset& asset) { return sourceMatches(project.snapshot.paths, asset, path); });
}

} // namespace wolf
