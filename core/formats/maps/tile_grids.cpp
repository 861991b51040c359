#include "core/formats/maps/tile_grids.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/formats/maps/tilesets.h"

namespace wolf {

std::vector<TileGrid> readTileGrids(const QByteArray& bytes) {
    // Most JSON and XML files are something else, and need not be parsed.
    if (const QString text = decodeLossily(bytes); !text.contains(u"tilewidth") && !text.contains(u"tileGridSize"))
        return {};
    std::vector<TileGrid> grids;
    try {
        const MapTree tree = parseMapTree(bytes);
        const MapFields root(tree.root, {});
        const auto add = [&](const MapTileset& tileset) {
            if (!tileset.image.path.isEmpty()) {
                grids.push_back({tileset.image.path, tileset.statedSize, tileset.tile, tileset.margin, tileset.spacing,
                                 tileset.image.key});
            }
        };
        for (const MapFields& tileset : root.has("tilesets") ? root.list("tilesets") : std::vector{root}) {
            if (tileset.has("image"))
                add(readTiledTileset(tileset, {}));
        }
        for (const MapFields& tileset : root.object("defs").list("tilesets"))
            add(readLdtkTileset(tileset));
    } catch (const Failure&) {
        return {};
    }
    return grids;
}

} // namespace wolf
