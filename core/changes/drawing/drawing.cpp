#include "core/changes/drawing/drawing.h"

#include "core/base/failure.h"
#include "core/changes/drawing/layered_drawing.h"
#include "core/changes/layers/layered_file.h"
#include "core/convert/cut/transparency.h"
#include "core/formats/any_picture.h"
#include "core/formats/png/png.h"
#include "core/formats/png/png_update.h"
#include "core/model/grid.h"
#include "core/pipeline/artwork.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

std::size_t addFile(Drawing& drawing, const Project& project, const QString& path) {
    const auto known =
        static_cast<std::size_t>(std::ranges::find(drawing.files, path, &DrawnFile::path) - drawing.files.begin());
    if (known == drawing.files.size()) {
        const QByteArray bytes = project.snapshot.read(path);
        if (const FileFormat content = formatOf(bytes); content != FileFormat::Unknown && !isRewritablePng(bytes))
            refuseDrawing(
                path, "whatever its name, this file is no plain PNG; copy it as a PNG strip, or open it in its editor");
        inFile(path, [&] {
            requireDrawable(path, pngSize(bytes));
            drawing.files.push_back({path, readPng(bytes), {}});
        });
    }
    return known;
}

std::vector<Rect> frameAreas(const Project& project, const Asset& asset, Size sheet) {
    if (isCut(asset))
        return areasInFile(project.snapshot, asset);
    if (!asset.companion.isEmpty())
        return listedFrames(project.snapshot, asset.companion, sheet);
    const Declaration& declared = asset.settings().declared;
    return declared.frames ? gridFrames(sheet, declared) : std::vector{boundsOf(sheet)};
}

void placeInOneFile(Drawing& drawing, const Project& project, const Asset& asset) {
    addFile(drawing, project, pictureOf(asset));
    for (const Rect area : frameAreas(project, asset, drawing.files.front().sheet.size))
        drawing.places.push_back({0, area});
}

/// Each file is a frame, centred on the largest.
void placeInOwnFiles(Drawing& drawing, const Project& project, const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    const Artwork artwork = loadArtwork(project.snapshot, asset);
    if (artwork.cutSize || settings.rect || artwork.frames.size() != asset.sequence.size())
        refuseDrawing(asset.path, "its frames are cut or scaled from several files; copy it as a PNG strip");
    const Size size = artwork.size();
    for (const SourceFile& source : asset.sequence) {
        const std::size_t file = addFile(drawing, project, source.path);
        const Size own = drawing.files[file].sheet.size;
        drawing.places.push_back(
            {file, {-(size.width - own.width) / 2, -(size.height - own.height) / 2, size.width, size.height}});
    }
}

std::optional<Point> anchorOfStrip(const Project& project, const Asset& asset, const Picture& frame) {
    const AssetSettings& settings = asset.settings();
    if (settings.anchor || settings.namedAnchor == NamedAnchor::Centre)
        return settings.anchor;
    const bool needsSlices = settings.namedAnchor == NamedAnchor::Pivot;
    return anchorOf(needsSlices ? loadArtwork(project.snapshot, asset) : Artwork{.frames = {{frame}}}, settings);
}

/// A file that marks its holes with the key goes on doing so.
Ink holeIn(const Picture& sheet, Rgb key) {
    const auto found = std::ranges::find(sheet.pixels, opaque(key));
    if (found == sheet.pixels.end())
        return {};
    return {*found, sheet.indexed() ? sheet.indices[found - sheet.pixels.begin()] : std::uint8_t{}};
}

/// The palette of an indexed file; none for another.
std::vector<Rgba> entriesOfFile(const Project& project, const Asset& asset) {
    if (!isLayered(asset))
        return pngPalette(project.snapshot.read(pictureOf(asset)));
    const aseprite::Sprite sprite = aseprite::parse(project.snapshot.read(asset.path));
    const aseprite::FilePalette& entries = sprite.frames.front().palette;
    return sprite.mode == aseprite::ColourMode::Indexed ? std::vector(entries.begin(), entries.end())
                                                        : std::vector<Rgba>();
}

} // namespace

void refuseDrawing(const QString& file, const QString& message) {
    throw Failure(error(Code::NotDrawable, {file}, message));
}

void requireDrawable(const QString& file, Size sheet) {
    if (sheet.area() > maxDrawingPixels)
        refuseDrawing(file, sizeText(sheet) + " is too large to draw on here; use another editor for it");
}

