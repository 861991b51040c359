#include "core/changes/assets/cut_edits.h"

#include "core/base/symbols.h"
#include "core/changes/assets/asset_name.h"
#include "core/changes/toml_file_edit.h"
#include "core/convert/clips.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/inheritance.h"
#include "core/settings/settings_table.h"

#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

QSet<QString> takenSymbols(const Project& project) {
    QSet<QString> symbols;
    for (const Asset& asset : project.assets)
        symbols << asset.symbol;
    return symbols;
}

AssetSettings settingsOfParts(const Project& project, const Asset& asset) {
    AssetSettings settings = tableForEntries(asset).settings;
    settings.source = project.snapshot.paths.underImages(asset.path);
    settings.declared.runtime = true;
    // The anchor and the boxes are measured in the asset's own frames, so they are dropped.
    settings.anchor.reset();
    settings.boxes.clear();
    return settings;
}

bool isExportedWhole(const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    return asset.origin == Asset::Origin::File && settings.declared.runtime && !settings.kind && !settings.rect &&
           !settings.declared.size && !settings.declared.frames;
}

} // namespace

void assignCellSize(AssetSettings& settings, Size cell) {
    settings.declared.size = cell;
    settings.declared.frames.reset();
    settings.frameMs.clear();
    if (!kindOf(settings.kind).hasCells)
        settings.kind = AssetKind::Animation;
    if (settings.anchor &&
        !Size{cell.width / settings.shrink, cell.height / settings.shrink}.contains(*settings.anchor))
        settings.anchor.reset();
}

void assignClip(AssetSettings& settings, const QString& name, const std::vector<int>& frames) {
    const auto known =
        std::ranges::find_if(settings.clips, [&](const ClipSettings& clip) { return isSameClipName(name, clip.name); });
    ClipSettings& clip = known == settings.clips.end() ? settings.clips.emplace_back(ClipSettings{name}) : *known;
    clip.frames = frames;
    if (clip.frameMs.size() != frames.size())
        clip.frameMs.clear();
}

QStringList freePartNames(const Project& project, const Asset& asset, qsizetype count) {
    const QSet<QString> taken = takenSymbols(project);
    const QString stem = symbolFromPath(project.snapshot.paths.underImages(asset.path)).toLower();
    QStringList names;
    for (int number = 1; names.size() < count; ++number) {
        if (const QString name = stem + '_' + QString::number(number); !taken.contains(symbolFromName(name)))
            names << name;
    }
    return names;
}

FileChanges cutSprites(const Project& project, const Asset& asset, const std::vector<NamedArea>& sprites) {
    const AssetSettings inherited = Inheritance(project).inheritedBy(asset).settings;
    AssetSettings settings = settingsOfParts(project, asset);
    QSet<QString> taken = takenSymbols(project);
    return editTomlFile(project.snapshot, project.assetsToml, [&](TomlEditor& editor) {
        // A file that a `source` takes is an asset only while it has a table.
        if (isExportedWhole(asset))
            editor.set({ownTableOf(asset), "runtime"}, "false");
        else if (asset.table.key.isEmpty())
            editor.addTable({ownTableOf(asset)});
        for (const auto& [name, area] : sprites) {
            if (const QString fault = assetNameFault(name, project.target()); !fault.isEmpty())
                refuseEdit(project.assetsToml, fault);
            const QString symbol = symbolFromName(name);
            if (taken.contains(symbol) || editor.contains({name}))
                refuseEdit(project.assetsToml, symbol + " is taken; choose another name");
            taken << symbol;
            settings.rect = area;
            writeSettings(editor, name, inherited, settings, inherited);
        }
    });
}

} // namespace wolf
