#include "core/convert/grouping.h"

#include "core/base/parallel.h"
#include "core/convert/palette_search.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <random>

namespace wolf {
namespace {

constexpr std::size_t stageCount = 4;
constexpr std::size_t searchCount = 1 << stageCount;
constexpr std::size_t movesPerStage = 448; ///< shared among the searches that are left
constexpr std::size_t movesAtOnce = 14;    ///< between two reports of progress
constexpr int moveRelocations = 2;
constexpr std::uint64_t spriteWeight = 1 << 12;
constexpr std::size_t mostShares = 128;

/// How much of a sprite has one of the colours of all sprites.
struct ColourShare {
    std::uint32_t colour = 0;
    std::uint32_t weight = 0;
};

/// All sprites that show anything, with each colour once, so that it is matched once.
struct ColourStock {
    std::vector<Sample> colours;
    std::vector<PointBlock> blocks;
    std::vector<std::vector<ColourShare>> sprites;
};

/// Averages a painting's colours over ever larger cubes, until there are few enough to search with.
std::vector<WeightedColour> thinnedOut(std::vector<WeightedColour> colours) {
    for (int bits = 3; colours.size() > mostShares; ++bits) {
        std::map<Rgb, Cluster> cubes;
        for (const auto& [colour, weight] : colours)
            cubes[rgbOf(colour.r >> bits, colour.g >> bits, colour.b >> bits)].add({colour.r, colour.g, colour.b},
                                                                                   weight);
        colours.clear();
        for (const auto& [corner, cube] : cubes) {
            const ColourPoint mean = cube.mean();
            colours.push_back({rgbOf(mean[0], mean[1], mean[2]), static_cast<std::uint32_t>(cube.weight)});
        }
    }
    return colours;
}

ColourStock stockOf(std::span<const std::vector<WeightedColour>> sprites) {
    ColourStock stock;
    std::map<Rgb, std::uint32_t> places;
    for (const std::vector<WeightedColour>& sprite : sprites) {
        if (sprite.empty())
            continue;
        std::uint64_t total = 0;
        for (const WeightedColour& entry : sprite)
            total += entry.weight;
        std::vector<ColourShare>& shares = stock.sprites.emplace_back();
        for (const auto& [colour, weight] : thinnedOut(sprite)) {
            const auto [place, isNew] = places.emplace(colour, static_cast<std::uint32_t>(places.size()));
            if (isNew)
                stock.colours.push_back({colourPointOf(colour)});
            shares.push_back({place->second, static_cast<std::uint32_t>(weight * spriteWeight / total + 1)});
        }
    }
    stock.blocks = blocksOf(stock.colours);
    return stock;
}

/// Giving each sprite its best palette and fitting the palettes again soon stalls, as a palette suits the sprites that
/// it was made for. So this moves a sprite by force, fits both palettes, lets others follow, and keeps what helps.
class GroupSearch {
public:
    GroupSearch(const ColourStock& stock, const GroupingRules& rules, std::size_t seed)
        : m_stock(stock), m_rules(rules), m_random(static_cast<std::uint32_t>(seed)),
          m_matches(stock.blocks.size() * PointBlock::lanes) {
        m_state.groupOf.resize(stock.sprites.size());
    }

    /// Begins with one group, and founds each further one on a sprite that fares badly.
    void start() {
        Group first{m_rules.locked};
        first.palette.resize(static_cast<std::size_t>(m_rules.colours), visibleBlack);
        m_state.groups.push_back(std::move(first));
        fit(0, 3 * maxColours);
        while (m_state.groups.size() < m_rules.groups) {
            const std::size_t founder = someMovable();
            m_state.groups.push_back(m_state.groups[m_state.groupOf[founder]]);
            m_state.groupOf[founder] = m_state.groups.size() - 1;
            fit(m_state.groups.size() - 1, maxColours);
            regroup(maxColours);
        }
    }

    void tryMoves(std::size_t count) {
        const std::size_t groups = m_state.groups.size();
        for (; count > 0 && groups > 1 && groups < m_state.groupOf.size(); --count) {
            State before = m_state;
            const std::int64_t errorBefore = error();
            const std::size_t mover = someMovable();
            const std::size_t from = m_state.groupOf[mover];
            const std::size_t to = (from + 1 + m_random() % (groups - 1)) % groups;
            m_state.groupOf[mover] = to;
            fit(from, moveRelocations);
            fit(to, moveRelocations, mover);
            regroup(moveRelocations, to);
            if (error() >= errorBefore)
                m_state = std::move(before);
        }
    }

    void finish() {
        for (std::size_t group = 0; group < m_state.groups.size(); ++group)
            fit(group, 2 * maxColours);
        regroup(maxColours);
    }

    std::int64_t error() const {
        std::int64_t sum = 0;
        for (std::size_t sprite = 0; sprite < m_state.groupOf.size(); ++sprite)
            sum += errorOf(sprite);
        return sum;
    }

    Grouping result() const {
        Grouping grouping;
        std::map<std::size_t, std::size_t> numbers;
        for (const std::size_t group : m_state.groupOf) {
            const auto [number, isNew] = numbers.emplace(group, numbers.size());
            if (isNew)
                grouping.palettes.push_back(m_state.groups[group].palette);
            grouping.groupOf.push_back(number->second);
        }
        return grouping;
    }

private:
    struct Group {
        std::vector<Rgb565> palette;
        std::vector<std::int64_t> errors; ///< that each sprite would have with it
    };
    struct State {
        std::vector<Group> groups;
        std::vector<std::size_t> groupOf;
    };

