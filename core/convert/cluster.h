#pragma once

#include "core/convert/colour_points.h"

namespace wolf {

/// The sums over some samples, which are enough to find their best colour.
struct Cluster {
    std::array<std::int64_t, 6> sums{};
    std::int64_t weight = 0;

    /// Written out, since compilers don't unroll the loop at their usual settings and it runs for every sample.
    void add(const ColourPoint& point, std::int64_t times) {
        sums[0] += point[0] * times;
        sums[1] += point[1] * times;
        sums[2] += point[2] * times;
        sums[3] += point[3] * times;
        sums[4] += point[4] * times;
        sums[5] += point[5] * times;
        weight += times;
    }

    /// The weight must not be 0.
    ColourPoint mean() const;
    /// The squared error if `centre` stands for all samples, less a constant that depends on the samples alone.
    std::int64_t cost(const ColourPoint& centre) const;
    bool operator==(const Cluster&) const = default;
};

Cluster clusterOf(std::span<const Sample> samples);

/// The colours that the device can show. It remembers the points that it has worked out.
class Lattice {
public:
    Lattice() = default;
    explicit Lattice(bool drawsBlack) : m_drawsBlack(drawsBlack) {}

    ColourPoint point(Rgb565 colour) {
        Known& known = m_known[colour * 0x9E37'79B1U >> (32 - knownBits)];
        if (known.colour != colour)
            known = {colourPointOf(expand(colour)), colour};
        return known.point;
    }

    /// The colour that stands best for a cluster; 0x0000 only where that is drawn.
    Rgb565 nearest(const Cluster& cluster);

private:
    static constexpr int knownBits = 11;

    struct Known {
        ColourPoint point{};
        std::uint32_t colour = 0;
    };
    std::array<Known, 1 << knownBits> m_known{};
    bool m_drawsBlack = false;
};

/// A cluster in two parts, each with its best colour.
struct Split {
    std::array<Cluster, 2> parts;
    std::array<Rgb565, 2> colours{};
    std::int64_t cost = 0; ///< to be compared with Cluster::cost of the whole
    std::size_t firstSize = 0;
};

/// Finds a good split of one sample or more, and moves the first part to the front. Where all samples are alike, the
/// second part is empty and has the first one's colour.
Split splitOf(std::span<Sample> samples, const Cluster& whole, Lattice& lattice);

} // namespace wolf
