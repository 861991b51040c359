#include "core/base/failure.h"
#include "core/model/artwork.h"
#include "core/sources/asset.h"

namespace wolf {
namespace {

void settleTileset(Artwork& artwork, const Asset& asset) {
    const Declaration& declared = asset.settings().declared;
    if (artwork.frames.size() == 1 && !declared.size && !declared.frames && asset.sequence.empty())
        throw Failure(error(Code::InvalidValue, {.setting = "kind"},
                            "a tileset needs the \"size\" of its cells, such as size = \"16x16\""));
    artwork.kind = AssetKind::Tileset;
}

} // namespace

extern const Kind tilesetKind{
    .id = AssetKind::Tileset, .name = "tileset", .label = "Tileset", .hasCells = true, .settle = settleTileset};

} // namespace wolf
