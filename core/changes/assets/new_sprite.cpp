#include "core/changes/assets/new_sprite.h"
#include "core/convert/cut/cut.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/changes/animation/box_edits.h"
#include "core/changes/animation/clip_edits.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/asset_name.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/follow.h"
#include "core/changes/toml_file_edit.h"
#include "core/edit/strip.h"
#include "core/formats/png/png.h"
#include "core/formats/png/png_update.h"
#include "core/kinds/kind.h"
#include "core/pipeline/artwork.h"
#include "core/project/inheritance.h"
#include "core/settings/settings_table.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

const QLatin1String extension(".png");

/// Patterns describe the files that were there, and a new strip is cut otherwise.
void dropWhatDoesNotFit(AssetSettings& settings, const Strip& strip) {
    forgetCutting(settings);
    const Kind& kind = kindOf(settings.kind);
    if (kind.gives != Kind::Gives::Sprites || (kind.hasOneFrame && strip.count() > 1))
        settings.kind.reset();
    if (kind.hasCells)
        settings.declared.size = strip.size();
    std::erase_if(settings.clips, [&](const ClipSettings& clip) {
        return !clip.frames.empty() && std::ranges::max(clip.frames) >= strip.count();
    });
    if (std::ssize(settings.frameMs) != strip.count())
        settings.frameMs.clear();
    if (settings.namedAnchor == NamedAnchor::Pivot)
        settings.namedAnchor = NamedAnchor::Centre;
    if (settings.anchor && !strip.size().contains(*settings.anchor))
        settings.anchor.reset();
    for (BoxSetting& box : settings.boxes) {
        if (box.kind == BoxSetting::Kind::Slice)
            box.kind = BoxSetting::Kind::ByFrame;
        box.byFrame.erase(box.byFrame.lower_bound(strip.count()), box.byFrame.end());
    }
    settings.keepIndices = settings.keepIndices && strip.frames.front().indexed();
}

Edit addStrip(const Project& project, const QString& path, const Strip& strip, const SettingsEdit& edit,
              std::optional<int> columns = {}) {
    if (const QString fault = newSpriteFault(project, path); !fault.isEmpty())
        refuseEdit(path, fault);
    const Picture sheet = sheetOf(strip, columns.value_or(strip.count()));
    requireWithinLimits(sheet.size);
    Edit added(FileChanges{{path, sheet.indexed() ? writeIndexedPng(sheet) : writePng(sheet)}});
    added.pictures.newSprites = {path};
    // The file has settings only once it is an asset, which a `source` may be in the way of.
    added = followed(project, std::move(added));
    const Asset* task = project.findBySymbol(symbolFromPath(project.snapshot.paths.underImages(path)));
    const auto settle = [&](AssetSettings& settings) {
        if (!task)
            dropWhatDoesNotFit(settings, strip);
        edit(settings);
        if (strip.count() > 1 || settings.declared.frames)
            settings.declared.frames = strip.count();
        if (settings.declared.frames || settings.declared.size)
            settings.declared.size = strip.size();
    };
    for (auto& [file, bytes] : changeSettings(editedProject(project, added), {path}, settle))
        added.files[file] = std::move(bytes);
    return added;
}

} // namespace

QString spritePathFor(const Project& project, const QString& typedName) {
    QString name = typedName.trimmed().replace('\\', '/');
    if (name.endsWith(extension, Qt::CaseInsensitive))
        name.chop(extension.size());
    return project.snapshot.paths.images + '/' + name + extension;
}

QString newSpriteFault(const Project& project, const QString& path) {
    const ProjectPaths& paths = project.snapshot.paths;
    if (!path.startsWith(paths.images + '/') || !path.endsWith(extension, Qt::CaseInsensitive))
        return "A new sprite is a PNG file under " + paths.images + '.';
    return newFileFault(project, path);
}

Edit createSprite(const Project& project, const NewSprite& sprite) {
    const Asset* task = project.findBySymbol(symbolFromPath(project.snapshot.paths.underImages(sprite.path)));
    const AssetSettings promised =
        task ? task->settings() : Inheritance(project).inheritedBy({.path = sprite.path}).settings;
    const bool isBackground = sprite.kind && kindOf(*sprite.kind).fillsScreen;
    const Size most = isBackground ? project.device.screen : project.device.maxSprite();
    if ((!task || promised.declared.runtime) &&
        (sprite.frameSize.width > most.width || sprite.frameSize.height > most.height))
        refuseEdit(sprite.path, (isBackground ? "a background is at most " : "a sprite is at most ") + sizeText(most) +
                                    "; choose a smaller size");
    if (sprite.frames < 1 || sprite.frames > project.device.maxSteps)
        refuseEdit(sprite.path, QString("a sprite has from 1 to %1 frames").arg(project.device.maxSteps));
    requireWithinLimits(sprite.frameSize, sprite.frames);
    constexpr int tilesInARow = 8;
    const bool hasTiles = sprite.kind && kindOf(*sprite.kind).hasCells;
    Picture frame = blankPicture(sprite.frameSize);
    if (promised.keepIndices)
        frame.indices.resize(frame.pixels.size());
    return addStrip(
        project, sprite.path, {std::vector(sprite.frames, frame)},
        [&](AssetSettings& settings) {
            assignPalette(settings, sprite.palette.value_or(settings.palette));
            if (sprite.kind)
                settings.kind = sprite.kind;
            if (hasTiles)
                settings.declared.size = sprite.frameSize;
        },
        hasTiles ? std::min(tilesInARow, sprite.frames) : sprite.frames);
}

Edit spriteFromPixels(const Project& project, const Asset& origin, Picture pixels, const QString& path) {
    const AssetSettings& from = origin.settings();
    if (std::max(pixels.size.width, pixels.size.height) > project.device.maxSpriteSide)
        refuseEdit(path, "a sprite is at most " + sizeText(project.device.maxSprite()) + "; select less");
    if (!from.keepIndices)
        pixels.indices.clear();
    return addStrip(project, path, {{std::move(pixels)}}, [&](AssetSettings& settings) {
        for (const char* key : {"palette", "distance", "dither", "keep_indices", "map", "alpha"})
            findSetting(key)->copy(from, settings);
        forgetCutting(settings);
    });
}

void forgetCutting(AssetSettings& settings) {
    for (const char* key : {"layers", "transparent", "rect", "margin", "spacing", "shrink", "resize"})
        findSetting(key)->copy({}, settings);
}

Edit copyAsStrip(const Project& project, const Asset& asset, const QString& path) {
    const Artwork artwork = loadArtwork(project.snapshot, asset);
    const AssetSettings& from = asset.settings();
    Strip strip;
    for (const Frame& frame : artwork.frames) {
        strip.frames.push_back(frame.picture);
        if (!from.keepIndices)
            strip.frames.back().indices.clear();
    }
    return addStrip(project, path, strip, [&](AssetSettings& settings) {
        const std::vector<BoxSetting> inherited = std::exchange(settings, settingsForCopy(from)).boxes;
        settings.boxes = withHarmlessBoxes(withoutSlices(artwork, from.boxes), inherited);
        settings.kind = from.kind;
        if (artwork.kind != AssetKind::Sprite)
            settings.declared.frames = strip.count();
        spellOutTiming(settings, asset, artwork);
        if (settings.namedAnchor == NamedAnchor::Pivot) { // A PNG has no slices.
            settings.namedAnchor = NamedAnchor::Centre;
            settings.anchor = anchorOf(artwork, from);
        }
    });
}

} // namespace wolf
