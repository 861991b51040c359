#pragma once

#include "core/convert/matcher.h"
#include "core/edit/strip.h"

namespace wolf {

/// What the artist paints with: `slot` in a sprite with a named palette, else `colour`. Paint{} is transparent.
struct Paint {
    int slot = 0;
    Rgba colour;

    bool operator==(const Paint&) const = default;
};

/// How a sprite's pixels and the artist's paints correspond: through the slots of a named palette, by key or by
/// index, or with an auto palette directly. Pixels are read by the conversion's own steps, all but dithering.
class Colouring {
public:
    /// An auto palette.
    Colouring() = default;
    Colouring(const AssetSettings& settings, const Device& device)
        : m_device(device.noColours()), m_alpha(settings.alpha) {}
    /// `fileEntries` is the PNG's own palette when its indices are the slots (`keep_indices`), and otherwise empty.
    Colouring(const Palette& palette, const AssetSettings& settings, std::vector<Rgba> fileEntries = {});

    bool named() const { return m_matcher.has_value(); }
    bool byIndex() const { return !m_fileEntries.empty(); }
    /// The palette with all of its keys made distinct. The keys in its file may not be distinct yet.
    const Palette& palette() const { return m_palette; }

    /// Transparent first; then the defined slots, or the strip's colours in order of appearance, at most 255.
    std::vector<Paint> choices(const Strip& strip) const;
    /// Whether two paints are one choice here.
    bool same(Paint one, Paint other) const { return labelOf(one) == labelOf(other); }

    /// What to write for a pixel to be exported as this paint. An undefined slot erases, like slot 0.
    Ink inkOf(Paint paint) const;
    Paint paintAt(const Picture& picture, Point point) const;

    Rgba shown(Paint paint) const;
    /// Each pixel in its colour on the device, before any dithering or reduction of colours.
    Picture shown(const Picture& picture) const;

    std::uint32_t labelOf(Paint paint) const;
    Regions regionsOf(const Picture& picture) const;

    /// Gives pixels from elsewhere the nearest slots where indices are the slots. Otherwise they stay as they are.
    Picture adopted(Picture picture) const;

private:
    bool defines(int slot) const;
    Paint paintOf(int slot) const;
    std::vector<Paint> paintsOf(const Picture& picture) const;

    Palette m_palette;
    DeviceColours m_device{};
    std::optional<Matcher> m_matcher;
    std::vector<Rgba> m_fileEntries;
    std::array<Rgb, slotCount> m_inks{};
    int m_alpha = defaultAlpha;
};

/// One row with each colour that `alpha` leaves visible, once, in order of appearance. It stands for the picture, far
/// more quickly, in choices() and deviceColourCount().
Picture distinctColours(Picture picture, int alpha);

/// The visible colours of all frames that differ on the device: what an auto palette needs slots for.
int deviceColourCount(const Strip& strip);

} // namespace wolf
