#include "core/suggest/pixels/cells.h"

#include "core/model/bounds.h"
#include "core/suggest/weights.h"

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

/// How much better the cells match when one is mirrored, as a share of what is drawn.
double mirrorGain(const Plane& plane, Rect one, Rect other) {
    int gain = 0;
    int drawn = 0;
    for (int y = 0; y < one.height; y += 1 + one.height / 32) {
        const std::uint32_t* a = plane.row(one.y + y) + one.x;
        const std::uint32_t* b = plane.row(other.y + y) + other.x;
        for (int x = 0; x < one.width; ++x) {
            drawn += a[x] != 0;
            gain += a[x] != 0 ? (a[x] == b[one.width - 1 - x]) - (a[x] == b[x]) : 0;
        }
    }
    return static_cast<double>(gain) / std::max(drawn, 1);
}

/// How well some column, or row, is the mirror image of another, as a walk to the left is of one to the right.
double mirroredLines(const Plane& plane, const Cutting& cutting, Size count, bool columns) {
    const int length = columns ? count.height : count.width;
    const auto cell = [&](int line, int step) {
        return cutting.cellAt(columns ? Point{line, step} : Point{step, line});
    };
    double best = 0;
    for (int one = 0; one < (columns ? count.width : count.height); ++one) {
        for (int other = 0; other < one; ++other) {
            double gain = 0;
            for (int step = 0; step < length; ++step)
                gain += mirrorGain(plane, cell(one, step), cell(other, step)) / length;
            best = std::max(best, gain);
        }
    }
    return best;
}

bool movesDownwards(const Plane& plane, const Cutting& cutting, const Cells& cells) {
    if (cells.isStrip())
        return cells.across.pairs == 0;
    if (std::max(cells.count.width, cells.count.height) <= 8) {
        const double lead =
            mirroredLines(plane, cutting, cells.count, true) - mirroredLines(plane, cutting, cells.count, false);
        if (std::abs(lead) > weights::cells::mirrorLead)
            return lead > 0;
    }
    return cells.down.overlay.likeness() > cells.across.overlay.likeness() + weights::cells::likenessLead;
}

Cells::Leftover leftoverOf(const Plane& plane, const Cutting& cutting, Size count) {
    const auto [width, height] = plane.size;
    const auto draws = [&](Rect area) { return drawnBounds(plane, area).width > 0; };
    const Rect last = cutting.cellAt({count.width - 1, count.height - 1});
    const Rect right{last.x + last.width, 0, width - last.x - last.width, height};
    const Rect below{0, last.y + last.height, width, height - last.y - last.height};
    const auto closesGrid = [&](int pixels) {
        return pixels == 0 || pixels == cutting.margin || pixels == cutting.spacing ||
               pixels == cutting.margin + cutting.spacing;
    };
    const bool isBorder = closesGrid(right.width) && closesGrid(below.height);
    if (!draws(right) && !draws(below))
        return isBorder ? Cells::Leftover::None : Cells::Leftover::Blank;
    const Rect second = cutting.cellAt({1, 1});
    const bool hasGridLines = draws({0, 0, cutting.margin, height}) ||
                              (count.width > 1 && draws({second.x - cutting.spacing, 0, cutting.spacing, height})) ||
                              (count.height > 1 && draws({0, second.y - cutting.spacing, width, cutting.spacing}));
    return isBorder && hasGridLines ? Cells::Leftover::None : Cells::Leftover::Drawn;
}

} // namespace

int Cells::drawnCount() const {
    return static_cast<int>(std::count(drawn.begin(), drawn.end(), true));
}

int Cells::usedCount() const {
    return static_cast<int>(drawn.rend() - std::find(drawn.rbegin(), drawn.rend(), true));
}

bool Cells::repeat() const {
    const auto equal = [](const CellLikeness& kin) {
        return kin.pairs == 0 || kin.overlay.same > weights::cells::equal;
    };
    return equal(across) && equal(down);
}

Cells cellsOf(const Plane& plane, const Cutting& cutting) {
    Cells cells{cutting.countIn(plane.size)};
    const auto [columns, rows] = cells.count;
    std::vector<ColourShares> shares;
    shares.reserve(cells.count.area());
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Rect area = cutting.cellAt({column, row});
            const int pixels = shares.emplace_back(colourShares(plane, area)).pixels;
            cells.drawn.push_back(pixels > 0);
            cells.solid += pixels >= area.width * area.height * weights::cells::filled;
            cells.hasHoles = cells.hasHoles || pixels < area.width * area.height;
            cells.bounds = joinedAreas(cells.bounds, drawnBounds(plane, area));
        }
    }
    cells.solid /= std::max(cells.drawnCount(), 1);
    cells.leftover = leftoverOf(plane, cutting, cells.count);

    const auto compare = [&](CellLikeness& kin, Point one, Point other) {
        if (!cells.count.contains(other) || !cells.isDrawn(one) || !cells.isDrawn(other))
            return;
        const Rect second = cutting.cellAt(other);
        const Overlay laid = overlay(plane, cutting.cellAt(one), plane, {second.x, second.y});
        const auto average = [weight = 1.0 / ++kin.pairs](double& mean, double next) {
            mean += (next - mean) * weight;
        };
        average(kin.colours, sharedColours(shares[cells.count.offsetOf(one)], shares[cells.count.offsetOf(other)]));
        average(kin.overlay.shape, laid.shape);
        average(kin.overlay.same, laid.same);
    };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            compare(cells.across, {column, row}, {column + 1, row});
            compare(cells.down, {column, row}, {column, row + 1});
        }
        compare(cells.wrapped, {columns - 1, row}, {0, row + 1});
    }
    cells.runsDown = movesDownwards(plane, cutting, cells);
    return cells;
}

} // namespace wolf
