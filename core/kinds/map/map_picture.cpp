#include "core/kinds/map/map_picture.h"

#include <algorithm>

namespace wolf {
namespace {

/// Rounds each of the device's channels as the drawing code does.
Rgba mixedOnDevice(Rgb565 top, int opacity, Rgba bottom) {
    Rgb565 colour = top;
    if (opacity < wholeOpacity && bottom.a != 0) {
        colour = 0;
        for (const int channel : {0xF800, 0x07E0, 0x001F}) {
            const int half = (channel & -channel) * wholeOpacity / 2;
            const int sum = (top & channel) * opacity + (pack(bottom.rgb()) & channel) * (wholeOpacity - opacity);
            colour |= static_cast<Rgb565>((sum + half) / wholeOpacity & channel);
        }
    }
    Rgba result = opaque(expand(colour));
    result.a = static_cast<std::uint8_t>(bottom.a + ((255 - bottom.a) * opacity + wholeOpacity / 2) / wholeOpacity);
    return result;
}

/// Where a column or a row of the picture lies in a layer.
struct InLayer {
    int cell = -1; ///< none outside the layer
    int pixel = 0;
};

/// `first` is the layer's pixel at the picture's edge.
std::vector<InLayer> placesInLayer(std::int64_t first, int length, int step, int side, int count, int repeat) {
    std::vector<InLayer> places(length);
    for (int at = 0; at < length; ++at) {
        std::int64_t pixel = first + std::int64_t{at} * step;
        pixel -= repeat == 0 ? 0 : flooredQuotient(pixel, repeat) * repeat;
        if (pixel >= 0 && pixel < std::int64_t{side} * count)
            places[at] = {static_cast<int>(pixel / side), static_cast<int>(pixel % side)};
    }
    return places;
}

void drawTilePixel(Rgba& pixel, const FlatTile& tile, Point inTile, std::span<const Rgb565> colours, std::uint32_t ms) {
    for (const TileLoop& loop : tile.loops) {
        const TileFrame& frame = loop.size() == 1
                                     ? loop.front()
                                     : *std::ranges::upper_bound(loop, ms % loop.back().endMs, {}, &TileFrame::endMs);
        for (const TilePart& part : frame.parts) {
            if (const int slot = part.pixels[tile.size.offsetOf(inTile)]; slot != 0)
                pixel = mixedOnDevice(colours[part.inks[slot - 1]], part.opacity, pixel);
        }
    }
}

} // namespace

Picture mapPicture(const ConvertedLevel& level, std::span<const Rgb565> colours, const MapView& view) {
    const int step = view.step;
    Picture picture = blankPicture({(view.area.width + step - 1) / step, (view.area.height + step - 1) / step});
    drawMapOn(picture, level, colours, view);
    return picture;
}

void drawMapOn(Picture& picture, const ConvertedLevel& level, std::span<const Rgb565> colours, const MapView& view) {
    const int step = view.step;
    const Point camera = view.camera.value_or(level.restingCamera);
    const auto lag = [](std::int64_t moved, int parallax) { return moved - flooredQuotient(moved * parallax, 256); };
    for (const FlatLayer& layer : level.layers) {
        if (!(layer.inFront ? view.showsFront : view.showsBack))
            continue;
        const CellGrid& grid = layer.cells;
        const std::int64_t left = grid.corner.x + lag(std::int64_t{camera.x} - level.restingCamera.x, layer.parallax.x);
        const std::int64_t top = grid.corner.y + lag(std::int64_t{camera.y} - level.restingCamera.y, layer.parallax.y);
        const std::vector<InLayer> columns = placesInLayer(view.area.x - left, picture.size.width, step,
                                                           grid.cell.width, grid.count.width, layer.repeat.width);
        const std::vector<InLayer> rows = placesInLayer(view.area.y - top, picture.size.height, step, grid.cell.height,
                                                        grid.count.height, layer.repeat.height);
        Rgba* pixel = picture.pixels.data();
        for (const InLayer row : rows) {
            for (const InLayer column : columns) {
                const int value =
                    row.cell < 0 || column.cell < 0 ? 0 : grid.values[grid.count.offsetOf({column.cell, row.cell})];
                if (value != 0)
                    drawTilePixel(*pixel, level.tiles[value - 1], {column.pixel, row.pixel}, colours, view.ms);
                ++pixel;
            }
        }
    }
}

} // namespace wolf
