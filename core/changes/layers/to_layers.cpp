#include "core/changes/layers/to_layers.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/new_sprite.h"
#include "core/changes/drawing/frame_layout.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/follow.h"
#include "core/convert/clips.h"
#include "core/convert/cut/scale.h"
#include "core/convert/cut/transparency.h"
#include "core/formats/png/png_update.h"
#include "core/formats/signature.h"
#include "core/layers/frame_ops.h"
#include "core/layers/layer_ops.h"
#include "core/pipeline/artwork.h"
#include "core/project/inheritance.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

/// One asset that reads the file, and the settings with which it reads the new one.
struct FileReader {
    const Asset* asset = nullptr;
    Artwork artwork;
    AssetSettings settings;
};

bool hasArtOutsideFrames(const Project& project, const Asset& asset, const Artwork& uncut) {
    if (asset.format->framing != Framing::OnePicture)
        return false;
    Picture rest = uncut.firstPicture();
    if (const std::optional<Rgb> key = asset.settings().transparent)
        keyOut(rest, *key);
    for (const Rect area : areasInFile(project.snapshot, asset))
        overwrite(rest, blankPicture(area.size()), {area.x, area.y});
    return contentBounds(rest) != Rect{};
}

bool isScaledOrCropped(const FileReader& reader) {
    return reader.artwork.cutSize || reader.settings.rect || reader.asset->kind().hasCells;
}

bool showTheSameFrames(const std::vector<FileReader>& readers) {
    return std::ranges::all_of(readers, [&](const FileReader& reader) {
        return !isScaledOrCropped(reader) && std::ranges::equal(reader.artwork.frames, readers.front().artwork.frames,
                                                                {}, &Frame::picture, &Frame::picture);
    });
}

/// The clips as tags, if each is a run of frames after that of the clip before it, as their symbols then stay in order.
std::vector<Tag> clipsAsTags(const FileReader& reader) {
    std::vector<Tag> tags;
    for (const Tag& clip : reader.artwork.tags) {
        const auto isGap = [](int frame, int next) { return next != frame + 1; };
        const std::optional<PlayStyle> usual = reader.settings.declared.style;
        if (clip.frames.empty() || !clip.frameMs.empty() || clip.isWhole ||
            std::ranges::adjacent_find(clip.frames, isGap) != clip.frames.end() ||
            (!tags.empty() && clip.frames.front() <= tags.back().to) || (clip.style && usual && clip.style != usual))
            return {};
        tags.push_back({clip.name, clip.frames.front(), clip.frames.back(), Direction::Forward,
                        clip.style == PlayStyle::OneShot ? 1 : 0});
    }
    return tags;
}

/// An Aseprite file has no way to say that it is a still, or that it plays once.
void sayWhatTheOldFileDid(FileReader& reader) {
    if (reader.artwork.kind == AssetKind::Sprite && !reader.settings.kind)
        reader.settings.kind = AssetKind::Sprite;
    if (reader.artwork.kind == AssetKind::Animation && !reader.artwork.loops && !reader.settings.declared.style)
        reader.settings.declared.style = PlayStyle::OneShot;
}

std::vector<Rgba> paletteToKeep(const Project& project, const Asset& asset, const std::vector<FileReader>& readers) {
    if (std::ranges::none_of(readers, [](const FileReader& reader) { return reader.settings.keepIndices; }))
        return {};
    const QByteArray bytes = project.snapshot.read(asset.path);
    // For the other formats, each entry takes the colour of its pixels.
    return formatOf(bytes) == FileFormat::Png ? pngPalette(bytes) : std::vector<Rgba>(1);
}

} // namespace

QString layeredPathOf(const Asset& asset) {
    return withoutExtension(asset.path) + ".aseprite";
}

QString whyNoLayers(const Project& project, const Asset& asset) {
    if (!asset.hasFile())
        return "this task has no picture yet; start drawing it first";
    if (asset.format->openLayers && asset.sequence.size() <= 1)
        return "it has layers already";
    if (!project.snapshot.paths.isUnderImages(asset.path))
        return "this picture lies outside the project's art; open it in its editor";
    const QString cure = "; copy the sprite as a PNG strip, and add layers to the copy";
    for (const Asset* reader : project.assetsOf(asset.path)) {
        if (reader->givesProduct())
            return reader->symbol + " reads this file as it is" + cure;
        if (reader->sequence.size() > 1)
            return "it is one of the files of " + reader->symbol + cure;
        if (!reader->companion.isEmpty() && (!hasAnimFile(*reader) || reader->companion != asset.companion))
            return "its frames are listed in another program's file" + cure;
    }
    if (!FileFinder(project.snapshot).find(layeredPathOf(asset)).isEmpty())
        return layeredPathOf(asset) + " exists already; choose it as this sprite's Source, or rename it";
    return {};
}

