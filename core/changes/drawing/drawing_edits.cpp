#include "core/changes/drawing/drawing_edits.h"

#include "core/changes/assets/asset_edits.h"
#include "core/changes/drawing/frame_layout.h"
#include "core/changes/drawing/layered_drawing.h"
#include "core/changes/drawing/layout_settings.h"
#include "core/changes/layers/layered_file.h"
#include "core/changes/palettes/palette_files.h"
#include "core/formats/png/png_draft.h"
#include "core/formats/png/png_update.h"
#include "core/pipeline/artwork.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

bool hasPixelsOutsideFrames(const Drawing& drawing) {
    Picture rest = drawing.files.front().sheet;
    for (const auto& [file, area] : drawing.places)
        overwrite(rest, blankPicture(area.size()), {area.x, area.y});
    return contentBounds(rest) != Rect{};
}

/// Where two slots share a key, the first stroke with the higher one gives the palette keys that differ.
FileChanges distinctKeysIfPainted(const Project& project, const Asset& asset, const Picture& before,
                                  const Picture& after) {
    const Palette* palette = project.paletteOf(asset);
    const Colouring colouring = colouringOf(project, asset);
    for (int slot = 1; colouring.named() && !colouring.byIndex() && slot < slotCount; ++slot) {
        const auto& entry = colouring.palette().entries[slot];
        if (entry && entry->key() != palette->entries[slot]->key() &&
            std::ranges::count(after.pixels, opaque(entry->key())) >
                std::ranges::count(before.pixels, opaque(entry->key())))
            return writePalette(project, project.findPalette(palette->name)->path, colouring.palette());
    }
    return {};
}

/// Whether its frames are the file's own pixels, side by side from its corner. Clips only choose among them.
bool isPlainGrid(Asset asset) {
    AssetSettings& settings = asset.table.settings;
    settings.clips.clear();
    if (settings.kind == AssetKind::Animation || settings.kind == AssetKind::Tileset)
        settings.kind.reset();
    return !isCut(asset);
}

/// What showsCanvasOfFile() says, as far as the settings tell without the file.
bool hasWholeFrames(const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    return asset.origin != Asset::Origin::Entry && asset.givesSprites() && !settings.rect && settings.shrink == 1 &&
           !settings.resize && !(asset.kind().hasCells && settings.declared.size);
}

void assignFrames(AssetSettings& settings, const Asset& asset, const Strip& strip, Size sheet) {
    if (!hasAnimFile(asset))
        return assignLayout(settings, strip.count(), strip.size(), sheet);
    assignOwnFrames(settings, strip.count(), strip.size());
}

void assignSourceList(AssetSettings& settings, const ProjectPaths& paths, const Drawing& old,
                      const FrameLayout& layout) {
    settings.source.clear();
    settings.sourceList.clear();
    for (const FramePlace& place : layout.places)
        settings.sourceList << paths.underImages(old.files[place.file].path);
}

IndexUse indexUseOf(const Asset& asset) {
    return asset.settings().keepIndices ? IndexUse::Exact : IndexUse::Hint;
}

} // namespace

QString whyFramesAreFixed(const Asset& asset) {
    if (asset.sequence.size() > 1)
        return "each frame is a file of its own; add or resize the files, or copy the sprite as a PNG strip";
    if (!asset.companion.isEmpty() && !hasAnimFile(asset))
        return "the count and size of its frames are set in " +
               (asset.format->picturesNamed ? asset.path : asset.companion) + "; change them there";
    if (isLayered(asset) ? !hasWholeFrames(asset) : !isPlainGrid(asset))
        return "its settings cut the frames out of this file; change those, or copy the sprite as a PNG strip";
    return {};
}

DrawingSave saveDrawing(const Project& project, const Asset& asset, const Strip& strip, std::optional<int> layer) {
    return saveDrawing(project, asset, loadDrawing(project, asset, layer), strip);
}

