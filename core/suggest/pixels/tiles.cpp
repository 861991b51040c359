#include "core/suggest/pixels/cutting.h"

#include "core/suggest/weights.h"

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

constexpr int leastTile = 6;
constexpr int mostTile = 256;

/// Whether the lines at `start`, and every `step` from there, change more than those around them.
struct Seams {
    double rank = 0; ///< summed: 1 for a line that beats all of its neighbours, 0 by chance
    int count = 0;

    /// `changes` has a figure for each of the lines.
    void add(const Lines& lines, const std::vector<int>& changes, int start, int step, int reach) {
        for (int cut = start; cut < lines.end; cut += step) {
            // Tiles with an outline change on both sides of the cut, and not at it.
            const int beside = std::min(changes[cut - 1], changes[std::min(cut + 1, lines.length() - 1)]);
            const int change = std::max(changes[cut], beside);
            int balance = 0;
            int others = 0;
            for (int line = std::max(cut - reach, 1); line < std::min(cut + reach, lines.length()); ++line) {
                if (std::abs(line - cut) > 1) {
                    balance += (change > changes[line]) - (change < changes[line]);
                    ++others;
                }
            }
            if (cut >= lines.first && others > 0) {
                rank += static_cast<double>(balance) / others;
                ++count;
            }
        }
    }
    double strength() const { return rank / (count + weights::tiles::fewCuts); }
};

bool isUsualTile(int side) {
    return side % 8 == 0;
}

double usualnessOf(int side) {
    using namespace weights::tiles;
    return side == 16 ? side16 : side == 32 ? side32 : side == 8 ? side8 : isUsualTile(side) ? sideOfEights : otherSide;
}

/// The strength of the cuts of this side that its multiples lack: half a tile is no tile.
double ownSeams(const PictureLines& lines, std::vector<int> Lines::*changes, int side, int leastCuts = 0) {
    Seams all;
    Seams odd;
    for (const Lines* along : {&lines.columns, &lines.rows}) {
        all.add(*along, along->*changes, side, side, side - 1);
        odd.add(*along, along->*changes, side, 2 * side, side - 1);
    }
    return all.count < leastCuts ? 0 : std::min(all.strength(), odd.rank / (odd.count + weights::tiles::fewOddCuts));
}

/// Whether cells so placed fill the side, but for a last margin or gap, or what is empty.
bool fillsSide(const Lines& lines, int margin, int side, int spacing) {
    const int end = margin + (lines.length() - margin + spacing) / (side + spacing) * (side + spacing) - spacing;
    if (end == margin + side)
        return lines.length() == end + margin;
    return end > margin && (lines.length() - end <= std::max(margin, spacing) || lines.end <= end);
}

/// Whether the lines outside these cells are blank, and the cells reach their edges.
bool hasGaps(const Lines& lines, int margin, int side, int spacing) {
    int count = 0;
    int reached = 0;
    int marred = 0; // In a large sheet, some tile spills over.
    const int mostMarred = lines.length() / (side + spacing) * spacing / 12;
    for (int start = margin, line = 0; start + side <= lines.length(); start += side + spacing, ++count) {
        for (; line < start; ++line)
            if (!lines.flat[line] && ++marred > mostMarred)
                return false;
        line += side;
        reached += !lines.flat[start] && !lines.flat[line - 1];
    }
    return reached * 4 >= count;
}

/// Whether each cell's edges are repeated outwards, as tools do to keep neighbours from bleeding in.
bool isExtruded(const Lines& lines, int margin, int side, int spacing) {
    if (spacing != 2 * margin || margin > 2)
        return false;
    int count = 0;
    int lively = 0; // Flat and enlarged pictures repeat their lines too.
    for (int start = margin; start + side + margin <= lines.length(); start += side + spacing, ++count) {
        for (int step = 0; step < margin; ++step)
            if (lines.change[start - step] != 0 || lines.change[start + side + step] != 0)
                return false;
        lively += lines.change[start + 1] > 0 && lines.change[start + 2] > 0 && lines.change[start + side - 1] > 0;
    }
    return lively >= 2 && lively * 2 >= count;
}

} // namespace

std::vector<Cutting> cuttingsBySeams(const PictureLines& lines) {
    using namespace weights::tiles;
    const int width = lines.columns.length();
    const int height = lines.rows.length();
    std::vector<Cutting> cuttings;
    bool hasEights = false;
    for (int side = leastTile; side <= std::min({width, height, mostTile}); ++side) {
        const int dividing = (width % side == 0) + (height % side == 0);
        if (std::max(width, height) < 2 * side ||
            (dividing < 2 && ((side != 16 && side != 32) || std::min(width, height) < 4 * side)))
            continue;
        // In art of few colours, a seam changes no more than any other line does. It is only straighter.
        const double straight = ownSeams(lines, &Lines::straight, side, leastStraightCuts);
        const double seams = std::max(ownSeams(lines, &Lines::change, side), straight);
        const bool eights =
            side == 8 && width <= smallSheet && std::min(width, height) * 2 >= smallSheet && straight >= clearEights;
        hasEights = hasEights || eights;
        const double usual = eights ? side8InSmallSheet : usualnessOf(side);
        const double score = seams * usual * (width == 2 * side && height >= 4 * width ? halvedColumn : 1) *
                             (dividing == 2   ? 1
                              : dividing == 1 ? oneSideLeftOver
                                              : bothLeftOver);
        if (score > weights::grid::leastScore)
            cuttings.push_back({{side, side}, 0, 0, Cutting::Sign::Seams, score});
    }
    // Every cut of a tile's double is a seam too.
    for (Cutting& larger : cuttings)
        for (const Cutting& smaller : cuttings)
            if (smaller.cell.width < larger.cell.width && larger.cell.width % smaller.cell.width == 0 &&
                smaller.score >
                    std::max(goodPart, larger.score * (smaller.cell.width < 16 && !hasEights ? 1 : goodPartShare)))
                larger.score = std::min(larger.score, smaller.score - multipleLag);
    return cuttings;
}

std::vector<Cutting> cuttingsByGaps(const PictureLines& lines) {
    using namespace weights::tiles;
    constexpr int widestGap = 10;
    const Size size{lines.columns.length(), lines.rows.length()};
    std::vector<Cutting> cuttings;
    for (int margin = 0; margin <= widestGap; ++margin) {
        for (int spacing = 1; spacing <= widestGap; ++spacing) {
            if (margin != 0 && margin != spacing && 2 * margin != spacing && std::max(margin, spacing) > 2)
                continue;
            for (int side = leastTile; side <= std::min({size.width - margin, size.height - margin, mostTile});
                 ++side) {
                const auto fits = [&](const Lines& along) {
                    return fillsSide(along, margin, side, spacing) &&
                           (hasGaps(along, margin, side, spacing) || isExtruded(along, margin, side, spacing));
                };
                Cutting cutting{{side, side}, margin, spacing, Cutting::Sign::Gaps};
                const Size count = cutting.countIn(size);
                if (count.area() < 3 || !fits(lines.columns) || !fits(lines.rows))
                    continue;
                // Figures that leave room in plain cells look the same.
                const int pitch = side + spacing;
                const bool plain = size.width % pitch == 0 && size.height % pitch == 0;
                if ((plain && (!isUsualTile(side) || isUsualTile(pitch))) || (spacing > 4 && !isUsualTile(side)))
                    continue;
                cutting.score = std::min(mostForGaps, perGap * (count.width + count.height)) +
                                gapsOfUsualTile * isUsualTile(side) - gapsPerSide * side;
                cuttings.push_back(cutting);
            }
        }
    }
    return cuttings;
}

} // namespace wolf