DrawingSave convertToLayers(const Project& project, const Asset& asset, const SpriteChange& change) {
    if (const QString reason = whyNoLayers(project, asset); !reason.isEmpty())
        refuseDrawing(asset.path, reason);
    if (!project.assetsTomlParsed || !asset.table.valid)
        refuseDrawing(project.assetsToml, "it has an error, so the sprite's frames are unknown; fix that first");
    std::vector<FileReader> readers;
    for (const Asset* reader : project.assetsOf(asset.path))
        readers.push_back({reader, loadArtwork(project.snapshot, *reader), reader->settings()});
    const Artwork uncut = *loadUncut(project.snapshot, asset);

    DrawingSave save;
    const bool isListed = hasAnimFile(asset);
    const bool areAlike = showTheSameFrames(readers);
    if (isListed && !areAlike)
        refuseDrawing(asset.path,
                      "its listed frames are cut or scaled; copy it as a PNG strip, and add layers to the copy");
    const bool leavesArtOut = areAlike && hasArtOutsideFrames(project, asset, uncut);
    const bool takesFrames = areAlike && (isListed || !leavesArtOut);
    if (takesFrames && leavesArtOut)
        save.losses.emplace_back("The file has pixels outside its frames, and they are removed.");

    FileReader& first = readers.front();
    const bool takesTiming = takesFrames && readers.size() == 1;
    std::vector<Frame> frames = takesFrames ? first.artwork.frames : uncut.frames;
    const std::vector<int> durations = frameDurations(first.artwork, first.settings.declared);
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const int usual = frames.size() == uncut.frames.size() ? uncut.frames[frame].milliseconds : defaultFrameMs;
        const int milliseconds = takesTiming ? durations[frame] : usual;
        frames[frame].milliseconds = milliseconds > 0 ? milliseconds : asset.device.millisecondsOf(1);
    }
    const QString path = layeredPathOf(asset);
    aseprite::Sprite sprite =
        inFile(asset.path, [&] { return aseprite::spriteOfFrames(frames, paletteToKeep(project, asset, readers)); });
    if (takesTiming) {
        first.settings.declared.msPerFrame.reset();
        first.settings.frameMs.clear();
        // A pattern's clip would go on replacing the tag of its name.
        const bool inheritsClips = !Inheritance(project).inheritedBy(*first.asset).settings.clips.empty();
        for (const Tag& tag : inheritsClips ? std::vector<Tag>() : clipsAsTags(first))
            putTag(sprite, tag);
        if (!sprite.tags.empty())
            first.settings.clips.clear();
    }
    if (change)
        inFile(asset.path, [&] { change(sprite); });

    Edit& edit = save.changes;
    edit.files = {{asset.path, std::nullopt},
                  {path, inFile(path, [&] { return sourceFormatOf(path)->saveLayers(sprite); })}};
    if (isListed)
        edit.files[asset.companion] = std::nullopt;
    edit.renames.files[asset.path] = path;
    for (FileReader& reader : readers) {
        AssetSettings& settings = reader.settings;
        sayWhatTheOldFileDid(reader);
        if (takesFrames) {
            forgetCutting(settings);
            settings.declared.frames.reset();
            settings.declared.size.reset();
        } else if (hasGrid(uncut, settings, asset.format->framing) && !hasGrid(uncut, settings, Framing::OwnFrames)) {
            settings.rect = boundsOf(uncut.size());
        }
        const QString& id = reader.asset->id;
        edit.renames.assets[id] = path + id.mid(asset.path.size());
        // The frames stay as they are. Saying so tells the followers that this edit chooses the asset's settings.
        std::vector<FrameOrigin>& origins = edit.pictures.rearranged[id].origins;
        for (int frame = 0; frame < std::ssize(reader.artwork.frames); ++frame)
            origins.push_back({frame});
    }
    // The new file has settings only once the tables and their sources have followed.
    edit = followed(project, std::move(edit));
    for (const FileReader& reader : readers) {
        const auto settle = [&](AssetSettings& settings) {
            const AssetSettings sources = std::exchange(settings, reader.settings);
            settings.source = sources.source;
            settings.sourceList = sources.sourceList;
        };
        for (auto& [file, bytes] :
             changeSettings(editedProject(project, edit), {edit.renames.assets.at(reader.asset->id)}, settle))
            edit.files[file] = std::move(bytes);
    }
    // Saving must not take this for a move: the old file goes to the trash, and a link to it is not written through.
    edit.renames.files.clear();
    return save;
}

} // namespace wolf
