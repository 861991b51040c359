#include "app/workspace/build_entry.h"

#include "core/base/failure.h"
#include "core/formats/any_picture.h"
#include "core/pipeline/input_key.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

constexpr std::size_t smallArtwork = Size{256, 256}.area();
constexpr std::size_t tinyArtwork = Size{48, 48}.area();
constexpr std::chrono::milliseconds quickBuild{8};

bool dropsArtwork(const BuildEntry& entry, KeepArtwork keep) {
    return keep == KeepArtwork::IfSmall && entry.pixels > smallArtwork;
}

qsizetype inputBytesOf(const Project& project, const Asset& asset) {
    qsizetype bytes = 0;
    for (const QString& path : asset.inputs) {
        if (const auto file = project.snapshot.files.find(path);
            file != project.snapshot.files.end() && file->second.bytes)
            bytes += file->second.bytes->size();
    }
    return bytes;
}

std::optional<std::size_t> pixelsOf(const Project& project, const Asset& asset, const BuildEntry* earlier) {
    if (!asset.hasFile()) {
        const Declaration& declared = asset.settings().declared;
        return declared.size.value_or(Size{}).area() * static_cast<std::size_t>(declared.frames.value_or(1));
    }
    const auto& bytes = project.snapshot.files.at(asset.path).bytes;
    if (!canBeDrawnOn(asset) || !bytes)
        return earlier && earlier->pixels ? std::optional(earlier->pixels) : std::nullopt;
    try {
        return pictureSize(*bytes, FileFormat::Png).area();
    } catch (const Failure&) {
        return 0; // the build will refuse it as quickly
    }
}

/// Artwork that will be dropped needs no frames but the exported ones. Artwork that is kept has them all.
BuiltAsset buildToKeep(const Project& project, const Asset& asset, KeepArtwork keep) {
    const Palette* palette = project.paletteOf(asset);
    if (keep == KeepArtwork::IfSmall) {
        BuiltAsset built = buildAsset(project.snapshot, asset, palette, FramesWanted::Exported);
        const Artwork* artwork = built.artwork.get();
        if (!artwork || artwork->size().area() * artwork->frames.size() > smallArtwork ||
            std::ranges::all_of(artwork->frames, &Frame::isLoaded))
            return built;
    }
    return buildAsset(project.snapshot, asset, palette);
}

} // namespace

BuildEntryPtr findEntry(const BuildEntries& entries, const QString& id) {
    const auto entry = entries.find(id);
    return entry == entries.end() ? nullptr : entry->second;
}

BuildEntryPtr reusedEntry(const BuildEntryPtr& earlier, const Project& project, const Asset& asset, KeepArtwork keep) {
    const Palette* palette = project.paletteOf(asset);
    if (!earlier || earlier->inputBytes != inputBytesOf(project, asset) ||
        earlier->key != inputKey(project.snapshot, asset, palette) ||
        (earlier->artworkDropped && keep == KeepArtwork::Always))
        return nullptr;
    BuildEntry entry = *earlier;
    entry.built = refreshed(earlier->built, asset, palette);
    entry.artworkDropped = dropsArtwork(entry, keep);
    if (entry.artworkDropped)
        entry.built.artwork.reset();
    return entry.built == earlier->built ? earlier : std::make_shared<const BuildEntry>(std::move(entry));
}

BuildEntryPtr buildEntry(const Project& project, const Asset& asset, KeepArtwork keep) {
    const auto start = std::chrono::steady_clock::now();
    const Palette* palette = project.paletteOf(asset);
    BuildEntry entry{asset.id, inputKey(project.snapshot, asset, palette), buildToKeep(project, asset, keep)};
    if (const auto artwork = entry.built.artwork) {
        entry.size = artwork->size();
        entry.pixels = entry.size.area() * artwork->frames.size();
        entry.artworkDropped = dropsArtwork(entry, keep);
        if (entry.artworkDropped)
            entry.built.artwork.reset();
    }
    entry.inputBytes = inputBytesOf(project, asset);
    entry.took = std::chrono::steady_clock::now() - start;
    return std::make_shared<const BuildEntry>(std::move(entry));
}

bool buildsQuickly(const Project& project, const Asset& asset, const BuildEntry* earlier) {
    if (asset.givesProduct())
        return earlier && earlier->built.product && earlier->took < quickBuild;
    const auto pixels = pixelsOf(project, asset, earlier);
    if (!pixels || *pixels > smallArtwork)
        return false;
    // Choosing an own palette takes as long as the picture has colours, which only the last build can tell.
    const bool named = project.paletteOf(asset) != nullptr;
    if (*pixels <= tinyArtwork || (named && *pixels <= Size{usualSpriteSide, usualSpriteSide}.area()))
        return true;
    const ConvertedAsset* was = earlier ? earlier->built.converted.get() : nullptr;
    return earlier && earlier->took < quickBuild && (!was || was->palette.isEmpty() != named);
}

} // namespace wolf
