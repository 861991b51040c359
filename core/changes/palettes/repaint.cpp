#include "core/changes/palettes/repaint.h"

#include "core/base/failure.h"
#include "core/changes/drawing/drawing.h"
#include "core/changes/toml_file_edit.h"
#include "core/convert/matcher.h"
#include "core/formats/any_picture.h"
#include "core/formats/png/png.h"
#include "core/formats/png/png_update.h"
#include "core/pipeline/artwork.h"
#include "core/sources/source_format.h"

#include <QHash>

#include <algorithm>

namespace wolf {
namespace {

/// For each frame, the offset in the file of each of its pixels; -1 for one that comes from nowhere. The asset's own
/// loader cuts a picture whose colours are offsets, so this holds for every way of cutting.
std::vector<std::vector<int>> offsetsOfFrames(const ProjectSnapshot& snapshot, const Asset& asset,
                                              const Picture& picture) {
    Picture numbered{picture.size, picture.pixels};
    for (std::size_t at = 0; at < numbered.pixels.size(); ++at) {
        numbered.pixels[at] = {static_cast<std::uint8_t>(at >> 16), static_cast<std::uint8_t>(at >> 8),
                               static_cast<std::uint8_t>(at), picture.pixels[at].a};
    }
    ProjectSnapshot inputs{snapshot.paths};
    for (const QString& path : asset.inputs)
        inputs.files[path] = {path == asset.path ? writePng(numbered) : snapshot.read(path)};
    std::vector<std::vector<int>> frames;
    for (const Frame& frame : loadArtwork(inputs, asset).frames) {
        std::vector<int>& offsets = frames.emplace_back();
        offsets.reserve(frame.picture.pixels.size());
        for (const Rgba pixel : frame.picture.pixels) {
            const int offset = pixel.r << 16 | pixel.g << 8 | pixel.b;
            offsets.push_back(pixel.visible() && offset < std::ssize(picture.pixels) ? offset : -1);
        }
    }
    return frames;
}

/// The same for a cut asset, as one frame.
std::vector<std::vector<int>> offsetsInAreas(const std::vector<Rect>& areas, const Picture& picture,
                                             std::optional<Rgb> transparent) {
    std::vector<int> offsets;
    for (const Rect& area : areas) {
        const Rect inside = intersection(area, boundsOf(picture.size));
        for (int y = inside.y; y < inside.y + inside.height; ++y) {
            for (int x = inside.x; x < inside.x + inside.width; ++x) {
                if (const Rgba pixel = picture.at({x, y}); pixel.visible() && pixel.rgb() != transparent)
                    offsets.push_back(static_cast<int>(picture.size.offsetOf({x, y})));
            }
        }
    }
    return {offsets};
}

/// Gives each pixel that the asset shows the key of the slot that it has now. A pixel that doesn't have to change
/// keeps its exact colour, and all keep their alpha.
void repaintFrames(Picture& picture, const Picture& original, const std::vector<std::vector<int>>& frames,
                   const PaletteUser& user, const Palette& before, const Palette& after) {
    const AssetSettings& settings = user.asset->settings();
    const Matcher oldMatch(before, settings.distance, settings.map);
    const Matcher newMatch(after, settings.distance, settings.map);
    const ConvertedAsset* converted = user.built.converted.get();
    // Dithering depends on every key and on the neighbours, so its result is painted in.
    const bool dithered = user.isDithered() && converted->imageOfFrame.size() == frames.size() &&
                          converted->size.area() == frames.front().size();
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
        for (std::size_t place = 0; place < frames[frame].size(); ++place) {
            const int at = frames[frame][place];
            if (at < 0)
                continue;
            const Rgba pixel = original.pixels[at];
            const std::uint8_t slot = dithered                                     ? converted->frame(frame)[place]
                                      : settings.keepIndices && original.indexed() ? original.indices[at]
                                                                                   : oldMatch.slotFor(pixel.rgb());
            if (slot == 0 || slot >= slotCount || !after.entries[slot])
                continue;
            const Rgb key = newMatch.key(slot);
            if (dithered || key != oldMatch.key(slot) ||
                (!settings.keepIndices && newMatch.slotFor(pixel.rgb()) != slot))
                picture.pixels[at] = {key.r, key.g, key.b, pixel.a};
        }
    }
}

/// When an indexed file's entry is recoloured, its pixels outside the frames go along.
void followEntries(Picture& picture, const Picture& original) {
    std::array<std::optional<Rgba>, 256> recoloured;
    for (std::size_t at = 0; at < original.indices.size(); ++at) {
        if (picture.pixels[at] != original.pixels[at])
            recoloured[original.indices[at]] = picture.pixels[at];
    }
    for (std::size_t at = 0; at < original.indices.size(); ++at)
        picture.pixels[at] = recoloured[original.indices[at]].value_or(picture.pixels[at]);
}

/// Returns the areas that the asset takes from each file; none when its frames are not plain areas of its files.
std::map<QString, std::vector<Rect>> areasByFile(const Project& project, const Asset& asset) {
    std::map<QString, std::vector<Rect>> areas;
    try {
        const Drawing drawing = loadDrawing(project, asset);
        for (const FramePlace& place : drawing.places)
            areas[drawing.files[place.file].path].push_back(place.area);
    } catch (const Failure& failure) {
        if (failure.diagnostic().code != Code::NotDrawable)
            throw;
    }
    return areas;
}

/// Why the user's own files and settings rule repainting out. Otherwise it gets its `files`.
QString findFilesOf(const Project& project, PaletteUser& user) {
    constexpr qsizetype bitDepthAt = 24;
    const Asset& asset = *user.asset;
    if (!(isCut(asset) ? hasDrawableFiles(asset) : canBeDrawnOn(asset)) ||
        !isRewritablePng(project.snapshot.read(pictureOf(asset))))
        return "WolfAsset does not rewrite such a file";
    if (asset.settings().alpha != defaultAlpha)
        return "has an `alpha` of its own";
    if (isCut(asset) && user.isDithered())
        return "is both cut and dithered";
    if (isCut(asset))
        user.files = areasByFile(project, asset);
    else
        user.files[asset.path];
    if (user.files.empty())
        return "is scaled, stored turned or trimmed, or too large to draw on";
    const auto isDeep = [&](const auto& file) {
        return project.snapshot.read(file.first).mid(bitDepthAt, 1) == "\x10";
    };
    return std::ranges::any_of(user.files, isDeep) ? "WolfAsset does not rewrite a 16-bit PNG" : QString();
}

} // namespace

