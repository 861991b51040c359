#include "core/changes/follow/reshaped_tables.h"

#include "core/base/text.h"
#include "core/changes/follow/edited_files.h"
#include "core/formats/toml/toml_sections.h"
#include "core/project/source_files.h"
#include "core/settings/path_pattern.h"

#include <algorithm>

namespace wolf {
namespace {

struct TableTexts {
    TableTexts(const ProjectSnapshot& snapshot, const QString& path)
        : text(snapshot.contains(path) ? decodeLossily(snapshot.read(path)) : QString()), sections(tomlSections(text)) {
    }

    QStringView of(const TomlSection& section) const {
        return QStringView(text).mid(section.span.begin, section.span.end - section.span.begin);
    }

    std::map<QString, AssetSettings> settingsOf(const std::set<QString>& keys) const {
        QString chosen;
        for (const TomlSection& section : sections) {
            if (keys.contains(section.key))
                chosen.append(of(section)).append('\n');
        }
        Diagnostics ignored; // Resolving the project reports them.
        std::map<QString, AssetSettings> settings;
        for (const AssetTable& table : readAssetsToml({}, chosen.toUtf8(), ignored).value_or(std::vector<AssetTable>()))
            settings[table.key] = table.settings;
        return settings;
    }

    QString text;
    std::vector<TomlSection> sections;
};

std::set<QString> keysThatDiffer(const TableTexts& old, const TableTexts& now) {
    const auto isSame = [&](const TomlSection& one, const TomlSection& other) { return old.of(one) == now.of(other); };
    const auto [oldBegin, newBegin] = std::ranges::mismatch(old.sections, now.sections, isSame);
    const auto [oldEnd, newEnd] = std::mismatch(old.sections.rbegin(), std::reverse_iterator(oldBegin),
                                                now.sections.rbegin(), std::reverse_iterator(newBegin), isSame);
    std::set<QString> keys;
    const auto add = [&keys](const TomlSection& section) { keys.insert(section.key); };
    std::for_each(oldBegin, oldEnd.base(), add);
    std::for_each(newBegin, newEnd.base(), add);
    return keys;
}

} // namespace

QStringList reshapedTables(const Project& before, const Edit& edit) {
    if (!edit.files.contains(before.assetsToml))
        return {};
    const TableTexts oldText(before.snapshot, before.assetsToml);
    const TableTexts newText(editedFile(before, edit, before.assetsToml), before.assetsToml);
    const std::set<QString> keys = keysThatDiffer(oldText, newText);
    std::map<QString, AssetSettings> old = oldText.settingsOf(keys);
    std::map<QString, AssetSettings> now = newText.settingsOf(keys);
    QStringList reshaped;
    for (const QString& key : keys) {
        // What is dragged changes neither, but for an anchor, which a trimmed sprite must hold.
        AssetSettings settings = now[key];
        settings.boxes = old[key].boxes;
        settings.effects = old[key].effects;
        const Asset* asset = keys.size() == 1 && !isPattern(key) ? before.findBySymbol(symbolOfKey(key)) : nullptr;
        if (asset && !asset->settings().trim)
            settings.anchor = old[key].anchor;
        // A default that overrides a pattern does not show in the settings of the table alone.
        if (settings != old[key] || settings == now[key])
            reshaped << key;
    }
    return reshaped;
}

} // namespace wolf
