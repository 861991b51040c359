#include "core/formats/maps/editing/renumber_tiles.h"
#include "core/formats/maps/editing/terrain_sets.h"
#include "core/formats/maps/editing/write_cells.h"
#include "core/formats/maps/editing/write_properties.h"
#include "tests/fuzz/fuzz.h"

namespace wolf::fuzz {
namespace {

void check(const QByteArray& bytes) {
    const QString plain = QString::fromUtf8(bytes);
    require(textOfTree(parseTextTree(plain)) == plain, "a tree gives back its text");
    require(!differsOnlyInCells(bytes, "x" + bytes), "a change at the start is no change of cells");
    TiledText text(bytes);
    readTerrainSets(text.root());
    renumberInTileset(text.root(), {{1, TileNumbers::deleted, 0}});
    for (const TiledLayer& layer : tiledLayersOf(text.root())) {
        setTiledProperty(layer.node, {"a", MapProperty::Type::Text, {{.text = "<\"&\\"}}});
        writeTiledCells(layer.node, {.area = {0, 0, 2, 1}, .cells = {1, 2}}, {.area = {0, 0, 2, 1}, .cells = {1, 3}},
                        false);
    }
    text.bytes();
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
