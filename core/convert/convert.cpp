#include "core/convert/convert.h"

#include "core/base/text.h"
#include "core/convert/boxes.h"
#include "core/convert/clips.h"
#include "core/convert/cut/cut.h"
#include "core/convert/cut/transparency.h"
#include "core/convert/dither.h"
#include "core/convert/own_palette.h"
#include "core/model/hex_text.h"
#include "core/model/target.h"

#include <algorithm>
#include <string_view>
#include <unordered_map>

namespace wolf {
namespace {

void refuse(Conversion& conversion, const QString& key, const QString& message) {
    conversion.problems.push_back(error(Code::InvalidValue, {.setting = key}, message));
}

QString placeText(const Artwork& artwork, const Frame& frame, std::size_t offset) {
    const auto width = static_cast<std::size_t>(frame.picture.size.width);
    const QString place = QString("(%1, %2)").arg(offset % width).arg(offset / width);
    return artwork.frames.size() > 1 ? place + QString(" of frame %1").arg(&frame - artwork.frames.data() + 1) : place;
}

void checkSize(Conversion& conversion, Size size, const AssetSettings& settings, const Device& device) {
    if (std::optional<Diagnostic> problem =
            sizeProblem(size, settings, device, settings.trim ? "the trimmed picture" : "the picture",
                        "make it smaller, cut it with \"frames\""))
        conversion.problems.push_back(std::move(*problem));
}

void checkAnchor(Conversion& conversion, Size size, Point anchor) {
    if (!size.contains(anchor)) {
        refuse(conversion, "anchor",
               QString("the anchor [%1, %2] is outside the %3 sprite; x goes from 0 to %4, and y from 0 to %5")
                   .arg(anchor.x)
                   .arg(anchor.y)
                   .arg(sizeText(size))
                   .arg(size.width - 1)
                   .arg(size.height - 1));
    }
}

/// Why the source's indices cannot be slots; empty when they can.
QString obstacleToIndices(const Artwork& artwork, const AssetSettings& settings, const Palette* palette) {
    if (!palette)
        return "keep_indices needs a named palette; set `palette`";
    for (const Frame& frame : artwork.frames) {
        const Picture& picture = frame.picture;
        if (!frame.isLoaded())
            continue;
        if (!picture.indexed() && settings.resize && artwork.cutSize)
            return "resize mixes colours, so no indices are left to keep; use \"shrink\"";
        if (!picture.indexed())
            return "keep_indices needs an indexed source; save the picture in indexed mode";
        for (std::size_t at = 0; at < picture.indices.size(); ++at) {
            const int index = picture.indices[at];
            if (index == 0 || !picture.pixels[at].visible() || (index < slotCount && palette->entries[index]))
                continue;
            return QString("the pixel at %1 has index %2, ").arg(placeText(artwork, frame, at)).arg(index) +
                   (index < slotCount ? "which " + palette->name + " does not define; add that slot"
                                      : QString("and the last slot is %1; use lower indices").arg(maxColours));
        }
    }
    return {};
}

void checkMap(Conversion& conversion, const AssetSettings& settings, const Palette* palette) {
    if (settings.map.empty())
        return;
    if (settings.palette.isEmpty())
        refuse(conversion, "map", "map needs a named palette; set `palette`, or remove map");
    else if (settings.keepIndices)
        refuse(conversion, "map", "map and keep_indices both choose the slots; remove one of them");
    for (const auto& [colour, slot] : settings.map) {
        if (palette && !palette->entries[slot]) {
            refuse(conversion, "map",
                   QString("map sends %1 to slot %2, which %3 does not define; add that slot, or choose another")
                       .arg(hexText(colour).toUpper(), QString::number(slot), palette->name));
        }
    }
}

Pixels keptIndices(const Artwork& artwork) {
    Pixels pixels;
    for (const Frame& frame : artwork.frames) {
        for (std::size_t at = 0; at < frame.picture.indices.size(); ++at)
            pixels.push_back(frame.picture.pixels[at].visible() ? frame.picture.indices[at] : std::uint8_t{0});
    }
    return pixels;
}

void notePartialAlpha(Diagnostics& problems, const Artwork& artwork) {
    const auto partial = [](Rgba pixel) { return pixel.a != 0 && pixel.a != 255; };
    qint64 count = 0;
    QString first;
    for (const Frame& frame : artwork.frames) {
        const std::vector<Rgba>& pixels = frame.picture.pixels;
        count += std::ranges::count_if(pixels, partial);
        if (count > 0 && first.isEmpty())
            first = placeText(artwork, frame, std::ranges::find_if(pixels, partial) - pixels.begin());
    }
    if (count > 0) {
        problems.push_back(note(Code::PartialAlpha, {},
                                "partial alpha in " + counted(count, "pixel") + ", first at " + first +
                                    "; below 128 becomes transparent, and the rest opaque"));
    }
}

Pixels trimmedSlots(const Pixels& pixels, Size frame, Rect kept) {
    Pixels trimmed;
    for (std::size_t start = 0; start < pixels.size(); start += frame.area()) {
        for (int y = kept.y; y < kept.y + kept.height; ++y) {
            const std::uint8_t* row = &pixels[start + frame.offsetOf({kept.x, y})];
            trimmed.insert(trimmed.end(), row, row + kept.width);
        }
    }
    return trimmed;
}

/// `colours` is sorted.
ArtSlots artSlotsOf(const Artwork& artwork, const Pixels& pixels, const std::vector<Rgb>& colours) {
    ArtSlots found(colours.size());
    std::ranges::transform(colours, found.begin(), [](Rgb colour) { return ArtColour{colour}; });
    auto slot = pixels.begin();
    for (std::size_t frame = 0; frame < artwork.frames.size() && !colours.empty(); ++frame) {
        for (const Rgba pixel : artwork.frames[frame].picture.pixels) {
            const auto named = std::ranges::lower_bound(colours, pixel.rgb());
            if (*slot != 0 && named != colours.end() && *named == pixel.rgb())
                found[named - colours.begin()].slotsWithIt.set(*slot);
            ++slot;
        }
    }
    return found;
}

/// The slots of the frames that are loaded and not exported, for the editor to show. They take the asset's colours as
/// they are.
Pixels slotsOfUnshown(const Artwork& source, const Artwork& exported, const AssetSettings& settings,
                      const Palette* palette, const DeviceColours& colours) {
    Artwork unshown;
    for (std::size_t number = 0; number < source.frames.size(); ++number) {
        if (source.frames[number].isLoaded() && !exported.frames[number].isLoaded())
            settleAlpha(unshown.frames.emplace_back(source.frames[number]).picture, settings.alpha);
    }
    if (unshown.frames.empty())
        return {};
    if (settings.keepIndices && obstacleToIndices(unshown, settings, palette).isEmpty())
        return keptIndices(unshown);
    const Histogram histogram = histogramOf(unshown.frames);
    if (palette)
        return matchPixels(histogram, source.size(), Matcher(*palette, settings.distance, settings.map),
                           settings.dither);
    Matcher::Keys keys;
    for (int slot = 1; slot < slotCount && colours.has(slot); ++slot)
        keys[slot] = expand(colours[slot]);
    return keys[1] ? matchPixels(histogram, source.size(), Matcher(keys, Distance::Rgb), Dither::None)
                   : Pixels(histogram.positions.size());
}

/// `pixels` has the exported frames, and then the others that are loaded. So the exported images get the same numbers
/// whether or not there are others.
void storeFrames(ConvertedAsset& asset, const Pixels& pixels, const Artwork& source, const Artwork& exported) {
    const std::size_t area = asset.size.area();
    std::unordered_map<std::string_view, int> known;
    asset.imageOfFrame.resize(source.frames.size());
    const std::uint8_t* next = pixels.data();
    for (const bool isExported : {true, false}) {
        for (std::size_t number = 0; number < source.frames.size(); ++number) {
            if (!source.frames[number].isLoaded() || exported.frames[number].isLoaded() != isExported)
                continue;
            const auto [image, isNew] = known.emplace(std::string_view(reinterpret_cast<const char*>(next), area),
                                                      static_cast<int>(asset.images.size()));
            if (isNew)
                asset.images.emplace_back(next, next + area);
            asset.imageOfFrame[number] = image->second;
            next += area;
        }
    }
}

} // namespace

Diagnostics mergedSlots(const ConvertedAsset& asset) {
    if (!asset.cellPalettes.empty())
        return {};
    std::array<bool, slotCount> used{};
    for (const int frame : exportedFrames(asset)) {
        for (const std::uint8_t slot : asset.frame(frame))
            used[slot] = true;
    }
    std::vector<Rgb565> shown;
    shown.reserve(maxColours);
    for (int slot = 1; slot < slotCount; ++slot) {
        if (used[slot])
            shown.push_back(asset.colours[slot]);
    }
    std::ranges::sort(shown);
    Diagnostics problems;
    noteMerged(problems, shown.size(), std::unique(shown.begin(), shown.end()) - shown.begin());
    return problems;
}

std::optional<Diagnostic> sizeProblem(Size frame, const AssetSettings& settings, const Device& device,
                                      const QString& what, const QString& cure) {
    const bool background = settings.kind == AssetKind::Background;
    const Size most = background ? device.screen : device.maxSprite();
    if (frame.width <= most.width && frame.height <= most.height)
        return std::nullopt;
    const QString limit = background ? "a background is at most the screen's " + sizeText(most) + "; set resize = \"" +
                                           sizeText(most) + "\", correct \"screen\" in wolfasset.toml"
                                     : device.target->subject() + " draws at most " + sizeText(most) + "; " + cure;
    return error(Code::TooLarge, {},
                 what + " is " + sizeText(frame) + ", and " + limit +
                     ", or set runtime = false if the game does not use it");
}

Conversion convert(const Artwork& source, const QString& symbol, const AssetSettings& settings, const Palette* palette,
                   const Device& device) {
    Conversion conversion;
    Diagnostics& problems = conversion.problems;
    const std::optional<Artwork> prepared = exportedArtwork(source, settings.alpha);
    const Artwork& artwork = prepared ? *prepared : source;
    const Size size = artwork.size();
    const std::optional<Point> found = anchorOf(artwork, settings);
    const Point anchor = found.value_or(Point{});
    const Rect tight = settings.trim && size.contains(anchor) ? trimmedBounds(artwork.frames, anchor)
                                                              : Rect{0, 0, size.width, size.height};
    const Rect kept = settings.trimsEvenly ? evenBounds(tight, size) : tight;
    ConvertedAsset asset{artwork.kind, kept.size(), {anchor.x - kept.x, anchor.y - kept.y}};
    asset.origin = {kept.x, kept.y};
    asset.colours = device.noColours();
    checkSize(conversion, asset.size, settings, device);
    checkAnchor(conversion, size, anchor);
    if (!found)
        refuse(conversion, "anchor", "no slice of the source has a pivot; give one a pivot, or choose another anchor");
    if (const QString obstacle = settings.keepIndices ? obstacleToIndices(artwork, settings, palette) : QString();
        !obstacle.isEmpty())
        refuse(conversion, "keep_indices", obstacle + ", or remove keep_indices");
    if (palette && colourCount(*palette) == 0)
        refuse(conversion, "palette", palette->name + " has no colours; add some, or choose another palette");
    checkMap(conversion, settings, palette);
    asset.frameMs = frameDurations(artwork, settings.declared);
    if (artwork.kind == AssetKind::Animation)
        asset.clips = clipsOf(artwork, symbol, settings.declared, device, problems);
    asset.boxes = hitBoxesOf(artwork, settings.boxes, anchor, problems);
    if (hasErrors(problems))
        return conversion;

    notePartialAlpha(problems, artwork);
    Pixels pixels;
    if (palette) {
        asset.palette = palette->name;
        asset.colours = deviceColours(*palette);
        asset.sharesColours = isShared(*palette, device);
        pixels = settings.keepIndices
                     ? keptIndices(artwork)
                     : matchPixels(histogramOf(artwork.frames), size,
                                   Matcher(*palette, settings.distance, settings.map), settings.dither);
    } else {
        pixels = withOwnPalette(artwork, settings, asset, problems);
    }
    asset.artSlots = artSlotsOf(artwork, pixels, namedColours(settings.effects));
    if (std::ranges::all_of(pixels, [](std::uint8_t slot) { return slot == 0; }))
        problems.push_back(note(Code::EmptySprite, {}, "every pixel is transparent, so the game draws nothing"));
    const Pixels unshown = slotsOfUnshown(source, artwork, settings, palette, asset.colours);
    pixels.insert(pixels.end(), unshown.begin(), unshown.end());
    // Trimming comes after matching, so that it does not move a dither's pattern.
    if (asset.size != size)
        pixels = trimmedSlots(pixels, size, kept);
    storeFrames(asset, pixels, source, artwork);
    append(problems, mergedSlots(asset));
    conversion.asset = std::move(asset);
    return conversion;
}

} // namespace wolf
