#include "app/features/maps/map_pictures.h"

#include "app/widgets/images.h"
#include "core/base/failure.h"
#include "core/kinds/map/map_picture.h"
#include "core/model/bounds.h"
#include "core/project/project.h"
#include "core/sources/references.h"
#include "core/sources/snapshot_part.h"

#include <algorithm>
#include <numeric>

namespace wolf {
namespace {

constexpr int squareSide = 128;
constexpr std::size_t mostSquaresKept = 1024;

std::optional<Palette> paletteOfMap(const Project& project, const Asset& asset) {
    const Palette* palette = project.paletteOf(asset);
    return palette ? std::optional(*palette) : std::nullopt;
}

ProjectSnapshot picturesAmongInputs(const Project& project, const Asset& asset) {
    ProjectSnapshot pictures = snapshotPart(project.snapshot, asset.inputs);
    std::erase_if(pictures.files, [](const auto& file) { return mayRefer(mapFormat, file.first); });
    return pictures;
}

} // namespace

MapPainter::MapPainter(const Project& project, const Asset& asset)
    : m_asset(asset), m_palette(paletteOfMap(project, asset)), m_snapshot(picturesAmongInputs(project, asset)) {}

bool MapPainter::isOf(const Project& project, const Asset& asset) const {
    return m_asset.settings() == asset.settings() && m_asset.device == asset.device &&
           m_palette == paletteOfMap(project, asset) && m_snapshot == picturesAmongInputs(project, asset);
}

Size MapPainter::sizeOf(const MapImage& image) const {
    return picturesOfMaps(m_files)(image)->size;
}

std::vector<QImage> MapPainter::picturesOf(const TileMap& map, const std::vector<Rect>& areas) const {
    MapOptions options = optionsOfMap(m_asset);
    options.within = std::accumulate(areas.begin(), areas.end(), Rect{}, joinedAreas);
    const ConvertedMap converted =
        convertMap(map, picturesOfMaps(m_files), inksOfMap(m_asset, m_palette ? &*m_palette : nullptr), options);
    std::vector<QImage> images;
    images.reserve(areas.size());
    for (const Rect area : areas) {
        images.push_back(imageOf(mapPicture(converted.levels.front(), converted.colours, {.area = area}))
                             .convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }
    return images;
}

QImage MapPainter::pictureOf(const TileBlock& block, std::vector<MapTileset> tilesets, Size grid) const {
    const MapLayer layer{.grid = grid, .area = {0, 0, block.size.width, block.size.height}, .cells = block.cells};
    const Rect pixels = pixelsOfCells(layer, layer.area);
    requireWithinLimits(pixels.size());
    const TileMap map{.tilesets = std::move(tilesets), .levels = {{.grid = grid, .bounds = pixels, .layers = {layer}}}};
    return picturesOf(map, {pixels}).front();
}

void MapSquares::draw(const MapPainter& painter, const TileMap& map, const std::vector<Rect>& areas) {
    std::vector<QImage> images(areas.size());
    try {
        images = painter.picturesOf(map, areas);
    } catch (const Failure& failure) {
        m_fault = failure.diagnostic().message;
        // One faulty cell costs only the squares around it.
        if (areas.size() > 1) {
            for (const Rect area : areas)
                draw(painter, map, {area});
            return;
        }
    }
    for (std::size_t at = 0; at < areas.size(); ++at)
        m_squares[{areas[at].x, areas[at].y}] = {areas[at], images[at]};
}

std::vector<MapSquares::Square> MapSquares::within(const MapPainter& painter, const TileMap& map, Rect pixels) {
    if (m_squares.size() > mostSquaresKept)
        std::erase_if(m_squares, [&](const auto& entry) { return intersection(entry.second.area, pixels) == Rect{}; });
    const auto start = [](int at) { return static_cast<int>(flooredQuotient(at, squareSide)) * squareSide; };
    std::vector<Rect> all;
    for (int y = start(pixels.y); y < pixels.y + pixels.height; y += squareSide) {
        for (int x = start(pixels.x); x < pixels.x + pixels.width; x += squareSide)
            all.push_back({x, y, squareSide, squareSide});
    }
    std::vector<Rect> missing = all;
    std::erase_if(missing, [this](Rect area) { return m_squares.contains({area.x, area.y}); });
    if (!missing.empty())
        draw(painter, map, missing);
    std::vector<Square> squares;
    squares.reserve(all.size());
    for (const Rect area : all)
        squares.push_back(m_squares[{area.x, area.y}]);
    return squares;
}

void MapSquares::forget(Rect pixels) {
    // A square that could not be drawn may have failed for a cell beside it.
    std::erase_if(m_squares, [&](const auto& entry) {
        return entry.second.image.isNull() || intersection(entry.second.area, pixels) != Rect{};
    });
    m_fault.clear();
}

} // namespace wolf
