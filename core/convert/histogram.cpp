#include "core/convert/histogram.h"

namespace wolf {
namespace {

/// Finds a colour's place in a list, by open addressing: std::unordered_map would allocate for every colour.
class ColourIndex {
public:
    explicit ColourIndex(std::vector<WeightedColour>& colours) : m_colours(colours) {}

    std::uint32_t findOrAppend(Rgb colour) {
        Cell& cell = cellOf(hexOf(colour));
        if (cell.hex != vacant)
            return cell.place;
        const auto place = static_cast<std::uint32_t>(m_colours.size());
        cell = {hexOf(colour), place};
        m_colours.push_back({colour, 0});
        if (m_colours.size() * 2 > m_cells.size())
            grow();
        return place;
    }

private:
    static constexpr std::uint32_t vacant = 0xFFFF'FFFF;

    struct Cell {
        std::uint32_t hex = vacant;
        std::uint32_t place = 0;
    };

    Cell& cellOf(std::uint32_t hex) {
        std::size_t at = hex * 0x9E37'79B1U >> (32 - m_bits);
        while (m_cells[at].hex != hex && m_cells[at].hex != vacant)
            at = (at + 1) & (m_cells.size() - 1);
        return m_cells[at];
    }

    void grow() {
        m_bits += 2;
        m_cells.assign(std::size_t{1} << m_bits, {});
        for (std::uint32_t place = 0; place < m_colours.size(); ++place) {
            const std::uint32_t hex = hexOf(m_colours[place].colour);
            cellOf(hex) = {hex, place};
        }
    }

    std::vector<WeightedColour>& m_colours;
    int m_bits = 8;
    std::vector<Cell> m_cells = std::vector<Cell>(std::size_t{1} << m_bits);
};

} // namespace

Histogram histogramOf(std::span<const Frame> frames) {
    std::size_t total = 0;
    for (const Frame& frame : frames)
        total += frame.picture.pixels.size();
    Histogram histogram{{}, std::vector<std::uint32_t>(total, Histogram::invisible)};
    histogram.colours.reserve(64);
    ColourIndex index(histogram.colours);
    auto position = histogram.positions.begin();
    for (const Frame& frame : frames) {
        for (const Rgba pixel : frame.picture.pixels) {
            if (pixel.visible()) {
                *position = index.findOrAppend(pixel.rgb());
                ++histogram.colours[*position].weight;
            }
            ++position;
        }
    }
    return histogram;
}

} // namespace wolf
