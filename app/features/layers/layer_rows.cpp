#include "app/features/layers/layer_rows.h"

namespace wolf {
namespace {

void listSiblings(const aseprite::Sprite& sprite, int first, int end, std::vector<int>& rows) {
    std::vector<int> siblings;
    for (int layer = first; layer < end; layer = endOf(sprite, layer))
        siblings.push_back(layer);
    for (auto layer = siblings.rbegin(); layer != siblings.rend(); ++layer) {
        rows.push_back(*layer);
        if (!sprite.layers[*layer].has(aseprite::Layer::Collapsed))
            listSiblings(sprite, *layer + 1, endOf(sprite, *layer), rows);
    }
}

} // namespace

std::vector<int> listedLayers(const aseprite::Sprite& sprite) {
    std::vector<int> rows;
    listSiblings(sprite, 0, sprite.layerCount(), rows);
    return rows;
}

} // namespace wolf