    std::int64_t errorOf(std::size_t sprite) const { return m_state.groups[m_state.groupOf[sprite]].errors[sprite]; }

    std::vector<int> groupSizes() const {
        std::vector<int> sizes(m_state.groups.size());
        for (const std::size_t group : m_state.groupOf)
            ++sizes[group];
        return sizes;
    }

    /// The worse of two sprites that are not alone in their groups. There must be one.
    std::size_t someMovable() {
        const std::vector<int> sizes = groupSizes();
        const auto draw = [&] {
            std::size_t sprite = m_random() % m_state.groupOf.size();
            while (sizes[m_state.groupOf[sprite]] < 2)
                sprite = (sprite + 1) % m_state.groupOf.size();
            return sprite;
        };
        const std::size_t one = draw();
        const std::size_t other = draw();
        return errorOf(other) > errorOf(one) ? other : one;
    }

    /// Improves a group's palette. A `newcomer` counts as several sprites, or a large group would not notice it.
    void fit(std::size_t number, int relocations, std::optional<std::size_t> newcomer = {}) {
        std::vector<Sample> samples = m_stock.colours;
        const auto boost = static_cast<std::uint32_t>(1 + m_state.groupOf.size() / m_rules.groups / 4);
        for (std::size_t sprite = 0; sprite < m_state.groupOf.size(); ++sprite) {
            if (m_state.groupOf[sprite] != number)
                continue;
            for (const ColourShare& share : m_stock.sprites[sprite])
                samples[share.colour].weight += share.weight * (sprite == newcomer ? boost : 1);
        }
        std::erase_if(samples, [](const Sample& sample) { return sample.weight == 0; });
        Group& group = m_state.groups[number];
        PaletteSearch search(std::move(samples), group.palette, m_rules.locked.size(), m_lattice);
        search.settle(2);
        search.relocate(relocations);
        search.settle(2);
        group.palette = search.palette();

        std::vector<ColourPoint> centres(group.palette.size());
        std::ranges::transform(group.palette, centres.begin(), [&](Rgb565 colour) { return m_lattice.point(colour); });
        matchPoints(m_stock.blocks, centres, m_matches);
        group.errors.assign(m_stock.sprites.size(), 0);
        for (std::size_t sprite = 0; sprite < m_stock.sprites.size(); ++sprite) {
            for (const ColourShare& share : m_stock.sprites[sprite])
                group.errors[sprite] += std::int64_t{squaredDistanceOf(m_matches[share.colour])} * share.weight;
        }
    }

    /// Gives each sprite its best palette, and fits those whose sprites changed, and `stale`.
    void regroup(int relocations, std::optional<std::size_t> stale = {}) {
        std::vector<int> sizes = groupSizes();
        std::vector<bool> changed(sizes.size());
        for (std::size_t sprite = 0; sprite < m_state.groupOf.size(); ++sprite) {
            std::size_t& own = m_state.groupOf[sprite];
            const auto best =
                std::ranges::min_element(m_state.groups, {}, [&](const Group& group) { return group.errors[sprite]; });
            if (sizes[own] == 1 || best->errors[sprite] == errorOf(sprite))
                continue;
            --sizes[own];
            changed[own] = true;
            own = static_cast<std::size_t>(best - m_state.groups.begin());
            ++sizes[own];
            changed[own] = true;
        }
        for (std::size_t group = 0; group < sizes.size(); ++group) {
            if (changed[group] || group == stale)
                fit(group, relocations);
        }
    }

    const ColourStock& m_stock;
    const GroupingRules& m_rules;
    std::mt19937 m_random; ///< its numbers are fixed by the standard, unlike those of the distributions
    Lattice m_lattice;
    std::vector<Match> m_matches;
    State m_state;
};

} // namespace

Grouping groupByPalette(std::span<const std::vector<WeightedColour>> sprites, const GroupingRules& rules,
                        const Progress& progress) {
    const ColourStock stock = stockOf(sprites);
    std::vector<std::unique_ptr<GroupSearch>> searches(searchCount);
    for (std::size_t seed = 0; seed < searchCount; ++seed)
        searches[seed] = std::make_unique<GroupSearch>(stock, rules, seed);
    // Much depends on the start, so many searches begin, and the worse half gives up after each stage.
    std::size_t done = 0;
    const auto inAll = [&](const std::function<void(GroupSearch&)>& step) {
        const auto report = [&](std::size_t, std::size_t) {
            if (progress)
                progress(++done, searchCount + stageCount * movesPerStage / movesAtOnce);
        };
        parallelFor(
            searches.size(), rules.jobs, [&](std::size_t at) { step(*searches[at]); }, report);
    };
    inAll(&GroupSearch::start);
    while (searches.size() > 1) {
        for (std::size_t moves = 0; moves < movesPerStage; moves += movesAtOnce * searches.size())
            inAll([](GroupSearch& search) { search.tryMoves(movesAtOnce); });
        parallelFor(searches.size(), rules.jobs, [&](std::size_t at) { searches[at]->finish(); });
        std::ranges::stable_sort(searches, {}, &GroupSearch::error);
        searches.resize(searches.size() / 2);
    }
    Grouping grouping = searches.front()->result();
    std::vector<std::size_t> groupOf(sprites.size());
    auto next = grouping.groupOf.begin();
    for (std::size_t sprite = 0; sprite < sprites.size(); ++sprite)
        groupOf[sprite] = sprites[sprite].empty() ? 0 : *next++;
    grouping.groupOf = std::move(groupOf);
    return grouping;
}

} // namespace wolf
