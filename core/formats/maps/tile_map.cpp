#include "core/formats/maps/tile_map.h"

#include <QSet>

#include <algorithm>

namespace wolf {

const TileDetails* MapTileset::detailsOf(int number) const {
    const auto found = tiles.find(number);
    return found == tiles.end() ? nullptr : &found->second;
}

Size MapTileset::gridIn(Size picture) const {
    // As in Tiled, the margin need not be there on the right or at the bottom.
    const auto count = [&](int length, int side) {
        return std::max(0, (length - margin + spacing) / (side + spacing));
    };
    return {count(picture.width, tile.width), count(picture.height, tile.height)};
}

std::optional<Rect> MapTileset::areaOf(int number, Size picture) const {
    const Size grid = gridIn(picture);
    if (number < 0 || static_cast<std::size_t>(number) >= grid.area())
        return std::nullopt;
    return Rect{margin + number % grid.width * (tile.width + spacing),
                margin + number / grid.width * (tile.height + spacing), tile.width, tile.height};
}

const MapTileset* tilesetOf(const std::vector<MapTileset>& tilesets, Gid gid) {
    const auto after = std::ranges::upper_bound(tilesets, gid & gidNumber, {}, &MapTileset::firstGid);
    return after == tilesets.begin() ? nullptr : &*std::prev(after);
}

void addDefaults(MapProperties& properties, const MapProperties& defaults) {
    if (defaults.empty())
        return;
    QSet<QString> names;
    for (const MapProperty& property : properties)
        names.insert(property.name);
    std::ranges::copy_if(defaults, std::back_inserter(properties),
                         [&](const MapProperty& given) { return !names.contains(given.name); });
}

} // namespace wolf
