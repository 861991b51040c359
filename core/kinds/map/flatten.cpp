#include "core/kinds/map/flatten.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/edit/shapes.h"
#include "core/model/bounds.h"

#include <algorithm>
#include <set>

namespace wolf {
namespace {

/// Larger cells are halved: a small screen shows little of one, and a part of it may be used again.
constexpr int largestFlatCell = 64;
constexpr int smallestHalvedCell = 8;

/// A stamp on top of a smaller pile. Cells that show the same share a pile, and pile 0 is empty.
struct Pile {
    std::uint32_t under = 0;
    const Stamp* stamp = nullptr;
    Point corner; ///< of the stamp, from the cell's

    bool operator==(const Pile&) const = default;
};

struct PileHash {
    std::size_t operator()(const Pile& pile) const {
        return qHashMulti(0, pile.under, pile.stamp, pile.corner.x, pile.corner.y);
    }
};

/// Straight alpha, rounded.
Rgba laidOnPixel(Rgba top, Rgba bottom) {
    if (top.a == 255 || bottom.a == 0)
        return top;
    const int ofTop = top.a * 255;
    const int ofBottom = bottom.a * (255 - top.a);
    const int all = ofTop + ofBottom;
    const auto mixed = [&](int above, int below) {
        return static_cast<std::uint8_t>((above * ofTop + below * ofBottom + all / 2) / all);
    };
    return {mixed(top.r, bottom.r), mixed(top.g, bottom.g), mixed(top.b, bottom.b),
            static_cast<std::uint8_t>((all + 127) / 255)};
}

void drawPileOn(Picture& cell, const Pile& pile, std::uint32_t ms) {
    const Stamp& stamp = *pile.stamp;
    const Picture& frame = stamp.frames[std::ranges::upper_bound(stamp.endMs, ms) - stamp.endMs.begin()];
    const auto [left, top] = pile.corner;
    for (int y = std::max(0, top); y < std::min(cell.size.height, top + frame.size.height); ++y) {
        for (int x = std::max(0, left); x < std::min(cell.size.width, left + frame.size.width); ++x)
            cell.at({x, y}) = laidOnPixel(frame.at({x - left, y - top}), cell.at({x, y}));
    }
}

class Flattener {
public:
    Flattener(const MapLevel& level, const LayerStack& stack, Stamps& stamps, MapInks& inks)
        : m_level(level), m_stack(stack), m_stamps(stamps), m_inks(inks), m_place(stack.layers.front()->place) {
        visit([&](const Stamp& stamp, Point corner) {
            m_drawn = joinedAreas(m_drawn, {corner.x, corner.y, stamp.size().width, stamp.size().height});
        });
        if (stack.within)
            m_drawn = intersection(m_drawn, *stack.within);
    }

    bool drawsNothing() const { return m_drawn.width <= 0 || m_drawn.height <= 0; }

    /// One of the cells has its corner at `phase`.
    Flattened cutInto(Size cell, Point phase) {
        Flattened flat{gridOver(cell, phase)};
        const std::vector<std::uint32_t> pileOfCell = pileUp(flat.cells);
        std::vector<int> valueOfPile(m_piles.size(), -1);
        std::map<std::vector<TileLoop>, int> valueOfTile{{{}, 0}};
        flat.cells.values.reserve(pileOfCell.size());
        for (const std::uint32_t pile : pileOfCell) {
            int& value = valueOfPile[pile];
            if (value < 0)
                value =
                    valueOfTile.try_emplace(loopsOf(pile, cell), static_cast<int>(valueOfTile.size())).first->second;
            if (value > limits::mapTiles)
                refuse(QString("a level may have at most %1 different tiles; split it").arg(limits::mapTiles));
            flat.cells.values.push_back(static_cast<std::uint16_t>(value));
        }
        flat.tiles.resize(valueOfTile.size() - 1);
        for (const auto& [loops, value] : valueOfTile) {
            if (value > 0)
                flat.tiles[value - 1] = {cell, loops};
        }
        return flat;
    }

private:
    [[noreturn]] void refuse(const QString& message) const { throw Failure(error(Code::TooLarge, m_place, message)); }

    void visit(const Stamps::Visitor& visitor) {
        // A cell at the edge is drawn whole, with all that lies on it.
        std::optional<Rect> around = m_stack.within;
        if (around) {
            constexpr int margin = 2 * largestFlatCell;
            around = {around->x - margin, around->y - margin, around->width + 2 * margin, around->height + 2 * margin};
        }
        for (const MapLayer* layer : m_stack.layers)
            m_stamps.visit(m_level, *layer, around, visitor);
    }

    CellGrid gridOver(Size cell, Point phase) const {
        const auto start = [](int at, int side, int from) {
            return from + static_cast<int>(flooredQuotient(at - from, side)) * side;
        };
        const Point corner{start(m_drawn.x, cell.width, phase.x), start(m_drawn.y, cell.height, phase.y)};
        const Size count{(m_drawn.x + m_drawn.width - corner.x + cell.width - 1) / cell.width,
                         (m_drawn.y + m_drawn.height - corner.y + cell.height - 1) / cell.height};
        if (count.area() > limits::mapCells)
            refuse(QString("these layers spread over more than %1 cells; move them closer").arg(limits::mapCells));
        return {corner, cell, count};
    }

