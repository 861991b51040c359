#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/moved_names.h"
#include "core/changes/follow/picture_followers.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/inheritance.h"
#include "core/settings/path_pattern.h"

#include <algorithm>

namespace wolf {
namespace {

void followMovesInPattern(TomlEditor& editor, const QString& pattern, const MovedNames& sources) {
    const QString wanted = comparableName(pattern);
    MovedNames own;
    for (qsizetype at = 0; at < sources.before.size(); ++at) {
        if (matchesPattern(wanted, comparableName(sources.before[at]))) {
            own.before << sources.before[at];
            own.after << sources.after[at];
        }
    }
    if (own.before == own.after || !namesMatching(pattern, sources.after).isEmpty())
        return;
    const QString renamed = inNewFolder(pattern, own);
    if (!editor.contains({renamed}) && namesMatching(renamed, sources.after) == own.after)
        editor.rename({pattern}, renamed);
    else
        editor.remove({pattern});
}

void followMovesInPatterns(const Project& before, Edit& edit) {
    MovedNames sources;
    for (const Asset& asset : before.assets) {
        const MovedNames names = sourceNamesOf(before, edit, asset);
        sources.before << names.before;
        sources.after << names.after;
    }
    amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
        for (const AssetTable& pattern : before.patterns)
            followMovesInPattern(editor, pattern.key, sources);
    });
}

std::set<QString> patternsInUse(const Project& project) {
    const Inheritance inheritance(project);
    std::set<QString> keys;
    for (const Asset& asset : project.assets) {
        for (const std::size_t at : inheritance.patternsOf(asset))
            keys.insert(project.patterns[at].key);
    }
    return keys;
}

void removeEmptiedPatterns(const Project& before, Edit& edit) {
    const std::set<QString> needed = patternsInUse(editedProject(before, edit));
    amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
        for (const QString& key : patternsInUse(before)) {
            if (!needed.contains(key))
                editor.remove({key});
        }
    });
}

} // namespace

void followInPatterns(const Project& before, Edit& edit) {
    if (before.patterns.empty())
        return;
    if (!edit.renames.files.empty())
        followMovesInPatterns(before, edit);
    else if (edit.pictures.deletesAssets)
        removeEmptiedPatterns(before, edit);
}

} // namespace wolf
