#include "core/changes/animation/box_edits.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/picture_followers.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/inheritance.h"
#include "core/project/source_files.h"
#include "core/settings/settings_table.h"

#include <algorithm>

namespace wolf {
namespace {

/// A table cannot drop a pattern's effects and boxes, so those that are new to it stay.
AssetSettings settingsAsTheyWere(const Asset& was, const AssetSettings& now, bool fulfilsTask) {
    AssetSettings kept = now;
    for (const Setting& setting : allSettings()) {
        if (setting.key != u"source" && (!fulfilsTask || setting.toml(now).isEmpty()))
            setting.overlay(was.settings(), kept);
    }
    if (fulfilsTask)
        return kept;
    // Other kinds pass over a pattern's clips, and may have none of their own.
    const bool mayHaveClips = kept.kind.value_or(AssetKind::Animation) == AssetKind::Animation;
    kept.clips = mayHaveClips ? was.settings().clips : now.clips;
    kept.boxes = withHarmlessBoxes(was.settings().boxes, now.boxes);
    return kept;
}

} // namespace

void followInInheritance(const Project& before, Edit& edit) {
    const Renames& renames = edit.renames;
    if (before.patterns.empty() || (renames.assets.empty() && renames.files.empty()))
        return;
    const Project after = editedProject(before, edit);
    const Inheritance inheritance(after);
    const auto isMoved = [&](const QString& path) { return renames.files.contains(path); };
    amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
        for (const Asset& was : before.assets) {
            if (was.origin == Asset::Origin::Entry ||
                (!renames.assets.contains(was.id) && std::ranges::none_of(was.inputs, isMoved)))
                continue;
            const QString id = nameNow(renames.assets, was.id);
            if (const Asset* now = after.find(id)) {
                // A sprite whose frames were rearranged has the settings that the edit has given it.
                if (edit.pictures.rearranged.contains(was.id))
                    continue;
                const bool fulfilsTask = was.table.key.isEmpty() && !now->table.key.isEmpty();
                writeSettings(editor, ownTableOf(*now), now->settings(),
                              settingsAsTheyWere(was, now->settings(), fulfilsTask),
                              inheritance.inheritedBy(*now).settings);
            } else if (after.unused.contains(id)) {
                // A BMP that only a pattern named is no asset until it has a table.
                const QString table = symbolOfKey(after.snapshot.paths.underImages(id)).toLower();
                if (was.settings() == AssetSettings())
                    editor.addTable({table});
                writeSettings(editor, table, {}, was.settings());
            }
        }
    });
}

} // namespace wolf
