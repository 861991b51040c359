#include "core/convert/cluster.h"

#include <algorithm>
#include <limits>

namespace wolf {
namespace {

constexpr int fullChannel = 255 * unitsPerLevel;

/// Cuts space into slices across the line from a cluster's mean to its farthest sample. That line is close to the
/// cluster's long axis, and where there is a small detail of another colour, such as an eye, it points at that.
class Slicer {
public:
    static constexpr int count = 16;

    Slicer(std::span<const Sample> samples, const ColourPoint& mean) : m_mean(mean) {
        for (const Sample& sample : samples) {
            if (const int distance = squaredDistance(sample.point, mean); distance > m_length) {
                m_length = distance;
                m_farthest = sample.point;
            }
        }
        m_scale = (std::int64_t{count} << 32) / (4 * m_length + 1);
    }

    int sliceOf(const ColourPoint& point) const {
        const auto along = [&](int axis) { return (point[axis] - m_mean[axis]) * (m_farthest[axis] - m_mean[axis]); };
        const int reach = along(0) + along(1) + along(2) + along(3) + along(4) + along(5);
        return static_cast<int>(2 * (reach + m_length) * m_scale >> 32);
    }

private:
    ColourPoint m_mean;
    ColourPoint m_farthest = m_mean;
    int m_length = 0; ///< squared
    std::int64_t m_scale = 0;
};

/// The last slice of the first part, by Otsu's method: the cut that leaves the least variance.
int bestCut(const std::array<std::int64_t, Slicer::count>& weights, std::int64_t total) {
    constexpr int precision = 64;
    std::int64_t moment = 0;
    for (int slice = 0; slice < Slicer::count; ++slice)
        moment += weights[slice] * slice * precision;
    int cut = Slicer::count - 1;
    std::int64_t most = 0;
    std::int64_t firstWeight = 0;
    std::int64_t firstMoment = 0;
    for (int slice = 0; slice < Slicer::count; ++slice) {
        firstWeight += weights[slice];
        firstMoment += weights[slice] * slice * precision;
        if (weights[slice] == 0 || firstWeight == total)
            continue;
        const std::int64_t gap = (moment - firstMoment) / (total - firstWeight) - firstMoment / firstWeight;
        const auto [lighter, heavier] = std::minmax({firstWeight, total - firstWeight});
        const std::int64_t gain = gap * gap * heavier / total * lighter;
        if (gain > most) {
            most = gain;
            cut = slice;
        }
    }
    return cut;
}

} // namespace

ColourPoint Cluster::mean() const {
    ColourPoint mean{};
    for (std::size_t axis = 0; axis < sums.size(); ++axis)
        mean[axis] = static_cast<std::int16_t>((sums[axis] + (sums[axis] < 0 ? -weight : weight) / 2) / weight);
    return mean;
}

std::int64_t Cluster::cost(const ColourPoint& centre) const {
    std::int64_t cost = 0;
    for (std::size_t axis = 0; axis < sums.size(); ++axis)
        cost += centre[axis] * (centre[axis] * weight - 2 * sums[axis]);
    return cost;
}

Cluster clusterOf(std::span<const Sample> samples) {
    Cluster cluster;
    for (const Sample& sample : samples)
        cluster.add(sample.point, sample.weight);
    return cluster;
}

Rgb565 Lattice::nearest(const Cluster& cluster) {
    const ColourPoint mean = cluster.mean();
    const auto below = [&](int axis, int top) { return std::min(mean[axis] * top / fullChannel, top - 1); };
    const int corner = below(0, 31) << 11 | below(1, 63) << 5 | below(2, 31);
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const int step : {0x0000, 0x0001, 0x0020, 0x0021, 0x0800, 0x0801, 0x0820, 0x0821}) {
        if (const auto colour = static_cast<Rgb565>(corner + step); colour != 0 || m_drawsBlack)
            least = std::min(least, std::int64_t{squaredDistance(point(colour), mean)} << 16 | colour);
    }
    return static_cast<Rgb565>(least);
}

Split splitOf(std::span<Sample> samples, const Cluster& whole, Lattice& lattice) {
    const Slicer slicer(samples, whole.mean());
    std::array<std::int64_t, Slicer::count> weights{};
    for (const Sample& sample : samples)
        weights[slicer.sliceOf(sample.point)] += sample.weight;
    const int cut = bestCut(weights, whole.weight);

    // Not std::partition: this has no branch to mispredict.
    std::size_t firstSize = 0;
    for (Sample& sample : samples) {
        const bool isFirst = slicer.sliceOf(sample.point) <= cut;
        std::swap(sample, samples[firstSize]);
        firstSize += isFirst ? 1 : 0;
    }
    Split split{{clusterOf(samples.first(firstSize)), clusterOf(samples.subspan(firstSize))}, {}, 0, firstSize};
    for (std::size_t part = 0; part < 2; ++part) {
        split.colours[part] = split.parts[part].weight > 0 ? lattice.nearest(split.parts[part]) : split.colours[0];
        split.cost += split.parts[part].cost(lattice.point(split.colours[part]));
    }
    return split;
}

} // namespace wolf
