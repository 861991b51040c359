#pragma once

#include "core/convert/cluster.h"
#include "core/model/device.h"

namespace wolf {

/// K-means whose centres are always device colours, with a way out of its local minima.
class PaletteSearch {
public:
    /// The first `locked` colours of `palette` never change. There is at least one sample, and none weighs 0.
    PaletteSearch(std::vector<Sample> samples, std::span<const Rgb565> palette, std::size_t locked, Lattice& lattice);

    /// Matches the samples and moves each colour to the best place for its own, until none moves.
    void settle(int mostRounds);

    /// Tries moving the least useful colour to where another is needed most, and keeps the moves that help.
    void relocate(int attempts);

    std::vector<Rgb565> palette() const;

private:
    template <typename T>
    using PerCentre = std::array<T, slotCount>;

    struct State {
        PerCentre<Rgb565> colours{};
        PerCentre<ColourPoint> centres{};
        PerCentre<Cluster> clusters{};
        std::vector<std::uint8_t> owners; ///< each sample's cluster
    };

    /// How much a cluster's centre lowers the error, and how much a second centre in that cluster would.
    struct Prospect {
        std::int64_t worth = 0;
        std::int64_t gain = 0;
        Split split;
        Cluster splitFor;
        int failedMoves = 0;
        int failedSplits = 0;
    };

    void place(std::size_t centre, Rgb565 colour);
    std::span<const ColourPoint> centres() const { return {m_state.centres.data(), m_count}; }
    const Cluster& cluster(std::size_t centre) const { return m_state.clusters[centre]; }
    std::int64_t cost() const;
    bool improve();
    void survey(PerCentre<Prospect>& prospects);
    bool tryMove(std::size_t from, std::size_t to, const Split& split);

    Lattice& m_lattice;
    std::size_t m_count;
    std::size_t m_locked;
    std::vector<Sample> m_samples;
    std::vector<PointBlock> m_blocks;
    std::vector<Match> m_best;
    std::vector<Match> m_second;
    State m_state;
};

} // namespace wolf
