#include "core/kinds/map/map_inks.h"

#include <algorithm>

namespace wolf {

MapInks::MapInks(std::optional<Matcher> matcher, std::vector<Rgb565> colours, Rgb565 black)
    : m_matcher(std::move(matcher)), m_colours(std::move(colours)), m_black(black) {}

std::uint16_t MapInks::shadeOf(Rgb colour) {
    if (!m_matcher)
        return pack(colour) == 0 ? m_black : pack(colour);
    const auto [known, isNew] = m_slotOfColour.try_emplace(hexOf(colour));
    if (isNew)
        known->second = m_matcher->slotFor(colour);
    return known->second;
}

std::uint16_t MapInks::inkOf(std::uint16_t shade) {
    if (m_matcher)
        return shade;
    const auto [known, isNew] = m_inkOfShade.try_emplace(shade, static_cast<std::uint16_t>(m_colours.size()));
    if (isNew)
        m_colours.push_back(shade);
    return known->second;
}

std::vector<TilePart> MapInks::partsOf(const Picture& picture, bool blends) {
    // Each pixel as its opacity above its shade, or 0 where there is none.
    std::vector<std::uint32_t> marks;
    std::vector<std::uint32_t> different;
    marks.reserve(picture.pixels.size());
    for (const Rgba pixel : picture.pixels) {
        const int opacity = blends ? (pixel.a * wholeOpacity + 127) / 255 : pixel.visible() ? wholeOpacity : 0;
        marks.push_back(opacity == 0 ? 0 : static_cast<std::uint32_t>(opacity << 16 | shadeOf(pixel.rgb())));
        if (opacity != 0 && (different.empty() || different.back() != marks.back()))
            different.push_back(marks.back());
    }
    // Sorted inks give a tile the same pixels in every map and however it is flipped, so that it can be shared.
    std::ranges::sort(different);
    different.erase(std::unique(different.begin(), different.end()), different.end());

    std::vector<TilePart> parts;
    std::vector<std::pair<std::size_t, std::uint8_t>> partAndSlot;
    partAndSlot.reserve(different.size());
    for (const std::uint32_t mark : different) {
        const int opacity = static_cast<int>(mark >> 16);
        if (parts.empty() || parts.back().opacity != opacity || parts.back().inks.size() == maxColours)
            parts.push_back({std::vector<std::uint8_t>(marks.size()), {}, opacity});
        parts.back().inks.push_back(inkOf(static_cast<std::uint16_t>(mark)));
        partAndSlot.emplace_back(parts.size() - 1, static_cast<std::uint8_t>(parts.back().inks.size()));
    }
    for (std::size_t at = 0; at < marks.size(); ++at) {
        if (marks[at] == 0)
            continue;
        const auto [part, slot] = partAndSlot[std::ranges::lower_bound(different, marks[at]) - different.begin()];
        parts[part].pixels[at] = slot;
    }
    return parts;
}

} // namespace wolf
