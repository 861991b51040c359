#include "app/workspace/settings_patch.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/formats/toml/toml_sections.h"
#include "core/project/engine_toml.h"
#include "core/settings/path_pattern.h"
#include "core/sources/snapshot_part.h"

#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

constexpr qsizetype mostPatchedTables = 32;

struct TableChanges {
    QSet<QString> keys;
    LineShift lines;
};

TableChanges tableChangesBetween(const SectionedToml& before, const SectionedToml& after) {
    TableChanges changes;
    changes.lines.added = static_cast<int>(after.text.count('\n') - before.text.count('\n'));
    const auto movedBy = [&](int lines) {
        return [&, lines](const TomlSection& old, const TomlSection& now) {
            return old.line + lines == now.line && before.textOf(old) == after.textOf(now);
        };
    };
    const auto [oldBegin, newBegin] = std::ranges::mismatch(before.sections, after.sections, movedBy(0));
    const auto [oldEnd, newEnd] =
        std::mismatch(before.sections.rbegin(), std::reverse_iterator(oldBegin), after.sections.rbegin(),
                      std::reverse_iterator(newBegin), movedBy(changes.lines.added));
    const auto note = [&changes](const TomlSection& section) { changes.keys << section.key; };
    std::for_each(oldBegin, oldEnd.base(), note);
    std::for_each(newBegin, newEnd.base(), note);
    if (oldEnd.base() != before.sections.end())
        changes.lines.first = oldEnd.base()->line;
    return changes;
}

/// The project of these assets alone: the tables of the others are blank lines, and their files are gone.
Project resolvedAlone(const Project& whole, const std::vector<Asset>& assets, const SectionedToml& toml,
                      const QSet<QString>& ownTables) {
    QString text;
    int line = 1;
    for (const TomlSection& section : toml.sections) {
        if (!ownTables.contains(section.key) && !isPattern(section.key))
            continue;
        text += QString(section.line - line, '\n') + toml.textOf(section).toString();
        line = section.line + static_cast<int>(toml.textOf(section).count('\n'));
    }
    std::vector<QString> kept{engineTomlPath(whole.snapshot)};
    for (const Asset& asset : assets)
        kept.insert(kept.end(), asset.inputs.begin(), asset.inputs.end());
    for (const PaletteFile& file : whole.palettes) {
        if (text.contains(file.palette.name))
            kept.push_back(file.path);
    }
    ProjectSnapshot part = snapshotPart(whole.snapshot, kept);
    part.files[whole.assetsToml] = {text.toUtf8()};
    return resolveProject(std::move(part));
}

bool patchTables(const Project& project, const SectionedToml& before, const SectionedToml& after, Patch& patch) {
    const TableChanges changes = tableChangesBetween(before, after);
    if (changes.keys.size() > mostPatchedTables || std::ranges::any_of(changes.keys, isPattern))
        return false;
    QSet<QString> symbols;
    for (const QString& key : changes.keys)
        symbols << symbolFromName(key);
    QSet<QString> unmatched = symbols;
    QSet<QString> inputs;
    for (const Asset& asset : project.assets) {
        if (symbols.contains(asset.symbol)) {
            unmatched.remove(asset.symbol);
            inputs.unite({asset.inputs.begin(), asset.inputs.end()});
        }
    }
    const auto isInput = [&inputs](const QString& path) { return inputs.contains(path); };
    QSet<QString> ownTables = changes.keys;
    std::vector<Asset> touched;
    for (const Asset& asset : project.assets) {
        if (symbols.contains(asset.symbol) || (asset.sharesInput && std::ranges::any_of(asset.inputs, isInput))) {
            touched.push_back(asset);
            ownTables << asset.table.key;
        }
    }
    // A product's settings decide which other files are assets, and it holds copies of the assets that it uses.
    if (std::ranges::any_of(touched, &Asset::givesProduct))
        return false;
    // The small project must reproduce the assets as they are now. If it does not, they depend on more than it holds.
    if (!unmatched.isEmpty() || resolvedAlone(project, touched, before, ownTables).assets != touched)
        return false;
    Project patched = resolvedAlone(project, touched, after, ownTables);
    const auto isLike = [](const Asset& now, const Asset& old) {
        return now.id == old.id && !now.blocked && !now.givesProduct() &&
               now.settings().source == old.settings().source;
    };
    if (!patched.assetsTomlParsed || !std::ranges::equal(patched.assets, touched, isLike))
        return false;

    for (std::size_t at = 0; at < touched.size(); ++at) {
        if (patched.assets[at].settings() != touched[at].settings())
            patch.resettled << touched[at].id;
    }
    patch.changed.assets = std::move(patched.assets);
    patch.lines = changes.lines;
    return true;
}

} // namespace

bool patchSettings(const Project& project, const QByteArray& assetsToml, Patch& patch) {
    if (!project.assetsTomlParsed)
        return false;
    try {
        return patchTables(project, *sectionedToml(project.snapshot.read(project.assetsToml)),
                           *sectionedToml(assetsToml), patch);
    } catch (const Failure&) {
        return false; // resolving the whole project reports it
    }
}

} // namespace wolf