bool PaletteUser::isDithered() const {
    return built.converted && asset->settings().dither != Dither::None && !asset->settings().keepIndices;
}

void findRepaintable(const Project& project, std::vector<PaletteUser>& users) {
    QHash<const Asset*, const PaletteUser*> userOf;
    for (PaletteUser& user : users) {
        user.whyFixed = findFilesOf(project, user);
        userOf[user.asset] = &user;
    }
    QHash<QString, QString> fixedReader; // a symbol, by file
    const auto fixFilesOf = [&](const Asset& asset) {
        for (const QString& path : asset.inputs)
            fixedReader[path] = asset.symbol;
    };
    for (const Asset& asset : project.assets) {
        const PaletteUser* user = userOf.value(&asset);
        if (asset.isForTheGame() && (!user || !user->whyFixed.isEmpty()))
            fixFilesOf(asset);
    }
    // An asset of several files hands the restriction on to the others.
    for (bool spread = true; std::exchange(spread, false);) {
        for (PaletteUser& user : users) {
            const QStringList inputs(user.asset->inputs.begin(), user.asset->inputs.end());
            const auto file =
                std::ranges::find_if(inputs, [&](const QString& path) { return fixedReader.contains(path); });
            if (!user.whyFixed.isEmpty() || file == inputs.end() || !isCut(*user.asset))
                continue;
            user.whyFixed = "shares its file with " + fixedReader[*file] + ", which cannot be repainted with it";
            for (const QString& path : inputs)
                fixedReader.insert(path, fixedReader.value(path, user.asset->symbol));
            spread = true;
        }
    }
    for (PaletteUser& user : users) {
        if (!user.whyFixed.isEmpty())
            user.files.clear();
    }
}

QByteArray repaintedPng(const ProjectSnapshot& snapshot,
                        const std::vector<std::pair<const PaletteUser*, QString>>& readers, const Palette& before,
                        const Palette& after) {
    const QString& path = readers.front().second;
    const QByteArray bytes = snapshot.read(path);
    const Picture original = readPng(bytes);
    Picture picture = original;
    for (const auto& [user, name] : readers) {
        if (snapshot.read(name) != bytes)
            refuseEdit(name, path + " is the same file, and one of the two has changes; save first");
        const Asset& asset = *user->asset;
        repaintFrames(picture, original,
                      isCut(asset) ? offsetsInAreas(user->files.at(name), original, asset.settings().transparent)
                                   : offsetsOfFrames(snapshot, asset, original),
                      *user, before, after);
    }
    // Without dithering all pixels of one index get one colour, so the file's own entries are recoloured.
    const bool byEntry = std::ranges::none_of(readers, [](const auto& reader) { return reader.first->isDithered(); });
    if (byEntry)
        followEntries(picture, original);
    const PngUpdate update = updatePng(bytes, picture, byEntry ? IndexUse::Exact : IndexUse::Hint);
    if (!update.losses.empty())
        refuseEdit(path, "it was not repainted. " + update.losses.front());
    return update.bytes;
}

} // namespace wolf
