#pragma once

#include "core/formats/maps/editing/tiled_text.h"
#include "core/formats/maps/tile_map.h"

/// Gives tiles other numbers wherever Tiled's files name them. All throws Failure.
namespace wolf {

/// The number that each tile of one tileset has now.
struct TileNumbers {
    static constexpr int deleted = -1;

    std::vector<int> now; ///< by the number that it had; a tile past the end keeps its number
    int count = 0;        ///< of the tiles that there are now

    int of(int tile) const { return tile >= 0 && tile < std::ssize(now) ? now[tile] : tile; }
};

/// In the tileset's own flags, animations and terrains.
void renumberInTileset(const TiledNode& tileset, const TileNumbers& numbers);

/// In the cells and objects of a map. `numbers` are by the position in `read.tilesets`, and `read` is what the text
/// holds now. Later tilesets move up where an earlier one needs the room.
void renumberInMap(const TiledNode& map, const TileMap& read, const std::map<std::size_t, TileNumbers>& numbers);

void renumberInTemplate(const TiledNode& objectTemplate, const TileNumbers& numbers);

} // namespace wolf
