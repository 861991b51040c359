#include "core/changes/maps/terrain_brush.h"

#include "core/base/failure.h"
#include "core/formats/maps/editing/write_cells.h"
#include "core/model/bounds.h"

#include <algorithm>
#include <climits>
#include <deque>
#include <numeric>
#include <unordered_map>

namespace wolf {
namespace {

constexpr int markCount = 8;
/// For each mark, the step from a cell to the neighbour on that side or corner.
constexpr Point towardsMark[markCount] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
/// How far from the brush tiles are mended. Only terrains that have no tiles between them need more than one cell.
constexpr int mendedReach = 4;

using MarkWeights = std::array<int, markCount>;

/// A cell that has a point in common with another, and which of its marks that is.
struct MarkOfCell {
    Point cell;
    int mark = 0;
};

/// The neighbours that touch a side or a corner of the cell.
std::vector<MarkOfCell> neighboursAtMark(Point cell, int mark) {
    const auto next = [&](int way, int theirs) {
        const Point step = towardsMark[way % markCount];
        return MarkOfCell{{cell.x + step.x, cell.y + step.y}, theirs % markCount};
    };
    if (mark % 2 == 0)
        return {next(mark, mark + 4)};
    return {next(mark + 7, mark + 2), next(mark, mark + 4), next(mark + 1, mark + 6)};
}

TerrainMarks marksAsFlipped(const TerrainMarks& marks, Gid gid) {
    TerrainMarks flipped{};
    for (int mark = 0; mark < markCount; ++mark) {
        int now = gid & gidFlipDiagonal ? 14 - mark : mark;
        now = gid & gidFlipX ? 16 - now : now;
        flipped[(gid & gidFlipY ? 20 - now : now) % markCount] = marks[mark];
    }
    return flipped;
}

/// A value for each cell of a rectangle.
template <class Value>
struct CellValues {
    CellValues(Rect within, Value initial) : area(within), values(within.size().area(), initial), outside(initial) {}

    Value at(Point cell) const { return area.contains(cell) ? values[offsetOf(cell)] : outside; }
    void set(Point cell, Value value) {
        if (area.contains(cell))
            values[offsetOf(cell)] = value;
    }
    std::size_t offsetOf(Point cell) const { return area.size().offsetOf({cell.x - area.x, cell.y - area.y}); }

    Rect area;
    std::vector<Value> values;
    Value outside;
};

Rect mendedAreaOf(const Points& places) {
    Rect area;
    for (const Point place : places)
        area =
            joinedAreas(area, {place.x - mendedReach, place.y - mendedReach, 2 * mendedReach + 1, 2 * mendedReach + 1});
    return area;
}

class TerrainPainter {
public:
    TerrainPainter(const MapLevel& level, const MapLayer& layer, const TerrainBrush& brush, const Points& places,
                   bool erases)
        : m_level(level), m_layer(layer), m_brush(brush), m_places(places), m_erases(erases),
          m_terrain(static_cast<std::uint8_t>(brush.terrain)), m_tiles(brush.set.tiles),
          m_painted(mendedAreaOf(places), false), m_done(m_painted.area, false) {
        const int lone = brush.set.terrains.at(brush.terrain - 1).tile;
        if (!brush.paintsCorners() && lone >= 0 && std::ranges::count(m_tiles, lone, &TerrainTile::tile) == 0)
            m_tiles.push_back({lone});
        for (const TerrainTile& tile : m_tiles)
            m_tileOfGid[brush.firstGid + static_cast<Gid>(tile.tile)] = &tile;
        for (const Point place : places)
            m_painted.set(place, true);
    }

    CellChanges paintCorners() {
        CellValues<int> settled(m_painted.area, -1);
        std::deque<Point> waiting;
        for (const Point corner : m_places) {
            settled.set(corner, m_erases ? 0 : m_terrain);
            for (const Point cell : rectanglePoints({corner.x - 1, corner.y - 1, 2, 2}, true))
                waiting.push_back(cell);
        }
        for (; !waiting.empty(); waiting.pop_front()) {
            if (const Point cell = waiting.front(); claim(cell))
                fitCorners(cell, settled, waiting);
        }
        return std::move(m_changes);
    }

    CellChanges paintCells() {
        for (const Point place : m_places) {
            for (const Point cell : rectanglePoints({place.x - 1, place.y - 1, 3, 3}, true)) {
                if (claim(cell))
                    fitSides(cell);
            }
        }
        return std::move(m_changes);
    }

private:
    bool isOutside(Point cell) const { return !m_level.infinite && !m_layer.area.contains(cell); }

    /// Each cell is fitted once.
    bool claim(Point cell) {
        if (!m_done.area.contains(cell) || m_done.at(cell) || isOutside(cell))
            return false;
        m_done.set(cell, true);
        return true;
    }

