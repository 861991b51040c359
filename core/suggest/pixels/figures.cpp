#include "core/suggest/pixels/cutting.h"

#include "core/suggest/weights.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace wolf {
namespace {

constexpr int leastPitch = 5;
constexpr int mostPitch = 640;

/// Cuts at even distances along one side. A pitch as long as the side cuts nothing.
struct Pitch {
    int distance = 0;
    int spacing = 0; ///< that the last cell lacks
    double score = 0;
};

/// How alike the picture is to itself, moved along one side.
class Echo {
public:
    Echo(const Plane& plane, const Lines& lines) : m_plane(plane), m_lines(lines) {}

    double at(int distance) {
        const auto [known, fresh] = m_known.try_emplace(distance);
        if (fresh && distance < m_lines.end) {
            const Point moved = m_lines.across ? Point{distance, 0} : Point{0, distance};
            const Size drawn =
                m_lines.across ? Size{m_lines.end, m_plane.size.height} : Size{m_plane.size.width, m_lines.end};
            known->second =
                overlay(m_plane, {0, 0, drawn.width - moved.x, drawn.height - moved.y}, m_plane, moved).likeness();
        }
        return known->second;
    }

private:
    const Plane& m_plane;
    const Lines& m_lines;
    std::map<int, double> m_known;
};

/// From 1, when no cut meets a figure and every cell has one, to 0 when cuts go through their middles.
double cleanness(const Lines& lines, int pitch) {
    double crossed = 0;
    double thickest = 0;
    int cells = 0;
    int used = 0;
    for (int start = 0; start < lines.end; start += pitch, ++cells) {
        const auto cell = lines.joined.begin() + start;
        const int peak = *std::max_element(cell, cell + std::min(pitch, lines.length() - start));
        thickest += peak;
        used += peak > 0;
        crossed += start > 0 ? *cell : 0;
    }
    if (used < 2)
        return 0;
    const double share = static_cast<double>(used) / cells;
    return (1 - crossed / (used - 1) / (thickest / used)) * (share > weights::pitch::mostlyUsed ? 1 : share) *
           (lines.first < pitch ? 1 : weights::pitch::emptyStart);
}

/// Whether blank lines split most cells into parts of some size: then a cell holds several figures.
double crowding(const Lines& lines, int pitch) {
    int crowded = 0;
    int cells = 0;
    for (int start = 0; start < lines.end; start += pitch, ++cells) {
        const int end = std::min(start + pitch, lines.end);
        int total = 0;
        int largest = 0;
        for (int line = start, run = 0; line < end; ++line) {
            run = (lines.joined[line] > 0 ? run : 0) + lines.drawn[line];
            total += lines.drawn[line];
            largest = std::max(largest, run);
        }
        crowded += largest < total * weights::pitch::oneFigure;
    }
    return static_cast<double>(crowded) / cells;
}

/// From 1, when the art lies in the middle of each cell, to 0.
double centring(const Lines& lines, int pitch) {
    using namespace weights::pitch;
    constexpr double middle = 0.5;
    double off = 0;
    int cells = 0;
    for (int start = 0; start < lines.end; start += pitch) {
        double weight = 0;
        double moment = 0;
        for (int line = start; line < std::min(start + pitch, lines.end); ++line) {
            weight += lines.drawn[line];
            moment += lines.drawn[line] * (line - start + middle);
        }
        off += weight > 0 ? std::abs(moment / weight / pitch - middle) : 0;
        cells += weight > 0;
    }
    return std::clamp(centredAtBest - centringSlope * off / std::max(cells, 1), 0.0, 1.0);
}

/// How unlikely it is that cuts at random places would all miss the art.
double surprise(const Lines& lines, int pitch) {
    const auto blank = std::count(lines.joined.begin() + lines.first, lines.joined.begin() + lines.end, 0);
    const int cuts = (lines.end - 1) / pitch;
    return 1 - std::pow(static_cast<double>(blank) / (lines.end - lines.first), cuts);
}

/// Of the edges in the cells, the share that a mirror through the middle of each finds again. Flat areas mirror well
/// whatever the pitch, so they do not count.
double symmetry(const Plane& plane, int pitch) {
    const int stride = static_cast<int>(plane.size.area() / 12'000) | 1;
    int edges = 0;
    int mirrored = 0;
    for (int y = 0; y < plane.size.height; y += stride) {
        for (int start = 0; start + pitch <= plane.size.width; start += pitch) {
            const std::uint32_t* cell = plane.row(y) + start;
            for (int x = 1; x < pitch; ++x) {
                if (cell[x] != cell[x - 1]) {
                    ++edges;
                    mirrored += cell[x] == cell[pitch - 1 - x] && cell[x - 1] == cell[pitch - x];
                }
            }
        }
    }
    return mirrored / (edges + weights::pitch::fewEdges);
}

/// How the pitch meets the far edge, as a factor of its score; 0 when a figure would be lost there.
double edgeFit(const Lines& lines, Pitch& pitch) {
    const int over = lines.length() % pitch.distance;
    if (over == 0)
        return 1;
    // Padded, as to a power of two.
    if (lines.end <= lines.length() - over)
        return weights::pitch::padded;
    pitch.spacing = pitch.distance - over;
    for (int gap = pitch.distance; pitch.spacing <= 4 && gap < lines.length(); gap += pitch.distance)
        for (int line = gap - pitch.spacing; line < gap; ++line)
            if (lines.drawn[line] > 0)
                return 0;
    return pitch.spacing <= 4 && over >= leastPitch ? weights::pitch::lastGapMissing : 0;
}

/// Frames of 15 that were padded to a power of two divide by 16 as well, and drift through those cells.
bool isPaddedInstead(int distance, const Lines& lines, Echo& echo) {
    const int less = distance - 1;
    return lines.end <= lines.length() / less * less &&
           echo.at(less) > echo.at(distance) * weights::pitch::clearlyCloser &&
           cleanness(lines, less) >= cleanness(lines, distance);
}

double scoreOf(int distance, const Lines& lines, Echo& echo) {
    using namespace weights::pitch;
    const double here = echo.at(distance);
    const double trough = std::max(echo.at(distance / 2), echo.at(distance * 3 / 4));
    const double nearby = std::max(echo.at(distance - 1), echo.at(distance + 1));
    const double repeat = std::clamp(
        std::max((here - trough) * overTrough, (here - nearby) * overNeighbours) / (here + faintEcho), 0.0, 1.0);
    const bool divides = lines.length() % distance == 0 && !isPaddedInstead(distance, lines, echo);
    const double fit = divides ? 1 : here > nearby ? unevenPeak + unevenPeakPerEcho * here : unevenSlope;
    const double clean = std::max(cleanness(lines, distance), 0.0);
    const double apart =
        clean * clean * (forSurprise * surprise(lines, distance) + forCentring * centring(lines, distance));
    return fit * (apart + repeat * (forRepeat + forCleanRepeat * clean + forCloseRepeat * here)) -
           forCrowding * crowding(lines, distance);
}

/// The best few, and last the whole side.
std::vector<Pitch> pitchesAlong(const Plane& plane, const Lines& lines) {
    using namespace weights::pitch;
    constexpr std::size_t mostTried = 24;
    std::vector<Pitch> pitches;
    for (int distance = leastPitch; distance <= std::min((lines.length() + 4) / 2, mostPitch); ++distance) {
        Pitch pitch{distance};
        const double fit = edgeFit(lines, pitch);
        const double clean = fit > 0 ? cleanness(lines, distance) : 0;
        if (fit < 1 && clean < cleanWhenUneven)
            continue;
        pitch.score = fit * std::max(clean, 0.0);
        pitches.push_back(pitch);
    }
    const auto keepBest = [&](std::size_t count) {
        std::ranges::stable_sort(pitches, std::greater(), &Pitch::score);
        pitches.resize(std::min(pitches.size(), count));
    };
    keepBest(mostTried);
    Echo echo(plane, lines);
    const double wholeSymmetry = lines.across ? symmetry(plane, lines.length()) : 0;
    for (Pitch& pitch : pitches) {
        pitch.score = scoreOf(pitch.distance, lines, echo);
        // Chests, coins and blasts are symmetric, even where they touch or differ.
        if (lines.across && lines.length() % pitch.distance == 0)
            pitch.score +=
                std::clamp(symmetry(plane, pitch.distance) - wholeSymmetry - chanceSymmetry, 0.0, mostForSymmetry);
    }
    // Two frames side by side repeat as well as one does.
    std::ranges::sort(pitches, {}, &Pitch::distance);
    for (Pitch& larger : pitches)
        for (const Pitch& smaller : pitches)
            if (smaller.distance < larger.distance && larger.distance % smaller.distance == 0 &&
                smaller.score > std::max(goodPart, larger.score * goodPartShare))
                larger.score = std::min(larger.score, smaller.score - multipleLag);
    keepBest(6);
    const double best = pitches.empty() ? 0 : pitches.front().score;
    pitches.push_back({lines.length(), 0,
                       std::clamp(uncutAtBest - uncutPerRival * best, uncutLeast, uncutMost) -
                           uncutCrowding * crowding(lines, lines.length())});
    return pitches;
}

} // namespace

std::vector<Cutting> cuttingsByFigures(const Plane& plane, const PictureLines& lines) {
    using namespace weights::grid;
    using weights::pitch::uncutMost;
    const auto [width, height] = plane.size;
    std::vector<Cutting> cuttings;
    if (lines.columns.end == 0)
        return cuttings;
    const std::vector<Pitch> rowPitches = pitchesAlong(plane, lines.rows);
    for (const Pitch& across : pitchesAlong(plane, lines.columns)) {
        for (const Pitch& down : rowPitches) {
            const bool oneColumn = across.distance == width;
            const bool oneRow = down.distance == height;
            if ((oneColumn && oneRow) || (!oneColumn && !oneRow && across.spacing != down.spacing))
                continue;
            const int spacing = std::max(across.spacing, down.spacing);
            const Size cell{across.distance - across.spacing, down.distance - down.spacing};
            const double slimness =
                static_cast<double>(std::max(cell.width, cell.height)) / std::min(cell.width, cell.height);
            // An uncut side says nothing for a cutting, but it may speak against it.
            double score = oneRow      ? across.score + down.score - uncutMost
                           : oneColumn ? down.score + across.score - uncutMost - forColumn
                                       : (across.score + down.score + std::min(across.score, down.score)) / 3;
            score += cell.width == cell.height ? (oneRow && width >= 3 * height ? squareInStrip : square)
                                               : -perSlimness * std::clamp(slimness - usualSlimness, 0.0, mostSlimness);
            // The halves of a ring are no two rows.
            if (down.distance * 2 == height && width >= 3 * height && cell.width > cell.height)
                score -= halvedStrip;
            if (score > leastScore)
                cuttings.push_back({cell, 0, spacing, Cutting::Sign::Figures, score});
        }
    }
    return cuttings;
}

} // namespace wolf
