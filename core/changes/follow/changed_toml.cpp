#include "core/changes/follow/changed_toml.h"

#include "core/base/file_memo.h"
#include "core/changes/palettes/palette_files.h"
#include "core/formats/toml/toml_sections.h"

#include <algorithm>

namespace wolf {
namespace {

/// Returns the whole text of each of these tables.
std::map<QString, QString> textsOfTables(const SectionedToml& toml, const QSet<QString>& keys) {
    std::map<QString, QString> texts;
    for (const TomlSection& section : toml.sections) {
        if (keys.contains(section.key))
            texts[section.key] += toml.textOf(section);
    }
    return texts;
}

/// Returns the keys of the sections between the first and the last difference.
QSet<QString> keysBetweenDifferences(const SectionedToml& before, const SectionedToml& after) {
    const auto isSame = [&](const TomlSection& old, const TomlSection& now) {
        return before.textOf(old) == after.textOf(now);
    };
    const auto [oldBegin, newBegin] = std::ranges::mismatch(before.sections, after.sections, isSame);
    const auto [oldEnd, newEnd] = std::mismatch(before.sections.rbegin(), std::reverse_iterator(oldBegin),
                                                after.sections.rbegin(), std::reverse_iterator(newBegin), isSame);
    QSet<QString> keys;
    const auto add = [&keys](const TomlSection& section) { keys << section.key; };
    std::for_each(oldBegin, oldEnd.base(), add);
    std::for_each(newBegin, newEnd.base(), add);
    return keys;
}

AssetTable tableOfText(const QString& text) {
    Diagnostics ignored;
    const auto tables = readAssetsToml({}, text.toUtf8(), ignored);
    return tables && !tables->empty() ? tables->front() : AssetTable();
}

std::vector<ChangedTable> tablesThatDiffer(const SectionedToml& old, const SectionedToml& now) {
    const QSet<QString> keys = keysBetweenDifferences(old, now);
    std::map<QString, QString> oldTexts = textsOfTables(old, keys);
    std::map<QString, QString> newTexts = textsOfTables(now, keys);
    std::vector<ChangedTable> changed;
    for (const QString& key : keys) {
        if (oldTexts[key] != newTexts[key])
            changed.push_back({key, tableOfText(oldTexts[key]), tableOfText(newTexts[key])});
    }
    return changed;
}

} // namespace

std::vector<ChangedPalette> changedPalettes(const Project& before, const Edit& edit) {
    std::vector<ChangedPalette> changed;
    for (const auto& [path, bytes] : edit.files) {
        if (!path.startsWith(before.snapshot.paths.palettes + '/') || !path.endsWith(".toml", Qt::CaseInsensitive) ||
            path == before.assetsToml)
            continue;
        const PaletteFile* old = paletteAt(before, path);
        ChangedPalette change{path, old && old->parsed ? &old->palette : nullptr};
        if (bytes) {
            Diagnostics ignored;
            PaletteFile file = readPaletteToml(path, *bytes, before.device, ignored);
            if (!file.parsed)
                continue;
            change.rebuilt = edit.colours.rebuilt.contains(file.palette.name);
            change.after = std::move(file.palette);
        }
        changed.push_back(std::move(change));
    }
    return changed;
}

std::vector<ChangedTable> changedTables(const Project& before, const Edit& edit) {
    const QString& path = before.assetsToml;
    const auto edited = edit.files.find(path);
    if (edited == edit.files.end() || !before.assetsTomlParsed)
        return {};
    const QByteArray old = before.snapshot.contains(path) ? before.snapshot.read(path) : QByteArray();
    const QByteArray now = edited->second.value_or(QByteArray());
    static FileMemo<std::vector<ChangedTable>> memo(2); // Several followers ask.
    return *memo.get(path, {old, now}, [&] { return tablesThatDiffer(*sectionedToml(old), *sectionedToml(now)); });
}

} // namespace wolf
