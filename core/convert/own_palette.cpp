#include "core/convert/own_palette.h"

#include "core/base/text.h"
#include "core/convert/dither.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace wolf {
namespace {

void putInOrder(DeviceColours& colours, const std::vector<Rgb565>& packed) {
    for (int at = 0; at < std::ssize(packed); ++at)
        colours.putPacked(at + 1, packed[at]);
}

/// Auto mode for art that fits: a slot for each colour, even where two are equal on the device.
Pixels withOwnColours(const Histogram& histogram, DeviceColours& colours) {
    std::array<std::uint8_t, maxColours> slotOfColour{};
    std::iota(slotOfColour.begin(), slotOfColour.end(), std::uint8_t{1});
    for (int at = 0; at < std::ssize(histogram.colours); ++at)
        colours.put(at + 1, histogram.colours[at].colour);
    return lookUpPixels(histogram, slotOfColour);
}

Pixels withChosenColours(const Histogram& histogram, Size frame, Dither dither, DeviceColours& colours,
                         Diagnostics& problems) {
    Quantized chosen = quantize(histogram.colours, maxColours, {}, {}, colours.drawsBlack);
    putInOrder(colours, chosen.palette);
    const bool onlyPacked = std::ranges::equal(histogram.colours, chosen.nearest, [&](WeightedColour entry, int at) {
        return colours.pack(entry.colour) == chosen.palette[at];
    });
    if (onlyPacked) {
        noteMerged(problems, histogram.colours.size(), chosen.palette.size());
    } else {
        problems.push_back(note(Code::ColoursLost, {},
                                QString("%1 colours are reduced to %2, since a palette holds at most %3")
                                    .arg(histogram.colours.size())
                                    .arg(chosen.palette.size())
                                    .arg(maxColours)));
    }
    if (onlyPacked || dither == Dither::None) {
        for (std::uint8_t& position : chosen.nearest)
            ++position;
        return lookUpPixels(histogram, chosen.nearest);
    }
    Matcher::Keys keys;
    std::ranges::transform(chosen.palette, keys.begin() + 1, expand);
    return matchPixels(histogram, frame, Matcher(keys, Distance::Rgb), dither);
}

Pixels withBestColours(std::span<const Frame> frames, Size size, Dither dither, DeviceColours& colours,
                       Diagnostics& problems) {
    const Histogram histogram = histogramOf(frames);
    return histogram.colours.size() <= maxColours ? withOwnColours(histogram, colours)
                                                  : withChosenColours(histogram, size, dither, colours, problems);
}

/// Returns nothing when the art has a colour that is not among the given ones.
std::optional<Pixels> withGivenColours(const Artwork& artwork, const std::vector<Rgb565>& given, DeviceColours& colours,
                                       Diagnostics& problems) {
    const Histogram histogram = histogramOf(artwork.frames);
    std::vector<std::uint8_t> slotOfColour;
    slotOfColour.reserve(histogram.colours.size());
    for (const WeightedColour& entry : histogram.colours) {
        const auto found = std::ranges::find(given, colours.pack(entry.colour));
        if (found == given.end())
            return std::nullopt;
        slotOfColour.push_back(static_cast<std::uint8_t>(found - given.begin() + 1));
    }
    putInOrder(colours, given);
    noteMerged(problems, slotOfColour.size(), std::set(slotOfColour.begin(), slotOfColour.end()).size());
    return lookUpPixels(histogram, slotOfColour);
}

Pixels withCellPalettes(const Artwork& artwork, Dither dither, ConvertedAsset& asset, Diagnostics& problems) {
    Pixels pixels;
    pixels.reserve(artwork.frames.size() * artwork.size().area());
    std::map<DeviceColours, int> known;
    int reduced = 0;
    for (const Frame& cell : artwork.frames) {
        DeviceColours colours{{}, asset.colours.drawsBlack};
        Diagnostics notes;
        const Pixels own = withBestColours({&cell, 1}, cell.picture.size, dither, colours, notes);
        pixels.insert(pixels.end(), own.begin(), own.end());
        reduced += static_cast<int>(std::ranges::count(notes, Code::ColoursLost, &Diagnostic::code));
        const auto [palette, isNew] = known.emplace(colours, static_cast<int>(known.size()));
        if (isNew)
            asset.cellPalettes.push_back(colours);
        asset.paletteOfFrame.push_back(palette->second);
    }
    asset.colours = asset.cellPalettes.front();
    if (reduced > 0) {
        problems.push_back(note(Code::ColoursLost, {},
                                "the colours of " + counted(reduced, "cell") +
                                    QString(" are reduced, since a palette holds at most %1").arg(maxColours)));
    }
    return pixels;
}

} // namespace

void noteMerged(Diagnostics& problems, std::size_t before, std::size_t after) {
    if (after < before) {
        problems.push_back(
            note(Code::ColoursMerged, {},
                 QString("%1 colours become %2 on the device, since some are equal in RGB565").arg(before).arg(after)));
    }
}

bool gatherColours(const Picture& picture, bool drawsBlack, std::vector<Rgb565>& colours) {
    int last = -1;
    for (const Rgba pixel : picture.pixels) {
        if (!pixel.visible() || packVisible(pixel.rgb(), drawsBlack) == last)
            continue;
        last = packVisible(pixel.rgb(), drawsBlack);
        if (std::ranges::find(colours, last) != colours.end())
            continue;
        if (colours.size() == maxColours)
            return false;
        colours.push_back(static_cast<Rgb565>(last));
    }
    return true;
}

Pixels withOwnPalette(const Artwork& artwork, const AssetSettings& settings, ConvertedAsset& asset,
                      Diagnostics& problems) {
    if (artwork.kind == AssetKind::Tileset) {
        std::vector<Rgb565> all;
        const auto fits = [&](const Frame& cell) { return gatherColours(cell.picture, asset.colours.drawsBlack, all); };
        if (std::ranges::all_of(artwork.frames, fits))
            return withGivenColours(artwork, all, asset.colours, problems).value_or(Pixels());
        return withCellPalettes(artwork, settings.dither, asset, problems);
    }
    if (!artwork.atlasColours.empty()) {
        if (std::optional<Pixels> pixels = withGivenColours(artwork, artwork.atlasColours, asset.colours, problems)) {
            asset.sharesColours = true;
            return std::move(*pixels);
        }
    }
    return withBestColours(artwork.frames, artwork.size(), settings.dither, asset.colours, problems);
}

} // namespace wolf
