#include "core/base/limits.h"
#include "core/formats/maps/tile_grids.h"
#include "tests/fuzz/fuzz.h"

namespace wolf::fuzz {
namespace {

void check(const QByteArray& bytes) {
    for (const TileGrid& grid : readTileGrids(bytes)) {
        require(!grid.image.isEmpty(), "a grid names its picture");
        require(grid.tile.width > 0 && grid.tile.height > 0, "a tile has pixels");
        for (const int length : {grid.tile.width, grid.tile.height, grid.margin, grid.spacing})
            require(length >= 0 && length <= limits::canvasSide, "lengths can be added up safely");
    }
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
