#include "core/edit/colouring.h"

#include "core/convert/cut/transparency.h"
#include "core/convert/dither.h"
#include "core/edit/slot_ops.h"

#include <algorithm>
#include <bitset>
#include <set>
#include <unordered_set>

namespace wolf {
namespace {

/// A slot's key, unless `map` or `transparent` gives that colour another meaning. Then it is a colour that is mapped to
/// the slot, or else the closest one that still finds it.
Rgb colourThatFinds(int slot, const Matcher& matcher, const AssetSettings& settings) {
    const auto finds = [&](Rgb colour) { return colour != settings.transparent && matcher.slotFor(colour) == slot; };
    const Rgb key = matcher.key(static_cast<std::uint8_t>(slot));
    if (finds(key))
        return key;
    for (const auto& entry : settings.map) {
        if (finds(entry.first))
            return entry.first;
    }
    for (int step = 1; step < 256; ++step) {
        for (const auto channel : {&Rgb::b, &Rgb::r, &Rgb::g}) {
            for (const int value : {key.*channel + step, key.*channel - step}) {
                Rgb beside = key;
                beside.*channel = static_cast<std::uint8_t>(std::clamp(value, 0, 255));
                if (finds(beside))
                    return beside;
            }
        }
    }
    return key;
}

} // namespace

Colouring::Colouring(const Palette& palette, const AssetSettings& settings, std::vector<Rgba> fileEntries)
    : m_palette(withDistinctKeys(palette)), m_device(deviceColours(palette)), m_fileEntries(std::move(fileEntries)),
      m_alpha(settings.alpha) {
    // The file gets a nudged key only when that is first painted with, so the matcher is told of the inks itself.
    const Matcher whenPainted(m_palette, settings.distance, settings.map);
    std::map<Rgb, int> map = settings.map;
    for (int slot = 1; slot < slotCount; ++slot) {
        if (defines(slot)) {
            m_inks[slot] = colourThatFinds(slot, whenPainted, settings);
            map.emplace(m_inks[slot], slot);
        }
    }
    m_matcher.emplace(palette, settings.distance, std::move(map));
}

bool Colouring::defines(int slot) const {
    return slot > 0 && slot < slotCount && m_palette.entries[slot];
}

Paint Colouring::paintOf(int slot) const {
    return {slot, defines(slot) ? opaque(m_palette.entries[slot]->rgb) : Rgba{}};
}

std::vector<Paint> Colouring::choices(const Strip& strip) const {
    std::vector<Paint> paints{Paint{}};
    if (named()) {
        for (int slot = 1; slot < slotCount; ++slot) {
            if (defines(slot))
                paints.push_back(paintOf(slot));
        }
        return paints;
    }
    constexpr std::size_t mostChoices = 256;
    std::set<Rgb> seen;
    for (const Picture& frame : strip.frames) {
        for (const Rgba pixel : frame.pixels) {
            if (paints.size() < mostChoices && pixel.visible() && seen.insert(pixel.rgb()).second)
                paints.push_back({static_cast<int>(paints.size()), opaque(pixel.rgb())});
        }
    }
    return paints;
}

Ink Colouring::inkOf(Paint paint) const {
    if (!named())
        return {paint.colour.a == 0 ? Rgba{} : paint.colour};
    if (!defines(paint.slot))
        return {};
    const auto index = static_cast<std::uint8_t>(paint.slot);
    const bool inFile = index < m_fileEntries.size() && m_fileEntries[index].visible();
    return {inFile ? m_fileEntries[index] : opaque(m_inks[index]), index};
}

std::vector<Paint> Colouring::paintsOf(const Picture& picture) const {
    Frame frame{picture};
    settleAlpha(frame.picture, m_alpha);
    const std::vector<Rgba>& pixels = frame.picture.pixels;
    std::vector<Paint> paints(pixels.size());
    if (!m_matcher) {
        std::ranges::transform(pixels, paints.begin(), [](Rgba pixel) {
            return pixel.visible() ? Paint{1, pixel} : Paint{};
        });
        return paints;
    }
    const std::vector<std::uint8_t> numbers =
        byIndex() && picture.indexed() ? picture.indices
                                       : matchPixels(histogramOf({&frame, 1}), picture.size, *m_matcher, Dither::None);
    std::ranges::transform(pixels, numbers, paints.begin(),
                           [this](Rgba pixel, int slot) { return pixel.visible() ? paintOf(slot) : Paint{}; });
    return paints;
}

Paint Colouring::paintAt(const Picture& picture, Point point) const {
    return paintsOf(picture)[picture.size.offsetOf(point)];
}

Rgba Colouring::shown(Paint paint) const {
    if (!named())
        return paint.colour.a == 0 ? Rgba{} : opaque(expand(m_device.pack(paint.colour.rgb())));
    return defines(paint.slot) && m_device.has(paint.slot) ? opaque(expand(m_device[paint.slot])) : Rgba{};
}

Picture Colouring::shown(const Picture& picture) const {
    Picture result = blankPicture(picture.size);
    std::ranges::transform(paintsOf(picture), result.pixels.begin(), [this](Paint paint) { return shown(paint); });
    return result;
}

std::uint32_t Colouring::labelOf(Paint paint) const {
    if (named())
        return static_cast<std::uint32_t>(paint.slot);
    return paint.colour.a == 0 ? 0 : hexOf(paint.colour.rgb()) << 8 | paint.colour.a;
}

Regions Colouring::regionsOf(const Picture& picture) const {
    Regions regions{picture.size, std::vector<std::uint32_t>(picture.pixels.size())};
    std::ranges::transform(paintsOf(picture), regions.labels.begin(), [this](Paint paint) { return labelOf(paint); });
    return regions;
}

Picture Colouring::adopted(Picture picture) const {
    if (!byIndex() || picture.indexed())
        return picture;
    const std::vector<Paint> paints = paintsOf(picture);
    for (std::size_t at = 0; at < paints.size(); ++at) {
        const Ink ink = inkOf(paints[at]);
        picture.pixels[at] = ink.colour;
        picture.indices.push_back(ink.index);
    }
    return picture;
}

Picture distinctColours(Picture picture, int alpha) {
    settleAlpha(picture, alpha);
    std::unordered_set<std::uint32_t> seen;
    std::vector<Rgba> colours;
    Rgba last;
    for (const Rgba pixel : picture.pixels) {
        if (std::exchange(last, pixel) != pixel && pixel.visible() && seen.insert(hexOf(pixel.rgb())).second)
            colours.push_back(pixel);
    }
    return {{static_cast<int>(colours.size()), 1}, colours};
}

int deviceColourCount(const Strip& strip) {
    std::bitset<1 << 16> seen;
    for (const Picture& frame : strip.frames) {
        for (const Rgba pixel : frame.pixels) {
            if (pixel.visible())
                seen.set(packVisible(pixel.rgb()));
        }
    }
    return static_cast<int>(seen.count());
}

} // namespace wolf
