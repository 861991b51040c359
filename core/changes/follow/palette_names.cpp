#include "core/changes/follow/palette_names.h"

#include "core/changes/follow/changed_toml.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/inheritance.h"

#include <algorithm>

namespace wolf {
namespace {

/// Maps old palette names to new ones; a deleted palette's new name is empty. A name that another file still has is not
/// changed.
std::map<QString, QString> newPaletteNames(const Project& before, const Edit& edit) {
    const std::vector<ChangedPalette> changes = changedPalettes(before, edit);
    std::map<QString, QString> names;
    for (const ChangedPalette& change : changes) {
        if (!change.before || change.before->name.isEmpty())
            continue;
        const QString& name = change.before->name;
        const auto hadIt = [&](const PaletteFile& file) { return file.palette.name == name; };
        const auto hasIt = [&](const ChangedPalette& other) { return other.after && other.after->name == name; };
        if (std::ranges::count_if(before.palettes, hadIt) == 1 && std::ranges::none_of(changes, hasIt))
            names[name] = change.after ? change.after->name : QString();
    }
    return names;
}

/// Tables with no file follow too, since their file may come back. Those in `sayingAuto` keep their key.
Edit withPaletteNames(const Project& before, Edit edit, const std::map<QString, QString>& names,
                      const std::set<QString>& sayingAuto) {
    amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
        for (const TomlNode& table : editor.root().children) {
            const TomlNode* palette = table.find("palette");
            const auto name =
                palette ? names.find(palette->string.trimmed().normalized(QString::NormalizationForm_C)) : names.end();
            if (name == names.end())
                continue;
            if (name->second.isEmpty())
                editor.remove({table.key, "keep_indices"});
            if (!name->second.isEmpty() || sayingAuto.contains(table.key)) {
                editor.set({table.key, "palette"}, tomlString(name->second.isEmpty() ? "auto" : name->second));
                continue;
            }
            editor.remove({table.key, "palette"});
            editor.removeIfEmpty({table.key});
        }
    });
    return edit;
}

} // namespace

void followPaletteNames(const Project& before, Edit& edit) {
    const std::map<QString, QString> names = newPaletteNames(before, edit);
    if (names.empty())
        return;
    Edit plain = withPaletteNames(before, edit, names, {});

    // Without its key, an asset may get a pattern's palette. Without its table, it may be no asset.
    std::set<QString> sayingAuto;
    std::optional<Project> after;
    for (const Asset& asset : before.assets) {
        const auto name = names.find(asset.settings().palette);
        if (name == names.end() || !name->second.isEmpty())
            continue;
        if (!after)
            after = editedProject(before, plain);
        if (const Asset* now = after->find(asset.id); !now || !now->settings().palette.isEmpty())
            sayingAuto.insert(tableGiving(asset, "palette"));
    }
    edit = sayingAuto.empty() ? std::move(plain) : withPaletteNames(before, edit, names, sayingAuto);
}

} // namespace wolf