    /// Returns the marks that the cell had before the stroke; nothing when its tile is not in the terrain set.
    std::optional<TerrainMarks> marksAt(Point cell) const {
        const Gid gid = gidAt(m_layer, cell);
        const auto found = m_tileOfGid.find(gid & gidNumber);
        return found == m_tileOfGid.end() ? std::nullopt : std::optional(marksAsFlipped(found->second->marks, gid));
    }

    /// The terrain that the cell or a neighbour had at a mark, apart from `ignored`.
    std::uint8_t markBefore(Point cell, int mark, int ignored = 0) const {
        std::vector<MarkOfCell> sharers = neighboursAtMark(cell, mark);
        sharers.insert(sharers.begin(), {cell, mark});
        for (const auto& [other, theirs] : sharers) {
            if (const auto marks = marksAt(other); marks && (*marks)[theirs] != 0 && (*marks)[theirs] != ignored)
                return (*marks)[theirs];
        }
        return 0;
    }

    bool showsTerrain(const TerrainMarks& marks) const {
        return marks == TerrainMarks{} || std::ranges::count(marks, m_terrain) > 0;
    }

    bool hasTerrain(Point cell) const {
        if (m_painted.at(cell))
            return !m_erases;
        const std::optional<TerrainMarks> marks = marksAt(cell);
        return marks && showsTerrain(*marks);
    }

    /// Past the map's edge, each terrain goes on as it is at the edge.
    bool joins(Point cell) const {
        const Rect area = m_layer.area;
        return hasTerrain(isOutside(cell) ? Point{std::clamp(cell.x, area.x, area.x + area.width - 1),
                                                  std::clamp(cell.y, area.y, area.y + area.height - 1)}
                                          : cell);
    }

    int misfit(const TerrainMarks& marks, const TerrainMarks& wanted, const MarkWeights& weights) const {
        int sum = 0;
        for (int mark = 0; mark < markCount; ++mark) {
            if (weights[mark] > 0 && marks[mark] != wanted[mark])
                sum += 2 * weights[mark] + (marks[mark] == m_terrain ? 0 : 1);
        }
        return sum;
    }

    const std::vector<const TerrainTile*>& bestTiles(const TerrainMarks& wanted, const MarkWeights& weights,
                                                     bool mustShow) {
        const auto [known, isNew] = m_best.try_emplace({wanted, weights, mustShow});
        std::vector<const TerrainTile*>& best = known->second;
        int least = INT_MAX;
        for (const TerrainTile& tile : isNew ? std::span<const TerrainTile>(m_tiles) : std::span<const TerrainTile>()) {
            const int own = misfit(tile.marks, wanted, weights);
            if ((mustShow && !showsTerrain(tile.marks)) || own > least)
                continue;
            if (std::exchange(least, own) > own)
                best.clear();
            best.push_back(&tile);
        }
        return best;
    }

    /// A tile that fits as well as any stays. Among others the cell's place decides, so a stroke looks the same however
    /// it is made.
    TerrainMarks choose(Point cell, const TerrainMarks& wanted, const MarkWeights& weights, bool mustShow) {
        const std::vector<const TerrainTile*>& best = bestTiles(wanted, weights, mustShow);
        const std::optional<TerrainMarks> held = marksAt(cell);
        if (best.empty() || (held && (!mustShow || showsTerrain(*held)) &&
                             misfit(*held, wanted, weights) <= misfit(best.front()->marks, wanted, weights)))
            return held.value_or(TerrainMarks{});
        const double all = std::accumulate(best.begin(), best.end(), 0.0,
                                           [](double sum, const TerrainTile* tile) { return sum + tile->chance; });
        std::uint32_t hash = static_cast<std::uint32_t>(cell.x) * 0x9E3779B1u + static_cast<std::uint32_t>(cell.y);
        hash = (hash ^ hash >> 15) * 0x85EBCA6Bu;
        hash = (hash ^ hash >> 13) * 0xC2B2AE35u;
        double left = all * (hash >> 16) / 65536;
        const auto drawn =
            std::ranges::find_if(best, [&](const TerrainTile* tile) { return (left -= tile->chance) < 0; });
        const TerrainTile& tile = drawn == best.end() ? *best.front() : **drawn;
        m_changes.push_back({cell, m_brush.firstGid + static_cast<Gid>(tile.tile)});
        return tile.marks;
    }

    void fitCorners(Point cell, CellValues<int>& settled, std::deque<Point>& waiting) {
        const auto cornerAt = [&](int mark) {
            return Point{cell.x + (towardsMark[mark].x + 1) / 2, cell.y + (towardsMark[mark].y + 1) / 2};
        };
        TerrainMarks wanted{};
        MarkWeights weights{};
        for (int mark = 1; mark < markCount; mark += 2) {
            const int known = settled.at(cornerAt(mark));
            wanted[mark] = known >= 0 ? static_cast<std::uint8_t>(known) : markBefore(cell, mark);
            weights[mark] = m_painted.at(cornerAt(mark)) ? 100 : known >= 0 ? 10 : 2;
        }
        if (wanted == TerrainMarks{}) {
            if (marksAt(cell))
                m_changes.push_back({cell, 0});
            return;
        }
        const TerrainMarks chosen = choose(cell, wanted, weights, false);
        for (int mark = 1; mark < markCount; mark += 2) {
            if (settled.at(cornerAt(mark)) >= 0)
                continue;
            settled.set(cornerAt(mark), chosen[mark]);
            for (const MarkOfCell& other : neighboursAtMark(cell, mark)) {
                if (chosen[mark] != wanted[mark] && marksAt(other.cell))
                    waiting.push_back(other.cell);
            }
        }
    }

