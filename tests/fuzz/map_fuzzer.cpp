#include "core/formats/maps/read_map.h"
#include "core/kinds/map/convert_map.h"
#include "core/kinds/map/map_picture.h"
#include "tests/fuzz/fuzz.h"

namespace wolf::fuzz {
namespace {

/// Large maps are allowed, slow, and show nothing that a small one does not.
bool worthFlattening(const TileMap& map) {
    const auto isSmall = [](Size size) { return size.width <= 64 && size.height <= 64; };
    return std::ranges::all_of(map.tilesets, isSmall, &MapTileset::tile) &&
           std::ranges::all_of(map.levels, [&](const MapLevel& level) {
               return std::ranges::all_of(level.layers, [&](const MapLayer& layer) {
                   return isSmall(layer.area.size()) && isSmall(layer.grid) &&
                          isSmall(layer.scaledSize.value_or(Size{}));
               });
           });
}

/// The input is up to four files with a form feed between them: the map, then a tileset or a level, a template and a
/// Tiled project.
void check(const QByteArray& bytes) {
    const QByteArrayList files = bytes.split('\f');
    const auto read = [&](const QString& path) {
        const int number = path == u"map" ? 0 : path.endsWith(u".tx") ? 2 : path == u"project" ? 3 : 1;
        return number < files.size() ? std::optional(files[number]) : std::nullopt;
    };
    const TileMap map = readMap("map", read, files.size() > 3 ? "project" : "");
    for (const MapLevel& level : map.levels) {
        for (const MapLayer& layer : level.layers)
            require(layer.cells.empty() || layer.cells.size() == layer.area.size().area(), "a layer has all its cells");
    }
    if (!worthFlattening(map))
        return;
    const auto picture = std::make_shared<Picture>(blankPicture({8, 8}));
    for (std::size_t at = 0; at < picture->pixels.size(); ++at)
        picture->pixels[at] = {std::uint8_t(at * 8), std::uint8_t(at * 4), 0, std::uint8_t(255 - at % 3 * 100)};
    const ConvertedMap converted = convertMap(map, [&](const MapImage&) { return picture; }, {{}, {}, 0}, {});
    for (const ConvertedLevel& level : converted.levels) {
        mapPicture(level, converted.colours, {.area = {-4, -4, 24, 24}, .ms = 150});
        require(costOfMap(converted).bytes > 0, "a map can be packed");
    }
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
