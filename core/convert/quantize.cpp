#include "core/convert/quantize.h"

#include "core/convert/palette_search.h"

#include <algorithm>
#include <limits>
#include <optional>

namespace wolf {
namespace {

// Doubling any of these gains less than 0.02 dB.
constexpr int settlingRounds = 3;
constexpr int relocations = 20;
constexpr std::size_t mostUnpooled = 400;

/// The position of a colour, which is appended if it is new.
std::uint8_t enter(std::vector<Rgb565>& palette, Rgb565 colour) {
    const auto position = static_cast<std::uint8_t>(std::ranges::find(palette, colour) - palette.begin());
    if (position == palette.size())
        palette.push_back(colour);
    return position;
}

/// Art that fits once it is packed keeps the colours that any other sprite would get for it.
std::optional<Quantized> justPacked(std::span<const WeightedColour> colours, std::size_t count,
                                    std::span<const Rgb565> locked, bool drawsBlack) {
    Quantized packed{{locked.begin(), locked.end()}};
    for (const WeightedColour& entry : colours) {
        packed.nearest.push_back(enter(packed.palette, packVisible(entry.colour, drawsBlack)));
        if (packed.palette.size() > count)
            return std::nullopt;
    }
    return packed;
}

/// One sample for each RGB565 cell. It bounds the search's work, whatever the picture, and costs next to no quality.
std::vector<Sample> pooled(std::span<const WeightedColour> colours, std::span<const Sample> samples) {
    constexpr std::size_t cellCount = 1 << 16;
    std::vector<std::uint16_t> poolOfCell(cellCount);
    std::vector<Cluster> pools;
    std::vector<bool> taken(cellCount);
    pools.reserve(std::min(samples.size(), cellCount));
    for (std::size_t at = 0; at < samples.size(); ++at) {
        const Rgb565 cell = pack(colours[at].colour);
        if (!taken[cell]) {
            taken[cell] = true;
            poolOfCell[cell] = static_cast<std::uint16_t>(pools.size());
            pools.emplace_back();
        }
        pools[poolOfCell[cell]].add(samples[at].point, samples[at].weight);
    }
    std::vector<Sample> fewer(pools.size());
    std::ranges::transform(pools, fewer.begin(), [](const Cluster& pool) {
        constexpr std::int64_t heaviest = std::numeric_limits<std::uint32_t>::max();
        return Sample{pool.mean(), static_cast<std::uint32_t>(std::min(pool.weight, heaviest))};
    });
    return fewer;
}

/// A first palette: splits the group that gains most, again and again. It reorders the samples.
std::vector<Rgb565> bySplitting(std::span<Sample> samples, std::size_t count, Lattice& lattice) {
    struct Group {
        std::span<Sample> samples;
        Rgb565 colour = 0;
        Split split;
        std::int64_t gain = 0;
    };
    const auto groupOf = [&](std::span<Sample> members, const Cluster& cluster, Rgb565 colour) {
        const Split split = splitOf(members, cluster, lattice);
        return Group{members, colour, split, cluster.cost(lattice.point(colour)) - split.cost};
    };
    const Cluster whole = clusterOf(samples);
    std::vector<Group> groups{groupOf(samples, whole, lattice.nearest(whole))};
    while (groups.size() < count) {
        const auto best = std::ranges::max_element(groups, {}, &Group::gain);
        const Group old = *best;
        if (old.gain <= 0)
            break;
        *best = groupOf(old.samples.first(old.split.firstSize), old.split.parts[0], old.split.colours[0]);
        groups.push_back(groupOf(old.samples.subspan(old.split.firstSize), old.split.parts[1], old.split.colours[1]));
    }
    // Spare places hold copies, which are worth nothing and so are the first to be moved.
    std::vector<Rgb565> palette(std::max(count, groups.size()), groups.front().colour);
    std::ranges::transform(groups, palette.begin(), &Group::colour);
    palette.resize(count);
    return palette;
}

std::vector<Rgb565> choosePalette(std::vector<Sample> samples, std::size_t count, std::span<const Rgb565> locked,
                                  std::span<const Rgb565> start, bool drawsBlack) {
    Lattice lattice(drawsBlack);
    std::vector<Rgb565> palette(start.begin(), start.end());
    if (palette.size() != count) {
        palette = bySplitting(samples, count - locked.size(), lattice);
        palette.insert(palette.begin(), locked.begin(), locked.end());
    }
    PaletteSearch search(std::move(samples), palette, locked.size(), lattice);
    search.settle(settlingRounds);
    search.relocate(relocations + static_cast<int>(locked.size()));
    search.settle(settlingRounds);
    return search.palette();
}

/// Leaves out the free colours that nothing matches, and puts the others in order of first appearance.
Quantized matched(std::span<const Sample> samples, std::span<const Rgb565> palette, std::span<const Rgb565> locked) {
    std::vector<ColourPoint> centres(palette.size());
    std::ranges::transform(palette, centres.begin(), colourPointOf, expand);
    const std::vector<PointBlock> blocks = blocksOf(samples);
    std::vector<Match> matches(blocks.size() * PointBlock::lanes);
    matchPoints(blocks, centres, matches);

    Quantized result{{locked.begin(), locked.end()}, std::vector<std::uint8_t>(samples.size())};
    std::array<std::optional<std::uint8_t>, slotCount> positions;
    for (std::size_t at = 0; at < samples.size(); ++at) {
        const std::uint8_t centre = centreOf(matches[at]);
        if (!positions[centre])
            positions[centre] = enter(result.palette, palette[centre]);
        result.nearest[at] = *positions[centre];
    }
    return result;
}

} // namespace

Quantized quantize(std::span<const WeightedColour> colours, int count, std::span<const Rgb565> locked,
                   std::span<const Rgb565> start, bool drawsBlack) {
    locked = locked.first(std::min<std::size_t>(locked.size(), maxColours));
    const std::size_t size = std::max<std::size_t>(std::clamp(count, 1, maxColours), locked.size());
    if (std::optional<Quantized> packed = justPacked(colours, size, locked, drawsBlack))
        return std::move(*packed);

    std::vector<Sample> samples(colours.size());
    std::ranges::transform(colours, samples.begin(), [](const WeightedColour& entry) {
        return Sample{colourPointOf(entry.colour), std::max(entry.weight, 1U)};
    });
    const bool many = samples.size() > mostUnpooled;
    return matched(samples, choosePalette(many ? pooled(colours, samples) : samples, size, locked, start, drawsBlack),
                   locked);
}

} // namespace wolf