DrawingSave saveDrawing(const Project& project, const Asset& asset, const Drawing& old, const Strip& strip) {
    const bool sameLayout = strip.count() == old.strip.count() && strip.size() == old.strip.size();
    if (const QString reason = sameLayout ? QString() : whyFramesAreFixed(asset); !reason.isEmpty())
        refuseDrawing(asset.path, reason);
    if (!asset.kind().hasCells && strip.count() > std::max(project.device.maxSteps, old.strip.count()))
        refuseDrawing(asset.path,
                      QString("an animation has at most %1 frames; start another one").arg(project.device.maxSteps));

    if (old.layered) {
        DrawingSave save = saveLayeredDrawing(project, asset, old, strip);
        for (int frame = 0; sameLayout && strip.origins.empty() && frame < strip.count(); ++frame) {
            if (strip.frames[frame] != old.strip.frames[frame])
                save.changes.files.merge(
                    distinctKeysIfPainted(project, asset, old.strip.frames[frame], strip.frames[frame]));
        }
        return save;
    }
    const FrameLayout layout = layoutFor(asset, old, strip);
    const std::vector<Picture>& sheets = layout.sheets;
    DrawingSave save;
    FileChanges& files = save.changes.files;
    for (std::size_t file = 0; file < sheets.size(); ++file) {
        const DrawnFile& was = old.files[file];
        requireDrawable(was.path, sheets[file].size);
        const PngUpdate update = updatePng(project.snapshot.read(was.path), sheets[file], indexUseOf(asset));
        if ((sheets.size() == 1 && !layout.reordersList) || sheets[file] != was.sheet)
            files[was.path] = update.bytes;
        save.losses.insert(save.losses.end(), update.losses.begin(), update.losses.end());
        files.merge(distinctKeysIfPainted(project, asset, was.sheet, sheets[file]));
    }
    if (!sameLayout && hasPixelsOutsideFrames(old))
        save.losses.emplace_back("The file has pixels outside its frames, and they are removed.");
    if (hasAnimFile(asset) && (layout.reordersList || !sameLayout))
        files[asset.companion] = animFileFor(project.snapshot.read(asset.companion), layout.places);
    const bool isRearranged = !strip.origins.empty() || !strip.canvasChanges.empty();
    if (!sameLayout || strip.anchor != old.strip.anchor || isRearranged) {
        files.merge(changeSettings(project, {asset.id}, [&](AssetSettings& settings) {
            assignAnchor(settings, strip.anchor, strip.size());
            if (!sameLayout)
                assignFrames(settings, asset, strip, sheets.front().size);
            if (layout.reordersList && asset.sequence.size() > 1)
                assignSourceList(settings, project.snapshot.paths, old, layout);
        }));
    }
    if (const QString& first = old.files[layout.places.front().file].path;
        asset.sequence.size() > 1 && first != asset.path)
        save.changes.renames.assets[asset.id] = first + '/' + asset.table.key;
    if (isRearranged)
        save.changes.pictures.rearranged[asset.id] = rearrangementOf(old, strip, layout);
    return save;
}

bool framesMoveInFile(const Asset& asset) {
    return hasDrawableFiles(asset) && whyFramesAreFixed(asset).isEmpty();
}

DrawingSave saveFrameOrder(const Project& project, const Asset& asset, const std::vector<int>& order) {
    const Drawing drawing = loadDrawing(project, asset);
    const Strip& strip = drawing.strip;
    if (!framesMoveInFile(asset))
        refuseDrawing(asset.path, "its frames stay where they are in the file; make a clip to give them another order");
    if (std::ssize(order) != strip.count())
        refuseDrawing(asset.path, "its frames have changed meanwhile; choose them again");
    return saveDrawing(project, asset, drawing, reorderFrames(strip, order));
}

bool needsDraft(const Drawing& drawing) {
    return drawing.files.size() == 1 && drawing.files.front().sheet.size.area() > Size{128, 128}.area();
}

std::optional<FileChanges> paintFrame(const Project& project, const Asset& asset, Drawing& drawing, int frame,
                                      const Picture& picture) {
    if (drawing.layered) {
        FileChanges changes = distinctKeysIfPainted(project, asset, drawing.strip.frames[frame], picture);
        changes.merge(paintLayeredFrame(asset, drawing, frame, picture));
        return changes;
    }
    DrawnFile& file = drawing.files.front();
    if (needsDraft(drawing) && file.draft.isEmpty())
        file.draft = draftPng(project.snapshot.read(file.path));
    if (file.draft.isEmpty())
        return std::nullopt;
    const FramePlace place = drawing.places[frame];
    FileChanges changes = distinctKeysIfPainted(project, asset, drawing.strip.frames[frame], picture);
    const QByteArray patched = patchPng(file.draft, file.sheet, drawing.storedAs(frame, picture, file.sheet),
                                        {place.area.x, place.area.y}, indexUseOf(asset));
    if (patched.isEmpty())
        return std::nullopt;
    if (std::exchange(file.draft, patched) != patched)
        changes[file.path] = patched;
    for (std::size_t other = 0; other < drawing.places.size(); ++other) {
        if (drawing.places[other].overlaps(place))
            drawing.strip.frames[other] = drawing.frameInFile(other);
    }
    return changes;
}

} // namespace wolf
