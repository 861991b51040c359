#include "core/suggest/pixels/lines.h"

#include "core/suggest/weights.h"

#include <algorithm>

namespace wolf {
namespace {

Lines emptyLines(bool across, int length) {
    const std::vector<int> zeros(length);
    return {across, zeros, zeros, zeros, zeros, std::vector<bool>(length, true)};
}

/// `unevenness`: for each line, how much its own pixels differ from their neighbours.
void finishLines(Lines& lines, const std::vector<int>& unevenness) {
    for (int line = 0; line < lines.length(); ++line) {
        lines.flat[line] = unevenness[line] == 0;
        if (lines.drawn[line] == 0)
            continue;
        lines.first = lines.end == 0 ? line : lines.first;
        lines.end = line + 1;
    }
}

/// The colour that the figures are outlined in, or 0.
std::uint32_t outlineOf(const Plane& plane) {
    // A majority vote, in one pass and with no table.
    std::uint32_t leader = 0;
    std::int64_t lead = 0;
    std::int64_t rim = 0;
    for (int y = 0; y < plane.size.height; ++y) {
        const std::uint32_t* row = plane.row(y);
        for (int x = 1; x < plane.size.width; ++x) {
            if ((row[x] == 0) != (row[x - 1] == 0)) {
                leader = lead == 0 ? row[x] | row[x - 1] : leader;
                lead += leader == (row[x] | row[x - 1]) ? 1 : -1;
                ++rim;
            }
        }
    }
    if (lead * 2 <= rim)
        return 0;
    const auto drawn = std::ssize(plane.values) - std::ranges::count(plane.values, 0U);
    return std::ranges::count(plane.values, leader) * 2 < drawn ? leader : 0;
}

void countStraightEdges(const Plane& plane, PictureLines& lines) {
    using weights::tiles::straightEdge;
    const auto [width, height] = plane.size;
    std::vector<int> upright(width);
    int* const edgeBefore = upright.data();
    for (int y = 0; y < height; ++y) {
        const std::uint32_t* row = plane.row(y);
        const std::uint32_t* above = plane.row(std::max(y - 1, 0));
        for (int x = 0, level = 0; x < width; ++x) {
            edgeBefore[x] = x > 0 && row[x] != row[x - 1] ? edgeBefore[x] + 1 : 0;
            level = row[x] != above[x] ? level + 1 : 0;
            if (edgeBefore[x] >= straightEdge)
                ++lines.columns.straight[x];
            if (level >= straightEdge)
                ++lines.rows.straight[y];
        }
    }
}

} // namespace

PictureLines linesOf(const Plane& plane) {
    const auto [width, height] = plane.size;
    PictureLines lines{emptyLines(true, width), emptyLines(false, height)};
    auto& [columns, rows] = lines;
    const std::uint32_t outline = outlineOf(plane);
    std::vector<int> inColumn(width);
    std::vector<int> inRow(height);
    for (int y = 0; y < height; ++y) {
        const std::uint32_t* row = plane.row(y);
        const std::uint32_t* above = plane.row(std::max(y - 1, 0));
        for (int x = 0; x < width; ++x) {
            const std::uint32_t here = row[x];
            const std::uint32_t left = row[std::max(x - 1, 0)];
            if ((here | left | above[x]) == 0)
                continue;
            const int sideways = std::min(colourGap(here, left), unlikeColours);
            const int downwards = std::min(colourGap(here, above[x]), unlikeColours);
            columns.change[x] += sideways;
            inRow[y] += sideways;
            rows.change[y] += downwards;
            inColumn[x] += downwards;
            if (here != 0) {
                ++columns.drawn[x];
                ++rows.drawn[y];
                columns.joined[x] += left != 0 && (left != outline || here != outline);
                rows.joined[y] += above[x] != 0 && (above[x] != outline || here != outline);
            }
        }
    }
    countStraightEdges(plane, lines);
    finishLines(columns, inColumn);
    finishLines(rows, inRow);
    return lines;
}

} // namespace wolf
