#include "core/changes/maps/tile_brushes.h"

#include "core/base/limits.h"
#include "core/formats/maps/editing/write_cells.h"
#include "core/model/bounds.h"
#include "core/model/converted_map.h"

#include <algorithm>

namespace wolf {
namespace {

/// `from` tells which of the block's cells each new one is.
template <class From, class Flip>
TileBlock transformedBlock(const TileBlock& block, Size size, const From& from, const Flip& flip) {
    TileBlock result{size, {}};
    result.cells.reserve(size.area());
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Gid gid = block.at(from(x, y));
            result.cells.push_back((gid & gidNumber) == 0 ? 0 : flip(gid));
        }
    }
    return result;
}

/// It grows by whole chunks, as the file will.
void growLayer(MapLevel& level, MapLayer& layer, const CellChanges& changes) {
    constexpr int chunk = 16;
    const auto start = [](int at) { return static_cast<int>(flooredQuotient(at, chunk)) * chunk; };
    Rect area = layer.area;
    for (const auto& [cell, gid] : changes) {
        if (gid != 0 && !area.contains(cell))
            area = joinedAreas(area, {start(cell.x), start(cell.y), chunk, chunk});
    }
    std::size_t cells = area.size().area() - layer.cells.size();
    for (const MapLayer& other : level.layers)
        cells += other.cells.size();
    if (area == layer.area || cells > limits::mapCells)
        return;
    layer.cells = cellsWithin(layer, area);
    layer.area = area;
    const auto [width, height] = layer.grid;
    level.bounds =
        joinedAreas(level.bounds, {area.x * width, area.y * height, area.width * width, area.height * height});
}

} // namespace

bool TileBlock::erases() const {
    return std::ranges::all_of(cells, [](Gid gid) { return gid == 0; });
}

TileBlock flippedLeftRight(const TileBlock& block) {
    return transformedBlock(
        block, block.size,
        [&](int x, int y) {
            return Point{block.size.width - 1 - x, y};
        },
        [](Gid gid) { return gid ^ gidFlipX; });
}

TileBlock flippedTopBottom(const TileBlock& block) {
    return transformedBlock(
        block, block.size,
        [&](int x, int y) {
            return Point{x, block.size.height - 1 - y};
        },
        [](Gid gid) { return gid ^ gidFlipY; });
}

TileBlock turnedClockwise(const TileBlock& block) {
    // A turn is a diagonal flip and then one from left to right. The diagonal flip makes earlier flips change axes.
    const auto turned = [](Gid gid) {
        const Gid others = (gid & ~(gidFlipX | gidFlipY)) ^ gidFlipDiagonal;
        return others | (gid & gidFlipY ? 0 : gidFlipX) | (gid & gidFlipX ? gidFlipY : 0);
    };
    return transformedBlock(
        block, {block.size.height, block.size.width},
        [&](int x, int y) {
            return Point{y, block.size.height - 1 - x};
        },
        turned);
}

TileBlock blockIn(const MapLayer& layer, Rect area) {
    return {area.size(), cellsWithin(layer, area)};
}

CellChanges patternOn(const Points& cells, const TileBlock& block, Point origin) {
    const bool erases = block.erases();
    CellChanges changes;
    changes.reserve(cells.size());
    for (const Point cell : cells) {
        if (const Gid gid = block.at(wrapped({cell.x - origin.x, cell.y - origin.y}, block.size)); gid != 0 || erases)
            changes.push_back({cell, gid});
    }
    return changes;
}

Points regionAround(const MapLevel& level, const MapLayer& layer, Point seed) {
    const auto [width, height] = level.grid;
    const Rect bounds = level.bounds;
    const Rect area = level.infinite
                          ? Rect{bounds.x / width, bounds.y / height, bounds.width / width, bounds.height / height}
                          : layer.area;
    if (!area.contains(seed) || area.size().area() > limits::mapCells)
        return {};
    Points cells = contiguousArea({area.size(), cellsWithin(layer, area)}, {seed.x - area.x, seed.y - area.y},
                                  {0, 0, area.width, area.height});
    for (Point& cell : cells)
        cell = {cell.x + area.x, cell.y + area.y};
    return cells;
}

Point cellUnder(const MapLayer& layer, Point pixel) {
    return {static_cast<int>(flooredQuotient(pixel.x - layer.offset.x, layer.grid.width)),
            static_cast<int>(flooredQuotient(pixel.y - layer.offset.y, layer.grid.height))};
}

Rect pixelsOfCells(const MapLayer& layer, Rect cells) {
    const auto [width, height] = layer.grid;
    return {layer.offset.x + cells.x * width, layer.offset.y + cells.y * height, cells.width * width,
            cells.height * height};
}

CellChanges putCells(MapLevel& level, std::size_t position, const CellChanges& changes) {
    MapLayer& layer = level.layers.at(position);
    if (level.infinite)
        growLayer(level, layer, changes);
    const Rect area = layer.area;
    CellChanges back;
    for (const auto& [cell, gid] : changes) {
        Gid* held =
            area.contains(cell) ? &layer.cells[area.size().offsetOf({cell.x - area.x, cell.y - area.y})] : nullptr;
        if (held && *held != gid)
            back.push_back({cell, std::exchange(*held, gid)});
    }
    std::ranges::reverse(back);
    return back;
}

} // namespace wolf
