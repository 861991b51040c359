#include "core/manifest/project_manifest.h"

#include "core/base/failure.h"
#include "core/pipeline/artwork.h"

#include <QFileInfo>

#include <algorithm>
#include <memory>

namespace wolf {
namespace {

std::vector<TaskColour> swatchesOf(const Palette& palette) {
    std::vector<TaskColour> swatches;
    for (std::size_t slot = 1; slot < palette.entries.size(); ++slot) {
        // The colour to draw with, which a palette swap may export as another.
        if (const std::optional<Slot>& entry = palette.entries[slot])
            swatches.push_back({entry->name, entry->key()});
    }
    return swatches;
}

void measure(ManifestEntry& entry) {
    try {
        const Artwork artwork = entry.loadArtwork();
        entry.declared.size = entry.declared.size.value_or(artwork.size());
        if (artwork.kind == AssetKind::Animation) {
            entry.type = EntryType::Animation;
            entry.declared.frames = entry.declared.frames.value_or(static_cast<int>(artwork.frames.size()));
        }
    } catch (const Failure&) {
        // The declaration stands as it is; the export reports the file.
    }
}

/// Loads a task's frames, leaving out the cells of a sheet that its clips do not show.
Artwork framesOfTask(const ProjectSnapshot& snapshot, const Asset& asset) {
    Artwork artwork = loadArtwork(snapshot, asset, FramesWanted::Exported);
    if (std::erase_if(artwork.frames, [](const Frame& frame) { return !frame.isLoaded(); }) > 0)
        artwork.tags.clear();
    return artwork;
}

ManifestEntry entryOf(const std::shared_ptr<const Project>& project, const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    ManifestEntry entry;
    const bool animated = settings.kind ? settings.kind == AssetKind::Animation : settings.declared.frames.has_value();
    entry.type = animated ? EntryType::Animation : EntryType::Image;
    entry.name = entry.id = asset.symbol;
    entry.dir = QFileInfo(asset.path).path();
    entry.declared = settings.declared;
    entry.location = asset.table.location;
    entry.framesLocation = asset.table.locationOf("frames");
    entry.targets = {asset.path};
    entry.hasFile = asset.hasFile();
    entry.palette = settings.palette;
    if (const Palette* palette = project->paletteOf(asset))
        entry.swatches = swatchesOf(*palette);
    if (entry.hasFile || entry.declared.size)
        entry.loadArtwork = [project, &asset] { return framesOfTask(project->snapshot, asset); };
    if (entry.hasFile)
        measure(entry);
    return entry;
}

} // namespace

Manifest manifestOf(const Project& project, const Progress& progress) {
    Manifest manifest;
    manifest.file = project.snapshot.paths.absolute(project.assetsToml);
    manifest.title = QFileInfo(project.snapshot.paths.root).fileName();
    manifest.screen = project.device.screen;
    const auto isTask = [](const Asset& asset) { return asset.settings().declared.task; };
    const auto tasks = static_cast<std::size_t>(std::ranges::count_if(project.assets, isTask));
    if (tasks == 0)
        return manifest;
    const auto shared = std::make_shared<const Project>(project);
    for (const Asset& asset : shared->assets) {
        if (!isTask(asset))
            continue;
        if (progress)
            progress(manifest.entries.size(), tasks);
        manifest.entries.push_back(entryOf(shared, asset));
    }
    // Groups appear as assets.toml has them, not by path.
    std::ranges::stable_sort(manifest.entries, {}, [](const ManifestEntry& entry) { return entry.location.line; });
    return manifest;
}

} // namespace wolf