    std::vector<std::uint32_t> pileUp(const CellGrid& grid) {
        m_piles = {Pile{}};
        std::unordered_map<Pile, std::uint32_t, PileHash> known;
        std::vector<std::uint32_t> pileOfCell(grid.count.area());
        const Size cell = grid.cell;
        visit([&](const Stamp& stamp, Point corner) {
            const Rect on{corner.x - grid.corner.x, corner.y - grid.corner.y, stamp.size().width, stamp.size().height};
            for (int y = std::max(0, on.y / cell.height); y < grid.count.height && y * cell.height < on.y + on.height;
                 ++y) {
                for (int x = std::max(0, on.x / cell.width); x < grid.count.width && x * cell.width < on.x + on.width;
                     ++x) {
                    std::uint32_t& number = pileOfCell[grid.count.offsetOf({x, y})];
                    const Point from{on.x - x * cell.width, on.y - y * cell.height};
                    const bool hidesAll =
                        stamp.isOpaque && Rect{-from.x, -from.y, cell.width, cell.height}.fitsIn(on.size());
                    const Pile pile{hidesAll ? 0 : number, &stamp, from};
                    const auto [found, isNew] = known.try_emplace(pile, static_cast<std::uint32_t>(m_piles.size()));
                    if (isNew)
                        m_piles.push_back(pile);
                    m_stamps.spend(isNew ? std::max<std::size_t>(cell.area(), 64) : 4, m_place);
                    number = found->second;
                }
            }
        });
        return pileOfCell;
    }

    /// The stamps are drawn together for as long as their animations have one length.
    std::vector<TileLoop> loopsOf(std::uint32_t top, Size cell) {
        std::vector<const Pile*> piles;
        for (std::uint32_t number = top; number != 0; number = m_piles[number].under)
            piles.push_back(&m_piles[number]);
        std::ranges::reverse(piles);

        std::vector<TileLoop> loops;
        for (auto first = piles.begin(); first != piles.end();) {
            std::set<std::uint32_t> ends;
            auto last = first;
            for (; last != piles.end(); ++last) {
                const Stamp& stamp = *(*last)->stamp;
                if (!ends.empty() && stamp.loopMs() != 0 && stamp.loopMs() != *ends.rbegin())
                    break;
                ends.insert(stamp.endMs.begin(), stamp.endMs.end());
            }
            TileLoop loop =
                loopOf({first, last}, ends.empty() ? std::set{1u} : ends, cell, m_stack.blends || !loops.empty());
            if (loop.size() > 1 || !loop.front().parts.empty())
                loops.push_back(std::move(loop));
            first = last;
        }
        return loops;
    }

    TileLoop loopOf(std::span<const Pile* const> piles, const std::set<std::uint32_t>& ends, Size cell, bool blends) {
        TileLoop loop;
        for (const std::uint32_t end : ends) {
            m_stamps.spend(cell.area() * piles.size(), m_place);
            Picture picture = blankPicture(cell);
            for (const Pile* pile : piles)
                drawPileOn(picture, *pile, end - 1);
            std::vector<TilePart> parts = m_inks.partsOf(picture, blends);
            m_stamps.spend(cell.area() * parts.size(), m_place);
            if (loop.empty() || loop.back().parts != parts)
                loop.push_back({end, std::move(parts)});
            loop.back().endMs = end;
        }
        if (loop.size() == 1)
            loop.front().endMs = 0;
        return loop;
    }

    const MapLevel& m_level;
    const LayerStack& m_stack;
    Stamps& m_stamps;
    MapInks& m_inks;
    Location m_place;
    Rect m_drawn;
    std::vector<Pile> m_piles;
};

/// Whether many tiles need a second part for their colours, as those of a photograph do.
bool hasManyRichTiles(const Flattened& flat) {
    const auto isRich = [](const FlatTile& tile) {
        return std::ranges::any_of(tile.loops.front().front().parts,
                                   [](const TilePart& part) { return part.inks.size() == maxColours; });
    };
    return std::ranges::count_if(flat.tiles, isRich) * 4 > std::ssize(flat.tiles);
}

} // namespace

Flattened flattenStack(const MapLevel& level, const LayerStack& stack, Stamps& stamps, MapInks& inks) {
    Flattener flattener(level, stack, stamps, inks);
    if (flattener.drawsNothing())
        return {};
    const auto tiled = std::ranges::find(stack.layers, MapLayer::Kind::Tiles, &MapLayer::kind);
    const MapLayer& leader = tiled == stack.layers.end() ? *stack.layers.front() : **tiled;
    Size cell = leader.kind == MapLayer::Kind::Tiles ? leader.grid : Size{imageLayerCell, imageLayerCell};
    for (int* side : {&cell.width, &cell.height}) {
        while (*side > largestFlatCell)
            *side = (*side + 1) / 2;
    }
    Flattened flat = flattener.cutInto(cell, leader.offset);
    const auto canBeHalved = [](int side) { return side % 2 == 0 && side >= 2 * smallestHalvedCell; };
    while (!stack.within && hasManyRichTiles(flat) && canBeHalved(cell.width) && canBeHalved(cell.height) &&
           flat.tiles.size() * 16 < limits::mapTiles && flat.cells.values.size() * 4 < limits::mapCells) {
        cell = {cell.width / 2, cell.height / 2};
        flat = flattener.cutInto(cell, leader.offset);
    }
    return flat;
}

} // namespace wolf
