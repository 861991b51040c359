#include "core/changes/drawing/drawing_edits.h"

#include "core/base/failure.h"
#include "core/build/artwork.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/drawing/follow_frames.h"
#include "core/changes/palettes/palette_files.h"
#include "core/formats/png/png_draft.h"
#include "core/formats/png/png_update.h"
#include "core/model/grid.h"
#include "core/project/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

std::vector<Picture> redrawnInPlace(const Drawing& old, const Strip& strip) {
    std::vector<Picture> sheets(old.files.size());
    std::ranges::transform(old.files, sheets.begin(), &DrawnFile::sheet);
    for (std::size_t frame = 0; frame < strip.frames.size(); ++frame) {
        const auto& [file, area] = old.places[frame];
        if (strip.frames[frame] != old.strip.frames[frame])
            overwrite(sheets[file], old.storedAs(frame, strip.frames[frame], sheets[file]), {area.x, area.y});
    }
    return sheets;
}

bool hasPixelsOutsideFrames(const Drawing& drawing) {
    Picture rest = drawing.files.front().sheet;
    for (const auto& [file, area] : drawing.places)
        overwrite(rest, blankPicture(area.size()), {area.x, area.y});
    return contentBounds(rest) != Rect{};
}

bool cutsInto(Size sheet, const Declaration& declared, Size frame) {
    try {
        return gridFrames(sheet, declared).front().size() == frame;
    } catch (const Failure&) {
        return false;
    }
}

/// A row stays a row and a column a column. A grid keeps its width where the frames can be cut so.
Picture laidOutLike(const Drawing& old, const Strip& strip) {
    if (old.places.back().area.y > 0) {
        const auto columns =
            static_cast<int>(std::ranges::count(old.places, 0, [](const FramePlace& place) { return place.area.y; }));
        Picture grid = sheetOf(strip, std::min(columns, strip.count()));
        if (cutsInto(grid.size, {strip.count(), strip.size()}, strip.size()))
            return grid;
    }
    return sheetOf(strip, strip.count());
}

void followLayout(AssetSettings& settings, const Strip& strip, Size sheet) {
    Declaration& declared = settings.declared;
    if (declared.frames || strip.count() > 1)
        declared.frames = strip.count();
    if (strip.count() > 1 && settings.kind == AssetKind::Sprite)
        settings.kind.reset();
    if (declared.size || (declared.frames && !cutsInto(sheet, declared, strip.size())))
        declared.size = strip.size();
}

/// A named anchor stays while it still means the strip's.
void followAnchor(AssetSettings& settings, const Strip& strip) {
    if (settings.anchor || !strip.anchor || strip.anchor != anchorOf({.frames = {{strip.frames.front()}}}, settings))
        settings.anchor = strip.anchor;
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
    if (settings.kind == AssetKind::Animation)
        settings.kind.reset();
    return !isCut(asset);
}

IndexUse indexUseOf(const Asset& asset) {
    return asset.settings().keepIndices ? IndexUse::Exact : IndexUse::Hint;
}

} // namespace

QString whyFramesAreFixed(const Asset& asset) {
    if (asset.sequence.size() > 1)
        return "each frame is a file of its own; add or resize the files, or copy the sprite as a PNG strip";
    if (!asset.companion().isEmpty())
        return "the count and size of its frames are set in " +
               (asset.format->picturesNamed ? asset.path : asset.companion()) + "; change them there";
    if (!isPlainGrid(asset))
        return "its settings cut the frames out of this file; change those, or copy the sprite as a PNG strip";
    if (asset.sharesInput)
        return "other sprites are made from this file, and its pixels must stay in place; copy it as a PNG strip";
    return {};
}

DrawingSave saveDrawing(const Project& project, const Asset& asset, const Strip& strip) {
    const Drawing old = loadDrawing(project, asset);
    const bool sameLayout = strip.count() == old.strip.count() && strip.size() == old.strip.size();
    if (const QString reason = sameLayout ? QString() : whyFramesAreFixed(asset); !reason.isEmpty())
        refuseDrawing(asset.path, reason);
    if (strip.count() > std::max(maxSteps, old.strip.count()))
        refuseDrawing(asset.path, QString("an animation has at most %1 frames; start another one").arg(maxSteps));

    const std::vector<Picture> sheets = sameLayout ? redrawnInPlace(old, strip) : std::vector{laidOutLike(old, strip)};
    DrawingSave save;
    for (std::size_t file = 0; file < sheets.size(); ++file) {
        const DrawnFile& was = old.files[file];
        requireDrawable(was.path, sheets[file].size);
        const PngUpdate update = updatePng(project.snapshot.read(was.path), sheets[file], indexUseOf(asset));
        if (sheets.size() == 1 || sheets[file] != was.sheet)
            save.changes[was.path] = update.bytes;
        save.losses.insert(save.losses.end(), update.losses.begin(), update.losses.end());
        save.changes.merge(distinctKeysIfPainted(project, asset, was.sheet, sheets[file]));
    }
    if (!sameLayout && hasPixelsOutsideFrames(old))
        save.losses.emplace_back("The file has pixels outside its frames, and they are removed.");
    if (!sameLayout || strip.anchor != old.strip.anchor || !strip.origins.empty() || !strip.canvasChanges.empty()) {
        save.changes.merge(changeSettings(project, {asset.id}, [&](AssetSettings& settings) {
            followAnchor(settings, strip);
            followCanvas(settings, strip.canvasChanges);
            for (const QString& clip : followFrames(settings, strip.origins))
                save.losses.push_back("The clip \"" + clip + "\" has no other frame, and is removed.");
            if (!sameLayout)
                followLayout(settings, strip, sheets.front().size);
        }));
    }
    return save;
}

bool framesMoveInFile(const Asset& asset) {
    return hasDrawableFiles(asset) && whyFramesAreFixed(asset).isEmpty();
}

DrawingSave saveFrameOrder(const Project& project, const Asset& asset, const std::vector<int>& order) {
    const Strip strip = loadDrawing(project, asset).strip;
    if (!framesMoveInFile(asset))
        refuseDrawing(asset.path, "its frames stay where they are in the file; make a clip to give them another order");
    if (std::ssize(order) != strip.count())
        refuseDrawing(asset.path, "its frames have changed meanwhile; choose them again");
    return saveDrawing(project, asset, reorderFrames(strip, order));
}

bool needsDraft(const Drawing& drawing) {
    return drawing.files.size() == 1 && drawing.files.front().sheet.size.area() > Size{128, 128}.area();
}

std::optional<FileChanges> paintFrame(const Project& project, const Asset& asset, Drawing& drawing, int frame,
                                      const Picture& picture) {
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
