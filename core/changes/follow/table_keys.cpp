#include "core/base/symbols.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/picture_followers.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/toml/toml_edit.h"

namespace wolf {
namespace {

/// A key that still gives the asset's symbol stays as it was typed.
QString tableKeyFor(const ProjectPaths& paths, const Asset& asset, const QString& newId, const Renames& renames) {
    if (asset.origin == Asset::Origin::Source) {
        // A part that now starts with another file of its own has only a new id.
        const QString start = nameNow(renames.files, asset.path) + '/';
        return newId.startsWith(start) ? newId.mid(start.size()) : asset.table.key;
    }
    const QString name =
        asset.origin == Asset::Origin::Entry ? newId.section('/', -1) : withoutExtension(paths.underImages(newId));
    if (!asset.hasFile())
        return name; // A task's key says where its file will go.
    const QString symbol = symbolFromName(name);
    return symbol == asset.symbol ? asset.table.key : symbol.toLower();
}

} // namespace

void followInTableKeys(const Project& before, Edit& edit) {
    std::map<QString, QString> keys;
    for (const auto& [id, newId] : edit.renames.assets) {
        const Asset* asset = before.find(id);
        if (!asset || asset->table.key.isEmpty())
            continue;
        if (const QString key = tableKeyFor(before.snapshot.paths, *asset, newId, edit.renames);
            key != asset->table.key)
            keys[asset->table.key] = key;
    }
    if (keys.empty())
        return;
    amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
        for (const auto& [old, key] : keys) {
            if (editor.contains({key}))
                refuseEdit({}, "there is a key \"" + key + "\" already; remove one of the two");
            editor.rename({old}, key);
        }
    });
}

} // namespace wolf
