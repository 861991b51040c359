#pragma once

#include "core/convert/matcher.h"
#include "core/model/converted_map.h"
#include "core/model/picture.h"

#include <unordered_map>

namespace wolf {

/// Gathers a map's table of colours while its tiles are turned into parts. No colour is lost but to RGB565 itself.
class MapInks {
public:
    /// With a `matcher`, every pixel takes a slot of its palette, and `colours` are that palette's. Otherwise the
    /// table starts empty, and `black` is what 0x0000 becomes.
    MapInks(std::optional<Matcher> matcher, std::vector<Rgb565> colours, Rgb565 black);

    /// Unless it `blends`, a pixel is either whole or absent, as in a sprite.
    std::vector<TilePart> partsOf(const Picture& picture, bool blends);
    const std::vector<Rgb565>& colours() const { return m_colours; }

private:
    /// A device colour, or a slot.
    std::uint16_t shadeOf(Rgb colour);
    std::uint16_t inkOf(std::uint16_t shade);

    std::optional<Matcher> m_matcher;
    std::vector<Rgb565> m_colours;
    Rgb565 m_black;
    std::unordered_map<std::uint32_t, std::uint8_t> m_slotOfColour;
    std::unordered_map<std::uint16_t, std::uint16_t> m_inkOfShade;
};

} // namespace wolf
