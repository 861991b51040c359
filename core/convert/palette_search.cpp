#include "core/convert/palette_search.h"

#include <algorithm>
#include <numeric>

namespace wolf {

PaletteSearch::PaletteSearch(std::vector<Sample> samples, std::span<const Rgb565> palette, std::size_t locked,
                             Lattice& lattice)
    : m_lattice(lattice), m_count(palette.size()), m_locked(locked), m_samples(std::move(samples)),
      m_blocks(blocksOf(m_samples)), m_best(m_blocks.size() * PointBlock::lanes), m_second(m_best.size()) {
    for (std::size_t centre = 0; centre < m_count; ++centre)
        place(centre, palette[centre]);
    // All samples start in the one cluster that no palette reaches, so that the first round moves each.
    m_state.owners.assign(m_samples.size(), maxColours);
}

std::vector<Rgb565> PaletteSearch::palette() const {
    return {m_state.colours.data(), m_state.colours.data() + m_count};
}

void PaletteSearch::place(std::size_t centre, Rgb565 colour) {
    m_state.colours[centre] = colour;
    m_state.centres[centre] = m_lattice.point(colour);
}

std::int64_t PaletteSearch::cost() const {
    std::int64_t cost = 0;
    for (std::size_t centre = 0; centre < m_count; ++centre)
        cost += m_state.clusters[centre].cost(m_state.centres[centre]);
    return cost;
}

/// One round; true when a colour moved. Few samples change hands, so the sums are corrected, not made again.
bool PaletteSearch::improve() {
    matchPoints(m_blocks, centres(), m_best);
    const std::span<std::uint8_t> owners = m_state.owners;
    const std::span<const Match> best = m_best;
    PerCentre<bool> changed{};
    for (std::size_t at = 0; at < owners.size(); ++at) {
        const std::uint8_t owner = centreOf(best[at]);
        if (owner == owners[at])
            continue;
        m_state.clusters[owners[at]].add(m_samples[at].point, -std::int64_t{m_samples[at].weight});
        m_state.clusters[owner].add(m_samples[at].point, m_samples[at].weight);
        changed[owners[at]] = changed[owner] = true;
        owners[at] = owner;
    }
    const PerCentre<Rgb565> before = m_state.colours;
    for (std::size_t centre = m_locked; centre < m_count; ++centre) {
        if (changed[centre] && cluster(centre).weight > 0)
            place(centre, m_lattice.nearest(cluster(centre)));
    }
    return m_state.colours != before;
}

void PaletteSearch::settle(int mostRounds) {
    while (mostRounds > 0 && improve())
        --mostRounds;
}

void PaletteSearch::survey(PerCentre<Prospect>& prospects) {
    matchPoints(m_blocks, centres(), m_best, m_second);
    PerCentre<std::int64_t> worth{};
    PerCentre<std::size_t> ends{};
    for (std::size_t at = 0; at < m_samples.size(); ++at) {
        const std::int64_t loss = squaredDistanceOf(m_second[at]) - squaredDistanceOf(m_best[at]);
        worth[centreOf(m_best[at])] += loss * m_samples[at].weight;
        ++ends[m_state.owners[at]];
    }
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::size_t{0});
    const PerCentre<std::size_t> starts = ends;
    std::vector<Sample> byOwner(m_samples.size());
    for (std::size_t at = 0; at < m_samples.size(); ++at)
        byOwner[ends[m_state.owners[at]]++] = m_samples[at];

    for (std::size_t centre = 0; centre < m_count; ++centre) {
        Prospect& prospect = prospects[centre];
        const std::span<Sample> members = std::span(byOwner).subspan(starts[centre], ends[centre] - starts[centre]);
        if (prospect.splitFor != cluster(centre)) {
            prospect.splitFor = cluster(centre);
            prospect.split = members.empty() ? Split{} : splitOf(members, cluster(centre), m_lattice);
        }
        prospect.worth = worth[centre];
        prospect.gain = cluster(centre).cost(m_state.centres[centre]) - prospect.split.cost;
    }
}

bool PaletteSearch::tryMove(std::size_t from, std::size_t to, const Split& split) {
    State before = m_state;
    const std::int64_t costBefore = cost();
    // A locked colour stays, so the free one takes the part that needs it more.
    const auto need = [&](std::size_t part) {
        return split.parts[part].cost(before.centres[to]) -
               split.parts[part].cost(m_lattice.point(split.colours[part]));
    };
    const std::size_t needier = need(1) > need(0) ? 1 : 0;
    place(from, split.colours[needier]);
    if (to >= m_locked)
        place(to, split.colours[1 - needier]);
    settle(2);
    if (cost() < costBefore)
        return true;
    m_state = std::move(before);
    return false;
}

void PaletteSearch::relocate(int attempts) {
    if (m_count < 2 || m_locked == m_count)
        return;
    PerCentre<Prospect> prospects;
    // Each failure makes a centre look worse, so that others get their turn.
    const auto worth = [](const Prospect& prospect) { return (prospect.worth + 1) * (2 + prospect.failedMoves) / 2; };
    const auto gain = [](const Prospect& prospect) { return prospect.gain * 2 / (2 + prospect.failedSplits); };
    for (bool moved = true; attempts > 0; --attempts) {
        if (moved)
            survey(prospects);
        const std::size_t to = std::ranges::max_element(prospects, {}, gain) - prospects.begin();
        std::size_t from = to;
        for (std::size_t centre = m_locked; centre < m_count; ++centre) {
            if (centre != to && (from == to || worth(prospects[centre]) < worth(prospects[from])))
                from = centre;
        }
        // Neighbours close the gap that a colour leaves, so a move that seems to lose may pay, up to a point.
        if (gain(prospects[to]) * 4 <= worth(prospects[from]))
            return;
        moved = from != to && tryMove(from, to, prospects[to].split);
        prospects[from].failedMoves = moved ? 0 : prospects[from].failedMoves + 1;
        prospects[to].failedSplits = moved ? 0 : prospects[to].failedSplits + 1;
    }
}

} // namespace wolf