    void fitSides(Point cell) {
        const bool isPainted = m_painted.at(cell);
        if (!hasTerrain(cell)) {
            if (isPainted && marksAt(cell))
                m_changes.push_back({cell, 0});
            return;
        }
        // The top counts most, since one sees at once when ground lacks its surface.
        const int corner = m_brush.set.marked == TerrainSet::Marked::Both ? 1 : 0;
        const MarkWeights weights{8, corner, 5, corner, 4, corner, 5, corner};
        TerrainMarks wanted{};
        for (int mark = 0; mark < markCount; ++mark) {
            const std::vector<MarkOfCell> others = neighboursAtMark(cell, mark);
            const bool isTouched = isPainted || std::ranges::any_of(others, [&](const MarkOfCell& other) {
                                       return m_painted.at(other.cell);
                                   });
            const bool isJoined =
                std::ranges::all_of(others, [&](const MarkOfCell& other) { return joins(other.cell); });
            const std::uint8_t another = markBefore(cell, mark, m_terrain);
            wanted[mark] = weights[mark] == 0 ? 0 : isJoined && (isTouched || another == 0) ? m_terrain : another;
        }
        choose(cell, wanted, weights, true);
    }

    const MapLevel& m_level;
    const MapLayer& m_layer;
    const TerrainBrush& m_brush;
    const Points& m_places;
    bool m_erases;
    std::uint8_t m_terrain;
    std::vector<TerrainTile> m_tiles;
    std::unordered_map<Gid, const TerrainTile*> m_tileOfGid;
    std::map<std::tuple<TerrainMarks, MarkWeights, bool>, std::vector<const TerrainTile*>> m_best;
    CellValues<bool> m_painted;
    CellValues<bool> m_done;
    CellChanges m_changes;
};

constexpr Size blockWithInnerCorners{5, 3};

/// The marks of a tile of a patch that is so many tiles wide and high.
TerrainMarks marksInPatch(Point cell, Size patch, bool withCorners) {
    TerrainMarks marks{};
    for (int mark = 0; mark < markCount; mark += withCorners ? 1 : 2) {
        const auto goesOn = [](int at, int step, int length) {
            return step == 0 || (at < 3 && at + step >= 0 && at + step < std::min(length, 3));
        };
        marks[mark] =
            goesOn(cell.x, towardsMark[mark].x, patch.width) && goesOn(cell.y, towardsMark[mark].y, patch.height);
    }
    return marks;
}

} // namespace

CellChanges terrainOn(const MapLevel& level, const MapLayer& layer, const TerrainBrush& brush, const Points& places,
                      bool erases) {
    TerrainPainter painter(level, layer, brush, places, erases);
    return brush.paintsCorners() ? painter.paintCorners() : painter.paintCells();
}

QString terrainBlockFault(Size size) {
    const bool fits = size == blockWithInnerCorners || (size.area() > 1 && std::max(size.width, size.height) <= 4);
    return fits ? QString()
                : QString("a terrain is a block of 2 to 4 tiles a side, a strip, or 5x3; choose such a block");
}

TerrainSet terrainOfBlock(const QString& name, const TileBlock& block, Gid firstGid) {
    if (const QString fault = terrainBlockFault(block.size); !fault.isEmpty())
        throw Failure(fault);
    const bool hasInner = block.size == blockWithInnerCorners;
    const Size patch = hasInner ? Size{3, 3} : block.size;
    const auto numberAt = [&](Point cell) { return static_cast<int>((block.at(cell) & gidNumber) - firstGid); };
    TerrainSet set{name,
                   hasInner ? TerrainSet::Marked::Both : TerrainSet::Marked::Sides,
                   {{name, numberAt({std::min(1, patch.width - 1), 0})}}};
    for (const Point cell : rectanglePoints({0, 0, patch.width, patch.height}, true)) {
        if (const TerrainMarks marks = marksInPatch(cell, patch, hasInner); marks == TerrainMarks{})
            set.terrains.front().tile = numberAt(cell);
        else
            set.tiles.push_back({numberAt(cell), marks});
    }
    for (int mark = 1; hasInner && mark < markCount; mark += 2) {
        // The tile that lacks a corner lies on the other side of the hole.
        const Point cell{patch.width + (1 - towardsMark[mark].x) / 2, (1 - towardsMark[mark].y) / 2};
        set.tiles.push_back({numberAt(cell), {1, 1, 1, 1, 1, 1, 1, 1}});
        set.tiles.back().marks[mark] = 0;
    }
    return set;
}

} // namespace wolf