Picture Drawing::frameInFile(std::size_t frame) const {
    Picture picture = cropped(files[places[frame].file].sheet, places[frame].area);
    if (key)
        keyOut(picture, *key);
    return picture;
}

// Only changed pixels are written, since frames may repeat or overlap.
Picture Drawing::storedAs(std::size_t frame, const Picture& picture, const Picture& sheet) const {
    const Picture& before = strip.frames[frame];
    const Rect area = places[frame].area;
    const Ink hole = key ? holeIn(sheet, *key) : Ink{};
    Picture stored = cropped(sheet, area);
    const bool indexed = stored.indexed() && picture.indexed();
    for (const Point point : rectanglePoints(boundsOf(picture.size), true)) {
        const std::size_t at = picture.size.offsetOf(point);
        const bool inside = sheet.size.contains({area.x + point.x, area.y + point.y});
        if (!inside && picture.pixels[at].a > 0) {
            refuseDrawing(files[places[frame].file].path,
                          "this frame's file is only " + sizeText(sheet.size) +
                              ", and the edit reaches outside it; enlarge the file, or copy the sprite as a PNG strip");
        }
        if (hole != Ink{} && picture.pixels[at].a == 0) {
            if (before.pixels[at].a > 0)
                stored.pixels[at] = hole.colour;
            if (before.pixels[at].a > 0 && stored.indexed())
                stored.indices[at] = hole.index;
            continue;
        }
        if (picture.pixels[at] != before.pixels[at])
            stored.pixels[at] = picture.pixels[at];
        if (indexed && picture.indices[at] != before.indices[at])
            stored.indices[at] = picture.indices[at];
    }
    return stored;
}

bool hasDrawableFiles(const Asset& asset) {
    if (isLayered(asset))
        return true;
    if (asset.sequence.size() > 1)
        return std::ranges::all_of(asset.sequence, [](const SourceFile& file) { return file.format->drawable; });
    // A sheet is exported again from its original, but a downloaded atlas is the only copy of its art.
    const SourceFormat* picture = asset.hasFile() ? sourceFormatOf(pictureOf(asset)) : nullptr;
    return picture && picture->drawable &&
           (canBeDrawnOn(asset) || asset.isAtlas() || asset.origin == Asset::Origin::Entry);
}

Drawing loadDrawing(const Project& project, const Asset& asset, std::optional<int> layer, const Drawing* earlier) {
    if (!hasDrawableFiles(asset))
        refuseDrawing(asset.path,
                      "only PNG and Aseprite files are drawn on here; convert it, or open it in its editor");
    if (!project.snapshot.paths.isUnderImages(pictureOf(asset)))
        refuseDrawing(pictureOf(asset), "this picture lies outside the project's art; open it in its editor");
    if (!project.assetsTomlParsed || !asset.table.valid)
        refuseDrawing(project.assetsToml,
                      "it has an error, so the sprite's frames and palette are unknown; fix that first");
    if (isLayered(asset))
        return loadLayeredDrawing(project, asset, layer, earlier);
    Drawing drawing{.key = asset.settings().transparent};
    (asset.sequence.size() > 1 ? placeInOwnFiles : placeInOneFile)(drawing, project, asset);
    requireWithinLimits(drawing.places.front().area.size(), std::ssize(drawing.places));
    drawing.strip.frames.reserve(drawing.places.size());
    for (std::size_t frame = 0; frame < drawing.places.size(); ++frame)
        drawing.strip.frames.push_back(drawing.frameInFile(frame));
    drawing.strip.anchor = anchorOfStrip(project, asset, drawing.strip.frames.front());
    return drawing;
}

Colouring colouringOf(const Project& project, const Asset& asset) {
    const Palette* palette = project.paletteOf(asset);
    const AssetSettings& settings = asset.settings();
    if (!palette)
        return {settings, asset.device};
    return {*palette, settings, settings.keepIndices ? entriesOfFile(project, asset) : std::vector<Rgba>{}};
}

Strip trimmedStrip(const Drawing& drawing) {
    Strip shown{std::vector<Picture>(drawing.places.size()), drawing.strip.anchor};
    for (std::size_t frame = 0; frame < drawing.places.size(); ++frame)
        shown.frames[frame] = drawing.shown(frame);
    const Strip trimmed = trimCanvas(shown);
    if (trimmed.size() == shown.size())
        return drawing.strip;
    const Point corner = trimmed.canvasChanges.back().corner;
    return resizeCanvas(drawing.strip, {corner.x, corner.y, trimmed.size().width, trimmed.size().height});
}

} // namespace wolf
