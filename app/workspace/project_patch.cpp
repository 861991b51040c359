#include "app/workspace/project_patch.h"

#include "app/workspace/settings_patch.h"
#include "core/base/file_roles.h"
#include "core/formats/maps/editing/write_cells.h"
#include "core/kinds/map/map_kind.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

void shiftLines(AssetTable& table, LineShift lines) {
    const auto shift = [lines](Location& place) { place.line += place.line >= lines.first ? lines.added : 0; };
    shift(table.location);
    for (auto& [key, place] : table.valueLocations)
        shift(place);
}

void shiftLines(Asset& asset, LineShift lines) {
    shiftLines(asset.table, lines);
    for (UsedAsset& used : asset.uses)
        shiftLines(used.asset, lines);
}

/// Asset::uses holds copies of palettes, which only resolving the project renews.
bool isCopiedIntoAnAsset(const Project& project, const Palette& palette) {
    return std::ranges::any_of(project.assets, [&](const Asset& asset) {
        return std::ranges::any_of(
            asset.uses, [&](const UsedAsset& used) { return used.palette && used.palette->name == palette.name; });
    });
}

/// Whether the list of assets is the same whatever the file holds. An atlas's entries are a layered file's slices.
bool holdsOnlyArt(const Project& project, const QString& path) {
    const SourceFormat* format = sourceFormatOf(path);
    return format &&
           (format->drawable || (format->saveLayers && std::ranges::none_of(project.assetsOf(path), &Asset::isAtlas)));
}

} // namespace

std::optional<Patch> patchFor(const Project& project, const FileChanges& changes) {
    Patch patch{{{project.snapshot.paths}, project.assetsToml, project.palettes, {}, project.device}};
    bool changesPalettes = false;
    for (const auto& [path, content] : changes) {
        if (!content || !project.snapshot.contains(path))
            return std::nullopt;
        patch.changed.snapshot.files[path] = {content};
        if (holdsOnlyArt(project, path) || path == project.assetsToml)
            continue;
        if (mapFormat.extensions.contains(extensionOf(path)) &&
            differsOnlyInCells(project.snapshot.read(path), *content))
            continue;
        const auto old = std::ranges::find(patch.changed.palettes, path, &PaletteFile::path);
        if (old == patch.changed.palettes.end() || !old->usable || isCopiedIntoAnAsset(project, old->palette))
            return std::nullopt;
        Diagnostics problems;
        PaletteFile edited = readPaletteToml(path, *content, project.device, problems);
        if (!edited.usable || edited.palette.name != old->palette.name)
            return std::nullopt;
        Palette sameSlots = edited.palette;
        sameSlots.entries = old->palette.entries;
        sameSlots.effects = old->palette.effects;
        patch.structural = patch.structural || sameSlots != old->palette;
        *old = std::move(edited);
        changesPalettes = true;
    }
    if (const auto settings = changes.find(project.assetsToml); settings != changes.end()) {
        if (changesPalettes || !patchSettings(project, *settings->second, patch))
            return std::nullopt;
        patch.structural = true;
    }
    return patch;
}

void applyPatch(Project& project, Patch patch) {
    for (auto& [path, file] : patch.changed.snapshot.files)
        project.snapshot.files[path] = std::move(file);
    // Views keep pointers to palettes while a slot is dragged, so each stays where it is.
    std::ranges::move(patch.changed.palettes, project.palettes.begin());
    if (patch.lines.added != 0) {
        for (AssetTable& pattern : project.patterns)
            shiftLines(pattern, patch.lines);
        for (Asset& asset : project.assets)
            shiftLines(asset, patch.lines);
    }
    for (Asset& fresh : patch.changed.assets)
        project.assets[project.find(fresh.id) - project.assets.data()] = std::move(fresh);
}

} // namespace wolf
